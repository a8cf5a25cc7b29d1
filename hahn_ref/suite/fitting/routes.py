"""The way from a new match to a setup, for an engine that cannot be given all of it.

Earlier deals are played for what they leave on the score sheet. And the table is turned: everyone
moves so many seats to the left, and the game stays the same.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple, TypeVar
from zlib import crc32

from hahn_ref.game import (
    DECK,
    PASS_LIMIT,
    START_SCORE,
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
from hahn_ref.suite.fitting.score_plans import Scores, Tricks, plan_for, scores_like

T = TypeVar("T")


def turned(by_seat: Sequence[T], by: int) -> tuple[T, ...]:
    cut = -by % len(by_seat)
    return (*by_seat[cut:], *by_seat[:cut])


def turned_setup(setup: Setup, by: int) -> Setup:
    return replace(
        setup,
        dealer=(setup.dealer + by) % setup.players,
        scores=setup.scores and turned(setup.scores, by),
        passes=setup.passes and turned(setup.passes, by),
    )


def turned_step(step: Step, by: int, players: int) -> Step:
    """A deck is dealt from the dealer's left, so it turns with the dealer."""
    return step if isinstance(step, Deal) else replace(step, seat=(step.seat + by) % players)


class EarlierDeal(NamedTuple):
    """Each seat's tricks, and whether it passes: in a trick if it takes one, or by sitting out."""

    tricks: Tricks
    passes: tuple[bool, ...]

    @classmethod
    def without_passes(cls, tricks: Tricks) -> "EarlierDeal":
        return cls(tricks, (False,) * len(tricks))

    def turned(self, by: int) -> "EarlierDeal":
        return EarlierDeal(turned(self.tricks, by), turned(self.passes, by))


@cache
def steps_of_deal(deal: EarlierDeal, dealer: Seat) -> tuple[Step, ...]:
    """The steps take long to find, so one search serves all dealers and readings."""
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
    """A trick that the seat neither leads nor takes."""
    leaders = (takers[0], *takers)
    return next(at + 1 for at, taker in enumerate(takers) if seat not in (leaders[at], taker))


@cache
def deals_for_passes(passes: tuple[int, ...], reading: Options) -> tuple[EarlierDeal, ...] | None:
    """Deals without a crow, after which the passes stand so and seat 0 is to deal."""
    players, deals = len(passes), tuple(_deals_with_passes(passes, reading))
    match = Setup(players, -len(deals) % players, scores=(100,) * players).start(reading)
    for deal in deals:
        *_, last = walk(match, steps_of_deal(deal, match.dealer))
        match = last.after
    return deals if match.passes == passes else None  # the reading may have renewed them


def _deals_with_passes(passes: tuple[int, ...], reading: Options) -> Iterator[EarlierDeal]:
    seats, sit_out = range(len(passes)), reading.pass_ == "deal"
    for count in range(PASS_LIMIT, 0, -1):
        passers = [seat for seat in seats if passes[seat] >= count]
        too_many = sit_out and len(passers) == len(seats)
        for some in filter(None, [passers[:1], passers[1:]] if too_many else [passers]):
            in_play = [seat for seat in seats if not (sit_out and seat in some)]
            takers = (in_play * TRICKS_A_DEAL)[:TRICKS_A_DEAL]
            yield EarlierDeal(tuple(map(takers.count, seats)), tuple(s in some for s in seats))


_NEAR_THE_END = TRICKS_A_DEAL + 1  # one deal can take such a score to 0, or to just short of it


@dataclass(frozen=True, slots=True)
class Route:
    setup: Setup  # what the engine is given
    deals: tuple[EarlierDeal, ...]  # what it is then made to play
    turned_by: int  # seats to the left

    @property
    def earlier_steps(self) -> Iterator[Step]:
        for dealer, deal in enumerate(self.deals, self.setup.dealer):
            yield from steps_of_deal(deal, dealer % self.setup.players)

    def seat(self, seat: Seat) -> Seat:
        """Where that player sits at the engine's table."""
        return (seat + self.turned_by) % self.setup.players

    def steps(self, wanted: Iterable[Step]) -> list[Step]:
        """All that the engine is sent, so that it comes to take the wanted steps."""
        by, players = self.turned_by, self.setup.players
        return [*self.earlier_steps, *(turned_step(step, by, players) for step in wanted)]


def route_to(setup: Setup, reading: Options, fixed: Collection[str]) -> Route | None:
    """The route to just that score sheet, at a table that may be turned. A fixed stake is 1."""
    plain = _without_what_is_new(setup, reading, fixed)
    # Planned from where the dealer sits, so that the turned setup has the same route.
    found = _earlier_deals(turned_setup(plain, -setup.dealer), reading, fixed)
    if found is None:
        return None
    start, deals = found
    dealer = len(deals) % setup.players if "dealer" in fixed else setup.dealer
    return Route(
        turned_setup(start, dealer),
        tuple(deal.turned(dealer) for deal in deals),
        (dealer - setup.dealer) % setup.players,
    )


def within_reach(
    setup: Setup, reading: Options, fixed: Collection[str], kept: Collection[Seat] | None = None
) -> Setup:
    """A setup that plays like this one and has a short route, for a caller who is free to choose.

    The scores of the `kept` seats stay, which are by default those near the end. The others keep
    their distances from each other. If there are no such scores, they all stay as they are.
    """
    setup = _without_what_is_new(setup, reading, fixed)
    if "scores" not in fixed or not (setup.scores or setup.passes):
        return setup
    scores = setup.scores or (reading.start,) * setup.players
    if kept is None:
        kept = [seat for seat, score in enumerate(scores) if score <= _NEAR_THE_END]
    if not kept and not (setup.passes and "passes" in fixed):
        return replace(setup, scores=None)
    passing = _passing_deals(turned_setup(setup, -setup.dealer), reading) or ()
    taken = turned(_tricks_in(passing, setup.players), setup.dealer)
    before: Scores | None = None
    if not kept:
        before = (reading.start,) * setup.players
    elif len(kept) < setup.players:
        before = scores_like(_added(scores, taken), kept, _NEAR_THE_END + max(taken), reading)
    like = before and _added(before, [-tricks for tricks in taken])
    if like and min(like) > 0:
        return _without_what_is_new(replace(setup, scores=like), reading, fixed)
    return setup


def is_affordable(name: str, reading: Options) -> bool:
    """From a high start it is a long way to the end of a match, so only some go there, by lot."""
    return crc32(name.encode()) % reading.start < START_SCORE


def _without_what_is_new(setup: Setup, reading: Options, fixed: Collection[str]) -> Setup:
    """What is fixed need not be stated where a new match has it anyway."""
    if "scores" in fixed and setup.scores == (reading.start,) * setup.players:
        setup = replace(setup, scores=None)
    if "passes" in fixed and not any(setup.passes or ()):
        setup = replace(setup, passes=None)
    return replace(setup, stake=1) if "stake" in fixed else setup


def _earlier_deals(
    setup: Setup, reading: Options, fixed: Collection[str]
) -> tuple[Setup, Sequence[EarlierDeal]] | None:
    """For a setup in which seat 0 deals: where to begin, and the deals that lead from there."""
    if not ((setup.scores and "scores" in fixed) or (setup.passes and "passes" in fixed)):
        return setup, ()
    players, deals = setup.players, _passing_deals(setup, reading)
    if deals is None:
        return None
    scores = _added(setup.scores or (reading.start,) * players, _tricks_in(deals, players))
    if "scores" not in fixed:
        return Setup(players, -len(deals) % players, setup.stake, scores), deals
    if (plan := plan_for(scores, reading)) is None:
        return None
    deals = (*map(EarlierDeal.without_passes, plan), *deals)
    return Setup(players, -len(deals) % players, setup.stake), deals


def _passing_deals(setup: Setup, reading: Options) -> tuple[EarlierDeal, ...] | None:
    return deals_for_passes(setup.passes, reading) if setup.passes else ()


def _tricks_in(deals: Sequence[EarlierDeal], players: int) -> tuple[int, ...]:
    return tuple(sum(deal.tricks[seat] for deal in deals) for seat in range(players))


def _added(scores: Scores, points: Sequence[int]) -> Scores:
    return tuple(map(sum, zip(scores, points, strict=True)))
