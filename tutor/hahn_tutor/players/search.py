"""Search tries the likely moves on the same sampled deals, and takes the one that does best."""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import inf, sqrt
from random import Random
from typing import NamedTuple

from hahn_ref.game import SUITS, Cards, Exchange, Move, View, height, sort_cards, suit_of
from hahn_tutor.players.sampling import PlayedOut, SampledDeal, samples
from hahn_tutor.players.thumb import ACE, KING, rule_of_thumb, weakest_first
from hahn_tutor.work import Work

_HOPELESS = 3.0  # standard errors behind the leader; such a move is tried no further


class Gap(NamedTuple):
    """How far one move falls short of another, in points, and the standard error of that."""

    mean: float
    error: float

    def exceeds(self, errors: float) -> bool:
        return self.mean > errors * self.error


def gap(better: Sequence[PlayedOut], worse: Sequence[PlayedOut]) -> Gap:
    """Deal by deal, over the deals on which both were tried, so that most of the luck cancels."""
    return paired_gap([each.value for each in better], [each.value for each in worse])


def paired_gap(more: Sequence[float], less: Sequence[float]) -> Gap:
    differences = [one - other for one, other in zip(more, less, strict=False)]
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


def try_moves(view: View, moves: Sequence[Move], rng: Random, effort: Effort) -> Work[TriedMoves]:
    """Of moves that do equally well, the one named first leads."""
    source = samples(view, rng)
    deals: list[SampledDeal] = []
    endings: dict[Move, list[PlayedOut]] = {move: [] for move in moves}
    running, left = list(moves), effort.playouts
    while True:
        count = min(effort.deals_a_round, max(1, left // (len(running) + 1)))
        left -= count * (len(running) + 1)
        for deal in islice(source, count):
            yield
            deals.append(deal)
            for move in running:
                endings[move].append(deal.ending_after(move))
        running.sort(key=lambda move: (-mean_value(endings[move]), moves.index(move)))
        best = endings[running[0]]
        running = [move for move in running if not gap(best, endings[move]).exceeds(_HOPELESS)]
        if len(running) == 1 or left <= len(running):
            return TriedMoves(deals, endings, running[0])


EFFORT = Effort(playouts=200, deals_a_round=20)
# A move that leads by fewer standard errors is more often lucky than better than the usual one.
_CONVINCING = 1.25


def search(view: View, rng: Random, effort: Effort = EFFORT) -> Work[Move]:
    moves = candidates(view)
    usual = moves[0]
    if len(moves) == 1:
        return usual
    _, endings, leader = yield from try_moves(view, moves, rng, effort)
    return leader if gap(endings[leader], endings[usual]).exceeds(_CONVINCING) else usual


def candidates(view: View, *, generous: bool = False) -> list[Move]:
    """The usual move, then every other card and the pass, or the exchanges worth a thought.

    With `generous` there are also the exchanges that a beginner would try: of the weakest card, of
    the two weakest, and so on.
    """
    plain = tuple(card for card in weakest_first(view) if suit_of(card) != view.trump)
    wishes = [*_sound_discards(plain), plain[: view.stock]]
    if generous:
        wishes += [plain[:count] for count in range(len(plain))]
    discards = {sort_cards(cards[: view.max_exchange]) for cards in wishes}
    moves = [m for m in view.legal_moves() if not isinstance(m, Exchange) or m.cards in discards]
    return list(dict.fromkeys([rule_of_thumb(view), *moves]))


def _sound_discards(plain: Cards) -> Iterator[Cards]:
    yield plain
    for rank in (KING, ACE):
        yield tuple(card for card in plain if height(card) < rank)
    # A hand of one plain suit and trumps can trump both the other suits.
    for suit in SUITS:
        others = tuple(card for card in plain if suit_of(card) != suit)
        if len(plain) - len(others) > 1:
            yield others
