"""Each mistake is one finding, with no false clue, and a badge claims no more than it may."""

import json
from dataclasses import replace

import pytest

from hahn_ref.game import DECK, Rule
from hahn_ref.protocol.local import LocalEngine
from hahn_ref.reports.formats import badge, html_report, terminal_report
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
    text = terminal_report(outline_of(report), Screen())
    assert "1 failure points at rooster:\nrooster/all-four-losers" in text
    assert "Also found at fault: rooster" in text
    assert "other signs" not in text


def test_what_the_passing_cases_share_is_no_clue():
    engine = FAULTS["need-not-trump"].engine(options={"pass": ["deal"]}, players=(3,))
    outline = outline_of(checked(engine, "[!gc]*"))
    group = outline.new[0]
    assert len(group.results) >= 6
    assert "pass=deal" not in outline.in_common(group)
    assert "3 players" not in outline.in_common(group)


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
    assert "; unchecked: " in terminal_report(outline_of(report), Screen()).splitlines()[-1]


def test_a_case_with_two_mistakes_is_under_both_findings():
    report = checked(FAULTS["beats-the-lead"].engine(), "must-beat/best-so-far")
    [result] = report.results
    later = replace(result.departures[0], rules=(Rule.CROW,))
    both = replace(report, results=[replace(result, departures=(*result.departures, later))])
    found = json.loads(outline_of(both).as_json())
    assert found["suspects"] == ["must-beat", "crow"]
    assert [each["cases"] for each in found["findings"]] == [[result.id], [result.id]]


def test_the_rules_of_a_joined_finding_link_to_it():
    report = checked(FAULTS["beats-the-lead"].engine(), "must-beat/best-so-far")
    [result] = report.results
    rules = [Rule.MUST_BEAT, Rule.MUST_TRUMP, Rule.OVERTRUMP] * 2
    results = [
        replace(result, suspect=rule, departures=(replace(result.departures[0], rules=(rule,)),))
        for rule in rules
    ]
    page = html_report(outline_of(replace(report, results=results)))
    assert "at must-beat and 2 other rules, all in the first trick" in page
    assert page.count('<a href="#must-beat">FAILED with must-beat</a>') == 2


def test_waived_departures_are_counted():
    selection = Selection(globs=["generated/duties/overtaken/*"], waived=[Rule.MUST_BEAT])
    outline = outline_of(check(LocalEngine(FAULTS["beats-the-lead"].engine(options={})), selection))
    count = json.loads(outline.as_json())["waived_departures"]
    assert count > 1
    assert f"Waived: must-beat, with {count} departures." in outline.remarks
