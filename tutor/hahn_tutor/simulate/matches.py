"""Playing one match of a plan, for a bounded number of deals."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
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
        move = LEVELS[levels[seat]](match.view(seat), rng)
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
