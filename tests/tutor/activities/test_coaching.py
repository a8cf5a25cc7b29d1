from itertools import repeat

import pytest

from hahn_ref.game import Deal, Play
from hahn_ref.script.decks import stacked_deck
from hahn_tutor.activities import coaching, matches
from hahn_tutor.coach.thinking import Coach
from hahn_tutor.pages.page import Command, Mark, Reply, Wait
from hahn_tutor.store.store import Kept
from hahn_tutor.teaching.game import Game, Terms
from hahn_tutor.work import finished
from tests.tutor.learner import Learner, new_tutor

HANDS = ["7C 8D 6D 9S KH", "AH KS QH 9C 8C", "10S 7D 6H JC 10C"]


@pytest.fixture(autouse=True)
def careful_coach(coach_playouts):
    coach_playouts(400)


def under_the_ace(folder, lang="en", *, tutor_mode=False):
    """The trump ace is led, and to play the bare king is a blunder."""
    game = Game.begin(Terms(seed=1, tutor_mode=tutor_mode), dealer=0)
    game = game.after(Deal(stacked_deck(0, [hand.split() for hand in HANDS])))
    for _ in HANDS:
        game = game.after(game.match.legal_moves()[0])
    game = game.after(Play(1, "AH")).after(Play(2, "6H"))
    tutor = new_tutor(folder, lang)
    return Learner(tutor, matches.resume(tutor, Kept(game)))


@pytest.mark.parametrize(("lang", "best"), [("en", "Best: pass."), ("de", "Am besten: passen.")])
def test_the_coach_gives_the_best_move_and_one_reason_and_the_rest_on_request(lang, best, tmp_path):
    learner = under_the_ace(tmp_path, lang)
    asked = learner.page
    move, reason = learner.type("?").page.notes
    assert (move.text, reason.text.count(".")) == (best, 1)
    assert learner.type("").page.ask is asked.ask
    _, first, second = learner.type("?", "?").page.notes
    assert first.text.startswith("Pass")
    assert "K♥" in second.text
    assert "%" in learner.type("?").text
    assert "K♥" in learner.type("?").text
    assert Command.MORE not in learner.page.commands
    assert learner.type("").page.ask is asked.ask


def test_cards_to_exchange_are_marked_as_going_out(tmp_path):
    learner = under_the_ace(tmp_path).type("undo", "?")
    assert learner.page.table.marks == dict.fromkeys(["7C", "6D", "8D", "9S"], Mark.DISCARD)


def test_without_tutor_mode_a_blunder_stands(tmp_path):
    assert "Anna takes the trick" in under_the_ace(tmp_path).type("KH").text


def test_in_tutor_mode_the_coach_speaks_up_before_a_blunder(tmp_path):
    learner = under_the_ace(tmp_path, tutor_mode=True)
    view = learner.view
    assert "Do you really want to play K♥?" in learner.type("KH").text
    assert learner.type("think again").view == view
    assert "Best: pass. Compared with your move" in learner.type("KH", "show me").text
    assert learner.type("").view == view
    assert "Anna takes the trick" in learner.type("KH", "do it anyway").text


def test_in_tutor_mode_a_good_move_stands_at_once(tmp_path):
    assert "Anna takes the trick" in under_the_ace(tmp_path, tutor_mode=True).type("pass").text


@pytest.mark.parametrize(("tutor_mode", "asks"), [(False, "review"), (True, "")])
def test_after_the_deal_the_coach_names_the_costly_decision(tutor_mode, asks, tmp_path):
    learner = under_the_ace(tmp_path, tutor_mode=tutor_mode).type("KH", *["1"] * tutor_mode)
    learner.until(lambda _: Command.GRADE in learner.page.commands).type(asks)
    assert learner.page.title == "The coach looks back at the deal"
    assert "K♥" in learner.text
    assert learner.type("").page.table


def test_a_costly_decision_is_tried_again_and_the_match_is_not_touched(tmp_path):
    learner = under_the_ace(tmp_path)
    view = learner.view
    learner.type("KH").until(lambda _: Command.GRADE in learner.page.commands).type("review")
    saved = (tmp_path / "match.yaml").read_text()
    assert learner.type("trick 1").view == view
    assert Command.UNDO not in learner.page.commands
    assert "clearly better move" in learner.type("KH").text
    learner.type("think again", "pass").until(lambda _: "This time" in learner.text)
    assert "This time: -1 on the score sheet. In the match it was +5" in learner.text
    assert learner.type("").text == "Try a decision again?"
    assert "Try a decision again?" in learner.type("trick 1", "back").text
    assert learner.type("").view.crowed == (0,)
    assert (tmp_path / "match.yaml").read_text() == saved


@pytest.mark.parametrize(("lang", "deal"), [("en", "Deal "), ("de", "Runde ")])
def test_the_review_of_a_long_match_is_short(lang, deal, tmp_path, coach_playouts):
    coach_playouts(100)
    game = Game.begin(Terms(seed=3, players=2))
    while not game.is_over:
        match = game.match
        if match.turn is None:
            game = game.after(game.next_deal())
        else:
            game = game.after(
                finished(game.opponents_move()) if match.turn else match.legal_moves()[-1]
            )
    tutor = new_tutor(tmp_path, lang)
    learner = Learner(tutor, matches.resume(tutor, Kept(game))).type("?")
    result, *decisions = learner.page.notes
    assert game.deals > 5
    assert result.text.startswith(f"In {game.deals} ")
    assert [note.text.startswith(deal) for note in decisions] == [True] * 3
    assert learner.type("4").view in [scene.view_before for scene in game.history]


def test_the_page_stays_alive_while_the_coach_thinks_and_back_calls_it_off(tmp_path, monkeypatch):
    class Slow(Coach):
        def advise(self, view, also=None):
            yield from repeat(None)

    monkeypatch.setattr(coaching, "Coach", Slow)
    learner = under_the_ace(tmp_path)
    driver = learner.driver
    driver.send(Reply(Command.COACH))
    driver.step()
    assert isinstance(driver.page.ask, Wait)
    assert driver.draft.table == learner.page.table
    driver.send(Reply(Command.BACK))
    assert driver.page.ask is learner.page.ask
    driver.send(Reply(Command.QUIT))
    assert not learner.tutor.worker.is_busy
