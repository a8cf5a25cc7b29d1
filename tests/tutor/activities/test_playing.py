from dataclasses import replace
from random import Random

import pytest

from hahn_ref.game import DECK, STANDARD, Deal, Exchange, Options, readings
from hahn_ref.words import languages
from hahn_tutor.activities import matches
from hahn_tutor.activities.home import home
from hahn_tutor.pages.page import Command, Mark, Proceed, Tone
from hahn_tutor.store.store import Kept
from hahn_tutor.teaching.game import Game, Terms
from hahn_tutor.work import finished
from tests.tutor.learner import Learner, latest, new_tutor

SHORT = Terms(seed=7, stake=10, options=Options(start=3))


def sit_down(folder, terms=SHORT, lang="en"):
    tutor = new_tutor(folder, lang)
    return Learner(tutor, matches.new_match(tutor, terms))


def saved(learner):
    return latest(new_tutor(learner.tutor.store.folder.path).store.matches)


def decks(game):
    return [moment.step for moment in game.history if isinstance(moment.step, Deal)]


def to_a_duty(learner):
    def is_bound(_):
        situation = learner.view.situation
        is_asked = Command.COACH in learner.page.commands
        return is_asked and situation and situation.legal_cards() != situation.hand

    return learner.until(is_bound)


@pytest.mark.parametrize("seed", range(8))
def test_a_match_is_played_to_the_payment_under_any_reading(seed, tmp_path):
    rng = Random(seed)
    reading = rng.choice(list(readings()))
    terms = Terms(seed, 2 + seed % 4, 10, replace(reading, start=2), level="random")
    learner = sit_down(tmp_path, terms, rng.choice(languages())).to_the_end(rng.choice)
    outcome = saved(learner).match.outcome
    told = " ".join(note.text for note in learner.pages[-1].notes)
    assert all(f" {abs(amount)}" in told for amount in outcome.payments if amount)


def test_a_refused_move_is_explained_and_marked_and_costs_nothing(tmp_path):
    learner = to_a_duty(sit_down(tmp_path, Terms(seed=7)))
    before, situation = saved(learner), learner.view.situation
    card = next(card for card in situation.hand if card not in situation.legal_cards())
    verdict = situation.why(card)
    learner.type(card)
    assert learner.page.notes[-1].tone is Tone.REFUSED
    assert learner.page.table.marks == {card: Mark.REFUSED} | dict.fromkeys(
        filter(None, [*situation.legal_cards(), verdict.against]), Mark.BINDING
    )
    assert saved(learner) == before
    assert learner.tutor.progress.rule(verdict.rule).needs_review
    assert learner.type("rule").page.notes[0].rule is verdict.rule


def test_a_card_that_is_not_in_the_hand_may_be_tried(tmp_path):
    learner = sit_down(tmp_path)
    learner.type(next(card for card in DECK if card not in learner.view.hand))
    assert "You do not hold" in learner.text


def test_why_explains_every_card_and_the_pass(tmp_path):
    learner = to_a_duty(sit_down(tmp_path, Terms(seed=7)))
    situation = learner.view.situation
    page = learner.type("w").page
    allowed = [situation.why(card).legal for card in situation.hand] + [situation.why_pass().legal]
    assert [note.tone is Tone.ALLOWED for note in page.notes] == allowed
    assert [page.table.marks[card] is Mark.ALLOWED for card in situation.hand] == allowed[:-1]


def test_every_finished_trick_stays_until_it_has_been_seen(tmp_path):
    learner = sit_down(tmp_path).to_the_end()
    lingering = [page for page in learner.pages if page.table.lingers]
    assert len(lingering) == sum(moment.ends_trick for moment in saved(learner).history)
    assert all(isinstance(page.ask, Proceed) for page in lingering)
    assert all(" the trick: " in " ".join(note.text for note in page.notes) for page in lingering)


def test_undo_goes_back_move_by_move_even_from_the_end(tmp_path):
    learner = sit_down(tmp_path).until(lambda learner: "collect" in learner.text)
    turns = [page.table.view for page in learner.pages if Command.COACH in page.commands]
    for view in reversed(turns):
        assert learner.type("undo").view == view == saved(learner).match.view(0)
    assert Command.UNDO not in learner.page.commands


def test_a_match_resumed_at_any_move_ends_as_if_never_left(tmp_path):
    whole = saved(sit_down(tmp_path / "whole").to_the_end())
    learner = sit_down(tmp_path / "pieces")
    while unfinished := matches.unfinished_matches(tutor := new_tutor(tmp_path / "pieces")):
        learner = Learner(tutor, matches.resume_one_of(tutor, unfinished)).to_next_move()
        if learner.page:
            learner.play_on()
    assert saved(learner) == whole


def test_one_seed_deals_the_same_decks_whatever_anyone_does_or_asks(tmp_path):
    def third_deal(learner):
        return learner.page.title.endswith("deal 3")

    quiet = sit_down(tmp_path / "quiet", Terms(seed=11)).until(third_deal)
    busy = sit_down(tmp_path / "busy", Terms(seed=11, level="random"))
    busy.type("?", "", "w", "", "pass", "1 2 3", "undo").until(third_deal, Random(1).choice)
    assert decks(saved(busy)) == decks(saved(quiet))
    assert len(set(decks(saved(busy)))) == 3
    assert saved(busy).history != saved(quiet).history


@pytest.mark.parametrize("players", [4, 5])
def test_a_large_table_is_warned_and_offered_the_other_reading(players, tmp_path):
    terms = Terms(seed=1, players=players)
    learner = sit_down(tmp_path / "a", terms)
    assert "may never end" in learner.text
    assert learner.type("1").view.options == Options(pass_="deal")
    assert sit_down(tmp_path / "b", terms).type("2").view.options == STANDARD
    assert sit_down(tmp_path / "c", replace(terms, options=Options(pass_="deal"))).page.table


def test_a_new_match_does_not_replace_an_unfinished_one_unasked(tmp_path):
    first = sit_down(tmp_path).play_on()
    game = saved(first)
    second = sit_down(tmp_path, Terms(seed=99))
    assert "unfinished match" in second.text
    assert saved(second) == game
    assert saved(second.type("2")).terms.seed == 99


def test_the_terms_are_chosen_from_the_menu(tmp_path):
    tutor = new_tutor(tmp_path)
    learner = Learner(tutor, home(tutor)).type("play", "4", "4", "4", "5", "5", "7", "8", "1")
    terms = saved(learner).terms
    assert terms == Terms(terms.seed, 2, 2, Options(pass_="deal", start=5), "random")


@pytest.mark.parametrize(
    "options", [Options(start=3), Options(pass_="deal", overtrump="required", start=3)]
)
def test_a_match_saved_as_a_scenario_passes_hahn_check(options, tmp_path, hahn):
    learner = sit_down(tmp_path, replace(SHORT, options=options)).play_on().type("save")
    learner.until(lambda _: "collect" in learner.text).type("save")
    assert "match-2.yaml" in learner.text
    ran = hahn("check", tmp_path / "scenarios")
    assert ran.status == 0, ran
    assert "2 passed" in ran.out


def test_a_match_with_its_own_crow_is_a_scenario_for_those_house_numbers(tmp_path, hahn):
    learner = sit_down(tmp_path, replace(SHORT, options=Options(start=1, crow=1)))
    assert "Crowing adds 1 point." in learner.text
    learner.until(lambda _: "collect" in learner.text).type("save")
    assert "1 passed" in hahn("check", tmp_path / "scenarios", "--set", "crow=1").out


def test_discards_are_shuffled_under_a_short_stock_and_saved_so(tmp_path):
    game = Game.begin(Terms(1, 5, options=Options(short_stock="reshuffle")), dealer=0)
    game = game.after(game.next_deal())
    for seat in (1, 2, 3, 4):
        game = game.after(Exchange(seat, game.match.hands[seat]))
    restock = game.history[3].step.restock
    assert sorted(restock) == sorted(game.history[3].before.pile)
    assert restock != game.history[3].before.pile

    tutor = new_tutor(tmp_path)
    learner = Learner(tutor, matches.resume(tutor, Kept(game))).type("1 2 3 4 5")
    assert latest(new_tutor(tmp_path).store.matches).history[:5] == game.history
    assert saved(learner).history[5].step.restock


def test_undo_needs_a_move_of_the_learners():
    game = Game.begin(SHORT, dealer=0)
    game = game.after(game.next_deal())
    assert game.after(finished(game.opponents_move())).undone() is None
