"""The search for habits: the options, house numbers and absent duties that explain departures.

The judge goes on from the engine's own state, so a record of what the engine did can be judged
again under any guess. The search keeps making the change that does away with the most departures.
A new kind of habit is a field of `Guess` that records heed, and a function that proposes values.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from math import gcd, inf
from typing import NamedTuple, TypeAlias

from hahn_ref.game import HOUSE_NUMBERS, OPTION_VALUES, Options, Rule
from hahn_ref.game.duties import DUTIES
from hahn_ref.game.fields import Difference, Json
from hahn_ref.judge.results import Departure

# To do without `overtrump` or `stock-limit` is a value of an option, so they are not here.
DISPENSABLE = (*(duty for duty in DUTIES if duty is not Rule.OVERTRUMP), Rule.PASS_LIMIT)
_BREACHES_OF_A_HABIT = 3
_CROWS_TRIED = (1, 2, 3)  # by one player, between two reports of the scores


@dataclass(frozen=True)
class Habits:
    """An engine does this, and its hello does not say so."""

    options: Mapping[str, Sequence[str]] = field(default_factory=dict)  # with the values it plays
    house: Mapping[str, int] = field(default_factory=dict)
    fixed: Sequence[str] = ()
    omits: Sequence[str] = ()
    absent: Sequence[Rule] = ()
    hello: Json = field(default_factory=dict)  # the fields that would have to change, in full
    tried: int = 0  # failures that were run again as if all that were declared
    explained: int = 0

    def __bool__(self) -> bool:
        return bool(self.hello or self.absent)


@dataclass(frozen=True)
class Guess:
    """An engine may differ in these ways from what it was taken to play."""

    changes: Mapping[str, str] = field(default_factory=dict)  # to options and house numbers
    absent: tuple[Rule, ...] = ()

    def changed(self, changes: Mapping[str, str]) -> "Guess":
        return replace(self, changes={**self.changes, **changes})


Record: TypeAlias = Callable[[Guess], Iterable[Departure | None]]
"""A record judges what an engine did under a guess. None is a step that could not be judged."""


class Fit(NamedTuple):
    """The records have these departures under a guess."""

    guess: Guess
    departures: list[Departure]
    trouble: int  # the departures, and the steps that could not be judged

    @property
    def breaches(self) -> Counter[Rule]:
        return Counter(each.rule for each in self.departures if each.moment and each.moment.refused)


def fit_of(records: Iterable[Record], guess: Guess, most: float = inf) -> Fit:
    """The judging stops once the trouble has come to `most`."""
    departures, trouble = [], 0
    for departure in (each for record in records for each in record(guess)):
        trouble += 1
        if departure:
            departures.append(departure)
        if trouble >= most:
            break
    return Fit(guess, departures, trouble)


def is_clean(records: Iterable[Record], guess: Guess) -> bool:
    return not any(departure for record in records for departure in record(guess))


def search(
    records: Sequence[Record],
    *proposers: Callable[[Fit], Iterable[Guess]],
    unenforced: Collection[Rule] = (),
    clean: Sequence[Record] = (),
    absent: tuple[Rule, ...] = (),
) -> tuple[Fit, Fit]:
    """The result is the fit without any change, and the best that leaves `clean` records clean.

    An `unenforced` duty is absent from both if it is often broken, and in the best fit too.
    """
    first = best = fit_of(records, Guess(absent=absent))
    while best.departures:
        so_far = best
        for guess in [guess for propose in proposers for guess in propose(so_far)]:
            tried = fit_of(records, guess, most=best.trouble)
            if tried.trouble < best.trouble and is_clean(clean, guess):
                best = tried
        if best is so_far:
            break
    left, often = best.breaches, first.breaches | best.breaches
    for duty in DISPENSABLE:
        if duty in unenforced and left[duty] and often[duty] >= _BREACHES_OF_A_HABIT:
            # An option may only have stood in for the duty, so the search begins again.
            others, absent = {*unenforced} - {duty}, (*absent, duty)
            return search(records, *proposers, unenforced=others, clean=clean, absent=absent)
    return first, best


def other_values(fit: Fit, options: Iterable[str] = OPTION_VALUES) -> Iterator[Guess]:
    """Each of these guesses changes one more option."""
    readings = [each.as_dict() for each in {each.match.options for each in fit.departures}]
    for option in options:
        for value in OPTION_VALUES[option]:
            if option not in fit.guess.changes and any(it[option] != value for it in readings):
                yield fit.guess.changed({option: value})


def other_numbers(fit: Fit) -> Iterator[Guess]:
    """Each of these guesses would set right the first wrong scores under some rule."""
    firsts: dict[Rule, tuple[Difference, Options]] = {}
    for departure in fit.departures:
        for difference in departure.differences:
            if difference.field == "scores":
                firsts.setdefault(departure.rule, (difference, departure.match.options))
    for scores, reading in firsts.values():
        yield from map(fit.guess.changed, _numbers_behind(scores, reading))


def _numbers_behind(scores: Difference, reading: Options) -> Iterator[dict[str, str]]:
    pairs = zip(scores.expected, scores.actual, strict=True)
    offsets = {int(theirs) - ours for ours, theirs in pairs}
    for of_start in sorted({0} | offsets, key=abs):
        of_crows = [offset - of_start for offset in offsets]
        step = gcd(*of_crows) * (-1 if min(of_crows) < 0 else 1)
        for of_crow in dict.fromkeys(step // crows for crows in _CROWS_TRIED if step % crows == 0):
            numbers = {"start": reading.start + of_start, "crow": reading.crow + of_crow}
            if all(number in HOUSE_NUMBERS[name] for name, number in numbers.items()):
                yield {name: str(n) for name, n in numbers.items() if n != getattr(reading, name)}
