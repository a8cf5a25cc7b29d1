import json
import re

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from hahn_ref.game import DECK, Deal, Exchange, Pass, Play, Rule
from hahn_ref.game.fields import Setup
from hahn_ref.judge.results import Status
from hahn_ref.protocol.local import LocalEngine
from hahn_ref.protocol.reference import ReferenceEngine
from hahn_ref.script.case import Attempt, Expect, steps_of
from hahn_ref.script.scenario_reader import read_scenarios
from hahn_ref.suite.running import run_cases
from hahn_ref.text.errors import InputError, Place, each_of
from tests.script.samples import (
    FORMAT_1,
    GOOD,
    OF_FORM,
    OF_SENSE,
    SPELLINGS,
    changed,
    meaning,
    read,
)


def statuses(cases):
    with LocalEngine(ReferenceEngine()) as engine:
        return [result.status for result in run_cases(engine, cases)]


def test_a_scenario_becomes_a_case():
    (case,) = read(GOOD)
    assert (case.id, case.title) == ("mine/first", "The jack must be beaten")
    assert (case.rules, case.requires) == ((Rule.MUST_BEAT,), {"pass": "card"})
    assert (case.setup, case.place) == (Setup(2, 1, stake=1), Place("mine.yaml", 1))
    top = ("JC", "7C", "6D", "KC", "7D", "6S", "8D", "7S", "9D", "6H", "AS", "AH")
    assert case.script == (
        Attempt(Deal((*top, *(card for card in DECK if card not in top))), line=7),
        Attempt(Exchange(0), line=12),
        Attempt(Exchange(1), line=12),
        Attempt(Play(0, "JC"), line=13),
        Expect({"turn": 1, "legal": ["KC"]}, line=14),
    )


def test_format_1_still_opens_and_means_the_same():
    long_hand, shorthands, refused_setup = cases = read_scenarios(FORMAT_1)
    assert statuses(cases) == [Status.PASSED] * 3
    assert long_hand.setup == Setup(3, 0, 10, (20, 21, 22), (1, 0, 0))
    assert long_hand.script[3] == Attempt(Exchange(0, ("2C", "7S", "7S")), Rule.OWN_CARD, 17)
    assert shorthands.script[0] == Attempt(Deal(("6C", "7C", "8C")), True, 34)
    assert list(steps_of(shorthands.script))[2:] == [
        *(Exchange(0), Pass(1), Exchange(2)),
        *(Play(0, "AC"), Play(2, "6C"), Play(0, "KC"), Play(2, "6H")),
    ]
    assert shorthands.script[-1].fields["scores"] == [0, None, None]
    assert (refused_setup.setup_refused, refused_setup.script) == (True, ())


def test_a_scenario_saved_as_json_reads_the_same():
    as_json = json.dumps(yaml.safe_load(GOOD), indent="\t")
    assert meaning(*read(as_json)) == meaning(*read(GOOD))


@pytest.mark.parametrize(("old", "new"), SPELLINGS)
def test_other_spellings_read_the_same(old, new):
    assert meaning(*read(changed(old, new))) == meaning(*read(GOOD))


def test_requires_may_be_empty():
    assert read(changed("{pass: card}", ""))[0].requires == {}


def test_hands_go_by_seat_whoever_deals_and_a_refused_deal_does_not_move_the_dealer_on():
    deal = "{hands: [JC 6D 7D 8D 9D, 7C KC 6S 7S 6H]}"
    steps = f"  - deal: {deal}\n  - {{deal: {deal}, refused: phase}}\n  - deal: {deal}\n"
    (case,) = read(GOOD[: GOOD.index("  - deal")] + steps)
    assert [step.deck[:2] for step in steps_of(case.script)] == [
        ("JC", "7C"),
        ("7C", "JC"),
        ("7C", "JC"),
    ]


@pytest.mark.parametrize("bad_card", ["JC", "2C"])
def test_refused_hands_may_hold_what_no_deck_does(bad_card):
    text = changed("7C KC", f"{bad_card} KC").partition("  - stand_pat")[0] + "    refused: deck\n"
    assert statuses(read(text)) == [Status.PASSED]


def test_a_step_that_must_not_be_refused_is_a_check():
    (case,) = read(changed("expect: {turn: 1, legal: KC}", "{seat: 1, play: 7C, refused: false}"))
    assert statuses([case]) == [Status.FAILED]


@pytest.mark.parametrize("mistake", OF_FORM + OF_SENSE, ids=lambda mistake: mistake.cause)
def test_a_mistake_gets_file_line_and_cause(mistake):
    with pytest.raises(InputError) as error:
        read(mistake.text)
    assert error.value.place == Place("mine.yaml", mistake.line)
    assert mistake.cause in error.value.cause


def test_lines_count_from_the_top_of_the_file():
    with pytest.raises(InputError, match=r"^mine\.yaml:28: 'XC' is not a card"):
        read(f"{GOOD}---\n{changed('play: JC', 'play: XC')}")


TOKENS = re.findall(r"[\w/-]+|\s+|.", FORMAT_1.read_text("utf-8"))
STRAYS = [*TOKENS, "[]", "{}", "-1", "9" * 30, "~", "&a ", "*a", "\t", "\x1b", "!!x ", "? ", "|"]
EDITS = st.tuples(st.integers(0, len(TOKENS) - 1), st.sampled_from(["", *sorted(set(STRAYS))]))


@settings(max_examples=400)
@given(st.lists(EDITS, min_size=1, max_size=3))
def test_a_damaged_file_is_judged_or_gets_a_clear_error(edits):
    tokens = dict(enumerate(TOKENS)) | dict(edits)
    cases, complaints = [], []
    try:
        cases = read("".join(tokens.values()))
    except InputError as error:
        complaints = map(str, each_of(error))
    for complaint in complaints:
        assert re.fullmatch(r"mine\.yaml:\d+: .+", complaint)
        assert complaint.isprintable()
    # An error would mean that the reader let through a request that no engine need understand.
    assert Status.ERROR not in statuses(cases)
