"""Looking back at a deal: what the choices cost, and what was luck.

A choice is judged by what could be known when it was made, never by how it turned out. What the
hand and the choices do not account for is luck.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import StrEnum

from hahn_ref.game import Deal, Match, Move, Seat, View
from hahn_ref.game.events import walk
from hahn_tutor.coach.advice import Advice, Mistake
from hahn_tutor.players.playout import ending, play_out

_NOTABLE_LUCK = 1.5  # points; a trick more or less is nothing out of the ordinary


class Luck(StrEnum):
    BAD = "bad"
    ORDINARY = "ordinary"
    GOOD = "good"


@dataclass(frozen=True, slots=True)
class CostlyDecision:
    view: View
    mistake: Mistake
    hindsight: int  # the best move's gain in points when both are played out on the real cards


@dataclass(frozen=True, slots=True)
class Review:
    points: int  # made in the deal: tricks, less 5 for crowing
    expected: float | None  # of the hand as dealt, well played; None if the turn never came
    costly: tuple[CostlyDecision, ...]  # in the order made
    fortune: float  # the points beyond what hand and choices promised

    @property
    def luck(self) -> Luck:
        if abs(self.fortune) < _NOTABLE_LUCK:
            return Luck.ORDINARY
        return Luck.GOOD if self.fortune > 0 else Luck.BAD


def review_deal(
    match: Match, moves: Iterable[Move], seat: Seat, advise: Callable[[View, Move], Advice]
) -> Review:
    expected: float | None = None
    promised = 0.0
    costly = []
    for moment in walk(match, moves):
        move = moment.step
        assert not isinstance(move, Deal)
        if move.seat == seat and (expected is None or len(match.legal_moves()) > 1):
            advice = advise(match.view(seat), move)
            mistake = advice.mistake(move)
            if expected is None:
                expected, promised = advice.best.points, advice.of(move).points
            elif mistake:
                promised -= mistake.best.points - mistake.chosen.points
            if mistake:
                costly.append(CostlyDecision(advice.view, mistake, _hindsight(match, mistake)))
        match = moment.after
    if match.turn is not None:
        raise ValueError("the deal has not ended")
    points = ending(match.view(seat), match.passes[seat]).points
    return Review(points, expected, tuple(costly), 0 if expected is None else points - promised)


def _hindsight(match: Match, mistake: Mistake) -> int:
    view = match.view(mistake.best.move.seat)
    best, chosen = (play_out(match.apply(r.move), view) for r in (mistake.best, mistake.chosen))
    return best.points - chosen.points
