"""One run in every format: the same verdict, and an engine's words as mere text."""

import json
import re
from dataclasses import replace
from functools import cache
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from hahn_ref.game import Rule
from hahn_ref.protocol.engine import EngineLost
from hahn_ref.protocol.local import LocalEngine
from hahn_ref.reports.formats import (
    badge,
    html_report,
    junit_report,
    markdown_report,
    terminal_report,
)
from hahn_ref.reports.of_check import json_report, outline_of, rule_rows
from hahn_ref.reports.outline import Standing
from hahn_ref.suite.catalogue import Selection
from hahn_ref.suite.checking import check
from hahn_ref.suite.known_failures import KnownFailures, Listed
from hahn_ref.text.errors import Place
from hahn_ref.text.screen import Screen
from tools.faulty import fault_named

NASTY = '<script>alert("x")</script> ``` | [a](b) \x1b[2J\x00 ]]>'


@cache
def report(fault="beats-the-lead@trump-S"):
    engine = fault_named(fault).engine(options={})
    engine.name = NASTY
    selection = Selection(globs=["must-beat/*", "generated/duties/overtaken/*"])
    return check(LocalEngine(engine), selection)


def listing(results):
    lines = {result.id: Listed(Place("known.txt")) for result in results}
    return KnownFailures(lines, ids=lines.keys())


class Page(HTMLParser):
    def __init__(self, text):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize(
    "write",
    [
        json_report,
        lambda r: junit_report(outline_of(r)),
        lambda r: html_report(outline_of(r)),
        lambda r: markdown_report(outline_of(r)),
        lambda r: badge(outline_of(r)),
        lambda r: terminal_report(outline_of(r), Screen()),
    ],
)
def test_every_format_has_the_verdict_and_no_control_character(write):
    text = write(report())
    assert "not conformant" in text
    assert text.replace("\n", "").isprintable()


def test_many_failures_are_told_briefly_with_what_they_share():
    text = terminal_report(outline_of(report()), Screen())
    assert report().counts["failed"] >= 15
    assert len(text.splitlines()) < 45
    assert "All of them have in common: spades are trumps." in text
    assert "Likeliest rule at fault: must-beat" in text


def test_the_smallest_failure_leads():
    [group] = report().new_findings
    on_point = [r for r in group.results if not r.on_the_way and group.rule in r.case.rules]
    assert len(group.results[0].seen.steps) == min(len(f.seen.steps) for f in on_point)


def test_a_terminal_without_suits_or_colour_gets_neither():
    assert terminal_report(outline_of(report()), Screen(encoding="ascii")).isascii()
    assert "\x1b[31m" in terminal_report(outline_of(report()), Screen(colour=True))


def test_the_page_is_self_contained_and_draws_the_cards():
    page = Page(html_report(outline_of(report())))
    assert not {tag for tag, _ in page.tags} & {"link", "img", "iframe"}
    assert [found for tag, found in page.tags if tag == "script"] == [{"type": "module"}]  # copy.js
    assert all(found["href"].startswith("#") for _, found in page.tags if "href" in found)
    assert '<script>alert("x")</script>' in page.text
    assert any(
        "card" in (found.get("class") or "") and "faulty" in found["class"]
        for _, found in page.tags
    )
    assert all(result.id in page.text for result in report().new_failures)


def test_markdown_escapes_the_engines_name():
    assert "\\<script\\>" in markdown_report(outline_of(report())).splitlines()[0]


def test_junit_counts_as_the_json_does():
    root = ElementTree.fromstring(junit_report(outline_of(report())).encode())
    counts = json.loads(json_report(report()))["counts"]
    assert [int(root.get(key)) for key in ("tests", "failures", "errors")] == [
        sum(counts.values()),
        counts["failed"],
        0,
    ]
    assert sum(int(suite.get("skipped")) for suite in root) == counts["not applicable"]


def test_junit_has_only_what_the_common_schema_allows():
    """Of the elements and attributes in junit-10.xsd, Jenkins's schema, those that we use."""
    counts = {"name", "tests", "failures", "errors", "time"}
    allowed = {
        "testsuites": (counts, {"testsuite"}),
        "testsuite": (counts | {"skipped"}, {"properties", "testcase", "system-out", "system-err"}),
        "properties": (set(), {"property"}),
        "property": ({"name", "value"}, set()),
        "testcase": ({"name", "classname", "time"}, {"failure", "error", "skipped", "system-out"}),
        **dict.fromkeys(("failure", "error", "skipped"), ({"message"}, set())),
        **dict.fromkeys(("system-out", "system-err"), (set(), set())),
    }
    outline = outline_of(replace(report(), lost=EngineLost("gone")))
    root = ElementTree.fromstring(junit_report(outline).encode())
    for element in root.iter():
        attributes, children = allowed[element.tag]
        assert set(element.attrib) == attributes
        assert {child.tag for child in element} <= children
    assert all(re.fullmatch(r"\d+\.\d{3}", suite.get("time")) for suite in (root, *root))
    assert float(root.get("time")) > 0


def test_junit_is_green_or_red_as_the_exit_status_is():
    def is_green(run):
        root = ElementTree.fromstring(junit_report(outline_of(run)).encode())
        return root.get("failures") == root.get("errors") == "0"

    known = replace(report(), known=listing(report().new_failures))
    assert (known.exit_status, is_green(known)) == (0, True)
    assert not is_green(replace(known, lost=EngineLost("gone")))
    assert not is_green(replace(known, interrupted=True))
    assert not is_green(replace(known, known=listing(known.results)))


def test_the_badge_is_svg():
    assert ElementTree.fromstring(badge(outline_of(report()))).tag.endswith("svg")


def test_a_rule_whose_own_cases_pass_is_said_to_fail_elsewhere():
    engine = fault_named("ten-above-king").engine()
    elsewhere = check(LocalEngine(engine), Selection(globs=["generated/duties/overtaken/*"]))
    renamed = [
        replace(result, case=replace(result.case, rules=(Rule.STAKE,)))
        for result in elsewhere.results
    ]
    rows = rule_rows(replace(elsewhere, results=renamed))
    assert {row.outcome for row in rows if row.standing is Standing.BAD} == {"FAILED elsewhere"}
    assert "FAILED" in {row.outcome for row in rule_rows(report())}
