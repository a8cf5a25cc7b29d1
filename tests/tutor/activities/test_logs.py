"""The tutor steps through a log, and saves a match as one."""

from dataclasses import replace
from io import StringIO

import pytest

from hahn_ref.audit.cases import cases_in_log
from hahn_ref.game import STANDARD, Options
from hahn_ref.testing import audit_log
from hahn_tutor.cli import main
from hahn_tutor.pages.page import Tone
from tests.audit import logs
from tests.tutor.activities.test_playing import SHORT, sit_down
from tests.tutor.activities.test_replay import replay


def cases_of(events, folder, reading=STANDARD):
    (folder / "games.jsonl").write_text(logs.as_text(events), "utf-8")
    return cases_in_log(folder / "games.jsonl", reading)


def warnings_in(case, folder, lang="en"):
    pages = replay([case], folder, lang).to_the_end().pages
    return [note.text for page in pages for note in page.notes if note.tone is Tone.WARNING]


@pytest.mark.parametrize("form", ["deck", "hands"])
def test_a_sound_log_replays_in_agreement(form, tmp_path):
    events = logs.played(4, 5, logs.Style(form), deals=2, short_stock="reshuffle", start=9)
    [case] = cases_of(events, tmp_path, Options(short_stock="reshuffle", start=9))
    assert case.title == f"games.jsonl:1-{len(events)}"
    assert warnings_in(case, tmp_path) == []


def test_a_mistake_ends_its_case_and_the_next_deal_begins_another(tmp_path):
    events = [*logs.changed(logs.WHOLE_DEAL, 7, card="AH"), *logs.TOO_LOW_IN_NEXT_DEAL]
    first, second = cases_of(events, tmp_path)
    assert first.title == "games.jsonl:1-7 (own-card)"
    assert second.title == "games.jsonl:21-27 (must-beat)"
    assert "But the log expects this to be allowed." in warnings_in(second, tmp_path)
    assert "Das Protokoll erwartet aber, dass dies erlaubt ist." in warnings_in(
        first, tmp_path, "de"
    )


def test_an_impossible_draw_shows_as_other_hands(tmp_path):
    [case] = cases_of([*logs.OPENING[:2], logs.exchange(0, "6D", "KS")], tmp_path)
    assert "The log expects hands to be" in warnings_in(case, tmp_path)[-1]


def test_a_saved_match_is_a_clean_log(tmp_path):
    terms = replace(SHORT, options=Options(pass_="deal", start=3, crow=1))
    learner = sit_down(tmp_path, terms)
    learner.until(lambda _: "collect" in learner.text).type("save")
    assert "match-1.jsonl" in learner.text
    report = audit_log(tmp_path / "logs/match-1.jsonl").as_json()
    assert (report["matches"], report["findings"]) == (1, [])
    assert report["tested"]["trick-point"]


def test_the_command_takes_a_log(tmp_path, monkeypatch, capsys):
    cases_of([*logs.OPENING, *logs.trick(0, "9S QS 7S")], tmp_path)
    monkeypatch.setattr("sys.stdin", StringIO(""))
    log = str(tmp_path / "games.jsonl")
    assert main(["--lang", "en", "--plain", "--data-dir", str(tmp_path), "replay", log]) == 0
    assert "This log disagrees with the rules, first at step 8." in capsys.readouterr().out
