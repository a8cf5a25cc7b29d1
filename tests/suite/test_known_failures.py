import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from hahn_ref import __version__
from hahn_ref.game import Rule
from hahn_ref.judge.results import Slip, Status
from hahn_ref.protocol.local import LocalEngine
from hahn_ref.reports.formats import junit_report, terminal_report
from hahn_ref.reports.of_check import outline_of
from hahn_ref.suite.catalogue import Selection
from hahn_ref.suite.checking import check
from hahn_ref.suite.known_failures import (
    KnownFailures,
    Symptom,
    read_known_failures,
    update_known_failures,
)
from hahn_ref.suite.report import accepted
from hahn_ref.text.errors import InputError
from hahn_ref.text.screen import Screen
from tools.faulty import FAULTS, Engine

CASE = "must-beat/best-so-far"
LIST = Path("known.txt")


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@cache
def failure():
    engine = LocalEngine(FAULTS["beats-the-lead"].engine())
    return check(engine, Selection(globs=[CASE])).results[0]


def checked(text, engine, glob=CASE):
    LIST.write_text(text)
    return check(LocalEngine(engine), Selection(globs=[glob]), known=read_known_failures(LIST))


def test_a_wrong_answer_that_changes_is_news():
    update_known_failures(LIST, [failure()], [])
    written = LIST.read_text()
    assert written.endswith(f"to must-beat:\n{CASE}  # fails with: step 6, legal 10S KS\n")
    assert checked(written, FAULTS["beats-the-lead"].engine()).exit_status == 0

    changed = checked(written.replace("10S KS", "KS"), FAULTS["beats-the-lead"].engine())
    assert (changed.exit_status, changed.known_but_changed) == (1, changed.results)
    assert "from 'step 6, legal KS' to 'step 6, legal 10S KS'" in outline_of(changed).remarks[0]


def test_an_id_alone_tolerates_any_answer():
    LIST.write_text(f"{CASE}  # fails on Tuesdays\n")
    assert not read_known_failures(LIST).news_in(failure())


@pytest.mark.sweep
def test_a_glob_is_needed_until_all_that_it_covers_is_seen_to_pass():
    glob = "must-beat/*"
    assert checked(glob, FAULTS["beats-the-lead"].engine(), glob).exit_status == 0
    assert checked(glob, Engine()).exit_status == 0
    assert checked(glob, Engine(), glob).known_but_passed == [glob]
    assert checked("nothing/*", Engine()).known.absent == ["nothing/*"]


@pytest.mark.parametrize(
    ("glob", "covers"), [("must-*", True), ("*/best-so-fa?", True), ("[!m]*", False)]
)
def test_a_list_takes_globs(glob, covers):
    LIST.write_text(glob)
    known = replace(read_known_failures(LIST), ids={CASE})
    assert (known.news_in(failure()) is None) == covers


def test_what_is_neither_an_id_nor_a_glob_is_refused():
    LIST.write_text("# mine\nmust-beat/* later\n")
    with pytest.raises(InputError, match=r":2: .* is not a case id or a glob"):
        read_known_failures(LIST)


def test_an_update_loses_no_comment():
    LIST.write_text(f"# mine\n{CASE}  # bug 7\ncrow/old  # bug 8  # fails with: step 1\ncrow/*\n")
    update_known_failures(LIST, [failure()], ["crow/old"])
    assert LIST.read_text().splitlines() == [
        "# mine",
        f"{CASE}  # bug 7  # fails with: step 6, legal 10S KS",
        "# bug 8",
        "crow/*",
    ]


def test_a_heading_goes_with_the_last_case_under_it():
    update_known_failures(LIST, [failure()], [])
    update_known_failures(LIST, [], [CASE])
    assert len(LIST.read_text().splitlines()) == 1


@pytest.mark.sweep
def test_writing_keeps_what_the_run_did_not_judge(hahn):
    others = "mine/own-case\ncrow/no-such-case\ncheck/shuffle\n"
    LIST.write_text(f"{CASE}\n{others}")
    assert hahn("check", "--only", CASE, "--write-known-failures", LIST).status == 0
    assert LIST.read_text() == others


SOME = "generated/duties/overtaken/*"
LINE = re.compile(r"^must-beat: too lax about the suit led, in (\d+) generated cases with ", re.M)


@cache
def run_of(fault="beats-the-lead"):
    engine = FAULTS[fault].engine(options={})
    return check(LocalEngine(engine), Selection(globs=[SOME, CASE]))


def judged(report, selection=None):
    """The run is judged by the list. Without a selection it stands for one of the whole suite."""
    known = read_known_failures(LIST) if LIST.exists() else KnownFailures()
    ids = {result.id for result in report.results}
    return replace(report, selection=selection or Selection(), known=replace(known, ids=ids))


def too_lax():
    """In these generated cases the engine lists a card that it may not play."""
    return {
        result.id
        for result in run_of().results
        for departure in result.departures
        for name, expected, actual in departure.differences
        if result.id != CASE and name == "legal" and set(actual) - set(expected)
    }


def listed():
    accepted(judged(run_of()), LIST)
    return LIST.read_text()


def recounted(text, change):
    return re.sub(r"in (\d+) gen", lambda found: f"in {int(found[1]) + change} gen", text)


def test_a_finding_takes_a_line_in_place_of_its_generated_cases():
    text = listed()
    assert int(LINE.search(text)[1]) == len(too_lax()) > 6
    assert f"with Hahn {__version__}\n" in text
    assert list(read_known_failures(LIST).lines) == [CASE]
    assert judged(run_of()).exit_status == 0
    assert listed() == text


def test_writing_prints_what_it_accepts():
    outline = outline_of(accepted(judged(run_of()), LIST))._replace(is_accepting=True)
    assert re.search(
        r"Accepted: \d+ failures point at must-beat", terminal_report(outline, Screen())
    )


def test_another_kind_of_wrong_answer_is_news():
    LIST.write_text(listed().replace("too lax about the suit led", "too lax about a trump"))
    report = judged(run_of())
    assert report.exit_status == 1
    assert {result.id for result in report.new_failures} == too_lax()


def test_a_second_mistake_later_in_a_tolerated_case_is_news():
    listed()
    *others, last = sorted(run_of().results, key=lambda it: it.failed and it.id != CASE)
    later = replace(last.departures[0], rules=(Rule.CROW,))
    results = [*others, replace(last, departures=(*last.departures, later))]
    report = judged(replace(run_of(), results=results))
    assert report.exit_status == 1
    assert [finding.rules for finding in report.new_findings] == [[Rule.CROW]]


def test_more_cases_fail_the_run_with_the_same_release_only():
    fewer = recounted(listed(), -1)
    LIST.write_text(fewer)
    report = judged(run_of())
    assert report.exit_status == 1
    assert "it has spread from" in " ".join(outline_of(report).remarks)
    LIST.write_text(fewer.replace(__version__, "0.0.1"))
    assert judged(run_of()).exit_status == 0


@pytest.mark.parametrize(
    "selection",
    [Selection(globs=[SOME]), Selection(rules=["must-beat"]), Selection(settings={"pass": "card"})],
)
def test_a_part_of_the_suite_neither_lowers_a_count_nor_finds_a_line_stale(selection):
    text = recounted(listed(), 50) + "crow: in scores, in 3 generated cases with Hahn 0.0.1\n"
    LIST.write_text(text)
    assert judged(run_of(), selection).exit_status == 0
    accepted(judged(run_of(), selection), LIST)
    assert LIST.read_text() == text


def test_a_finding_that_no_case_shows_is_reported_and_then_removed():
    text = listed()
    LIST.write_text(f"{text}crow: in scores, in 3 generated cases with Hahn 0.0.1\n")
    report = judged(run_of())
    assert (report.exit_status, report.known_but_passed) == (1, ["crow: in scores"])
    assert "<error " in junit_report(outline_of(report))
    assert listed() == text


def test_fail_fast_goes_on_past_a_known_finding():
    listed()
    engine = LocalEngine(FAULTS["beats-the-lead"].engine(options={}))
    report = check(engine, Selection(globs=[SOME]), known=read_known_failures(LIST), fail_fast=True)
    assert (report.exit_status, report.counts[Status.NOT_RUN]) == (0, 0)


def test_a_list_of_generated_ids_is_upgraded():
    still_there = next(it.id for it in run_of().results if it.failed and it.id != CASE)
    LIST.write_text(
        f"# mine\n{still_there}  # fails with: step 1\ngenerated/old/1  # bug 9\n"
        "generated/old/*\nmust-beat/*\nmine/own\n"
    )
    before = judged(run_of())
    assert before.exit_status == 1
    assert "run --write-known-failures on it once" in " ".join(outline_of(before).remarks)
    text = listed()
    assert text.startswith("# mine\n# bug 9\nmust-beat/*\nmine/own\n")
    assert int(LINE.search(text)[1]) == len(too_lax())


@pytest.mark.parametrize(
    ("change", "symptom"),
    [
        ({"slip": Slip.LEAK}, Symptom("leak-between-requests", "any answer")),
        ({"status": Status.ERROR, "note": "no seat 3"}, Symptom("error", "no seat _")),
    ],
)
def test_slips_and_errors_take_a_line_too(change, symptom):
    results = [replace(it, **change) if it.failed else it for it in run_of().results]
    report = accepted(judged(replace(run_of(), results=results)), LIST)
    assert (report.exit_status, list(report.known.findings)) == (0, [symptom])


def test_a_finding_under_no_rule_is_refused():
    LIST.write_text("must-baet: too lax, in 3 generated cases with Hahn 0.2.0\n")
    with pytest.raises(InputError, match=r":1: .*did you mean 'must-beat'"):
        read_known_failures(LIST)
