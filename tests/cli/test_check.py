"""`hahn check`: what it selects, its verdicts and exit statuses, and known failures."""

import json
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from hahn_ref.suite.known_failures import read_known_failures

ROOT = Path(__file__).parents[2]
SOUND = [sys.executable, "-m", "tools.faulty"]
FAULTY = [*SOUND, "beats-the-lead"]
WRITTEN_BEATING = ("--only", "must-beat/*")

RIGHT = """\
id: mine/start
title: Everyone starts at 25
rules: [start-score]
setup: {players: 2, dealer: 0}
steps:
  - expect: {scores: [25, 25]}
"""


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))


@pytest.fixture
def check(hahn):
    def run(*arguments):
        ran = hahn("check", "--json", "report.json", *arguments)
        return ran, json.loads(Path("report.json").read_text())

    return run


def with_status(report, status):
    return [case for case in report["cases"] if case["status"] == status]


@pytest.mark.skipif(not shutil.which("node"), reason="there is no Node to run the engine")
@pytest.mark.sweep
def test_the_javascript_engine_is_conformant(check):
    ran, report = check("--", "node", ROOT / "docs/examples/javascript/engine.js")
    assert (ran.status, report["format"], report["verdict"]) == (0, 1, "conformant")
    assert with_status(report, "passed") == report["cases"]
    assert {case["kind"] for case in report["cases"]} == {"written", "generated", "check"}
    assert all(len(values) == 2 for values in report["readings_covered"].values())
    assert len({rule for case in report["cases"] for rule in case["rules"]}) == 36


def test_an_engine_with_the_least_that_there_is(check):
    least = ["--options", "pass=deal", "--capabilities", "--players", "2", "--omits"]
    ran, report = check("--", *SOUND, *least, "legal", "may_pass", "max_exchange")
    assert (ran.status, report["verdict"]) == (0, "partial")
    assert report["unchecked_rules"] == ["shuffle", "first-dealer", "hidden-cards"]
    assert {case["options"]["pass"] for case in with_status(report, "passed")} == {"deal"}
    assert {case["message"] for case in with_status(report, "not applicable")} >= {
        "needs pass=card",
        "needs a table of 3",
        "needs the capability view",
    }
    assert "the engine has tables of 2 only" in ran.out
    assert "Not checked, for want of a capability: shuffle, first-dealer, hidden-cards" in ran.out


@pytest.mark.parametrize("omitted", ["legal", "may_pass", "max_exchange"])
def test_what_an_engine_omits_is_found_by_trying(check, omitted):
    fault, rule = {
        "legal": ("always-overtrumps", "overtrump"),
        "may_pass": ("no-pass-in-last-trick", "pass"),
        "max_exchange": ("overdraws-by-one", "stock-limit"),
    }[omitted]
    ran, report = check("--rule", rule, "--fail-fast", "--", *SOUND, fault, "--omits", omitted)
    assert ran.status == 1
    assert with_status(report, "failed")[0]["differences"][0]["field"] == "refused"


def test_a_failure_tells_all_and_can_be_rerun_alone(check):
    ran, report = check(*WRITTEN_BEATING, "--", *FAULTY)
    assert (ran.status, report["verdict"], report["suspects"]) == (
        1,
        "not conformant",
        ["must-beat"],
    )
    rows = dict(
        line.strip().split(None, 1)
        for line in ran.out.splitlines()
        if line[2:3].islower() and " " in line.strip()
    )
    assert {"trumps", "trick", "hand", "expected", "actual", "why", "rule", "file"} <= set(rows)
    file, line = rows["file"].rsplit(":", 1)
    assert Path(file).read_text("utf-8").splitlines()[int(line) - 1].strip()

    alone = subprocess.run(shlex.split(rows["rerun"]), capture_output=True, text=True)
    assert alone.returncode == 1
    assert "1 case (1 written): 0 passed, 1 failed" in alone.stdout
    assert '{"id":1,"cmd":"run"' in alone.stdout


def test_a_case_not_run_is_not_passed(check):
    _, report = check(*WRITTEN_BEATING, "--fail-fast", "--", *FAULTY)
    statuses = [case["status"] for case in report["cases"]]
    after = statuses[statuses.index("failed") + 1 :]
    assert set(after) == {"not run"}
    assert report["counts"]["not run"] == len(after)


def test_set_pins_an_option(check):
    ran, report = check("--only", "pass*", "--set", "pass=deal")
    assert (ran.status, report["verdict"]) == (0, "partial")
    assert {case["options"]["pass"] for case in with_status(report, "passed")} == {"deal"}
    assert with_status(report, "not applicable")


def test_another_reading_is_suggested(check):
    ran, report = check(
        "--only", "ace-lead/*", "--", *SOUND, "--options", "--plays", "ace_lead=first_trick"
    )
    assert report["other_reading"] == {"ace_lead": ["first_trick"]}
    assert "Another reading would explain failures" in ran.out


def test_own_files_take_the_place_of_the_suite(check):
    Path("mine.yaml").write_text(RIGHT)
    ran, report = check("mine.yaml")
    assert (ran.status, report["verdict"], len(report["cases"])) == (0, "partial", 1)

    Path("mine.yaml").write_text(RIGHT.replace("25]", "24]"))
    ran, _ = check("mine.yaml")
    assert ran.status == 1
    assert "it may be the case that is wrong" in " ".join(ran.out.split())
    assert "mine.yaml:6" in ran.out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--rule", "must-baet"], "did you mean 'must-beat'?"),
        (["--set", "pass=dael"], "did you mean 'deal'?"),
        (["--set", "pass"], "is not OPTION=VALUE"),
        (["--only", "must-beat/"], "add * for all below it"),
        (["--only", "nothing*"], "unknown case in --only"),
        (["--only", "crow/*", "--rule", "deck"], "no case is selected"),
        (["--only", "walkover/*", "--set", "pass=card"], "no selected case applies"),
        (["--set", "pass=deal", "--", *SOUND, "--options"], "the engine plays only pass=card"),
        (["absent.yaml"], "absent.yaml: no such file"),
        (["--known-failures", "absent.txt"], "absent.txt: cannot be read"),
        (["--json", "mine.yaml"], "a report would overwrite it"),
        (["--json", "-", "--junit", "-"], "only one report"),
        (["--only", "crow/*", "--only", "nothing"], "unknown case in --only"),
        ([Path(sys.executable).name, "engine.py"], "an engine's command goes after --"),
        (["--timeout", "nan"], "must be above 0"),
        (["--"], "command is missing"),
    ],
)
def test_bad_usage_has_status_2_and_no_verdict(hahn, arguments, cause):
    ran = hahn("check", *arguments)
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")
def test_a_report_that_cannot_be_written_costs_nothing_else(hahn):
    ran = hahn("check", *WRITTEN_BEATING, "--json", "/dev/full", "--badge", "badge.svg")
    assert ran.status == 2
    assert "/dev/full: cannot be written" in ran.err
    assert "Verdict: partial" in ran.out
    assert Path("badge.svg").exists()


def test_a_report_can_go_to_standard_output(hahn):
    ran = hahn("check", *WRITTEN_BEATING, "--json", "-")
    assert json.loads(ran.out)["verdict"] == "partial"
    assert "Verdict" in ran.err


def test_known_failures_from_first_to_last(check):
    known, listed = Path("known.txt"), ("--known-failures", "known.txt")
    _, report = check(*WRITTEN_BEATING, "--write-known-failures", known, "--", *FAULTY)
    failing = [case["id"] for case in with_status(report, "failed")]
    assert list(read_known_failures(known).lines) == failing != []

    # As Notepad would save it, and with a case that this run leaves out.
    known.write_text(known.read_text() + "check/shuffle  # to do\n", "utf-16", newline="\r\n")
    ran, report = check(*WRITTEN_BEATING, *listed, "--fail-fast", "--", *FAULTY)
    assert (ran.status, report["verdict"], report["counts"]["not run"]) == (0, "not conformant", 0)

    ran, report = check(*WRITTEN_BEATING, *listed, "--", *SOUND)
    assert (ran.status, report["verdict"]) == (1, "not conformant")
    assert report["known_but_passed"] == failing
    assert f"known.txt:4: {failing[0]}" in ran.out

    ran, _ = check(*WRITTEN_BEATING, "--write-known-failures", known, "--", *SOUND)
    assert ran.status == 0
    assert known.read_text().splitlines()[-1] == "check/shuffle  # to do"
    assert list(read_known_failures(known).lines) == ["check/shuffle"]


def test_a_known_failure_that_does_not_exist_is_reported(check):
    Path("known.txt").write_text("must-beat/no-such-case\n")
    ran, report = check(*WRITTEN_BEATING, "--known-failures", "known.txt")
    assert (ran.status, report["known_but_absent"]) == (1, ["must-beat/no-such-case"])
    assert "no such case exists" in " ".join(ran.out.split())


def test_updating_the_list_leaves_a_comment_whole(check):
    Path("known.txt").write_text("# a\x1cb\u2028c\n", "utf-8")
    check(*WRITTEN_BEATING, "--write-known-failures", "known.txt")
    assert Path("known.txt").read_text("utf-8") == "# a\x1cb\u2028c\n"


def test_a_run_that_breaks_off_writes_no_list(hahn):
    ran = hahn("check", *WRITTEN_BEATING, "--write-known-failures", "known.txt", "--", "no-engine")
    assert (ran.status, Path("known.txt").exists()) == (3, False)


def test_a_misspelling_in_the_hello_is_pointed_out(hahn):
    engine = [sys.executable, ROOT / "tests/protocol/broken_engine.py", "hello"]
    ran = hahn("check", *WRITTEN_BEATING, "--", *engine, '{"capabilities": ["reason"]}')
    assert ran.status == 0
    assert "unknown capability 'reason'; did you mean 'reasons'?" in " ".join(ran.out.split())


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")
@pytest.mark.parametrize(
    ("command", "status", "said"),
    [
        ("hahn check mine.yaml >/dev/full", 2, "hahn: standard output: No space left on device\n"),
        ("hahn check mine.yaml 2>&-", 0, ""),
        ("hahn check mine.yaml >&-", 0, ""),
        ("hahn engine <&-", 0, ""),
    ],
)
def test_a_full_or_closed_stream_gives_no_traceback(command, status, said):
    Path("mine.yaml").write_text(RIGHT)
    done = subprocess.run(["sh", "-c", command], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (status, said)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.yaml", RIGHT.replace("scores: [25, 25]", "legal: KS, AD"), ":6: a comma cuts AD off"),
        ("a.feature", "# language: de\nFeature: Ours\n", ":2: 'Feature:' needs the first line"),
    ],
)
def test_a_slip_in_a_file_is_named_for_what_it_is(hahn, name, text, cause):
    Path(name).write_text(text)
    assert name + cause in hahn("check", name).err


def test_a_refusal_that_leaves_a_hidden_trace_is_named(check):
    ran, _ = check("--only", "generated/exchange/*", "--", *SOUND, "refused-draw-reverses-stock")
    assert "refused under stock-limit, leaves a trace" in " ".join(ran.out.split())


def test_a_refusal_is_not_blamed_for_another_mistake(check):
    ran, report = check("--only", "generated/duties/overtaken/*", "--", *FAULTY)
    assert with_status(report, "failed")
    assert "trace" not in ran.out
