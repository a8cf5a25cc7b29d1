"""Keeps excerpts of a log, to tell which options it settles and which habits it shows."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from hahn_ref.audit.chance import moments_of
from hahn_ref.audit.following import Excerpt, LoggedMatch
from hahn_ref.game import OPTION_VALUES, Rule
from hahn_ref.judge.habits import Guess, Record, is_clean, other_numbers, other_values, search
from hahn_ref.judge.results import Departure

_LINES_KEPT = 1500  # of excerpts with findings; more make the search slow, and seldom better
_CLEAN_ONES_KEPT = 3

# Following a log again for every option that stays open would take five times as long. These two
# tables say where that is in vain. An option that is in neither is always tried.
_MATTERS_ONLY_UNDER = {
    "pass": Rule.PASS,
    "pass_limit": Rule.PASS_LIMIT,
    "short_stock": Rule.STOCK_LIMIT,
}
# These values allow all that the other does, so only a refusal or a state tells against them.
_TOLD_ONLY_BY = {
    ("pass_limit", "renewed"): {Rule.PASS_LIMIT, "passes", "may_pass"},
    ("beat_when_trumped", "free"): {Rule.MUST_BEAT, "legal"},
    ("overtrump", "free"): {Rule.OVERTRUMP, "legal"},
    ("trump_lead", "higher"): {Rule.HIGHEST_TRUMP, "legal"},
    ("ace_lead", "first_trick"): {Rule.ACE_LEAD, "legal"},
    ("finish", "deal"): {Rule.PHASE, "phase", "winner", "roosters", "payments"},
    ("short_stock", "reshuffle"): {Rule.STOCK_LIMIT, "max_exchange"},
}


class Explanation(NamedTuple):
    changes: Mapping[str, str]  # none, unless they explain most of the findings
    is_whole: bool
    absent: tuple[Rule, ...] = ()  # duties that are broken time and again, and never enforced


@dataclass
class Evidence:
    waived: Collection[Rule] = ()
    played: dict[tuple[str, str], bool] = field(default_factory=dict)
    """Each value that a clean excerpt was judged under, and whether the log rules out the other."""
    enforced: set[str] = field(default_factory=set)  # the rules under which a step was refused
    _clean: list[Excerpt] = field(default_factory=list)
    _faulty: list[Excerpt] = field(default_factory=list)
    _rules_broken: set[Rule] = field(default_factory=set)

    def weigh(self, excerpt: Excerpt, tested: Counter[Rule], broken: set[Rule]) -> None:
        limits = {name for line in excerpt.entries for name in line.state}
        if any(line.refused for line in excerpt.entries):
            moments = moments_of(excerpt.setup.start(excerpt.reading), excerpt.entries)
            refused = (it for line, it in moments if line.refused and it and it.refused)
            limits |= {moment.verdict.rule for moment in refused}
        self.enforced |= limits
        if broken:
            self.weigh_faulty(excerpt, broken)
        elif tested[Rule.DECK]:
            self.weigh_clean(excerpt, tested, limits)

    def weigh_clean(self, excerpt: Excerpt, tested: Counter[Rule], limits: Collection[str]) -> None:
        is_worth_keeping = len(self._clean) < _CLEAN_ONES_KEPT
        for option, value in excerpt.reading.as_dict().items():
            if self.played.setdefault((option, value), False):
                continue
            others = [other for other in OPTION_VALUES[option] if other != value]
            if all(self._rules_out(excerpt, option, other, tested, limits) for other in others):
                self.played[option, value] = is_worth_keeping = True
        if is_worth_keeping:
            self._clean.append(excerpt)

    def _rules_out(
        self,
        excerpt: Excerpt,
        option: str,
        value: str,
        tested: Counter[Rule],
        limits: Collection[str],
    ) -> bool:
        if option in _MATTERS_ONLY_UNDER and not tested[_MATTERS_ONLY_UNDER[option]]:
            return False
        if (option, value) in _TOLD_ONLY_BY and _TOLD_ONLY_BY[option, value].isdisjoint(limits):
            return False
        return not is_clean([self._record(excerpt)], Guess({option: value}))

    def weigh_faulty(self, excerpt: Excerpt, rules: set[Rule]) -> None:
        has_room = sum(len(each.entries) for each in self._faulty) < _LINES_KEPT
        if has_room or not rules <= self._rules_broken:
            self._faulty.append(excerpt)
            self._rules_broken |= rules

    def explanation(self) -> Explanation:
        first, best = search(
            [*map(self._record, self._faulty)],
            other_numbers,
            other_values,
            unenforced={*Rule} - self.enforced - {*self.waived},
            clean=[*map(self._record, self._clean)],
        )
        changes, absent = best.guess.changes, best.guess.absent
        is_most = 2 * len(best.departures) < len(first.departures)
        return Explanation(changes if is_most else {}, not (best.departures or absent), absent)

    def _record(self, excerpt: Excerpt) -> Record:
        return partial(self._judged, excerpt)

    def _judged(self, excerpt: Excerpt, guess: Guess) -> Iterator[Departure | None]:
        reading = excerpt.reading.changed(guess.changes)
        logged = LoggedMatch(excerpt.setup, reading, (*self.waived, *guess.absent))
        for line in excerpt.entries:
            passed_over = logged.passed_over
            try:
                yield from logged.follow(line)
            except ValueError:  # a line that was not looked at before is malformed
                logged.judge.lose()
            if logged.passed_over > passed_over:
                yield None
