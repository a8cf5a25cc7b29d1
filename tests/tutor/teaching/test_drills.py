import re
from random import Random

import pytest

from hahn_ref.game import STANDARD, Options, Rule, readings
from hahn_ref.words import languages
from hahn_tutor.teaching.drills import DRILLS, question_on
from hahn_tutor.voice import TutorVoice
from tests.tutor.activities.test_lessons import every_reply

OPPOSITE = list(readings())[-1]


@pytest.mark.parametrize("rule", DRILLS)
def test_a_drill_has_ever_new_positions_under_any_reading(rule):
    rng, views = Random(rule), set()
    for number, reading in enumerate([STANDARD, OPPOSITE, *rng.sample(list(readings()), 10)]):
        voice = TutorVoice(languages()[number % len(languages())])
        question = question_on(rule, reading, voice, rng)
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


@pytest.mark.parametrize("start", [1, 15, 1000])
def test_the_drills_count_with_the_house_numbers(start):
    reading, rng = Options(start=start, crow=10), Random(start)
    voice = TutorVoice(reading=reading)
    for _ in range(5):
        question = question_on(Rule.START_SCORE, reading, voice, rng)
        view = question.table.view
        shed = start - view.scores[seat_named(view, question.ask.question)]
        assert question.solutions[0].number == shed >= 0
        assert f"begins with {start} point" in question.nudge
    assert question_on(Rule.TRICK_POINT, reading, voice, rng).nudge.endswith("adds 10.")


def test_where_the_discards_are_reshuffled_the_stock_is_no_limit():
    reading, rng = Options(short_stock="reshuffle"), Random(1)
    questions = (question_on(Rule.EXCHANGE, reading, TutorVoice(), rng) for _ in range(200))
    question = next(each for each in questions if each.table.view.stock < 5)
    assert question.solution_in_words == "5"
    assert "earlier discards" in question.judge(question.solutions[0]).notes[0].text
    limited = question_on(Rule.STOCK_LIMIT, reading, TutorVoice(), rng)
    assert limited.table.view.options.short_stock == "limit"
