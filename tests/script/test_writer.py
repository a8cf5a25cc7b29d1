from dataclasses import replace
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from hahn_ref.game import (
    DECK,
    Deal,
    Exchange,
    Pass,
    Phase,
    Play,
    Rule,
    readings,
    shuffled_deck,
)
from hahn_ref.game.fields import Setup, state_of
from hahn_ref.script.case import Attempt, Case, Expect
from hahn_ref.script.scenario_reader import read_scenarios
from hahn_ref.script.scenario_writer import scenario_text
from hahn_ref.suite.sources import written_cases
from tests.script.samples import FORMAT_1, GOOD, changed, meaning, read

READINGS = list(readings())


def assert_reads_back(case):
    assert meaning(*read(scenario_text(case))) == meaning(case)


def steps_written(text):
    return scenario_text(*read(text)).partition("      stock: AS AH\n")[2].splitlines()


def test_it_writes_as_a_person_would():
    assert scenario_text(*read(GOOD)) == GOOD


def test_a_line_of_moves_ends_where_the_trick_does():
    rest = "  - {seat: 1, play: KC}\n  - {seat: 0, play: 6D}\n  - {seat: 1, pass: true}\n"
    assert steps_written(GOOD + rest)[-2:] == [
        "  - {seat: 1, play: KC}",
        "  - {seat: 0, trick: 6D pass}",
    ]


def test_a_trick_stays_on_one_line_when_somebody_sits_out():
    assert "  - {seat: 0, trick: AC 6C}\n" in scenario_text(read_scenarios(FORMAT_1)[1])


def test_a_script_of_accepted_steps_alone_still_checks_something():
    text = changed("expect: {turn: 1, legal: KC}", "{seat: 1, play: KC, refused: false}")
    assert steps_written(text)[-1] == "  - {seat: 1, play: KC, refused: false}"


def test_every_written_case_reads_back():
    for case in (*written_cases(), *read_scenarios(FORMAT_1)):
        assert_reads_back(case)


@given(st.text(st.characters(codec="utf-8") | st.sampled_from(" :#'\"\\-[{&*!|>%♠🐓\u200b")))
def test_any_title_reads_back(text):
    assert_reads_back(replace(*read(GOOD), title=" ".join(text.split()) or "no"))


def wild_step(rng, players):
    seat, cards = rng.randrange(players), rng.choices([*DECK, "2C", "5S"], k=rng.randrange(7))
    exchange, play = Exchange(seat, tuple(cards)), Play(seat, rng.choice([*cards, "2C"]))
    return rng.choice([exchange, play, Pass(seat), Deal(tuple(cards)), Deal(shuffled_deck(rng))])


def random_script(rng, match, length):
    """Legal play, with refusals and whole states strewn in."""
    while length := length - 1:
        if rng.random() < 0.1:
            yield Expect(state_of(match))
        step = wild_step(rng, match.players)
        if rng.random() < 0.85 and match.phase is not Phase.OVER:
            moves = match.legal_moves() or [Deal(shuffled_deck(rng))]
            step = rng.choice([moves[0], moves[-1], rng.choice(moves)])
        verdict = match.why(step)
        yield Attempt(step, not verdict.legal and rng.choice([verdict.rule, True]))
        match = match.apply(step) if verdict.legal else match


@given(st.integers(2, 5), st.sampled_from(READINGS), st.integers(2, 90), st.integers(0, 10**6))
def test_random_scripts_read_back(players, reading, length, seed):
    rng = Random(seed)
    scores = tuple(rng.choices(range(1, 9), k=players))
    passes = tuple(rng.choices(range(3), k=players))
    setup = Setup(players, rng.randrange(players), rng.randrange(3), scores, passes)
    script = tuple(random_script(rng, setup.start(reading), length))
    assert_reads_back(Case("random", "Random", (Rule.TURN,), setup, script, reading.as_dict()))
