"""Moves ranked by how they did on the same sampled deals, and when one is clearly worse."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from hahn_ref.game import Cards, Exchange, Move, View, sort_cards
from hahn_tutor.coach.reasons import Reason, reasons_for
from hahn_tutor.players.playout import PlayedOut
from hahn_tutor.players.trial import Gap, gap, mean_value

# The best of several moves is also the luckiest, so the usual two standard errors are too few.
# tools/benchmarks/false_alarms.py measures how often these two limits raise a false alarm.
BEYOND_NOISE = 2.5  # standard errors
WORTH_A_WORD = 0.25  # points


@dataclass(frozen=True, slots=True)
class Rated:
    """Its figures are means over the sampled deals, from this move to the end of the deal."""

    move: Move
    endings: Sequence[PlayedOut] = field(repr=False)
    loss: Gap  # against the best move; counts the end of the match and a spent pass too
    reasons: Sequence[Reason]

    @property
    def change(self) -> float:
        """Of the score, as on the score sheet: less is better."""
        return fmean(ending.change for ending in self.endings)

    @property
    def tricks(self) -> float:
        return fmean(ending.tricks for ending in self.endings)

    @property
    def passes(self) -> float:
        return fmean(ending.passes for ending in self.endings)

    @property
    def crow_risk(self) -> float:
        return fmean(ending.crowed for ending in self.endings)

    @property
    def chance_of_the_match(self) -> float:
        return fmean(ending.won for ending in self.endings)

    @property
    def risk_to_the_match(self) -> float:
        return fmean(ending.lost for ending in self.endings)

    def chance_to_win_with(self, cards: Cards) -> float:
        """That at least one of them takes a trick."""
        return fmean(any(card in ending.winners for card in cards) for ending in self.endings)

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
        return next(rated for rated in self.ranked if rated.move == as_listed(move))

    def mistake(self, move: Move) -> Mistake | None:
        chosen = self.of(move)
        return Mistake(chosen, self.best) if chosen.clearly_worse else None


def as_listed(move: Move) -> Move:
    """An exchange is the same in whatever order its cards were picked, and whatever the restock."""
    return Exchange(move.seat, sort_cards(move.cards)) if isinstance(move, Exchange) else move


def rank(view: View, endings: Mapping[Move, Sequence[PlayedOut]]) -> Advice:
    """Moves that did equally well stay in the order given."""
    moves = sorted(endings, key=lambda move: -mean_value(endings[move]))
    best = endings[moves[0]]
    ranked = tuple(
        Rated(move, endings[move], gap(best, endings[move]), reasons_for(view, move))
        for move in moves
    )
    return Advice(view, ranked, len(best))
