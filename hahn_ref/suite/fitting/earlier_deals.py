"""Deals that are played only for what they leave on the score sheet."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from hahn_ref.game import (
    DECK,
    PASS_LIMIT,
    TRICKS_A_DEAL,
    Deal,
    Exchange,
    Options,
    Pass,
    Seat,
    Step,
    round_after,
)
from hahn_ref.game.events import walk
from hahn_ref.game.fields import Setup
from hahn_ref.script.builder import build, strictest_readings
from hahn_ref.script.dice import Dice
from hahn_ref.script.position import Position
from hahn_ref.suite.fitting.score_plans import Tricks
from hahn_ref.suite.fitting.turning import turned, turned_step


class EarlierDeal(NamedTuple):
    """By seat. Whoever passes, passes once: in a trick if they take one, or else by sitting out."""

    tricks: Tricks
    passes: tuple[bool, ...]

    @classmethod
    def without_passes(cls, tricks: Tricks) -> "EarlierDeal":
        return cls(tricks, (False,) * len(tricks))

    def turned(self, by: int) -> "EarlierDeal":
        return EarlierDeal(turned(self.tricks, by), turned(self.passes, by))


@cache
def steps_of_deal(deal: EarlierDeal, dealer: Seat) -> tuple[Step, ...]:
    """They take long to find, so one search serves all dealers and readings."""
    players = len(deal.tricks)
    if dealer != 0:
        steps = steps_of_deal(deal.turned(-dealer), 0)
        return tuple(turned_step(step, dealer, players) for step in steps)

    order = round_after(dealer, players)
    takers = tuple(seat for seat in order for _ in range(deal.tricks[seat]))
    out = [seat for seat in order if deal.passes[seat] and seat not in takers]
    if len(out) == players - 1:
        turns = order[: order.index(out[-1]) + 1]
        return Deal(DECK), *(Pass(seat) if seat in out else Exchange(seat) for seat in turns)
    passers = [seat for seat in order if deal.passes[seat] and seat in takers]
    passed = [(_trick_to_pass_in(seat, takers), seat) for seat in passers]
    position = Position(players, dealer, "S", winners=takers, passed=passed, sitting_out=out)
    return tuple(build(position, Dice("earlier"), strictest_readings({})))


def _trick_to_pass_in(seat: Seat, takers: tuple[Seat, ...]) -> int:
    """One that the seat neither leads nor takes."""
    leaders = (takers[0], *takers)
    return next(at + 1 for at, taker in enumerate(takers) if seat not in (leaders[at], taker))


@cache
def deals_for_passes(passes: tuple[int, ...], reading: Options) -> tuple[EarlierDeal, ...] | None:
    """After which the counts stand so, and seat 0 is to deal. Nobody crows in them."""
    players, deals = len(passes), tuple(_passing_deals(passes, reading))
    match = Setup(players, -len(deals) % players, scores=(100,) * players).start(reading)
    for deal in deals:
        *_, last = walk(match, steps_of_deal(deal, match.dealer))
        match = last.after
    return deals if match.passes == passes else None  # the reading may have renewed them


def _passing_deals(passes: tuple[int, ...], reading: Options) -> Iterator[EarlierDeal]:
    seats, sit_out = range(len(passes)), reading.pass_ == "deal"
    for count in range(PASS_LIMIT, 0, -1):
        passers = [seat for seat in seats if passes[seat] >= count]
        too_many = sit_out and len(passers) == len(seats)
        for some in filter(None, [passers[:1], passers[1:]] if too_many else [passers]):
            in_play = [seat for seat in seats if not (sit_out and seat in some)]
            takers = (in_play * TRICKS_A_DEAL)[:TRICKS_A_DEAL]
            yield EarlierDeal(tuple(map(takers.count, seats)), tuple(s in some for s in seats))
