"""For each of our parsers: what must hold for any bytes, and good inputs to start from."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from hahn_ref.game import DECK, STANDARD, SUITS
from hahn_ref.judge.results import Result, Status
from hahn_ref.protocol.local import LocalEngine
from hahn_ref.protocol.messages import excerpt, to_line
from hahn_ref.protocol.reference import ReferenceEngine
from hahn_ref.script.case import Case, Entry
from hahn_ref.script.scenario_reader import read_scenarios
from hahn_ref.script.scenario_writer import scenario_text
from hahn_ref.suite.gherkin import read_feature
from hahn_ref.suite.known_failures import read_known_failures, update_known_failures
from hahn_ref.suite.running import run_cases
from hahn_ref.suite.sources import built_in_folder
from hahn_ref.text.errors import InputError, each_of
from hahn_ref.text.files import read_text
from hahn_ref.text.notation import parse_card, parse_cards, parse_suit
from hahn_tutor.store.progress import parse_progress, progress_text
from hahn_tutor.store.saved_match import match_text, parse_match
from tools.strength import parser_fuzzing_logs as logs
from tools.strength import parser_fuzzing_protocol as protocol
from tools.strength.scenario_meaning import meaning, read

_PROGRESS = """\
format: 1
lessons:
  trumps: {step: 2, solved: [0, 1], finished: false}
rules:
  must-beat: {right: 1, wrong: 2, streak: 1}
"""
_SAVED_MATCH = f"""\
format: 1
seed: 7
players: 2
dealer: 1
points: 10
stake: 1
options: {{pass: deal}}
level: rules
tutor_mode: true
deals:
  - deck: {" ".join(DECK)}
    moves: 6C+8C keep AC 7C
"""
_PATH_BYTES = 5


class Target(NamedTuple):
    check: Callable[[bytes, Path], None]  # the path is a scratch file, for parsers of files
    seeds: Callable[[], list[bytes]]


def cards(data, _):
    text = data.decode("utf-8", "surrogateescape")
    for parse, known in (parse_card, DECK), (parse_suit, SUITS), (parse_cards, DECK):
        try:
            found = parse(text)
        except InputError as error:
            _check_clear(error)
        else:
            assert {*found} <= {*known} if parse is parse_cards else found in known


def _check_clear(error):
    for each in each_of(error):
        assert str(each).isprintable(), ascii(str(each))
        assert each.cause


def of_a_file(read_file, check_result):
    def check(data, path):
        path.write_bytes(data)
        try:
            result = read_file(path)
        except InputError as error:
            _check_clear(error)
            if error.place is None:
                raise
        else:
            check_result(result, path)

    return check


def can_be_run(cases, _):
    with LocalEngine(ReferenceEngine()) as engine:
        for result in run_cases(engine, (case for case in cases if isinstance(case, Case))):
            assert result.status in ("passed", "failed"), result


def can_be_run_and_written(cases, path):
    can_be_run(cases, path)
    for case in cases:
        [again] = read(scenario_text(case))
        assert meaning(again) == meaning(case)


def can_be_added_to(known, path):
    error = Result(Entry("one/more", "", ()), STANDARD, Status.ERROR, "the engine crashed")
    update_known_failures(path, [error], [])
    assert read_known_failures(path).lines.keys() == {*known.lines, "one/more"}


def stored(parse, show):
    def reads_back(value, _):
        assert parse(show(value), "again") == value

    return of_a_file(lambda path: parse(read_text(path), str(path)), reads_back)


def replies(data, _):
    """A byte for the subject. Then an edit a line: a path, padded with spaces, and a value."""
    edits = [
        protocol.Edit(tuple(line[:_PATH_BYTES].rstrip(b" ") or b"0"), line[_PATH_BYTES:])
        for line in data[1:].split(b"\n")[:4]
    ]
    for _, value in edits:
        if value not in (b"", protocol.DEEPEST) and not protocol.is_readable(b'{"":%b}' % value):
            assert excerpt(value).isprintable()
            return
    protocol.examine_replies(protocol.SUBJECTS[sum(data[:1]) % len(protocol.SUBJECTS)], edits)


def _reply_seeds():
    edits = [b"0    null", b'1    "text"', b"012  1e9", b"0450 7", b'036  ["6C"]', b'03   {"a":1}']
    edits.append(b'041  "\\u001b\\ud800]]>"\n0520 1e999\n061  \n07   deepest')
    return [bytes([subject]) + edit for subject in range(len(protocol.SUBJECTS)) for edit in edits]


def _pieces(folder, separator, head=b""):
    """Single scenarios from the built-in files, as short inputs are quicker to try."""
    files = sorted(built_in_folder(folder).rglob("*.*"))
    pieces = (piece for file in files for piece in file.read_bytes().split(separator)[1:])
    return [head + separator + piece for piece in pieces if len(piece) < 1000]


TARGETS = {
    "cards": Target(cards, lambda: [text.encode() for text in ("10H", "B♣ Karo-6, as", "hearts")]),
    "yaml": Target(
        of_a_file(read_scenarios, can_be_run_and_written),
        lambda: _pieces("scenarios", b"\n---\n"),
    ),
    "gherkin": Target(
        of_a_file(read_feature, can_be_run),
        lambda: _pieces("features", b"\n\n    @", b"Feature: Any\n@deck\nRule: Any"),
    ),
    "replies": Target(replies, _reply_seeds),
    "requests": Target(
        lambda data, _: protocol.examine_requests(data),
        lambda: [*map(to_line, protocol.good_requests())],
    ),
    "log": Target(of_a_file(logs.audited, logs.can_be_reported), logs.good_logs),
    "known-failures": Target(
        of_a_file(read_known_failures, can_be_added_to),
        lambda: [b"# Ours\r\ndeck/no-cards  # some day\r\n\r\ncheck/shuffle\r\n"],
    ),
    "progress": Target(
        stored(parse_progress, progress_text),
        lambda: [_PROGRESS.encode()],
    ),
    "saved-match": Target(stored(parse_match, match_text), lambda: [_SAVED_MATCH.encode()]),
}
