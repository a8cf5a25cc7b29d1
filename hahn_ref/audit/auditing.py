"""Gathers what is found in the matches of a log."""

from bisect import insort
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable
from dataclasses import replace
from functools import cached_property
from itertools import chain
from math import inf
from typing import NamedTuple

from hahn_ref.audit.entries import LogLine
from hahn_ref.audit.following import Excerpt
from hahn_ref.audit.placing import OpenMatch, Placing
from hahn_ref.audit.readings import Evidence, Explanation
from hahn_ref.game import TABLE_SIZES, Options, Rule
from hahn_ref.game.fields import Setup
from hahn_ref.game.say import Rules
from hahn_ref.judge.findings import settled
from hahn_ref.judge.results import Departure, Result, Status
from hahn_ref.protocol.messages import excerpt
from hahn_ref.script.case import Entry
from hahn_ref.text.errors import Place
from hahn_ref.text.safe import printable

DRAWN_A_RULE = 25  # of the other findings only a line is kept, or memory would not stay flat
_LINES_KEPT = 1000  # of one match; two or three players finish theirs in fewer


class WrongLine(NamedTuple):
    """A finding in brief."""

    file: str
    line: int
    rules: Rules  # any one of them would explain it; the likeliest is first
    why: str

    @property
    def rule(self) -> Rule:
        return self.rules[0]


class DrawnLine(NamedTuple):
    """A finding in full."""

    result: Result
    excerpt: Excerpt | None  # the lines that show it, unless they have another mistake

    @property
    def size(self) -> float:
        return len(self.excerpt.entries) if self.excerpt else inf


class Audit(Placing):
    """Read the logs first, and then ask for what was found."""

    def __init__(
        self, usual: Options, waived: Collection[Rule] = (), *, in_brief: Callable[[Result], str]
    ) -> None:
        """`in_brief` words a departure in one line, which is all that is kept of most."""
        super().__init__(usual, waived)
        self._in_brief = in_brief
        self.interrupted = False
        self.tested: Counter[Rule] = Counter()
        self.evidence = Evidence(waived)
        self.deals = self.unknown_draws = self.excused = 0
        # Departures of one sort will be put down to one rule, so a few can stand for them all.
        self._wrong: list[tuple[Hashable, WrongLine]] = []
        self._smallest: dict[Hashable, list[DrawnLine]] = defaultdict(list)

    @cached_property
    def findings(self) -> list[WrongLine]:
        rules = {sort: _rules_of(drawn[0].result) for sort, drawn in self._settled.items()}
        return [line._replace(rules=rules[sort]) for sort, line in self._wrong if rules[sort]]

    @cached_property
    def drawn(self) -> dict[Rule, list[DrawnLine]]:
        """The smallest findings of each rule, the smallest first."""
        by_rule: dict[Rule, list[DrawnLine]] = defaultdict(list)
        for each in sorted(chain(*self._settled.values()), key=lambda each: each.size):
            if each.result.rule:
                by_rule[each.result.rule].append(each)
        return {rule: drawn[:DRAWN_A_RULE] for rule, drawn in by_rule.items()}

    @cached_property
    def explanation(self) -> Explanation:
        return self.evidence.explanation()

    @cached_property
    def _settled(self) -> dict[Hashable, list[DrawnLine]]:
        samples = self._smallest
        results = iter(settled([each.result for each in chain(*samples.values())], self.waived))
        return {
            sort: [it._replace(result=next(results)) for it in samples[sort]] for sort in samples
        }

    def _started(self, key: Hashable, setup: Setup, reading: Options, line: LogLine) -> None:
        is_allowed = setup.players in TABLE_SIZES
        if is_allowed == line.refused and Rule.PLAYERS not in self.waived:
            fate = "refused" if is_allowed else "accepted"
            note = f"A table of {excerpt(setup.players, 20)} is {fate}."
            title = self._title(key, Place(self.logs[-1], line.line))
            result = self._result(title, line.line, reading, Rule.PLAYERS, note)
            self._keep(Rule.PLAYERS, DrawnLine(result, None), line.line)
        if line.refused or not is_allowed:
            self.tested[Rule.PLAYERS] += 1

    def _followed(self, match: OpenMatch, line: LogLine, found: list[Departure]) -> None:
        match.has_news = True
        for departure in found:
            self._add(match, replace(departure, line=line.line), line.line)
        if len(match.logged.lines) > _LINES_KEPT:
            self._weigh(match)

    def _title(self, key: Hashable, begun: Place) -> str:
        name = "the match" if key is None else f"match {excerpt(key, 60)},"
        piece = "" if begun.file == self.logs[-1] else f" of {printable(begun.file)}"
        return f"In {name} begun on line {begun.line}{piece}"

    def _add(self, match: OpenMatch, departure: Departure, number: int) -> None:
        match.rules_broken.add(departure.rule)
        title = self._title(match.key, match.begun)
        result = self._result(
            title, number, departure.match.options, departure.rule, departure.note
        )
        drawn = DrawnLine(
            replace(result, departures=(departure,)), match.logged.leading_to(departure)
        )
        is_one_suit = len({card[-1:] for card in departure.cards}) == 1
        self._keep((departure.rules, is_one_suit), drawn, number)

    def _result(self, title: str, number: int, reading: Options, rule: Rule, note: str) -> Result:
        place = Place(self.logs[-1], number)
        entry = Entry(printable(str(place)), title, (rule,), place=place)
        return Result(entry, reading, Status.FAILED, note, suspect=rule)

    def _keep(self, sort: Hashable, drawn: DrawnLine, number: int) -> None:
        why = self._in_brief(drawn.result)
        self._wrong.append((sort, WrongLine(self.logs[-1], number, (), why)))
        insort(self._smallest[sort], drawn, key=lambda each: each.size)
        del self._smallest[sort][DRAWN_A_RULE:]

    def _weigh(self, match: OpenMatch) -> None:
        """Draw the conclusions from the lines kept so far, and keep only the deal under way."""
        logged, judge = match.logged, match.logged.judge
        tested, judge.said = judge.tested, []
        self.tested += tested
        if match.is_evidence and logged.is_whole and (lines := logged.from_the_top()):
            self.evidence.weigh(lines, tested, match.rules_broken)
        match.is_evidence &= not (match.rules_broken or judge.unseen.doubts)
        match.has_news = False
        logged.shorten(_LINES_KEPT // 2)

    def _won(self, match: OpenMatch) -> None:
        self._weigh(match)

    def _closed(self, match: OpenMatch) -> None:
        if match.has_news:
            self._weigh(match)
        logged = match.logged
        self.deals += logged.judge.deals
        self.excused += len(logged.judge.excused)
        self.unknown_draws += logged.unknown_draws


def _rules_of(result: Result) -> Rules:
    """There are none if the rule turned out to be a waived one."""
    if result.departures:
        return result.departures[0].rules
    return (result.rule,) if result.rule else ()
