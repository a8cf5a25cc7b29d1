"""Each mistake is one finding, with no false clue, and a badge claims no more than it may."""

import pytest

from hahn_ref.game import DECK
from hahn_ref.protocol.local import LocalEngine
from hahn_ref.reports.formats import badge, terminal_report
from hahn_ref.reports.of_check import outline_of
from hahn_ref.suite.catalogue import Selection
from hahn_ref.suite.checking import check
from hahn_ref.text.screen import Screen
from tools.faulty import FAULTS, Engine


def checked(engine, *globs):
    return check(LocalEngine(engine), Selection(globs=globs))


def test_a_rare_mistake_is_a_finding_beside_a_common_one():
    class Both(FAULTS["beats-the-lead"].table):
        def roosters(self):
            return super().roosters()[:1]

    report = checked(Engine(Both), "must-beat/*", "whole-match/*", "rooster/all-four-losers")
    text = terminal_report(report, Screen())
    assert "1 failure points at rooster:\nrooster/all-four-losers" in text
    assert "Also found at fault: rooster" in text
    assert "other signs" not in text


def test_what_the_passing_cases_share_is_no_clue():
    engine = FAULTS["need-not-trump"].engine(options={"pass": ["deal"]}, players=(3,))
    group = outline_of(checked(engine, "[!gc]*")).new[0]
    assert len(group.results) >= 6
    assert "pass=deal" not in group.in_common
    assert "3 players" not in group.in_common


@pytest.mark.parametrize(
    ("expected", "rule"),
    [("trump: C", "trump"), ("turn: 0", "exchange-order"), ("scores: [20, 25]", "start-score")],
)
def test_a_wrong_case_is_blamed_by_the_difference_and_not_by_its_tag(tmp_path, expected, rule):
    (tmp_path / "mine.yaml").write_text(
        "id: mine\ntitle: Mine\nrules: [crow]\nsetup: {players: 2, dealer: 0}\n"
        f"steps: [{{deal: {{deck: {' '.join(DECK)}}}}}, {{expect: {{{expected}}}}}]\n"
    )
    [result] = check(LocalEngine(Engine()), Selection([tmp_path / "mine.yaml"])).results
    assert result.rule == rule


def test_the_badge_says_how_much_was_checked():
    report = checked(Engine(options={}, capabilities=()), "trump/*", "check/*")
    assert "partial (1 of 512 readings, 3 rules unchecked)<" in badge(outline_of(report))
