"""The matches of a plan are played, each for a bounded number of deals, and summed up."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from math import inf
from random import Random
from typing import NamedTuple

from hahn_ref.game import (
    STANDARD,
    Cards,
    Match,
    Options,
    Seat,
    round_after,
    shuffled_deck,
)
from hahn_ref.game.chance import with_restock
from hahn_tutor.players import LEVELS
from hahn_tutor.simulate.cores import run_jobs
from hahn_tutor.simulate.estimates import Estimate, quantile, rate, share
from hahn_tutor.work import finished


@dataclass(frozen=True, slots=True)
class Plan:
    levels: tuple[str, ...]  # by seat
    options: Options = STANDARD
    matches: int = 400
    max_deals: int = 100  # under some readings a match may never end
    seed: int = 0

    @property
    def players(self) -> int:
        return len(self.levels)


class Takings(NamedTuple):
    """What a seat, or a place at the table, made over some deals."""

    tricks: int = 0
    crows: int = 0

    def points(self, options: Options) -> int:
        return self.tricks - options.crow * self.crows

    def plus(self, tricks: int, crowed: bool) -> "Takings":
        return Takings(self.tricks + tricks, self.crows + crowed)


class MatchResult(NamedTuple):
    deals: int
    winner: Seat | None  # None if it was stopped
    winning_place: int | None  # the winner's, in the first deal
    by_seat: list[Takings]
    by_place: list[Takings]  # from the dealer's left to the dealer, deal by deal


def decks(seed: int, number: int) -> Iterator[Cards]:
    """The decks of a match come from a generator that no player touches."""
    rng = Random(f"decks {seed} {number}")
    while True:
        yield shuffled_deck(rng)


def play_deal(match: Match, levels: Sequence[str], rng: Random) -> Match:
    while (seat := match.turn) is not None:
        move = finished(LEVELS[levels[seat]](match.view(seat), rng))
        match = match.apply(with_restock(match, move, rng))
    return match


def play_match(plan: Plan, number: int) -> MatchResult:
    """From match to match the seats take turns to deal first."""
    players, first_dealer = plan.players, number % plan.players
    match = Match.start(players, first_dealer, options=plan.options)
    rng = Random(f"players {plan.seed} {number}")
    by_seat, by_place = [Takings()] * players, [Takings()] * players
    for deals, deck in enumerate(islice(decks(plan.seed, number), plan.max_deals), 1):
        dealer = match.dealer
        match = play_deal(match.deal(deck), plan.levels, rng)
        crowed = match.view(dealer).crowed
        for place, seat in enumerate(round_after(dealer, players)):
            tricks = match.tricks[seat]
            by_seat[seat] = by_seat[seat].plus(tricks, seat in crowed)
            by_place[place] = by_place[place].plus(tricks, seat in crowed)
        if outcome := match.outcome:
            place = round_after(first_dealer, players).index(outcome.winner)
            return MatchResult(deals, outcome.winner, place, by_seat, by_place)
    return MatchResult(plan.max_deals, None, None, by_seat, by_place)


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
