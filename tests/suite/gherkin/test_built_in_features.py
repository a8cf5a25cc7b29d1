"""What the features must cover, and that they ask for no more and no fewer options than needed."""

import pytest

from hahn_ref.game import DUTIES, OPTION_VALUES, STANDARD, Refused, Rule, readings
from hahn_ref.game.fields import differences, state_of
from hahn_ref.script.case import Attempt, Expect
from tests.suite.gherkin.samples import built_in_cases

NO_SCRIPTS = {Rule.SHUFFLE, Rule.FIRST_DEALER, Rule.HIDDEN_CARDS}
ONLY_UNDER = {Rule.WALKOVER: ("pass", "deal"), Rule.HIGHEST_TRUMP: ("trump_lead", "highest")}
NAMED_IN_REFUSALS = [
    Rule.DECK,
    Rule.STOCK_LIMIT,
    Rule.TURN,
    *DUTIES,
    Rule.PASS,
    Rule.PASS_LIMIT,
    Rule.PHASE,
    Rule.OWN_CARD,
]
ALL_READINGS = [(reading, reading.as_dict().items()) for reading in readings()]


def holds(case, reading):
    """Straight on a Match: through the protocol, all 256 readings take three times as long."""
    match = case.setup.start(reading)
    for line in case.script:
        if isinstance(line, Expect):
            if differences(line.fields, state_of(match)):
                return False
            continue
        try:
            match, refused = match.apply(line.step), False
        except Refused as refusal:
            refused = refusal.rule
        if refused != line.refused:
            return False
    return True


def refusals(case):
    return {line.refused for line in case.script if isinstance(line, Attempt) and line.refused}


@pytest.mark.sweep
def test_every_case_holds_under_every_reading_that_it_allows():
    broken = {
        case.id: reading
        for case in built_in_cases()
        for reading, values in ALL_READINGS
        if not case.setup_refused and case.requires.items() <= values and not holds(case, reading)
    }
    assert broken == {}


def test_every_required_value_matters_to_its_case():
    needless = [
        (case.id, option)
        for case in built_in_cases()
        for option, required in case.requires.items()
        for other in set(OPTION_VALUES[option]) - {required}
        if holds(case, STANDARD.changed({**case.requires, option: other}))
    ]
    assert needless == []


def test_both_values_of_every_option_are_required_somewhere():
    required = {setting for case in built_in_cases() for setting in case.requires.items()}
    assert required == {(option, value) for option, both in OPTION_VALUES.items() for value in both}


def test_an_engine_with_one_reading_gets_a_case_for_every_rule_that_it_has():
    for reading, values in ALL_READINGS:
        cases = [case for case in built_in_cases() if case.requires.items() <= values]
        lacking = {rule for rule, setting in ONLY_UNDER.items() if setting not in values}
        assert {case.rules[0] for case in cases} == set(Rule) - NO_SCRIPTS - lacking, reading
        assert len(cases) >= 100


@pytest.mark.parametrize("rule", NAMED_IN_REFUSALS)
def test_a_rule_that_can_be_broken_is_both_kept_and_broken(rule):
    cases = [case for case in built_in_cases() if case.rules[0] is rule]
    assert any(rule in refusals(case) for case in cases)
    assert any(not refusals(case) for case in cases)


def test_tables_too_small_and_too_large_are_tried():
    assert {case.setup.players for case in built_in_cases() if case.setup_refused} == {1, 6}


def test_an_id_begins_with_the_rule_of_its_block():
    assert [case.id for case in built_in_cases() if case.id.split("/")[0] != case.rules[0]] == []
