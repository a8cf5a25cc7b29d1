"""Findings, as the results that the reports of `hahn check` draw."""

from bisect import insort
from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from hahn_ref.audit.track import Departure
from hahn_ref.audit.trail import Stretch
from hahn_ref.game import TABLE_SIZES, Options, Rule
from hahn_ref.game.fields import Setup
from hahn_ref.protocol.messages import excerpt
from hahn_ref.reports.failures import Account
from hahn_ref.script.case import Entry
from hahn_ref.suite.judge.results import Divergence, Failure, Result, Status
from hahn_ref.text.errors import Place
from hahn_ref.text.safe import printable

DRAWN_A_RULE = 25  # of the other findings only a line is kept, or memory would not stay flat


class Source(NamedTuple):
    """A match in a log."""

    file: str
    key: Hashable  # its `match`, if it has one
    line: int

    @property
    def title(self) -> str:
        name = "the match" if self.key is None else f"match {excerpt(self.key, 60)},"
        return f"In {name} begun on line {self.line}"


class Finding(NamedTuple):
    file: str
    line: int
    rule: Rule
    why: str


class Exhibit(NamedTuple):
    """A finding in full."""

    size: float  # the lines that it takes to show it; infinite if they have another mistake
    result: Result
    departure: Departure | None


@dataclass
class Findings:
    all: list[Finding] = field(default_factory=list)
    counts: Counter[Rule] = field(default_factory=Counter)
    smallest: dict[Rule, list[Exhibit]] = field(default_factory=lambda: defaultdict(list))

    def add(self, source: Source, departure: Departure) -> None:
        line, rule, moment, match, deals, stretch, differences, note = departure
        setup = Setup(match.players, match.dealer, match.stake)
        seen = Divergence(setup, (), moment, match, deals, differences, line)
        result = _result(source, line, match.options, Failure(rule, seen), note)
        self._keep(Exhibit(_size(stretch), result, departure), source.file, line, rule)

    def add_table(self, source: Source, players: int, reading: Options) -> None:
        """One that was refused though the rules allow it, or the other way round."""
        fate = "refused" if players in TABLE_SIZES else "accepted"
        note = f"A table of {excerpt(players, 20)} is {fate}."
        result = _result(source, source.line, reading, Failure(Rule.PLAYERS), note)
        self._keep(Exhibit(1, result, None), source.file, source.line, Rule.PLAYERS)

    def _keep(self, exhibit: Exhibit, file: str, line: int, rule: Rule) -> None:
        account = Account(exhibit.result, symbols=False)
        why = f"{account.summary}. {account.why}" if account.why else account.summary
        self.all.append(Finding(file, line, rule, why))
        self.counts[rule] += 1
        insort(self.smallest[rule], exhibit, key=lambda each: each.size)
        del self.smallest[rule][DRAWN_A_RULE:]


def _result(source: Source, line: int, reading: Options, failure: Failure, note: str) -> Result:
    place = Place(source.file, line)
    entry = Entry(printable(str(place)), source.title, (failure.rule,), place=place)
    return Result(entry, reading, Status.FAILED, note, failure=failure)


def _size(stretch: Stretch | None) -> float:
    return len(stretch.entries) if stretch else inf
