"""Moves ranked by how they did on the same sampled deals, and why one beats another.

The keys of a contrast name entries of the catalogue's contrast.yaml.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from hahn_ref.game import Cards, Exchange, Move, Pass, Phase, Play, View, sort_cards
from hahn_tutor.coach.reasons import Reason, reasons_for
from hahn_tutor.players.sampling import MATCH_WORTH, PlayedOut, pass_worth
from hahn_tutor.players.search import Gap, gap, mean_value, paired_gap

# The best of several moves is also the luckiest, so the usual two standard errors are too few.
# tools/benchmarks/false_alarms.py measures how often these two limits raise a false alarm.
BEYOND_NOISE = 2.5  # standard errors
WORTH_A_WORD = 0.25  # points
_NEXT_TO_NOTHING = 0.05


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
    def crow_risk(self) -> float:
        return fmean(ending.crowed for ending in self.endings)

    @property
    def chance_of_the_match(self) -> float:
        return fmean(ending.won for ending in self.endings)

    def chance_to_win_with(self, cards: Cards) -> float:
        """That at least one of them takes a trick."""
        return fmean(any(card in ending.winners for card in cards) for ending in self.endings)

    @property
    def is_behind(self) -> bool:
        """Whether it does worse than the best move by more than chance, if only a little."""
        return self.loss.mean >= _NEXT_TO_NOTHING and self.loss.exceeds(BEYOND_NOISE)

    @property
    def clearly_worse(self) -> bool:
        return self.is_behind and self.loss.mean >= WORTH_A_WORD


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


_WORTH_KEEPING = 0.15  # a card's chance to take a trick
_NOTABLE_COUNT, _NOTABLE_CHANCE = 0.06, 0.015


class HandDifference(NamedTuple):
    """What the better move does with the hand, and the other does not."""

    key: str
    kept: Cards = ()
    given: Cards = ()
    kept_chance: float = 0.0  # to take a trick, after the move that keeps them
    given_chance: float = 0.0

    @property
    def has_figure(self) -> bool:
        """Whether one of those chances is named."""
        return self.key in ("keep-good", "keep-the-better", "draw-for-poor")


class Edge(NamedTuple):
    """Something measured, in which the two moves part."""

    key: str
    better: float
    worse: float


@dataclass(frozen=True, slots=True)
class Contrast:
    merits: tuple[Reason, ...]  # that only the better move has
    faults: tuple[Reason, ...]  # that only the worse one has
    difference: HandDifference
    gains: tuple[Edge, ...]  # the weightiest first; none that may be chance
    prices: tuple[Edge, ...]  # in which the worse move is ahead


def contrast(view: View, better: Rated, worse: Rated) -> Contrast:
    edges = sorted(_edges(view, better, worse), key=lambda each: -_weight(view, each[0]))
    return Contrast(
        merits=tuple(reason for reason in _only(better, worse) if not reason.is_fault),
        faults=tuple(reason for reason in _only(worse, better) if reason.is_fault),
        difference=_difference(view, better, worse),
        gains=tuple(edge for edge, is_gain in edges if is_gain),
        prices=tuple(edge for edge, is_gain in edges if not is_gain),
    )


def _only(one: Rated, other: Rated) -> list[Reason]:
    shared = {reason.key for reason in other.reasons}
    return [reason for reason in one.reasons if reason.key not in shared]


def _difference(view: View, better: Rated, worse: Rated) -> HandDifference:
    """A card's chance to take a trick is named only where it speaks for the better move."""
    is_exchange = view.phase is Phase.EXCHANGE
    if is_exchange and Pass(view.seat) in (better.move, worse.move):
        return HandDifference("sit-out" if isinstance(better.move, Pass) else "stay-in")
    kept, given = (
        _left_in_hand(view, better.move, worse.move),
        _left_in_hand(view, worse.move, better.move),
    )
    kept_chance, given_chance = better.chance_to_win_with(kept), worse.chance_to_win_with(given)
    is_good = kept_chance >= given_chance + _WORTH_KEEPING
    if not given:
        key = "keep-good" if is_good else "keep"
    elif kept and is_good:
        key = "keep-the-better"
    elif not is_exchange:
        key = "play-and-keep" if kept else "play"
    elif kept:
        key = "keep-instead"
    else:
        key = "draw-for-poor" if given_chance < _WORTH_KEEPING else "draw"
    return HandDifference(key, kept, given, kept_chance, given_chance)


def _left_in_hand(view: View, move: Move, other: Move) -> Cards:
    """The cards that the other move parts with, and this one does not."""
    return tuple(card for card in view.hand if card in _cards(other) and card not in _cards(move))


def _cards(move: Move) -> Cards:
    if isinstance(move, Exchange):
        return move.cards
    return (move.card,) if isinstance(move, Play) else ()


def _edges(view: View, better: Rated, worse: Rated) -> Iterator[tuple[Edge, bool]]:
    """Each with whether it favours the better move."""
    ours, theirs = _measures(view, better), _measures(view, worse)
    if all(ending.won or ending.lost for ending in (*better.endings, *worse.endings)):
        del ours["lost"]  # the match ends in this deal, so it would say the same twice
    for key in ours:
        is_count = key in ("tricks", "later-tricks", "passes")
        one, other = fmean(ours[key]), fmean(theirs[key])
        is_notable = abs(one - other) >= (_NOTABLE_COUNT if is_count else _NOTABLE_CHANCE)
        is_alike = is_count and round(one, 1) == round(other, 1)
        more, less = sorted((ours[key], theirs[key]), key=fmean, reverse=True)
        if is_notable and not is_alike and paired_gap(more, less).exceeds(BEYOND_NOISE):
            more_is_better = key not in ("crow", "lost", "passes")
            yield Edge(key, one, other), (one > other) == more_is_better


def _weight(view: View, edge: Edge) -> float:
    """Roughly what the edge is worth, in points."""
    options = view.options
    worth = {
        "crow": options.crow,
        "passes": pass_worth(options),
        "won": MATCH_WORTH,
        "lost": MATCH_WORTH,
    }
    return abs(edge.better - edge.worse) * worth.get(edge.key, 1)


def _measures(view: View, rated: Rated) -> dict[str, list[int]]:
    """All that the ranking goes by, deal by deal."""
    endings, cards = rated.endings, _cards(rated.move)
    if view.phase is Phase.EXCHANGE:
        measures = {"tricks": [ending.tricks for ending in endings]}
    else:
        now = [sum(card in ending.winners for card in cards) for ending in endings]
        later = [ending.tricks - taken for ending, taken in zip(endings, now, strict=True)]
        measures = {"this-trick": now, "later-tricks": later}
    if view.options.crow:
        measures["crow"] = [ending.crowed for ending in endings]
    if pass_worth(view.options):
        measures["passes"] = [ending.passes for ending in endings]
    measures["won"] = [ending.won for ending in endings]
    measures["lost"] = [ending.lost for ending in endings]
    return measures
