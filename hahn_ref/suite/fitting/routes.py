"""The way from a new match to a setup, for an engine that cannot be given all of it."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from zlib import crc32

from hahn_ref.game import START_SCORE, TRICKS_A_DEAL, Options, Seat, Step
from hahn_ref.game.fields import Setup
from hahn_ref.suite.fitting.earlier_deals import EarlierDeal, deals_for_passes, steps_of_deal
from hahn_ref.suite.fitting.score_plans import Scores, plan_for, scores_like
from hahn_ref.suite.fitting.turning import turned, turned_setup, turned_step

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
    """To just that score sheet, at a table that may be turned. A fixed stake is simply 1."""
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
    """For those who are free to choose: a setup that plays like this one, and has a short route.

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
