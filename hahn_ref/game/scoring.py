"""Points are written off and added, and at the end comes the reckoning."""

from collections.abc import Sequence
from dataclasses import dataclass

from hahn_ref.game.rules import TRICKS_A_DEAL
from hahn_ref.game.state import State
from hahn_ref.game.steps import Seat


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: Seat
    roosters: tuple[Seat, ...]
    payments: tuple[int, ...]  # by seat: the winner's gain, and each loss as a negative number


def write_off_point(state: State, taker: Seat) -> None:
    """`trick-point`, and `win`: the first player down to 0 is the winner."""
    if state.scores[taker] > 0:
        state.scores[taker] -= 1
    if state.scores[taker] == 0 and state.winner is None:
        state.winner = taker


def crowing(state: State) -> list[Seat]:
    """`crow`: after the fifth trick, those crow who played the deal and took none."""
    if len(state.takers) < TRICKS_A_DEAL:
        return []
    spared = state.takers + state.sitting_out
    return [seat for seat in range(state.players) if seat not in spared]


def crow(state: State) -> None:
    for seat in crowing(state):
        state.scores[seat] += state.options.crow


def reckon(scores: Sequence[int], winner: Seat, stake: int) -> Outcome:
    """`payment`: each point left costs the `stake`. `rooster`: that is whoever has the most."""
    payments = [-points * stake for points in scores]
    payments[winner] = sum(scores) * stake
    worst = max(scores)
    roosters = tuple(seat for seat, points in enumerate(scores) if points == worst and points > 0)
    return Outcome(winner, roosters, tuple(payments))
