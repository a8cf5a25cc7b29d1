"""The generated cases cover what they claim to and suit any engine."""

import os
import re
import subprocess
import sys
from functools import cache
from itertools import permutations, product

import pytest

from hahn_ref.game import RANKS, STANDARD, SUITS, TABLE_SIZES, Deal, Pass, Play
from hahn_ref.game.events import walk
from hahn_ref.protocol.local import LocalEngine
from hahn_ref.protocol.messages import Hello
from hahn_ref.script.case import ID_PATTERN, Attempt, steps_of
from hahn_ref.suite.catalogue import case_with_id, pinned
from hahn_ref.suite.generated import generated_cases
from hahn_ref.suite.generated.duties import HOLDINGS
from hahn_ref.suite.running import run_cases
from hahn_ref.text.errors import InputError
from tests.suite.readings import MIXED_READINGS
from tools.faulty import Engine
from tools.faulty.engine import OPTIONS


@cache
def cases_for(reading=None, players=TABLE_SIZES):
    hello = Hello("any", players=players)
    return list(generated_cases(pinned(hello, reading.as_dict()) if reading else hello))


def test_scripts_are_the_same_in_every_process():
    program = (
        "from hahn_ref.protocol.messages import Hello\n"
        "from hahn_ref.suite.generated import generated_cases\n"
        "for case in list(generated_cases(Hello('any')))[::50]: print(case.id, list(case.script))"
    )
    elsewhere = subprocess.run(
        [sys.executable, "-c", program],
        env={**os.environ, "PYTHONHASHSEED": "12345"},
        capture_output=True,
        text=True,
        check=True,
    )
    here = [f"{case.id} {list(case.script)}" for case in cases_for()[::50]]
    assert elsewhere.stdout.splitlines() == here


def test_ids_are_unique_fit_a_list_of_known_failures_and_begin_with_their_family():
    ids = [case.id for case in cases_for()]
    assert len(set(ids)) == len(ids)
    assert all(re.fullmatch(ID_PATTERN, case_id) for case_id in ids)
    families = (
        "deal exchange reshuffle ranks duties passing refusals deal-end match-end match widths"
    )
    assert {case_id.split("/")[1] for case_id in ids} == set(families.split())


@pytest.mark.parametrize(
    "reading",
    [STANDARD, *(pytest.param(each, marks=pytest.mark.sweep) for each in MIXED_READINGS)],
    ids=lambda reading: "-".join(reading.as_dict().values()),
)
def test_an_independent_engine_with_one_reading_passes_as_many_cases(reading):
    options = {option: [value] for option, value in reading.as_dict().items()}
    cases = cases_for(reading)
    with LocalEngine(Engine(options=options)) as engine:
        results = list(run_cases(engine, cases))
    ruled_out = [result.note for result in results if result.status != "passed"]
    assert set(ruled_out) <= {"no legal play leads there under this reading"}
    assert len(ruled_out) < len(cases) / 1000
    assert len(cases) > 0.9 * len(cases_for(STANDARD))


@pytest.mark.parametrize("players", [(2,), (5,), (3, 4)])
def test_only_the_engines_tables_are_used(players):
    cases = cases_for(None, players)
    assert {case.setup.players for case in cases} == set(players)
    assert all(list(case.script) for case in cases[::9])


def moments(case):
    """The reference's match before each attempt, with the attempt."""
    attempts = [line for line in case.script if isinstance(line, Attempt)]
    walked = walk(case.setup.start(STANDARD), steps_of(attempts))
    return zip((moment.before for moment in walked), attempts, strict=True)


def test_every_pair_of_ranks_meets_in_every_suit_plain_and_trump():
    met = {
        (match.trick[-1], attempt.step.card, match.trump == match.trick[-1][-1])
        for case in cases_for(STANDARD)
        if "/ranks/" in case.id
        for match, attempt in moments(case)
        if match.trick and isinstance(attempt.step, Play) and not attempt.refused
    }
    pairs = product(SUITS, permutations(RANKS, 2), (False, True))
    assert met >= {(one + suit, other + suit, trump) for suit, (one, other), trump in pairs}


def test_a_duty_is_broken_at_each_place_in_each_trick_with_and_without_passes():
    seen, seatings = set(), set()
    for case in cases_for(STANDARD):
        if "/duties/plain-led/higher-and-a-trump/" in case.id:
            for match, attempt in moments(case):
                if attempt.refused == "follow-suit":
                    view = match.view(match.turn)
                    moves = [*view.moves, *(m for trick in view.finished for m in trick.moves)]
                    passed = any(isinstance(move, Pass) for move in moves)
                    seen.add((len(view.moves) + 1, len(view.finished) + 1, passed))
                    seatings |= {(match.players, "seat", match.turn)}
                    seatings |= {(match.players, "dealer", match.dealer)}
    # Nobody can have passed before the second card of a deal, or have a choice at its last trick.
    possible = set(product((2, 3, 4, 5), (1, 2, 3, 4, 5), (False, True))) - {(2, 1, True)}
    assert seen == possible - {(place, 5, False) for place in (2, 3, 4, 5)}
    assert len(seatings) == 2 * sum(TABLE_SIZES)


def test_each_kind_of_hand_has_cases():
    ids = " ".join(case.id for case in cases_for(STANDARD))
    assert all(ids.count(f"/duties/{kind.name}/") >= 20 for kind in HOLDINGS)


def test_every_stock_meets_every_exchange():
    tried = {
        (len(match.stock), len(attempt.step.cards))
        for case in cases_for(STANDARD)
        if "/exchange/" in case.id
        for match, attempt in moments(case)
        if match.phase == "exchange" and not isinstance(attempt.step, Pass)
    }
    assert tried == set(product(range(27), range(6)))


def test_a_case_can_be_found_by_its_id():
    for wanted in (cases_for()[2000], cases_for(STANDARD)[2000]):
        assert list(steps_of(case_with_id(wanted.id).script)) == list(steps_of(wanted.script))
    with pytest.raises(InputError, match="did you mean 'must-beat/go-higher'"):
        case_with_id("must-beat/go-hihger")


def test_a_follower_takes_each_trick_past_any_number_of_passes():
    seen = set()
    for case in cases_for(STANDARD):
        if "/taken-past-passes/" in case.id:
            *_, (match, last) = (each for each in moments(case) if not each[1].refused)
            *earlier, trick = match.apply(last.step).view(0).finished
            assert trick.winner != trick.moves[0].seat
            passes = sum(isinstance(move, Pass) for move in trick.moves)
            seen.add((match.players, len(earlier) + 1, passes))
    assert seen == {(n, t, p) for n in TABLE_SIZES for t in range(1, 6) for p in range(1, n - 1)}


def last_matches(topic):
    """For each of a topic's cases, the reference's match at its end."""
    cases = [case for case in cases_for() if f"/{topic}/" in case.id]
    assert cases
    for case in cases:
        *_, last = walk(case.setup.start(case.reading(STANDARD)), steps_of(case.script))
        yield last.after


def test_a_match_goes_on_beyond_256_deals():
    script = case_with_id("generated/widths/deals-past-8-bits/3-players").script
    assert sum(isinstance(step, Deal) for step in steps_of(script)) > 256
    assert [match.outcome.winner for match in last_matches("deals-past-8-bits")] == [0]


def test_the_match_is_won_in_mid_deal():
    for match in last_matches("won-in-mid-deal"):
        assert match.phase == "over"
        assert len(match.view(0).finished) < 5


def test_a_second_player_gets_to_zero_from_a_lower_seat():
    for match in last_matches("second-at-zero"):
        assert match.scores.count(0) == 2
        assert match.scores.index(0) < match.outcome.winner


@pytest.mark.parametrize(("topic", "tied"), [("one-rooster", 1), ("two-tied", 2), ("all-tied", 4)])
def test_so_many_tie_for_the_rooster(topic, tied):
    for match in last_matches(topic):
        assert len(match.outcome.roosters) == min(tied, match.players - 1)


def test_the_stock_is_empty_where_wrong_steps_are_tried():
    for case in cases_for(STANDARD):
        if "/refusals/empty-stock/" in case.id:
            refused = [match for match, attempt in moments(case) if attempt.refused]
            assert any(match.phase == "exchange" and not match.stock for match in refused)


@pytest.mark.parametrize(
    "declared",
    [
        {"house": {"start": 1, "crow": 0}},
        {"house": {"start": 15, "crow": 10}, "fixed": ["scores", "passes", "dealer", "stake"]},
        {"options": {**OPTIONS, "short_stock": ["reshuffle"]}, "players": [4, 5]},
    ],
    ids=["house", "fixed", "reshuffle"],
)
def test_an_independent_engine_with_habits_passes(declared):
    with LocalEngine(Engine(**declared)) as engine:
        cases = list(generated_cases(engine.hello))
        statuses = [result.status for result in run_cases(engine, cases[::60])]
    assert set(statuses) <= {"passed", "not applicable"}
    assert statuses.count("passed") > 0.8 * len(statuses)
