"""Whole deals that agree with all that one seat knows, as matches of the real engine."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import islice
from random import Random

from hahn_ref.game import (
    DECK,
    HAND_SIZE,
    Cards,
    Exchange,
    Match,
    Move,
    Pass,
    Phase,
    Seat,
    Step,
    View,
)
from hahn_ref.game.chance import with_restock
from hahn_ref.script.decks import stacked_deck
from hahn_tutor.players.hidden import Layout, Pile, layouts
from hahn_tutor.players.inference import have_exchanged, trick_moves, turns
from hahn_tutor.players.playout import PlayedOut, play_out
from hahn_tutor.players.reshuffles import Source, sources


@dataclass(frozen=True)
class SampledDeal:
    """A stacked deck, and the moves that lead from it to the viewer's turn."""

    start: Match
    deck: Cards
    moves: tuple[Move, ...]

    @cached_property
    def match(self) -> Match:
        return reduce(Match.apply, self.moves, self.start.deal(self.deck))

    def ending_after(self, move: Move) -> PlayedOut:
        rng = Random(" ".join(self.deck))  # for restocks; the same whichever move is tried
        return play_out(self.after(move, rng), self.match.view(move.seat), rng)

    def after(self, move: Move, rng: Random) -> Match:
        """The stock lies in no known order, so we may put it such that later players draw the same
        cards however many this one takes. That takes much of the luck out of comparing exchanges.
        """
        step = with_restock(self.match, move, rng)
        if self.match.phase is not Phase.EXCHANGE or any(map(_restock_of, (*self.moves, step))):
            return self.match.apply(step)
        top = len(DECK) - len(self.match.stock)
        cut, end = top + (len(move.cards) if isinstance(move, Exchange) else 0), top + HAND_SIZE
        deck = self.deck[:cut] + self.deck[end:] + self.deck[cut:end]
        return SampledDeal(self.start, deck, (*self.moves, move)).match


def _restock_of(step: Step) -> Cards:
    return step.restock if isinstance(step, Exchange) else ()


def samples(view: View, rng: Random) -> Iterator[SampledDeal]:
    """Endless deals, in each of which the viewer has just this view."""
    if view.turn is None or view.seat in view.sitting_out:
        raise ValueError(f"seat {view.seat} is not in a deal")
    start, own, history = _before_the_deal(view), _own_piles(view), trick_moves(view)
    for hidden in layouts(view, rng):
        layout = {**hidden, **own}
        stocks = _stocks(view, layout)
        layout |= _reshuffled_discards(view, stocks)
        exchanges = [_exchange(view, seat, layout, stocks) for seat in have_exchanged(view)]
        yield SampledDeal(start, _deck_of(view, layout, stocks[()]), (*exchanges, *history))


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


def _stocks(view: View, layout: Layout) -> dict[Source, Cards]:
    """The stock as it was dealt, and each restock, top first."""
    known = sources(view)
    piles = [((seat, Pile.DRAWN), known.drawn[seat]) for seat in have_exchanged(view)]
    stocks: dict[Source, Cards] = {}
    for pile, pile_sources in (*piles, ((None, Pile.STOCK), known.stock)):
        for card, source in zip(layout.get(pile, ()), pile_sources, strict=True):
            stocks[source] = (*stocks.get(source, ()), card)
    return stocks


def _reshuffled_discards(view: View, stocks: Mapping[Source, Cards]) -> Layout:
    """Which of the rivals threw which card of a restock makes no difference any more."""
    thrown: dict[tuple[Seat | None, Pile], Cards] = {}
    for source, restock in stocks.items():
        cards = (card for card in restock if card not in view.discards)
        for seat in source:
            if seat != view.seat:
                thrown[seat, Pile.GONE] = tuple(islice(cards, view.exchanged[seat]))
    return thrown


def _exchange(view: View, seat: Seat, layout: Layout, stocks: Mapping[Source, Cards]) -> Move:
    if seat in view.sitting_out:
        return Pass(seat)
    source = sources(view).restocks.get(seat)
    return Exchange(seat, layout.get((seat, Pile.GONE), ()), stocks[source] if source else ())


def _deck_of(view: View, layout: Layout, stock: Cards) -> Cards:
    dealt = [
        layout.get((seat, Pile.KEPT), ()) + layout.get((seat, Pile.GONE), ())
        for seat in range(view.players)
    ]
    return stacked_deck(view.dealer, [_turned_last(view, hand) for hand in dealt], stock)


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
