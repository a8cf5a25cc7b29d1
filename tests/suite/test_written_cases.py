"""The written suite, features and scenarios together, checks itself."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from hahn_ref.game import (
    DUTIES,
    HOUSE_NUMBERS,
    OPTION_VALUES,
    TABLE_SIZES,
    Options,
    Refused,
    Rule,
    readings,
)
from hahn_ref.game.fields import differences, state_of
from hahn_ref.protocol.messages import Hello
from hahn_ref.script.case import Attempt, Expect
from hahn_ref.suite.fitting.cases import why_not
from hahn_ref.suite.sources import written_cases

RELEASED_IDS = Path(__file__).parent / "data" / "written_ids.txt"
CASES = written_cases()
READINGS = [reading.as_dict() for reading in readings()]

NAMED_CHECKS = {Rule.SHUFFLE, Rule.FIRST_DEALER, Rule.HIDDEN_CARDS}
REFUSABLE = {
    *(Rule.PLAYERS, Rule.DECK, Rule.PHASE, Rule.TURN, Rule.OWN_CARD, Rule.STOCK_LIMIT),
    *(Rule.PASS, Rule.PASS_LIMIT, *DUTIES),
}
ONLY_UNDER = {Rule.WALKOVER: {"pass": "deal"}, Rule.HIGHEST_TRUMP: {"trump_lead": "highest"}}

by_file = pytest.mark.parametrize("file", sorted({Path(case.place.file).name for case in CASES}))


def cases_in(file):
    return [case for case in CASES if Path(case.place.file).name == file]


def fits(reading, values):
    return values.items() <= reading.items()


class WatchedReading:
    """Stands in for `Options`, and notes which of them the engine looks at."""

    def __init__(self, values):
        self._options = Options.from_dict(values)
        self.looked_at = {}

    def __getattr__(self, field):
        option = field.removesuffix("_")
        if option in HOUSE_NUMBERS:
            return getattr(self._options, field)
        assert option in OPTION_VALUES, f"cannot tell which options '{field}' depends on"
        self.looked_at[option] = getattr(self._options, field)
        setattr(self, field, self.looked_at[option])  # so that the next look costs nothing
        return self.looked_at[option]


def fault(case, reading):
    """Where the reference departs from the case, if it does."""
    try:
        match = case.setup.start(reading)
    except Refused:
        return None if case.setup_refused else "the setup is refused"
    if case.setup_refused:
        return "the setup is accepted"
    for line in case.script:
        if isinstance(line, Expect):
            if found := differences(line.fields, state_of(match)):
                return f"line {line.line}: {found}"
            continue
        try:
            match = match.apply(line.step)
        except Refused as refusal:
            if line.refused not in (True, refusal.rule):
                return f"line {line.line}: {line.step} is {refusal}"
        else:
            if line.refused:
                return f"line {line.line}: {line.step} is accepted"
    return None


def first_fault(case, values):
    """Under any of the readings that have these values.

    The engine is pure, so one replay stands for all readings that agree in what it looked at.
    """
    left = [reading for reading in READINGS if fits(reading, values)]
    while left:
        watched = WatchedReading(left[0])
        if found := fault(case, watched):
            return f"{case.id} under {watched.looked_at}: {found}"
        looked_at = watched.looked_at.items()
        left = [reading for reading in left if not looked_at <= reading.items()]
    return None


def needless_options(case):
    return [
        option
        for option in case.requires
        if not any(
            first_fault(case, {**case.requires, option: value})
            for value in OPTION_VALUES[option]
            if value != case.requires[option]
        )
    ]


@by_file
def test_cases_hold_under_all_values_of_the_options_that_they_do_not_require(file):
    faults = [first_fault(case, case.requires) for case in cases_in(file)]
    assert list(filter(None, faults)) == []


@by_file
def test_no_case_requires_an_option_that_it_does_not_need(file):
    needless = {case.id: needless_options(case) for case in cases_in(file)}
    assert {case: options for case, options in needless.items() if options} == {}


@pytest.mark.parametrize("option", OPTION_VALUES)
def test_those_two_checks_would_notice(option):
    case = next(case for case in CASES if list(case.requires) == [option])
    assert first_fault(case, {})
    free = next(case for case in CASES if not case.requires)
    assert needless_options(replace(free, requires=case.requires)) == [option]


def test_ids_are_unique_even_where_capitals_do_not_count():
    counts = Counter(case.id.lower() for case in CASES)
    assert [case for case, count in counts.items() if count > 1] == []


def test_no_released_id_has_gone():
    released = RELEASED_IDS.read_text("utf-8").split()
    assert sorted(set(released) - {case.id for case in CASES}) == []


def test_every_id_is_on_the_list_of_released_ones():
    released = set(RELEASED_IDS.read_text("utf-8").split())
    new = sorted(case.id for case in CASES if case.id not in released)
    assert new == [], f"add them to {RELEASED_IDS}; from then on they are permanent"


def test_every_rule_has_written_cases_or_is_a_named_check():
    assert {rule for case in CASES for rule in case.rules} == set(Rule) - NAMED_CHECKS


def refusals(case):
    steps = {line.refused for line in case.script if isinstance(line, Attempt)}
    return {Rule.PLAYERS} if case.setup_refused else steps - {True, False}


def test_every_rule_that_can_be_broken_has_a_case_of_its_own_that_is_refused():
    assert {rule for case in CASES for rule in refusals(case) if rule in case.rules} == REFUSABLE


def is_whole_match(case):
    expected = {name for line in case.script if isinstance(line, Expect) for name in line.fields}
    return case.setup.scores is None and "payments" in expected


def test_an_engine_with_one_reading_gets_100_cases_all_its_rules_and_whole_matches():
    whole_matches = {case.id for case in CASES if is_whole_match(case)}
    for reading in READINGS:
        hello = Hello("narrow", options={option: (value,) for option, value in reading.items()})
        cases = [case for case in CASES if not why_not(case, hello)]
        has = {rule for rule in Rule if fits(reading, ONLY_UNDER.get(rule, {}))} - NAMED_CHECKS
        assert len(cases) >= 100, reading
        assert has - {rule for case in cases for rule in case.rules} == set(), reading
        sizes = {case.setup.players for case in cases if case.id in whole_matches}
        assert sizes == set(TABLE_SIZES), reading
