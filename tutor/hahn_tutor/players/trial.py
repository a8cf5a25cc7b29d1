"""Trying several moves on the same sampled deals, and telling a real difference from noise."""

from collections.abc import Callable, Sequence
from itertools import islice
from math import inf, sqrt
from random import Random
from typing import NamedTuple

from hahn_ref.game import Move, View
from hahn_tutor.players.playout import PlayedOut
from hahn_tutor.players.sampling import SampledDeal, samples

_HOPELESS = 3.0  # standard errors behind the leader; such a move is tried no further


class Gap(NamedTuple):
    """How far one move falls short of another, in points, and the standard error of that."""

    mean: float
    error: float

    def exceeds(self, errors: float) -> bool:
        return self.mean > errors * self.error


def gap(better: Sequence[PlayedOut], worse: Sequence[PlayedOut]) -> Gap:
    """Deal by deal, over the deals on which both were tried, so that most of the luck cancels."""
    differences = [one.value - other.value for one, other in zip(better, worse, strict=False)]
    count = len(differences)
    mean = sum(differences) / count
    squares = sum((difference - mean) ** 2 for difference in differences)
    return Gap(mean, sqrt(squares / (count - 1) / count) if count > 1 else inf)


def mean_value(endings: Sequence[PlayedOut]) -> float:
    return sum(ending.value for ending in endings) / len(endings)


class Effort(NamedTuple):
    playouts: int  # in all; sampling a deal counts as one
    deals_a_round: int  # after each round, hopeless moves drop out


class TriedMoves(NamedTuple):
    deals: list[SampledDeal]
    endings: dict[Move, list[PlayedOut]]  # for each move, on the first so many deals
    leader: Move


def try_moves(
    view: View,
    moves: Sequence[Move],
    rng: Random,
    effort: Effort,
    between_deals: Callable[[], None] = lambda: None,
) -> TriedMoves:
    """Of moves that do equally well, the one named first leads."""
    source = samples(view, rng)
    deals: list[SampledDeal] = []
    endings: dict[Move, list[PlayedOut]] = {move: [] for move in moves}
    running, left = list(moves), effort.playouts
    while True:
        count = min(effort.deals_a_round, max(1, left // (len(running) + 1)))
        left -= count * (len(running) + 1)
        for deal in islice(source, count):
            between_deals()
            deals.append(deal)
            for move in running:
                endings[move].append(deal.ending_after(move))
        running.sort(key=lambda move: (-mean_value(endings[move]), moves.index(move)))
        best = endings[running[0]]
        running = [move for move in running if not gap(best, endings[move]).exceeds(_HOPELESS)]
        if len(running) == 1 or left <= len(running):
            return TriedMoves(deals, endings, running[0])
