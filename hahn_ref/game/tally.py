"""Of a deal that was played with real cards, only the count is known.

The tricks are given out by the functions that a `Match` plays with, in every order that they can
have come in. So whatever follows from a count follows from the rules as course.py states them.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise, permutations
from typing import TypeAlias

from hahn_ref.game import course, scoring
from hahn_ref.game.cardset import NO_CARDS
from hahn_ref.game.legality import rule_against_pass
from hahn_ref.game.match import Match
from hahn_ref.game.rules import TRICKS_A_DEAL, Phase, Rule
from hahn_ref.game.state import State
from hahn_ref.game.steps import Seat

Order: TypeAlias = tuple[Seat, ...]  # the takers of the tricks, from the first


@dataclass(frozen=True, slots=True)
class Count:
    """A count is one player's part in a deal."""

    tricks: int = 0
    passes: int = 0  # in tricks
    sat_out: bool = False


class Flaw(StrEnum):
    MATCH_OVER = "match-over"
    TOO_MANY = "too-many"
    TOO_FEW = "too-few"  # and they do not end the match
    PAST_THE_END = "past-the-end"  # of the match, though the deal was broken off
    NO_SITTING_OUT = "no-sitting-out"
    NO_PASS_IN_TRICKS = "no-pass-in-tricks"
    NO_PASS_LEFT = "no-pass-left"
    NO_TRICK_TO_PASS_IN = "no-trick-to-pass-in"
    ALL_SAT_OUT = "all-sat-out"
    TRICK_WHILE_OUT = "trick-while-out"


class Miscount(Exception):
    """No deal ends with that count."""

    def __init__(self, flaw: Flaw, seat: Seat | None = None) -> None:
        super().__init__(flaw, seat)
        self.flaw, self.seat = flaw, seat


@dataclass(frozen=True, slots=True)
class CountedDeal:
    after: Match  # between deals, or over
    tricks: tuple[int, ...]  # by seat, those that count
    crowed: tuple[Seat, ...]

    @property
    def winner(self) -> Seat | None:
        return self.after.outcome.winner if self.after.outcome else None


def endings(match: Match, counts: Sequence[Count]) -> list[CountedDeal]:
    """A deal has one ending, unless the order of the tricks decides between several.

    Players may have played all five tricks without noticing that the match was over. Those after
    its end then do not count. Fewer than five must stop where the match does.
    """
    before = _after_the_passes(match, counts)
    total = sum(count.tricks for count in counts)
    if total > TRICKS_A_DEAL:
        raise Miscount(Flaw.TOO_MANY)
    taken = [seat for seat, count in enumerate(counts) for _ in range(count.tricks)]
    played = {order: _after_the_tricks(before, order) for order in sorted(set(permutations(taken)))}
    if total < TRICKS_A_DEAL:
        played = _broken_off(played)
    states = [played[order] for order in _with_room_to_pass(before, counts, [*played])]
    different = {(state.winner, state.tricks): state for state in states}
    return [
        CountedDeal(Match(state), state.tricks, tuple(scoring.crowing(state)))
        for state in different.values()
    ]


def _after_the_passes(match: Match, counts: Sequence[Count]) -> State:
    """A `walkover` needs no more: the one player left takes every trick."""
    if match.phase is not Phase.DEAL:
        raise Miscount(Flaw.MATCH_OVER)
    if all(count.sat_out for count in counts):
        raise Miscount(Flaw.ALL_SAT_OUT)
    sheet = (match.stake, match.dealer, [*match.scores], [*match.passes])
    state = State(match.players, match.options, *sheet, hands=[NO_CARDS] * match.players)
    for seat, count in enumerate(counts):
        if count.sat_out and count.tricks:
            raise Miscount(Flaw.TRICK_WHILE_OUT, seat)
        if count.sat_out:
            _use_pass(state, seat, Phase.EXCHANGE)
        for _ in range(count.passes):
            _use_pass(state, seat, Phase.PLAY)
    state.sitting_out = tuple(seat for seat, count in enumerate(counts) if count.sat_out)
    state.phase = Phase.PLAY
    return state


def _use_pass(state: State, seat: Seat, phase: Phase) -> None:
    broken = rule_against_pass(state.options, state.passes[seat], phase, phase is Phase.PLAY)
    if broken is Rule.PASS_LIMIT:
        raise Miscount(Flaw.NO_PASS_LEFT, seat)
    if broken:
        raise Miscount(Flaw.NO_PASS_IN_TRICKS if phase is Phase.PLAY else Flaw.NO_SITTING_OUT, seat)
    state.passes[seat] += 1


def _after_the_tricks(before: State, order: Order) -> State:
    state = before.copy()
    for taker in order:
        if state.phase is Phase.PLAY:
            course.take_trick(state, taker)
    return state


def _broken_off(played: dict[Order, State]) -> dict[Order, State]:
    """Only those orders are left whose last trick ends the match."""
    over = {order: state for order, state in played.items() if state.phase is Phase.OVER}
    if exact := {order: state for order, state in over.items() if state.takers == order}:
        return exact
    raise Miscount(Flaw.PAST_THE_END if over else Flaw.TOO_FEW)


def _with_room_to_pass(before: State, counts: Sequence[Count], orders: list[Order]) -> list[Order]:
    """A player who passes in a trick has not led to it, and does not take it."""
    first_leader = course.player_left_of(before, before.dealer)

    def chances(seat: Seat, order: Order) -> int:
        return sum(seat not in trick for trick in pairwise((first_leader, *order)))

    for seat, count in enumerate(counts):
        orders = [order for order in orders if chances(seat, order) >= count.passes]
        if not orders:
            raise Miscount(Flaw.NO_TRICK_TO_PASS_IN, seat)
    return orders
