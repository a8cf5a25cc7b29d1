"""Reads logs line by line, hands each line to its match, and gathers what is found."""

from bisect import insort
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from math import inf
from typing import NamedTuple

from hahn_ref.audit.entries import START, LogLine, match_of, read_entry, read_start
from hahn_ref.audit.following import Excerpt, LoggedMatch
from hahn_ref.audit.log_file import Skipped, events_in, malformed_at, no_deal
from hahn_ref.audit.readings import Evidence, Explanation
from hahn_ref.game import TABLE_SIZES, Options, Phase, Rule
from hahn_ref.game.fields import Json
from hahn_ref.game.say import Rules
from hahn_ref.judge.findings import settled
from hahn_ref.judge.results import Departure, Result, Status
from hahn_ref.protocol.messages import excerpt
from hahn_ref.script.case import Entry
from hahn_ref.text.errors import Place
from hahn_ref.text.safe import printable

MAX_OPEN_MATCHES = 10_000
DRAWN_A_RULE = 25  # of the other findings only a line is kept, or memory would not stay flat
_ENDED_KEPT = 200  # to catch a step that is taken after the end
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


@dataclass(slots=True)
class _OpenMatch:
    title: str
    logged: LoggedMatch
    rules_broken: set[Rule] = field(default_factory=set)
    is_evidence: bool = True  # not after a finding, as its lines would then start from a guess
    has_news: bool = True


class Audit:
    """Read the logs first, and then ask for what was found."""

    def __init__(
        self, usual: Options, waived: Collection[Rule] = (), *, in_brief: Callable[[Result], str]
    ) -> None:
        """`in_brief` words a departure in one line, which is all that is kept of most."""
        self.usual, self.waived, self._in_brief = usual, waived, in_brief
        self.logs: list[str] = []
        self.interrupted = False
        self.tested: Counter[Rule] = Counter()
        self.evidence = Evidence(waived)
        self.skipped: Counter[Skipped] = Counter()
        self.events = self.matches = self.deals = self.unknown_draws = self.excused = 0
        self._open: dict[Hashable, _OpenMatch] = {}
        self._ended: dict[Hashable, _OpenMatch] = {}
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

    def read(self, lines: Iterable[str], name: str) -> None:
        """One log. No match goes on from one log into another."""
        self.logs.append(name)
        so_far = self.deals, len(self._wrong), self.skipped[Skipped.NO_START]
        try:
            for number, message in events_in(lines, name, self.skipped):
                try:
                    self._read_event(message, number)
                except ValueError as error:
                    raise malformed_at(Place(name, number), error) from None
        finally:
            for key in [*self._ended, *self._open]:
                self._forget(key)
        if (self.deals, len(self._wrong)) == so_far[:2]:
            raise no_deal(name, has_events=self.skipped[Skipped.NO_START] > so_far[2])

    def _read_event(self, message: Json, number: int) -> None:
        self.events += 1
        key = match_of(message)
        if message["do"] == START:
            self._start(key, message, number)
        elif match := self._open.get(key) or self._ended.get(key):
            self._follow(key, match, read_entry(message, number, match.logged.players))
        else:
            self.skipped[Skipped.NO_START] += 1

    def _start(self, key: Hashable, message: Json, number: int) -> None:
        setup, reading, line = read_start(message, number, self.usual)
        name = "the match" if key is None else f"match {excerpt(key, 60)},"
        title, is_allowed = f"In {name} begun on line {number}", setup.players in TABLE_SIZES
        if is_allowed == line.refused and Rule.PLAYERS not in self.waived:
            fate = "refused" if is_allowed else "accepted"
            note = f"A table of {excerpt(setup.players, 20)} is {fate}."
            result = self._result(title, number, reading, Rule.PLAYERS, note)
            self._keep(Rule.PLAYERS, DrawnLine(result, None), number)
        if not line.refused:
            self._forget(key)
        if line.refused or not is_allowed:
            self.tested[Rule.PLAYERS] += 1
            return
        if len(self._open) == MAX_OPEN_MATCHES:
            raise ValueError(
                f"more than {MAX_OPEN_MATCHES:,} matches are open at once; a match is open until "
                "it is won, so split the log, or give a new match the `match` of an abandoned one"
            )
        self.matches += 1
        self._open[key] = match = _OpenMatch(title, LoggedMatch(setup, reading, self.waived))
        self._follow(key, match, line)

    def _follow(self, key: Hashable, match: _OpenMatch, line: LogLine) -> None:
        logged, match.has_news = match.logged, True
        for departure in logged.follow(line):
            self._add(match, replace(departure, line=line.line), line.line)
        if logged.judge.match.phase is Phase.OVER and key in self._open:
            self._weigh(match)
            self._ended[key] = self._open.pop(key)
            if len(self._ended) > _ENDED_KEPT:
                self._forget(next(iter(self._ended)))
        elif len(logged.lines) > _LINES_KEPT:
            self._weigh(match)

    def _add(self, match: _OpenMatch, departure: Departure, number: int) -> None:
        match.rules_broken.add(departure.rule)
        result = self._result(
            match.title, number, departure.match.options, departure.rule, departure.note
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

    def _weigh(self, match: _OpenMatch) -> None:
        """Draw the conclusions from the lines kept so far, and keep only the deal under way."""
        logged, judge = match.logged, match.logged.judge
        tested, judge.said = judge.tested, []
        self.tested += tested
        if match.is_evidence and (lines := logged.from_the_top()):
            self.evidence.weigh(lines, tested, match.rules_broken)
        match.is_evidence &= not (match.rules_broken or judge.unseen.doubts)
        match.has_news = False
        logged.shorten(_LINES_KEPT // 2)

    def _forget(self, key: Hashable) -> None:
        if match := self._open.pop(key, None) or self._ended.pop(key, None):
            if match.has_news:
                self._weigh(match)
            logged = match.logged
            self.deals += logged.judge.deals
            self.excused += len(logged.judge.excused)
            self.unknown_draws += logged.unknown_draws
            self.skipped[Skipped.AFTER_MISTAKE] += logged.passed_over


def _rules_of(result: Result) -> Rules:
    """There are none if the rule turned out to be a waived one."""
    if result.departures:
        return result.departures[0].rules
    return (result.rule,) if result.rule else ()
