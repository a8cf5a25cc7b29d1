"""A list of known failures has a case's id, a glob or a finding on each line, and comments after #.

A case's wrong answer stands in a comment, so whatever reads ids from a list need not know of it.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from functools import cached_property
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from hahn_ref import __version__
from hahn_ref.game import DUTIES, Rule
from hahn_ref.judge.results import Departure, Result, Slip, Status, wrong_answer
from hahn_ref.script.case import ID_PATTERN, Kind
from hahn_ref.text.errors import InputError, Place, unknown
from hahn_ref.text.files import read_text, write_text
from hahn_ref.text.notation import show_settings
from hahn_ref.text.safe import quoted

ERROR = "error"  # stands where a rule or a slip does, for a case with no usable reply
GENERATED = "generated/"

_HEADER = "# Known failures for `hahn check`: one case id, glob or finding a line.\n"
_ANSWER = re.compile(r"\s*# fails with: ([^#]*?)(?=\s*(#|$))")
_FINDING = re.compile(r"([\w-]+): (.+), in (\d{1,9}) generated cases? with (Hahn .+)")
_WILDCARD = re.compile(r"[*?]|\[[^\]\s]+\]")
_HEADINGS = {ERROR: "# No usable reply:"} | {to: f"# Put down to {to}:" for to in (*Rule, *Slip)}
_BY_CHANCE = (Slip.LEAK, Slip.UNREPEATABLE)  # answers and counts will be others next time


class Symptom(NamedTuple):
    """This is one kind of wrong answer under one rule or slip, as a finding's line names it."""

    blame: str
    kind: str

    def __str__(self) -> str:
        return f"{self.blame}: {self.kind}"


class Listed(NamedTuple):
    """This is the line of a case or a glob."""

    place: Place
    answer: str = ""  # empty if any will do


class Counted(NamedTuple):
    """This is the line of a finding."""

    place: Place
    cases: int
    suite: str  # in which they were counted; see `suite_name`


def suite_name(settings: Mapping[str, str]) -> str:
    """Another release or another --set has other generated cases, so its counts are others."""
    pinned = show_settings(dict(sorted(settings.items())))
    return f"Hahn {__version__} under {pinned}" if pinned else f"Hahn {__version__}"


def symptoms_of(result: Result) -> set[Symptom]:
    """This gives every way in which a case went wrong, also after its first mistake."""
    if result.slip in _BY_CHANCE:
        return {Symptom(str(result.slip), "any answer")}
    if not result.blame:
        return {Symptom(ERROR, wrong_answer(result) or "any answer")}
    shown = {
        Symptom(str(result.slip or departure.rule), kind)
        for departure in result.departures
        for kind in departure.kinds
    }
    return shown or {Symptom(str(result.blame), "in the reply")}


@dataclass(frozen=True)
class KnownFailures:
    lines: Mapping[str, Listed] = field(default_factory=dict)  # by id or glob
    findings: Mapping[Symptom, Counted] = field(default_factory=dict)
    ids: Collection[str] = ()  # of all the cases that there are, once that is known

    @cached_property
    def globs(self) -> set[str]:
        return set(filter(_WILDCARD.search, self.lines))

    @cached_property
    def covered(self) -> dict[str, list[str]]:
        """Each id or glob has the cases that it stands for."""
        found = {name: [name] if name in self.ids else [] for name in self.lines}
        for glob in self.globs:
            text = max(_WILDCARD.split(glob), key=len)  # far quicker to look for than a match
            found[glob] = [each for each in self.ids if text in each and fnmatchcase(each, glob)]
        return found

    @cached_property
    def _by_case(self) -> dict[str, Listed]:
        """A case's own line counts before a glob, and an earlier glob before a later one."""
        globs = [name for name in reversed(self.covered) if name in self.globs]
        globbed = {each: self.lines[glob] for glob in globs for each in self.covered[glob]}
        return {**globbed, **self.lines}

    def line_for(self, case_id: str) -> Listed | None:
        return self._by_case.get(case_id)

    @property
    def absent(self) -> list[str]:
        return [name for name, cases in self.covered.items() if self.ids and not cases]

    def without(self, names: Iterable[str]) -> "KnownFailures":
        gone = set(names)
        return replace(self, lines={k: line for k, line in self.lines.items() if k not in gone})

    def passed(self, results: Iterable[Result]) -> list[str]:
        """A glob has served its time only when all that it covers has been seen to pass."""
        statuses = {result.id: result.status for result in results}
        return [
            name
            for name, cases in self.covered.items()
            if {statuses.get(each) for each in cases} - {Status.NOT_APPLICABLE} == {Status.PASSED}
        ]

    def goes_by_finding(self, result: Result) -> bool:
        is_generated = result.case.kind is Kind.GENERATED
        return result.went_wrong and is_generated and not self.line_for(result.id)

    def shown_in(self, results: Iterable[Result]) -> Counter[Symptom]:
        """This counts the cases of each symptom, but not those that an id or a glob covers."""
        unlisted = filter(self.goes_by_finding, results)
        return Counter(symptom for result in unlisted for symptom in symptoms_of(result))

    def spread(self, shown: Counter[Symptom], suite: str) -> list[Symptom]:
        """These findings are shown by more cases than their lines allow."""
        return [
            symptom
            for symptom, line in self.findings.items()
            if line.suite == suite and shown[symptom] > line.cases
            if symptom.blame not in _BY_CHANCE
        ]

    def news_in(self, result: Result, spread: Collection[Symptom] = ()) -> Result | None:
        """This gives a result that is not tolerated, without the mistakes in it that are."""
        if not result.went_wrong:
            return None
        if line := self.line_for(result.id):
            return None if line.answer in ("", wrong_answer(result)) else result
        if not self.goes_by_finding(result):
            return result
        news = {each for each in symptoms_of(result) if each not in self.findings or each in spread}
        own = [
            departure
            for departure in result.departures
            if any(Symptom(departure.rule, kind) in news for kind in departure.kinds)
        ]
        if not own:
            return result if news else None
        follows = None if own[0] is result.departures[0] else result.rule
        return replace(result, departures=tuple(own), suspect=own[0].rule, follows=follows)

    def may_tolerate(self, result: Result) -> bool:
        """This is for a run under way: the rule is not settled yet, and some slips are not told."""
        told_later = (*_BY_CHANCE, Slip.REFUSAL)
        if self.goes_by_finding(result) and any(it.blame in told_later for it in self.findings):
            return True
        return not self.news_in(self.blamed_as_listed(result))

    def blamed_as_listed(self, result: Result) -> Result:
        """A part of the suite may not tell which of several rules it is, but the list does."""
        if not (self.goes_by_finding(result) and result.rule and result.departures):
            return result
        departures = tuple(map(self._as_listed, result.departures))
        return replace(result, departures=departures, suspect=departures[0].rule)

    def _as_listed(self, departure: Departure) -> Departure:
        rules = departure.rules
        if departure.rule in (*DUTIES, Rule.TRICK_WINNER):
            rules += (Rule.RANK,)
        for rule in rules:
            if all(Symptom(rule, kind) in self.findings for kind in departure.kinds):
                return replace(departure, rules=(rule,))
        return departure


def read_known_failures(path: Path) -> KnownFailures:
    lines: dict[str, Listed] = {}
    findings: dict[Symptom, Counted] = {}
    for number, line in enumerate(read_text(path).split("\n"), 1):
        entry, place = _entry_in(line), Place(str(path), number)
        if found := _FINDING.fullmatch(entry):
            if found[1] not in _HEADINGS:
                raise InputError(unknown("rule", found[1], _HEADINGS).cause, place)
            symptom = Symptom(found[1], found[2])
            findings.setdefault(symptom, Counted(place, int(found[3]), found[4]))
        elif re.fullmatch(ID_PATTERN, _WILDCARD.sub("_", entry)):
            answer = _ANSWER.search(line)
            lines.setdefault(entry, Listed(place, answer[1] if answer else ""))
        elif entry:
            example = _finding_line(Symptom("crow", "in scores"), 12, suite_name({}))
            cause = f"{quoted(entry)} is not a case id or a glob, nor a finding like '{example}'"
            raise InputError(f"{cause}; a comment begins with #", place)
    return KnownFailures(lines, findings)


def update_known_failures(
    path: Path,
    failing: Iterable[Result],
    gone: Collection[str],
    counts: Iterable[tuple[Symptom, int]] = (),
    suite: str = "",
) -> None:
    """This lists those cases and findings, and takes off the gone. Every comment stays."""
    wanted = {
        result.id: (result.blame or ERROR, result.id, _answer_comment(result)) for result in failing
    } | {str(each): (each.blame, _finding_line(each, count, suite), "") for each, count in counts}
    text = read_text(path) if path.is_file() else _HEADER
    lines, dropped = list[str](), set(gone)
    for line in text.removesuffix("\n").split("\n"):
        name = _name_in(line)
        comment = _ANSWER.sub("", line).removeprefix(line.partition("#")[0].rstrip())
        if name in wanted:
            _, entry, answer = wanted.pop(name)
            lines.append(entry + comment + answer)
        elif name not in dropped:
            lines.append(line)
        elif comment.strip():
            lines.append(comment.strip())
    for blame, entry, answer in wanted.values():
        _add(lines, _HEADINGS[blame], entry + answer)
    write_text(path, "".join(line + "\n" for line in _without_empty_sections(lines)))


def _entry_in(line: str) -> str:
    return " ".join(line.partition("#")[0].split())


def _name_in(line: str) -> str:
    """This is the id, the glob or the symptom."""
    found = _FINDING.fullmatch(_entry_in(line))
    return str(Symptom(found[1], found[2])) if found else _entry_in(line)


def _finding_line(symptom: Symptom, cases: int, suite: str) -> str:
    return f"{symptom}, in {cases} generated {'case' if cases == 1 else 'cases'} with {suite}"


def _answer_comment(result: Result) -> str:
    answer = "" if result.slip in _BY_CHANCE else wrong_answer(result)
    return f"  # fails with: {answer}" if answer else ""


def _add(lines: list[str], heading: str, line: str) -> None:
    """The line goes at the end of its section."""
    if heading not in lines:
        lines += ["", heading]
    lines.insert([*lines, ""].index("", lines.index(heading)), line)


def _without_empty_sections(lines: Sequence[str]) -> list[str]:
    kept: list[str] = []
    for line, following in zip_longest(lines, lines[1:]):
        if following or line not in _HEADINGS.values():
            kept.append(line)
        elif kept[-1:] == [""]:
            kept.pop()
    return kept
