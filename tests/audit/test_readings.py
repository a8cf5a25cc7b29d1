"""Which options a clean log settles, and which would explain findings."""

from random import Random

import pytest

from hahn_ref.testing import audit_log
from tests.audit.logs import OPENING, STANDARD, Style, played, trick
from tools.faulty import FAULTS
from tools.faulty.engine import OPTIONS
from tools.faulty.logs import logged_match

WITH_STATES = Style("deck", True, 0.1)


def explanation_of(events):
    return audit_log(events).as_json()["explained_by"]


@pytest.mark.parametrize("seed", range(12))
def test_an_option_is_open_just_if_the_log_is_clean_under_its_other_value(seed):
    """The audit does not try every option on every match, and must come to the same."""
    random = Random(seed)
    reading = {option: random.choice(values) for option, values in OPTIONS.items()}
    style = [Style("hands", False, 0), Style("deck", False, 0.2), WITH_STATES][seed % 3]
    log = played(seed, 2 + seed // 3, style, deals=3, start=5, **reading)
    given = {**reading, "start": 5}
    report = audit_log(log, options=given).as_json()
    fitting = [
        option
        for option, values in OPTIONS.items()
        if all(audit_log(log, options={**given, option: value}) for value in values)
    ]
    assert report["open"] == fitting
    assert report["settled"] == {it: [reading[it]] for it in OPTIONS if it not in fitting}


@pytest.mark.parametrize(
    "values",
    [
        {"pass": "deal"},
        {"cannot_beat": "trump", "overtrump": "required"},
        {"pass": "deal", "trump_lead": "higher", "short_stock": "reshuffle"},
    ],
    ids=str,
)
def test_other_options_explain_the_findings(values):
    log = played(3, 5, WITH_STATES, **values)
    assert explanation_of(log) == {"set": values, "all": True}


@pytest.mark.parametrize("reported", [slice(None), slice(-1, None)], ids=["always", "at the end"])
def test_house_numbers_explain_the_findings(reported):
    log = played(5, 4, Style("deck", True, 0), deals=2, start=15, crow=10)
    log = [event if event in log[reported] else {**event, "state": None} for event in log]
    assert explanation_of(log) == {"set": {"start": "15", "crow": "10"}, "all": True}


def test_a_real_mistake_is_not_explained_away():
    assert explanation_of([*OPENING, *trick(0, "9S QS 7S")]) is None


def test_an_option_that_another_match_rules_out_explains_nothing():
    lax = played(1, 4, WITH_STATES, trump_lead="higher")
    assert explanation_of(lax) == {"set": {"trump_lead": "higher"}, "all": True}
    assert explanation_of([*played(1, 4, WITH_STATES), *lax]) is None


def test_a_duty_that_is_never_enforced_is_to_be_waived_and_is_no_option():
    random, log = Random(1), []
    for _ in range(12):
        setup = {"players": 4, "dealer": 0, "stake": 1, "options": STANDARD}
        table = FAULTS["ace-need-not-be-led"].table(setup, STANDARD)
        log += logged_match(table, {"players": 4, "dealer": 0}, random, Style("deck", False, 0), 4)
    found = audit_log(log)
    assert "on purpose, add --waive ace-lead" in " ".join(str(found).split())
    assert found.as_json()["explained_by"] is None
    assert audit_log(log, waive=["ace-lead"])
