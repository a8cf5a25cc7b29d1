"""What must hold for any reply of an engine, and for any request to ours."""

import io
import json
from bisect import bisect
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple
from unittest.mock import patch
from xml.etree import ElementTree

from hahn_ref.cli import identify as identify_command
from hahn_ref.game import STANDARD
from hahn_ref.protocol.engine import EngineLost
from hahn_ref.protocol.local import LocalEngine
from hahn_ref.protocol.messages import (
    HELLO,
    Hello,
    from_line,
    run_request,
    shuffle_request,
    to_line,
)
from hahn_ref.protocol.reference import ReferenceEngine, serve
from hahn_ref.reports.formats import (
    badge,
    html_report,
    junit_report,
    markdown_report,
    terminal_report,
)
from hahn_ref.reports.of_check import json_report, outline_of
from hahn_ref.script.case import steps_of
from hahn_ref.suite import checks
from hahn_ref.suite.catalogue import Selection, case_with_id, pinned
from hahn_ref.suite.checks import CHECKS, Examination, fairness
from hahn_ref.suite.identifying import identify
from hahn_ref.suite.report import Report
from hahn_ref.suite.running import run_cases
from hahn_ref.text.screen import Screen

SUBJECTS = ("hello", "run", "identify", "view", "shuffle")
DEEPEST = b"deepest"  # stands for lists in lists, about as deep as can still be read

_CASES = (
    "players/one-too-many",
    "refusal-order/turn-before-the-duties",
    "win/with-the-fifth-trick",
)


class Edit(NamedTuple):
    path: tuple[int, ...]  # at each depth the number of an item, counted round and round
    value: bytes  # as JSON, or empty to take the item out


def edited(message, edits, read=from_line):
    """The line of a message with other values in it, or without some, for `read` to read."""
    message, values = json.loads(to_line(message)), {}
    for path, value in edits:
        if message:
            parent, key = _item_at(message, path)
            parent[key] = hole = f"<hole {len(values)}>"
            values[json.dumps(hole).encode()] = value
            if not value:
                del parent[key]
    line = to_line(message)
    for hole, value in sorted(values.items(), key=lambda item: item[1] == DEEPEST):
        line = _nested(line, hole, read) if value == DEEPEST else line.replace(hole, value)
    return line


def _item_at(parent, path):
    keys = list(parent) if isinstance(parent, dict) else range(len(parent))
    key = keys[path[0] % len(keys)]
    if path[1:] and isinstance(parent[key], dict | list) and parent[key]:
        return _item_at(parent[key], path[1:])
    return parent, key


def _nested(line, hole, read):
    def filled(depth):
        return line.replace(hole, b"[" * depth + b"]" * depth)

    depths = range(1, 20_000)
    return filled(bisect(depths, False, key=lambda depth: not is_readable(filled(depth), read)))


def is_readable(line, read=from_line):
    try:
        read(line)
    except ValueError:
        return False
    return True


class Mangling:
    """The reference, with the same edits made to its hello, or else to every other reply."""

    def __init__(self, edits, in_hello):
        self._edits, self._in_hello = edits, in_hello

    def answer(self, request):
        reply = _right_reply(to_line({**request, "id": 0}))
        if (request["cmd"] == "hello") != self._in_hello:
            return reply
        return from_line(edited(reply, self._edits, from_line))


@lru_cache(maxsize=1000)
def _right_reply(line):
    reply = ReferenceEngine(0).answer(from_line(line))
    del reply["id"]  # which is the connection's business
    for state in reply.get("states", ()):
        state.setdefault("refused", None)
    # With the keys that may be left out, so that they are edited too, but seldom.
    return reply | {"error": None, "refused": reply.get("refused")}


def examine_replies(subject, edits):
    """Judges an engine whose replies are edited so, and checks every report. Returns the run."""
    hello, results, lost = None, [], None
    try:
        with LocalEngine(Mangling(edits, subject == "hello")) as engine:
            hello = engine.hello
            results = list(_results(subject, engine))
    except EngineLost as fault:
        lost = fault
    report = Report(Selection(), hello, results, lost=lost)
    _check_reports(report)
    return report


def _results(subject, engine):
    if subject == "identify":
        identity = identify(engine)
        _check_text(identify_command._as_text(identity))
        from_line(identify_command._as_json(identity).encode())
    elif subject in ("hello", "run"):
        yield from run_cases(engine, _cases())
    else:
        # One table, one reading and a few decks take the same paths as all of them.
        engine.hello = replace(pinned(engine.hello, {"pass": "card"}), players=(2,))
        examination = Examination(engine)
        with (
            patch.multiple(checks, _REQUESTS=1, _FURTHER_REQUESTS=1),
            patch.object(fairness, "DECKS_A_REQUEST", 48),
        ):
            yield from (check.run(examination) for check in CHECKS if check.capability == subject)


@cache
def _cases():
    return [case_with_id(case_id) for case_id in _CASES]


def _check_reports(report):
    outline = outline_of(report)
    for text in (
        terminal_report(outline_of(report), Screen()),
        markdown_report(outline),
        html_report(outline),
    ):
        _check_text(text)
    for xml in junit_report(outline), badge(outline):
        ElementTree.fromstring(xml.encode())
    assert from_line(json_report(report).encode())["verdict"] == report.verdict


def _check_text(text):
    assert text.replace("\n", "").isprintable(), ascii(text)
    assert len(text) < 50_000, "what an engine says must be cut short"


@cache
def good_requests():
    case = _cases()[1]
    setup = replace(case.setup, scores=(25,) * case.setup.players, passes=(0,) * case.setup.players)
    run = run_request(setup, STANDARD, steps_of(case.script), Hello(""), view=0)
    return [{"id": 1, **request} for request in (run, HELLO, shuffle_request(3, 2))]


def examine_requests(data):
    """Each line that is not blank gets one reply, and the server lives on. Returns the replies."""
    replies = io.BytesIO()
    serve(ReferenceEngine(0), io.BytesIO(data + b"\n" + to_line({"id": 0, **HELLO})), replies)
    *answers, last = map(from_line, replies.getvalue().splitlines())
    assert len(answers) == sum(bool(line.strip()) for line in data.split(b"\n"))
    assert last["name"] == "hahn-ref"
    for answer in answers:
        assert answer.keys() & {"error", "states", "refused", "decks", "protocol"}
        assert answer.get("error", "").isprintable()
        assert len(answer.get("error", "")) < 1000
    return answers
