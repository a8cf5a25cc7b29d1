"""Whole deals that agree with all that one seat knows, as matches of the real engine."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, reduce
from random import Random

from hahn_ref.game import DECK, HAND_SIZE, Cards, Exchange, Match, Move, Pass, Phase, Seat, View
from hahn_ref.suite.scripting.decks import stacked_deck
from hahn_tutor.players.hidden import Layout, Pile, layouts
from hahn_tutor.players.inference import have_exchanged, trick_moves, turns


@dataclass(frozen=True)
class Sample:
    """A stacked deck, and the moves that lead from it to the viewer's turn."""

    start: Match
    deck: Cards
    moves: tuple[Move, ...]

    @cached_property
    def match(self) -> Match:
        return reduce(Match.apply, self.moves, self.start.deal(self.deck))

    def after(self, move: Move) -> Match:
        """The stock lies in no known order, so we may put it such that later players draw the same
        cards however many this one takes. That takes much of the luck out of comparing exchanges.
        """
        if self.match.phase is not Phase.EXCHANGE:
            return self.match.apply(move)
        top = len(DECK) - len(self.match.stock)
        cut, end = top + (len(move.cards) if isinstance(move, Exchange) else 0), top + HAND_SIZE
        deck = self.deck[:cut] + self.deck[end:] + self.deck[cut:end]
        return Sample(self.start, deck, (*self.moves, move)).match


def samples(view: View, rng: Random) -> Iterator[Sample]:
    """Endless deals, in each of which the viewer has just this view."""
    if view.turn is None or view.seat in view.sitting_out:
        raise ValueError(f"seat {view.seat} is not in a deal")
    start, own, history = _before_the_deal(view), _own_piles(view), trick_moves(view)
    for hidden in layouts(view, rng):
        layout = {**hidden, **own}
        exchanges = [
            Pass(seat)
            if seat in view.sitting_out
            else Exchange(seat, layout.get((seat, Pile.GONE), ()))
            for seat in have_exchanged(view)
        ]
        yield Sample(start, _deck_of(view, layout), (*exchanges, *history))


def _own_piles(view: View) -> Layout:
    """A view does not tell drawn cards from kept ones, which matters for the turned card alone."""
    seat, count = view.seat, len(view.discards)
    played = tuple(turn.card for turn in turns(view) if turn.seat == seat)
    cards = _turned_last(view, view.hand + played)
    return {
        (seat, Pile.DRAWN): cards[:count],
        (seat, Pile.KEPT): cards[count:],
        (seat, Pile.GONE): view.discards,
    }


def _deck_of(view: View, layout: Layout) -> Cards:
    def pile(seat: Seat | None, pile: Pile) -> Cards:
        return layout.get((seat, pile), ())

    dealt = [pile(seat, Pile.KEPT) + pile(seat, Pile.GONE) for seat in range(view.players)]
    drawn = [card for seat in have_exchanged(view) for card in pile(seat, Pile.DRAWN)]
    hands = [_turned_last(view, hand) for hand in dealt]
    return stacked_deck(view.dealer, hands, [*drawn, *pile(None, Pile.STOCK)])


def _turned_last(view: View, cards: Cards) -> Cards:
    return tuple(sorted(cards, key=lambda card: card == view.turned))


def _before_the_deal(view: View) -> Match:
    passed = [*view.sitting_out, *(m.seat for m in trick_moves(view) if isinstance(m, Pass))]
    scores = [score + tricks for score, tricks in zip(view.scores, view.tricks, strict=True)]
    if view.winner is not None:
        scores[view.winner] = 1  # so that no other seat now at 0 gets there first
    return Match.start(
        view.players,
        view.dealer,
        stake=view.stake,
        options=view.options,
        scores=scores,
        passes=[count - passed.count(seat) for seat, count in enumerate(view.passes)],
    )
