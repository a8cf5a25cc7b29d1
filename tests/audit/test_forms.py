"""Events are found wherever a logger puts them, and lines that are lost accuse nobody."""

import json
from pathlib import Path

import pytest

from hahn_ref.testing import audit_log
from tests.audit.logs import (
    HANDS,
    OPENING,
    TOO_LOW_IN_NEXT_DEAL,
    WHOLE_DEAL,
    Style,
    as_text,
    changed,
    deal,
    found_in,
    play,
    played,
    start,
    trick,
)

TOO_LOW = [*OPENING, *trick(0, "9S QS 7S")]
LOG = [*WHOLE_DEAL, *TOO_LOW_IN_NEXT_DEAL]
LINES = [*map(json.dumps, LOG)]
FORMS = {
    "logging": lambda it: f"2024-01-31 12:00:00,123 INFO [game] {it}",
    "winston": lambda it: f'{{"level":"info","message":{it}}}',
    "colour": lambda it: f"\x1b[32minfo\x1b[39m: {it}",
    "pino": lambda it: f'{{"level":30,"pid":1,{it[1:]}',
    "docker": lambda it: json.dumps({"log": json.dumps({"msg": f"event {it}"}) + "\n"}),
    "journald": lambda it: json.dumps({"MESSAGE": it, "PRIORITY": "6"}),
    "logfmt": lambda it: f"level=info event={json.dumps(it)} took=3ms",
    "syslog": lambda it: f"<14>Jan 31 12:00:00 host hahn[7]: {it}",
    "csv": lambda it: '1,"{}",ok'.format(it.replace('"', '""')),
}


@pytest.mark.parametrize("form", FORMS)
def test_in_a_line(form):
    assert found_in(map(FORMS[form], LINES)) == [(27, "must-beat")]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(LOG),
        json.dumps(LOG, indent=2),
        "\n".join(json.dumps(event, indent=2) for event in LOG),
        json.dumps({"events": [{"message": line} for line in LINES]}, indent=4),
    ],
    ids=["array", "indented", "jq", "cloudwatch"],
)
def test_in_a_document(text):
    assert [rule for _, rule in found_in(text.splitlines())] == ["must-beat"]


@pytest.mark.parametrize("prefix", ["", "12:00 INFO "])
@pytest.mark.parametrize("order", [1, -1])
def test_echoes_do_not_count(prefix, order):
    lines = [each for it in LINES for each in [f"DEBUG received {it}", prefix + it][::order]]
    assert found_in(lines) == [(54 if order == 1 else 53, "must-beat")]


@pytest.mark.parametrize(("debug", "info"), [(20, 30), ("debug", "info"), ("DEBUG", "INFO")])
def test_an_echo_may_differ_only_in_its_level(debug, info):
    events = [{"level": level, **it} for it in LOG for level in (debug, info)]
    assert found_in(events) == [(54, "must-beat")]


def test_moves_may_be_logged_at_debug_level():
    events = [{"level": 20 if "seat" in it else 30, **it} for it in LOG]
    assert found_in(events) == [(27, "must-beat")]


@pytest.mark.parametrize("form", [str, FORMS["logging"], FORMS["winston"], FORMS["docker"]])
@pytest.mark.parametrize("blank", [{}, {"do": None}])
def test_a_step_without_do_accuses_nobody(form, blank):
    right = [*WHOLE_DEAL, *played(1, 4, Style("deck", True, 0), deals=1)]
    for at, event in enumerate(right):
        damaged = {key: event[key] for key in event if key != "do"} | blank
        events = [*LOG[:-1], *right[:at], damaged, *right[at + 1 :], *LOG]
        lines = [form(json.dumps(it)) for it in events]
        assert found_in(lines) == [(len(lines), "must-beat")], at


def test_a_step_without_do_may_have_a_prefix_of_its_own():
    events = changed(LOG, 7, do=None)
    lines = [f"INFO {it['do']} {json.dumps(it)}" for it in events]
    assert found_in(lines) == [(27, "must-beat")]


@pytest.mark.parametrize("order", [1, -1])
def test_a_line_that_repeats_a_step_without_do_hides_nothing(order):
    events = [each for it in LOG for each in [{**it, "do": None}, it][::order]]
    assert found_in(events) == [(54 if order == 1 else 53, "must-beat")]


def test_a_sheet_that_is_written_after_the_deal():
    def report(line, scores):
        return str(audit_log(changed(WHOLE_DEAL, line, state={"scores": scores})))

    assert "score sheet" in " ".join(report(8, [25, 25, 25]).split())
    assert "score sheet" not in " ".join(report(8, [25, 25, 23]).split())
    assert not found_in(changed(WHOLE_DEAL, 20, state={"scores": [30, 30, 20]}))


def test_files_that_may_be_one_log(hahn, tmp_path):
    (older := tmp_path / "a.log").write_text(as_text(WHOLE_DEAL[:8]))
    (newer := tmp_path / "a1.log").write_text(as_text(WHOLE_DEAL[8:]))
    assert "If the files are one log" in hahn("audit", str(older), str(newer)).out


def test_an_event_is_not_searched():
    assert found_in(changed(LOG, 6, last=play(1, "QS"))) == [(27, "must-beat")]


@pytest.mark.parametrize("line", [6, 7, 26])
def test_a_step_in_another_form_accuses_nobody(line):
    right = [*LINES[:-1], json.dumps(play(0, "KS"))]
    with pytest.raises(ValueError, match=f"^log:{line + 1}: .*unclear which lines count"):
        audit_log([*right[:line], f"INFO:game:{right[line]}", *right[line + 1 :]])


@pytest.mark.parametrize("other", ['{"do":"chat"}', f"WARN no {json.dumps(play(0, 'AH'))}"])
def test_a_line_that_is_no_step_hides_nothing(other):
    assert found_in([*LINES[:-1], other, LINES[-1]]) == [(28, "must-beat")]


@pytest.mark.parametrize("form", ["deck", "hands"])
@pytest.mark.parametrize(("kept", "end"), [(3, "\n"), (14, "\n"), (14, "")])
def test_a_torn_line_accuses_nobody_and_the_next_match_is_judged(form, kept, end):
    lines = [*map(json.dumps, played(1, 3, Style(form, False, 0), deals=3))]
    for at in range(25):
        rest = "\n".join([*lines[at + 1 :], *LINES])
        text = "\n".join([*lines[:at], lines[at][:kept] + end + rest]).splitlines()
        assert found_in(text) == [(len(text), "must-beat")], at


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("names", ["a.log.10 a.log.9", "a.log.1 a.log", "a-2024-01-31.log a.log"])
def test_the_pieces_of_a_rotated_log(hahn, tmp_path, monkeypatch, names, order):
    monkeypatch.chdir(tmp_path)
    older, newer = names.split()
    Path(older).write_text(as_text(TOO_LOW[:5]))
    Path(newer).write_text(as_text(TOO_LOW[5:]))
    [found] = json.loads(hahn("audit", *[older, newer][::order], "--json", "-").out)["findings"]
    assert (found["file"], found["line"], found["rule"]) == (newer, 3, "must-beat")


@pytest.mark.parametrize("numbers", ["123", "321"])
def test_pieces_that_may_count_either_way_accuse_nobody(hahn, tmp_path, numbers):
    events = [it for seed in (1, 2, 3) for it in played(seed, 3, deals=2)]
    for number, piece in zip(numbers, (events[:30], events[30:70], events[70:]), strict=True):
        (tmp_path / f"a.{number}.log").write_text(as_text(piece))
    report = json.loads(hahn("audit", *map(str, tmp_path.glob("a.*.log")), "--json", "-").out)
    assert report["moves"]
    assert not report["findings"]


def test_what_a_logger_makes_of_values():
    assert found_in(changed(TOO_LOW, 8, refused="false")) == [(8, "must-beat")]
    assert found_in([start(match=7), *({**it, "match": "7"} for it in TOO_LOW[1:])])


def test_a_winner_who_is_paid_too_early():
    assert found_in(changed(WHOLE_DEAL[:8], 8, state={"winner": 2, "payments": [-1, -1, 2]}))


@pytest.mark.parametrize("fields", [{"scores": [1, 1, 1]}, {"state": {"score": [1, 1, 1]}}])
def test_a_field_that_was_not_judged_is_named(fields):
    assert "Did you mean `state.scores`?" in str(audit_log(changed(WHOLE_DEAL, 8, **fields)))


def test_another_deck_is_another_game():
    with pytest.raises(ValueError, match=r"^log:2: .* is not Hahn"):
        audit_log([start(), deal("2S 6D 7D 8D AC", *HANDS[1:], turned="6H")], waive="deck")


def test_a_files_name_is_harmless_in_a_scenario(hahn, tmp_path):
    (log := tmp_path / "a\u202eb.log").write_text(as_text(TOO_LOW))
    hahn("audit", str(log), "--out", str(tmp_path / "found"))
    assert "\u202e" not in (tmp_path / "found/must-beat.yaml").read_text("utf-8")
