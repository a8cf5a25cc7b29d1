"""A list of cases that an engine is known to fail: an id or a glob a line, and comments after #.

The wrong answer stands in a comment, so whatever reads ids from such a list need not know of it.
"""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from functools import cached_property
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from hahn_ref.game import Rule
from hahn_ref.judge.results import Result, Slip, Status, wrong_answer
from hahn_ref.script.case import ID_PATTERN
from hahn_ref.text.errors import InputError, Place
from hahn_ref.text.files import read_text, write_text
from hahn_ref.text.safe import quoted

_HEADER = "# Known failures for `hahn check`: one case id or glob a line.\n"
_ANSWER = re.compile(r"\s*# fails with: ([^#]*?)(?=\s*(#|$))")
_WILDCARD = re.compile(r"[*?]|\[[^\]\s]+\]")
_HEADINGS = {None: "# No usable reply:"} | {to: f"# Put down to {to}:" for to in (*Rule, *Slip)}


class Listed(NamedTuple):
    place: Place
    answer: str = ""  # empty if any will do


@dataclass(frozen=True)
class KnownFailures:
    lines: Mapping[str, Listed] = field(default_factory=dict)  # by id or glob

    @cached_property
    def globs(self) -> list[str]:
        return [pattern for pattern in self.lines if _WILDCARD.search(pattern)]

    def line_for(self, case_id: str) -> Listed | None:
        globbed = (self.lines[glob] for glob in self.globs if fnmatchcase(case_id, glob))
        return self.lines.get(case_id) or next(globbed, None)

    def tolerates(self, result: Result) -> bool:
        line = self.line_for(result.id) if result.went_wrong else None
        return line is not None and line.answer in ("", wrong_answer(result))

    def absent_from(self, ids: Collection[str]) -> list[str]:
        return [pattern for pattern in self.lines if not self._among(pattern, ids)]

    def passed(self, statuses: Mapping[str, Status]) -> list[str]:
        """A glob has served its time only when all that it covers has been seen to pass."""
        return [
            pattern
            for pattern in self.lines
            if {statuses[case_id] for case_id in self._among(pattern, statuses)}
            - {Status.NOT_APPLICABLE}
            == {Status.PASSED}
        ]

    def _among(self, pattern: str, ids: Collection[str]) -> list[str]:
        if pattern in self.globs:
            return [case_id for case_id in ids if fnmatchcase(case_id, pattern)]
        return [pattern] if pattern in ids else []


def read_known_failures(path: Path) -> KnownFailures:
    lines: dict[str, Listed] = {}
    for number, line in enumerate(read_text(path).split("\n"), 1):
        pattern, place = _pattern_in(line), Place(str(path), number)
        if pattern and not re.fullmatch(ID_PATTERN, _WILDCARD.sub("_", pattern)):
            cause = f"{quoted(pattern)} is not a case id or a glob; a comment begins with #"
            raise InputError(cause, place)
        if pattern:
            answer = _ANSWER.search(line)
            lines.setdefault(pattern, Listed(place, answer[1] if answer else ""))
    return KnownFailures(lines)


def update_known_failures(path: Path, failing: Iterable[Result], gone: Collection[str]) -> None:
    """List these failures, and not those ids. All else in the file stays, with every comment."""
    lines = (read_text(path) if path.is_file() else _HEADER).removesuffix("\n").split("\n")
    unlisted = {result.id: result for result in failing}
    kept = []
    for line in lines:
        pattern = _pattern_in(line)
        if pattern in unlisted:
            kept.append(_with_answer(line, unlisted.pop(pattern)))
        elif pattern not in gone:
            kept.append(line)
        elif comment := _ANSWER.sub("", line).removeprefix(line.partition("#")[0].rstrip()).strip():
            kept.append(comment)
    for result in unlisted.values():
        _add(kept, result)
    write_text(path, "".join(line + "\n" for line in _without_empty_sections(kept)))


def _pattern_in(line: str) -> str:
    return line.partition("#")[0].strip()


def _with_answer(line: str, result: Result) -> str:
    """What depends on earlier requests or on chance will be another answer next time."""
    line = _ANSWER.sub("", line)
    answer = "" if result.slip in (Slip.LEAK, Slip.UNREPEATABLE) else wrong_answer(result)
    return f"{line}  # fails with: {answer}" if answer else line


def _add(lines: list[str], result: Result) -> None:
    """At the end of the section for what is to blame."""
    heading = _HEADINGS[result.blame]
    if heading not in lines:
        lines += ["", heading]
    end = [*lines, ""].index("", lines.index(heading))
    lines.insert(end, _with_answer(result.id, result))


def _without_empty_sections(lines: Sequence[str]) -> list[str]:
    kept: list[str] = []
    for line, following in zip_longest(lines, lines[1:]):
        if following or line not in _HEADINGS.values():
            kept.append(line)
        elif kept[-1:] == [""]:
            kept.pop()
    return kept
