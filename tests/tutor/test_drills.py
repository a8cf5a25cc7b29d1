import re
from random import Random

import pytest

from hahn_ref.game import STANDARD, Rule, readings
from hahn_tutor.activities import practice
from hahn_tutor.pages import Choose, Command, Reply, Tone
from hahn_tutor.store.progress import MASTERY, RuleRecord
from hahn_tutor.teaching.drills import DRILLS, question_on
from hahn_tutor.voice import TutorVoice
from tests.tutor.learner import Learner, new_tutor
from tests.tutor.test_lessons import every_reply

OPPOSITE = list(readings())[-1]


@pytest.mark.parametrize("rule", DRILLS)
def test_a_drill_has_ever_new_positions_under_any_reading(rule):
    rng, views = Random(rule), set()
    for number, reading in enumerate([STANDARD, OPPOSITE, *rng.sample(list(readings()), 10)]):
        question = question_on(rule, reading, TutorVoice("de" if number % 2 else "en"), rng)
        replies = every_reply(question.ask)
        accepted = {reply for reply in replies if question.judge(reply).is_right}
        assert accepted == set(question.solutions) & set(replies)
        assert all(question.judge(reply).is_right for reply in question.solutions)
        assert len(accepted) < len(replies)
        views.add(question.table.view)
    assert len(views) == 12


@pytest.mark.parametrize("rule", [Rule.FOLLOW_SUIT, Rule.MUST_BEAT, Rule.OVERTRUMP, Rule.ACE_LEAD])
def test_in_a_drill_on_a_duty_that_duty_forbids_a_card(rule):
    rng = Random(2)
    for _ in range(10):
        situation = question_on(rule, STANDARD, TutorVoice(), rng).table.view.situation
        verdicts = map(situation.why, situation.hand)
        assert any(verdict.rule is rule and not verdict.legal for verdict in verdicts)


@pytest.mark.parametrize("rule", [Rule.TRICK_WINNER, Rule.WINNER_LEADS, Rule.TURN, Rule.CROW])
def test_the_table_does_not_give_the_answer_away(rule):
    voice, rng = TutorVoice(), Random(3)
    for _ in range(10):
        table = question_on(rule, STANDARD, voice, rng).table
        assert not any(chair.winning or chair.doing == "to move" for chair in table.chairs(voice))
        assert not table.view.crowed


@pytest.mark.parametrize(
    "rule", [Rule.PASS, Rule.PASS_LIMIT, Rule.WIN, Rule.PHASE, Rule.OWN_CARD, Rule.HIDDEN_CARDS]
)
def test_neither_yes_nor_no_is_always_right(rule):
    rng = Random(4)
    answers = {question_on(rule, STANDARD, TutorVoice(), rng).solution_in_words for _ in range(16)}
    assert answers == {"Yes", "No"}


def test_every_rule_has_a_drill_unless_chance_decides():
    assert set(Rule) - set(DRILLS) == {Rule.FIRST_DEALER, Rule.SHUFFLE}


def cards_hidden(view, asked):
    suit = re.search("many (.)", asked)[1].upper()
    return 9 - sum(card.endswith(suit) for card in {*view.hand, view.turned})


def seat_named(view, text):
    names = ["you", "anna", "boris", "clara", "dmitri"]
    return (view.seat + names.index(re.search("|".join(names), text.lower())[0])) % view.players


def number_in(text):
    return int(re.search(r"\d+", text)[0])


def holds_the_card(view, asked):
    return any(f" {TutorVoice().card(card)} " in asked for card in view.hand)


BY_THE_RULES = {
    Rule.DECK: lambda view, asked, answer: int(answer) == cards_hidden(view, asked),
    Rule.PLAYERS: lambda view, asked, answer: view.players + int(answer) == 5,
    Rule.START_SCORE: lambda view, asked, answer: (
        view.scores[seat_named(view, asked)] + int(answer) == 25
    ),
    Rule.DEAL: lambda view, asked, answer: (
        seat_named(view, answer) == (view.dealer + number_in(asked)) % view.players
    ),
    Rule.STAKE: lambda view, asked, answer: (
        view.scores[seat_named(view, asked)] * int(answer) == number_in(asked) > 0
    ),
    Rule.HIDDEN_CARDS: lambda view, asked, answer: (
        (answer == "Yes") == bool(re.search("how many|cards you|first trick", asked))
    ),
    Rule.PHASE: lambda view, asked, answer: (
        (answer == "Yes") == (("discard" in asked) == (view.phase == "exchange"))
    ),
    Rule.OWN_CARD: lambda view, asked, answer: (answer == "Yes") == holds_the_card(view, asked),
}


@pytest.mark.parametrize("rule", BY_THE_RULES)
def test_the_answer_on_a_ground_rule_follows_from_what_is_shown(rule):
    rng = Random(5)
    for _ in range(10):
        question = question_on(rule, STANDARD, TutorVoice(), rng)
        asked, answer = question.ask.question, question.solution_in_words
        assert BY_THE_RULES[rule](question.table.view, asked, answer), (asked, answer)


def name_the_winner(learner, *, rightly):
    """By the rule, from the cards on the table."""
    view, ranks = learner.view, ["6", "7", "8", "9", "10", "J", "Q", "K", "A"]
    plays = [move for move in view.moves if hasattr(move, "card")]
    led = plays[0].card[-1]
    best = max(
        plays, key=lambda p: (p.card[-1] == view.trump, p.card[-1] == led, ranks.index(p.card[:-1]))
    )
    place = (best.seat - view.seat - 1 + (not rightly)) % view.players
    return learner.send(Reply(chosen=(place,)))


def test_a_rule_got_wrong_comes_back_until_it_is_mastered(tmp_path):
    tutor = new_tutor(tmp_path)
    assert "nothing to review" in Learner(tutor, practice.review(tutor)).text
    learner = Learner(tutor, practice.drill(tutor, Rule.TRICK_WINNER))
    assert name_the_winner(learner, rightly=False).page.notes[-1].tone is Tone.WRONG
    assert "0 of 1 right at once" in name_the_winner(learner, rightly=True).text

    tutor = new_tutor(tmp_path, seed=2)
    assert practice.weak_rules(tutor.progress) == [Rule.TRICK_WINNER]
    learner = Learner(tutor, practice.review(tutor))
    for _ in range(MASTERY):
        assert learner.page.ask.question == "Who takes this trick?"
        name_the_winner(learner, rightly=True).type("")
    assert "mastered every rule" in learner.text

    page = Learner(tutor, practice.show_progress(tutor)).page
    [line] = [option for option in page.ask.options if option.label == "Who takes the trick"]
    assert (line.detail, line.meter) == ("4 of 5 right, mastered", (4, 4))
    assert "mastered 1 of 34 rules" in page.notes[0].text


def test_a_wrong_answer_ends_the_run_of_the_rule_that_is_drilled(tmp_path):
    tutor = new_tutor(tmp_path)
    learner = Learner(tutor, practice.drill(tutor, Rule.RANK))
    name_the_winner(name_the_winner(learner, rightly=True).type(""), rightly=False)
    assert tutor.progress.rules == {"rank": RuleRecord(right=1, wrong=1, streak=0)}


def test_a_hint_keeps_an_answer_from_counting_towards_mastery(tmp_path):
    tutor = new_tutor(tmp_path)
    name_the_winner(Learner(tutor, practice.drill(tutor, Rule.RANK)).type("?"), rightly=True)
    assert tutor.progress.rules == {}


def test_the_mixed_drill_keeps_to_the_learners_reading(tmp_path):
    tutor = new_tutor(tmp_path)
    learner = Learner(tutor, practice.mixed_drill(tutor))
    for _ in range(30):
        assert learner.view.options == STANDARD
        learner.type("?", "?", "?", "")
    assert len(tutor.progress.rules) > 10


def test_a_rule_is_drilled_from_the_progress_screen(tmp_path):
    tutor = new_tutor(tmp_path)
    learner = Learner(tutor, practice.show_progress(tutor)).type("go higher")
    assert learner.page.title == "Drill: Go higher, question 1"
    assert isinstance(learner.send(Reply(Command.BACK)).page.ask, Choose)
