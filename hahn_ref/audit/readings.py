"""What a log says about the options: which it settles, and which would explain its findings.

Both are found by following excerpts of it again, under another reading.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import gcd, inf
from typing import NamedTuple, TypeAlias

from hahn_ref.audit.chance import moments_of
from hahn_ref.audit.following import Excerpt, LoggedMatch
from hahn_ref.game import HOUSE_NUMBERS, OPTION_VALUES, Rule
from hahn_ref.judge.results import Departure
from hahn_ref.suite.absent_duties import DUTIES

Changes: TypeAlias = dict[str, str]

_LINES_KEPT = 1500  # of excerpts with findings; more make the search slow, and seldom better
_CLEAN_ONES_KEPT = 3
_BREACHES_OF_A_HABIT = 3
_CROWS_TRIED = (1, 2, 3)  # by one player, between two reports of the scores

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
    changes: Changes  # none, unless they explain most of the findings
    is_whole: bool
    absent: tuple[Rule, ...] = ()  # duties that are broken time and again, and never enforced


class _Outcome(NamedTuple):
    trouble: float  # lines that disagree, or had to be passed over
    departures: list[Departure]

    @property
    def breaches(self) -> Counter[Rule]:
        return Counter(each.rule for each in self.departures if each.moment and each.moment.refused)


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
        return not self._is_clean([excerpt], {option: value})

    def weigh_faulty(self, excerpt: Excerpt, rules: set[Rule]) -> None:
        has_room = sum(len(each.entries) for each in self._faulty) < _LINES_KEPT
        if has_room or not rules <= self._rules_broken:
            self._faulty.append(excerpt)
            self._rules_broken |= rules

    def explanation(self) -> Explanation:
        """Changes one thing after another, each time what helps most."""
        changes: Changes = {}
        first = outcome = self._outcome(self._faulty, changes)
        while outcome.departures and (better := self._best_change(changes, outcome)):
            changes, outcome = better
        if absent := self._absent_duties(first, outcome):  # an option may only have stood in
            others = replace(self, waived=(*self.waived, *absent)).explanation()
            return Explanation(others.changes, False, (*absent, *others.absent))
        is_most = 2 * len(outcome.departures) < len(first.departures)
        return Explanation(changes if is_most else {}, is_whole=not outcome.departures)

    def _absent_duties(self, first: _Outcome, best: _Outcome) -> list[Rule]:
        """Broken again and again, and under the best reading too."""
        often = first.breaches | best.breaches
        unenforced = (duty for duty in DUTIES if duty not in {*self.enforced, *self.waived})
        return [it for it in unenforced if best.breaches[it] and often[it] >= _BREACHES_OF_A_HABIT]

    def _best_change(self, changes: Changes, outcome: _Outcome) -> tuple[Changes, _Outcome] | None:
        best = None
        for change in [*_house_numbers(outcome.departures), *self._other_values(changes)]:
            tried = {**changes, **change}
            result = self._outcome(self._faulty, tried, outcome.trouble)
            if result.trouble < outcome.trouble and self._is_clean(self._clean, tried):
                best, outcome = (tried, result), result
        return best

    def _other_values(self, changes: Changes) -> Iterator[Changes]:
        readings = [excerpt.reading.as_dict() for excerpt in self._faulty]
        for option, values in OPTION_VALUES.items():
            for value in values:
                if option not in changes and any(each[option] != value for each in readings):
                    yield {option: value}

    def _is_clean(self, excerpts: Sequence[Excerpt], changes: Changes) -> bool:
        return not any(
            departure for excerpt in excerpts for _, departure in self._again(excerpt, changes)
        )

    def _outcome(
        self, excerpts: Sequence[Excerpt], changes: Changes, most: float = inf
    ) -> _Outcome:
        """It gives up once the trouble has come to `most`."""
        trouble, departures = 0, []
        for excerpt in excerpts:
            earlier = trouble
            for track, departure in self._again(excerpt, changes):
                departures += departure
                earlier += len(departure)
                trouble = earlier + track.passed_over
                if trouble >= most:
                    return _Outcome(inf, departures)
        return _Outcome(trouble, departures)

    def _again(
        self, excerpt: Excerpt, changes: Changes
    ) -> Iterator[tuple[LoggedMatch, list[Departure]]]:
        track = LoggedMatch(excerpt.setup, excerpt.reading.changed(changes), self.waived)
        for entry in excerpt.entries:
            try:
                yield track, track.follow(entry)
            except ValueError:  # a line that was not looked at before is malformed
                track.judge.lose()


def _house_numbers(departures: Sequence[Departure]) -> Iterator[Changes]:
    """Those that would make the first wrong scores right."""
    wrong = ((each, d) for each in departures for d in each.differences if d.field == "scores")
    departure, scores = next(wrong, (None, None))
    if departure is None or scores is None:
        return
    reading = departure.match.options
    offsets = {theirs - ours for ours, theirs in zip(scores.expected, scores.actual, strict=True)}
    for of_start in sorted({0} | offsets, key=abs):
        of_crows = [offset - of_start for offset in offsets]
        step = gcd(*of_crows) * (-1 if min(of_crows) < 0 else 1)
        for of_crow in dict.fromkeys(step // crows for crows in _CROWS_TRIED if step % crows == 0):
            numbers = {"start": reading.start + of_start, "crow": reading.crow + of_crow}
            if _are_allowed(numbers):
                yield {name: str(n) for name, n in numbers.items() if n != getattr(reading, name)}


def _are_allowed(numbers: Mapping[str, int]) -> bool:
    return all(number in HOUSE_NUMBERS[name] for name, number in numbers.items())
