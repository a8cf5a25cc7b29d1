"""What a plan's matches add up to."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import inf
from typing import NamedTuple

from hahn_tutor.simulate.cores import run_jobs
from hahn_tutor.simulate.estimates import Estimate, quantile, rate, share
from hahn_tutor.simulate.matches import MatchResult, Plan, Takings, play_match


class Showing(NamedTuple):
    """How a level, or a place at the table, fared."""

    points: Estimate  # a deal and player: tricks, less what crowing adds
    crows: Estimate  # the share of deals
    wins: Estimate | None  # the share of the finished matches, if there are any


@dataclass(frozen=True, slots=True)
class Summary:
    plan: Plan
    lengths: list[float]  # in deals, by match; infinite for one that was stopped
    levels: dict[str, Showing]
    places: list[Showing]  # from the dealer's left to the dealer; wins go by the first deal

    @property
    def median(self) -> Estimate:
        return quantile(self.lengths, 0.5)

    @property
    def nine_in_ten(self) -> Estimate:
        return quantile(self.lengths, 0.9)

    @property
    def unfinished(self) -> Estimate:
        return share(self.lengths.count(inf), len(self.lengths))


def simulate(
    plan: Plan, workers: int | None = None, progress: Callable[[int], object] = lambda _: None
) -> Summary:
    """`progress` is called with 1 for each match."""
    played = run_jobs(partial(play_match, plan), plan.matches, workers, progress)
    return Summary(
        plan,
        lengths=[inf if match.winner is None else match.deals for match in played],
        levels={level: _of_level(plan, level, played) for level in dict.fromkeys(plan.levels)},
        places=[_of_place(plan, place, played) for place in range(plan.players)],
    )


def _of_level(plan: Plan, level: str, played: Sequence[MatchResult]) -> Showing:
    seats = [seat for seat in range(plan.players) if plan.levels[seat] == level]
    tallies = [[match.by_seat[seat] for seat in seats] for match in played]
    return _record(plan, played, tallies, wins=sum(match.winner in seats for match in played))


def _of_place(plan: Plan, place: int, played: Sequence[MatchResult]) -> Showing:
    tallies = [[match.by_place[place]] for match in played]
    wins = sum(match.winning_place == place for match in played)
    return _record(plan, played, tallies, wins)


def _record(
    plan: Plan, played: Sequence[MatchResult], tallies: Sequence[Sequence[Takings]], wins: int
) -> Showing:
    hands = [match.deals * len(tallies[0]) for match in played]
    finished = sum(match.winner is not None for match in played)
    crows = rate([sum(tally.crows for tally in match) for match in tallies], hands)
    points = [sum(tally.points(plan.options) for tally in match) for match in tallies]
    return Showing(
        points=rate(points, hands),
        crows=Estimate(crows.value, max(0.0, crows.low), min(1.0, crows.high)),
        wins=share(wins, finished) if finished else None,
    )
