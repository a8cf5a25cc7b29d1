"""Points written off and added, and the reckoning at the end."""

from dataclasses import dataclass

from hahn_ref.game.rules import CROW_POINTS
from hahn_ref.game.state import State, with_seat
from hahn_ref.game.steps import Seat


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: Seat
    roosters: tuple[Seat, ...]
    payments: tuple[int, ...]  # by seat: the winner's gain, and each loss as a negative number


def write_off_point(state: State, taker: Seat) -> None:
    left = max(0, state.scores[taker] - 1)
    state.scores = with_seat(state.scores, taker, left)
    if left == 0 and state.winner is None:
        state.winner = taker


def crow(state: State) -> None:
    """After the fifth trick, whoever played the deal and took none has points added."""
    state.crowed = tuple(
        seat
        for seat, tricks in enumerate(state.tricks)
        if tricks == 0 and seat not in state.sitting_out
    )
    for seat in state.crowed:
        state.scores = with_seat(state.scores, seat, state.scores[seat] + CROW_POINTS)


def reckon(scores: tuple[int, ...], winner: Seat, stake: int) -> Outcome:
    most = max(scores)
    roosters = tuple(seat for seat, score in enumerate(scores) if score == most and score > 0)
    losses = tuple(-score * stake for score in scores)
    return Outcome(winner, roosters, with_seat(losses, winner, -sum(losses)))
