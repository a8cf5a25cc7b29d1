"""A log as a server really writes it reads as a clean one does."""

import bz2
import gzip
import lzma
import re
from itertools import chain, zip_longest

import pytest

from hahn_ref.audit.log_file import MAX_LINE
from hahn_ref.audit.placing import MAX_OPEN_MATCHES
from hahn_ref.testing import audit_log
from tests.audit.logs import (
    OPENING,
    TOO_LOW_IN_NEXT_DEAL,
    WHOLE_DEAL,
    as_text,
    changed,
    exchange,
    found_in,
    play,
    played,
    start,
)

STATE = {"trump": "H", "legal": ["KS"], "trick": ["9S", "QS"]}
LOG = [*changed(WHOLE_DEAL, 7, state=STATE), *TOO_LOW_IN_NEXT_DEAL]
TEXT = as_text(LOG)
FOUND = [(27, "must-beat")]


@pytest.fixture
def saved(tmp_path):
    def save(data):
        (tmp_path / "games.jsonl").write_bytes(data)
        return tmp_path / "games.jsonl"

    return save


def respelt(spelling):
    signs = dict(zip("CDHS", "♣♦♥♠", strict=True))

    def card(found):
        return spelling.format(rank=found[1], letter=found[2].lower(), sign=signs[found[2]])

    return re.sub(r'(?<=")(10|[6-9JQKA]|)([CDHS])(?=")', card, TEXT)


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode(),
        respelt("{sign}{rank}").replace("\n", "\r\n").encode("utf-16"),  # PowerShell's >
        TEXT.encode("utf-16-be"),
        TEXT.rstrip().encode(),
        respelt("{rank}{letter}").encode(),
        respelt("{sign}{rank}").encode(),
        re.sub(r"(?<=: )(\d+)", r"\1.0", TEXT).encode(),
        gzip.compress(TEXT.encode("utf-16")),
        gzip.compress(TEXT.encode())[:-8],
        TEXT.replace("\n{", "\n\ufeff{").encode(),
        bz2.compress(TEXT.encode()),
        lzma.compress(TEXT.encode()),
        bytes(2 * MAX_LINE) + TEXT.encode(),
        as_text(LOG[:9]).encode() + as_text(LOG[9:]).encode("utf-16"),  # PowerShell's >>
        TEXT.replace("\n{", "\n50%\r{").encode(),
        TEXT.replace('"cards": []', '"cards": null').encode(),
    ],
    ids=[
        "BOM",
        "CRLF",
        "UTF-16",
        "no-BOM",
        "no-end",
        "10h",
        "♥10",
        "25.0",
        "gzip",
        "cut-gzip",
        "joined",
        "bz2",
        "xz",
        "NULs",
        "appended",
        "progress",
        "Go",
    ],
)
def test_however_it_was_saved(saved, data):
    assert found_in(saved(data)) == FOUND


def test_other_lines_are_passed_over_and_counted(saved):
    rotated = as_text(WHOLE_DEAL[-3:]).encode()
    others = [b"INFO up", b'{"level":"info"}', "сервер".encode("cp1251"), b"[1]", b"{'to': 1}", b""]
    cut = b'{"do":"play","se'
    path = saved(b"\n".join([rotated.rstrip(), *others, respelt("{sign}{rank}").encode() + cut]))
    report = audit_log(path).as_json()
    assert [(each["line"], each["rule"]) for each in report["findings"]] == [(36, "must-beat")]
    assert {why: lines for why, lines in report["passed_over"].items() if lines} == {
        "no_event": 5,
        "cut_short": 1,
        "no_start": 3,
    }


def test_interleaved_matches():
    matches = {"a": LOG, 7: played(0, 5), "7": played(1, 2)}
    marked = ([{**event, "match": key} for event in log] for key, log in matches.items())
    assert found_in(filter(None, chain(*zip_longest(*marked)))) == [(3 * 26 + 1, "must-beat")]


def test_a_match_of_any_length():
    log = played(0, 5, deals=50)
    report = audit_log([*log, {**log[-1], "seat": 0}]).as_json()
    assert (report["deals"], [each["line"] for each in report["findings"]]) == (50, [len(log) + 1])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"do":"play","seat":0,"ca\n', "not JSON: Unterminated string"),
        ("{'do': 'pass', 'seat': 0}\n", "not JSON: Expecting property name"),
        ('{"do":"pass","x":' + "[" * 100_000 + "}\n", "nested 100 deep at most"),
        ({"do": "plays"}, "did you mean 'play'"),
        (play(3, "9S"), "'seat' must be a seat from 0 to 2"),
        (play("0", "9S"), "'seat' must be a whole number"),
        (play(0, "9X"), "'9X' is not a card"),
        (play(0, "9S", refused=1), "'refused' must be true or false"),
        (play(0, "9S", match=[1]), "'match' must be a string or a number"),
        (exchange(0, state={"scores": [25]}), "'scores' in a state must be a list"),
        (exchange(0, state={"phase": "PLAY"}), "'phase' in a state must be one of"),
        ({"do": "deal"}, "must have 'deck', or else 'hands' and 'turned'"),
        (start(options={"pass": "never"}), "pass is card or deal"),
        (start(house={"start": 0}), "start is a whole number from 1 to 1000"),
        (start(scores=[1]), "scores are 3 numbers"),
        ("x" * (MAX_LINE + 2), "1,000,000 characters at most"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_malformed_event_gets_its_line_and_cause(line, cause):
    with pytest.raises(ValueError, match=f"^log:3: .*{re.escape(cause)}"):
        audit_log([*OPENING[:2], line])
    assert found_in([*LOG, *OPENING[:2], line]) == FOUND


def test_after_hands_an_exchange_says_what_it_drew():
    with pytest.raises(ValueError, match=r"^log:3: .* must have 'drawn'"):
        audit_log([*OPENING[:2], exchange(0, "6D")])


@pytest.mark.parametrize(
    ("log", "hint"),
    [([], "holds no deal"), (OPENING[:2], "no move was judged"), (OPENING[1:], "to no match")],
)
def test_a_log_without_a_deal(log, hint):
    with pytest.raises(ValueError, match=hint):
        audit_log(log)


def test_the_matches_idle_longest_are_dropped():
    abandoned = (start(match=number) for number in range(MAX_OPEN_MATCHES + 4))
    report = audit_log([*abandoned, *LOG]).as_json()
    assert (report["dropped_matches"], len(report["findings"])) == (5, 1)
