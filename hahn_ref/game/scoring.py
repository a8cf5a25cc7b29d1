"""Points written off and added, and the reckoning at the end."""

from dataclasses import dataclass

from hahn_ref.game.rules import CROW_POINTS, TRICKS_A_DEAL
from hahn_ref.game.state import State, with_seat
from hahn_ref.game.steps import Seat


@dataclass(frozen=True, slots=True)
class Outcome:
    winner: Seat
    roosters: tuple[Seat, ...]
    payments: tuple[int, ...]  # by seat: the winner's gain, and each loss as a negative number


def write_off_point(state: State, taker: Seat) -> None:
    points = state.scores[taker]
    if points > 0:
        state.scores = with_seat(state.scores, taker, points - 1)
    if points == 1 and state.winner is None:
        state.winner = taker


def crowing(state: State) -> list[Seat]:
    """After the fifth trick, those who played the deal and took none."""
    if len(state.finished) < TRICKS_A_DEAL:
        return []
    spared = state.takers + state.sitting_out
    return [seat for seat in range(state.players) if seat not in spared]


def crow(state: State) -> None:
    for seat in crowing(state):
        state.scores = with_seat(state.scores, seat, state.scores[seat] + CROW_POINTS)


def reckon(scores: tuple[int, ...], winner: Seat, stake: int) -> Outcome:
    most = max(scores)
    roosters = tuple(seat for seat, score in enumerate(scores) if score == most and score > 0)
    losses = tuple(-score * stake for score in scores)
    return Outcome(winner, roosters, with_seat(losses, winner, -sum(losses)))
