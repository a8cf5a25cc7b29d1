from functools import cache
from pathlib import Path

import pytest

from hahn_ref.protocol.local import LocalEngine
from hahn_ref.reports.of_check import outline_of
from hahn_ref.suite.catalogue import Selection
from hahn_ref.suite.checking import check
from hahn_ref.suite.known_failures import read_known_failures, update_known_failures
from hahn_ref.text.errors import InputError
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
    assert read_known_failures(LIST).tolerates(failure())


@pytest.mark.sweep
def test_a_glob_is_needed_until_all_that_it_covers_is_seen_to_pass():
    glob = "must-beat/*"
    assert checked(glob, FAULTS["beats-the-lead"].engine(), glob).exit_status == 0
    assert checked(glob, Engine()).exit_status == 0
    assert checked(glob, Engine(), glob).known_but_passed == [glob]
    assert checked("nothing/*", Engine()).known_but_absent == ["nothing/*"]


@pytest.mark.parametrize(
    ("glob", "covers"), [("must-*", True), ("*/best-so-fa?", True), ("[!m]*", False)]
)
def test_a_list_takes_globs(glob, covers):
    LIST.write_text(glob)
    assert read_known_failures(LIST).tolerates(failure()) == covers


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
