"""Moves ranked by how they did on the same sampled deals, and when one is clearly worse."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from hahn_ref.game import Move, View
from hahn_tutor.coach.reasons import Reason, reasons_for
from hahn_tutor.players.playout import Ending
from hahn_tutor.players.trial import Gap, gap, mean_value

# The best of several moves is also the luckiest, so the usual two standard errors are too few.
# tools/benchmarks/false_alarms.py measures how often these two limits raise a false alarm.
BEYOND_NOISE = 2.5  # standard errors
WORTH_A_WORD = 0.25  # points


@dataclass(frozen=True, slots=True)
class Rated:
    move: Move
    points: float  # expected in the whole deal: tricks, less 5 for crowing
    crow_risk: float  # from 0 to 1
    loss: Gap  # against the best move; counts the end of the match and a spent pass too
    reasons: tuple[Reason, ...]

    @property
    def clearly_worse(self) -> bool:
        return self.loss.mean >= WORTH_A_WORD and self.loss.exceeds(BEYOND_NOISE)


@dataclass(frozen=True, slots=True)
class Mistake:
    chosen: Rated
    best: Rated

    @property
    def cost(self) -> float:
        return self.chosen.loss.mean


@dataclass(frozen=True, slots=True)
class Advice:
    view: View
    ranked: tuple[Rated, ...]  # best first; of the exchanges, only the likely ones
    deals: int  # how many were sampled

    @property
    def best(self) -> Rated:
        return self.ranked[0]

    def of(self, move: Move) -> Rated:
        return next(rated for rated in self.ranked if rated.move == move)

    def mistake(self, move: Move) -> Mistake | None:
        chosen = self.of(move)
        return Mistake(chosen, self.best) if chosen.clearly_worse else None


def rank(view: View, endings: Mapping[Move, Sequence[Ending]]) -> Advice:
    """Moves that did equally well stay in the order given."""
    moves = sorted(endings, key=lambda move: -mean_value(endings[move]))
    best = endings[moves[0]]
    ranked = tuple(
        Rated(
            move,
            points=fmean(ending.points for ending in endings[move]),
            crow_risk=fmean(ending.crowed for ending in endings[move]),
            loss=gap(best, endings[move]),
            reasons=(*reasons_for(view, move), *_match_at_stake(endings[move])),
        )
        for move in moves
    )
    return Advice(view, ranked, len(best))


def _match_at_stake(endings: Sequence[Ending]) -> list[Reason]:
    """Near the end of a match the ranking follows more than the points, so say what else."""
    won, lost = fmean(e.won for e in endings), fmean(e.lost for e in endings)
    chances = {"match.won": won, "match.lost": lost}
    return [Reason(key, chance=chance) for key, chance in chances.items() if chance >= 0.05]
