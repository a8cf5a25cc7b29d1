"""Whole deals that agree with all that one seat knows, and how each of them ends.

Every unseen card lies in a slot: one that a rival kept, threw away or drew, or one of the stock.
A slot gives some cards more weight than others, as players tend to keep trumps and aces, and none
to what the rules exclude. Swapping cards at random, rather towards where they weigh more (the
Metropolis method), then visits each layout as often as it is likely.

A discard that was reshuffled, even the viewer's own, lies in the slot where it has ended up.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, reduce
from itertools import islice
from random import Random
from typing import NamedTuple, TypeAlias

from hahn_ref.game import (
    DECK,
    HAND_SIZE,
    STANDARD,
    Card,
    Cards,
    Exchange,
    Match,
    Move,
    Options,
    Pass,
    Phase,
    Play,
    Seat,
    Step,
    View,
    height,
    suit_of,
)
from hahn_ref.game.chance import with_restock
from hahn_ref.script.decks import stacked_deck
from hahn_tutor.players.inference import (
    Source,
    fits,
    have_exchanged,
    possible_cards,
    sources,
    trick_moves,
    turns,
    unseen,
)
from hahn_tutor.players.thumb import rule_of_thumb

# How likely a player is to keep a card. None is 0 or 1, so every legal deal can be drawn.
_KEEPS_TRUMP = 0.99
_KEEPS_PLAIN = (0.01, 0.01, 0.01, 0.01, 0.02, 0.02, 0.05, 0.2, 0.9)  # from the six up
_KEEPS_PLAIN_OF_TWO = (*_KEEPS_PLAIN[:-2], 0.8, 0.97)
_SITS_OUT_WITH_TRUMP = 0.2  # against 1 for a plain card
_NEVER = 1e-12  # not quite 0, so that swaps can lead from an impossible layout to a possible one

_SWEEPS_TO_SETTLE = 30
_SWEEPS_BETWEEN = 8  # enough to leave next to nothing of the layout before
_LAYOUTS_A_START = 50  # swaps alone may not reach every layout, so start afresh now and then


class Pile(Enum):
    KEPT = auto()  # dealt, and not given up
    GONE = auto()  # discarded for good, or laid down to sit out
    DRAWN = auto()
    STOCK = auto()


Layout: TypeAlias = Mapping[tuple[Seat | None, Pile], Cards]


class _Slot(NamedTuple):
    seat: Seat | None
    pile: Pile
    weights: Mapping[Card, float]


def layouts(view: View, rng: Random) -> Iterator[Layout]:
    """Endless layouts of all cards but the viewer's. Played cards lie with who played them."""
    table = _HiddenCards(view, rng)
    while True:
        rng.shuffle(table.cards)
        table.stir(_SWEEPS_TO_SETTLE)
        for _ in range(_LAYOUTS_A_START):
            if not table.is_possible():
                break
            yield table.layout()
            table.stir(_SWEEPS_BETWEEN)


class _HiddenCards:
    def __init__(self, view: View, rng: Random) -> None:
        self.view, self.rng = view, rng
        rivals = [seat for seat in range(view.players) if seat != view.seat]
        self.turns = {seat: [turn for turn in turns(view) if turn.seat == seat] for seat in rivals}
        self.played = {turn.card: seat for seat in rivals for turn in self.turns[seat]}
        self.cards = [*unseen(view), *self.played]
        self.possible = {seat: possible_cards(view, seat) for seat in rivals}
        self.sources = sources(view)
        plain = _KEEPS_PLAIN_OF_TWO if view.players == 2 else _KEEPS_PLAIN
        self.keeps = {
            card: _KEEPS_TRUMP if suit_of(card) == view.trump else plain[height(card)]
            for card in DECK
        }
        self.throws = {card: 1 - chance for card, chance in self.keeps.items()}
        self.slots = [slot for seat in rivals for slot in self._slots_of(seat)]
        self.slots += [self._from(source, None, Pile.STOCK) for source in self.sources.stock]
        # Mostly any hand of possible cards fits. Only where not is the engine asked at each swap.
        self.watched = [
            seat
            for seat in rivals
            if not all(fits(view, self.turns[seat], (card,)) for card in self.possible[seat])
        ]

    def _slots_of(self, seat: Seat) -> list[_Slot]:
        view, count = self.view, self.view.exchanged[seat]
        if seat in view.sitting_out:
            trumps = {card: _SITS_OUT_WITH_TRUMP for card in DECK if suit_of(card) == view.trump}
            return [self._slot(seat, Pile.GONE, trumps)] * HAND_SIZE
        kept = self._slot(seat, Pile.KEPT, self.keeps if _chose_freely(view, seat) else None)
        gone = [] if self.sources.came_back(seat) else [self._slot(seat, Pile.GONE, self.throws)]
        slots = [kept] * (HAND_SIZE - count)
        for source in self.sources.drawn[seat]:
            slots += [*gone, self._from(source, seat, Pile.DRAWN)]
        return slots

    def _from(self, source: Source, seat: Seat | None, pile: Pile) -> _Slot:
        """For a card that is, or was, in the stock."""
        return self._slot(seat, pile, self.throws if source else None, source)

    def _slot(
        self,
        seat: Seat | None,
        pile: Pile,
        liking: Mapping[Card, float] | None,
        source: Source = (),
    ) -> _Slot:
        weights = dict.fromkeys(self.cards, _NEVER)
        for card in self.cards:
            if self._may_lie(card, seat, pile, source):
                weights[card] = (liking or {}).get(card, 1.0)
        return _Slot(seat, pile, weights)

    def _may_lie(self, card: Card, seat: Seat | None, pile: Pile, source: Source) -> bool:
        if card in self.view.discards and self.view.seat not in source:
            return False
        if card == self.view.turned and (seat != self.view.dealer or pile is Pile.DRAWN):
            return False
        if seat is None or pile is Pile.GONE:
            return card not in self.played
        return self.played.get(card) == seat or card in self.possible[seat]

    def stir(self, sweeps: int) -> None:
        cards, random, size = self.cards, self.rng.random, len(self.cards)
        weights = [slot.weights for slot in self.slots]
        misfits = self._misfits()
        for here in [*range(size)] * sweeps:
            there = int(random() * size)
            one, other = cards[here], cards[there]
            before = weights[here][one] * weights[there][other]
            if random() * before < weights[here][other] * weights[there][one]:
                cards[here], cards[there] = other, one
                if self.watched and self._watches(here, there):
                    if (now := self._misfits()) > misfits:
                        cards[here], cards[there] = one, other
                    misfits = min(misfits, now)

    def _watches(self, *places: int) -> bool:
        slots = (self.slots[place] for place in places)
        return any(slot.seat in self.watched and slot.pile is not Pile.GONE for slot in slots)

    def _misfits(self) -> int:
        return sum(not fits(self.view, self.turns[s], self._hand(s)) for s in self.watched)

    def _hand(self, seat: Seat) -> Cards:
        return tuple(
            card
            for slot, card in zip(self.slots, self.cards, strict=True)
            if slot.seat == seat and slot.pile is not Pile.GONE and card not in self.played
        )

    def is_possible(self) -> bool:
        placed = zip(self.slots, self.cards, strict=True)
        return all(slot.weights[card] > _NEVER for slot, card in placed) and not self._misfits()

    def layout(self) -> Layout:
        piles: dict[tuple[Seat | None, Pile], Cards] = {}
        for (seat, pile, _), card in zip(self.slots, self.cards, strict=True):
            piles[seat, pile] = (*piles.get((seat, pile), ()), card)
        return piles


def _chose_freely(view: View, seat: Seat) -> bool:
    """Whether the seat has exchanged, and was not cut short by the end of the stock."""
    done = have_exchanged(view)
    if seat not in done:
        return False
    if view.options.short_stock == "reshuffle":
        return True
    drawn_since = sum(view.exchanged[later] for later in done[done.index(seat) + 1 :])
    return view.stock + drawn_since > 0


# What lies beyond the deal, in points. These are judgements, not measurements.
MATCH_WORTH = 10.0
_PASS_WORTH = {  # with the standard crow
    ("card", "renewed"): 0.0,
    ("card", "match"): 0.7,
    ("deal", "renewed"): 0.1,
    ("deal", "match"): 1.2,
}
_LONG_WAY_TO_GO = 10  # with the leader closer to 0 than this, a saved pass may never be used


class PlayedOut(NamedTuple):
    """How a deal ended for one seat, counted from the moment when it had to choose."""

    change: int  # of its score, as on the score sheet: less is better
    winners: Cards  # those of its cards that took a trick
    tricks: int
    passes: int
    crowed: bool
    won: bool  # the match
    lost: bool
    value: float  # more is better; counts the end of the match and a spent pass too


def play_out(match: Match, view: View, rng: Random) -> PlayedOut:
    """Everyone goes by rules of thumb, seeing their own cards only. `view` is of the choice."""
    while (seat := match.turn) is not None:
        moves = match.legal_moves()
        move = moves[0] if len(moves) == 1 else rule_of_thumb(match.view(seat))
        match = match.apply(with_restock(match, move, rng))
    return _ending(view, match.view(view.seat))


def pass_worth(options: Options) -> float:
    """A pass is for averting a crow, so it is worth the more, the more that costs."""
    return _PASS_WORTH[options.pass_, options.pass_limit] * (options.crow / STANDARD.crow)


def _ending(choice: View, end: View) -> PlayedOut:
    seat = end.seat
    crowed, passes = seat in end.crowed, end.passes[seat] - choice.passes[seat]
    won, lost = end.winner == seat, end.winner not in (seat, None)
    value = float(end.tricks[seat] - end.options.crow * crowed)
    if won:
        value += MATCH_WORTH
    elif lost:
        value -= MATCH_WORTH / (end.players - 1)
    else:
        to_go = min(1, min(end.scores) / _LONG_WAY_TO_GO)
        value -= pass_worth(end.options) * to_go * passes
    taken = [trick for trick in end.finished[len(choice.finished) :] if trick.winner == seat]
    moves = (move for trick in taken for move in trick.moves)
    winners = tuple(move.card for move in moves if isinstance(move, Play) and move.seat == seat)
    change = end.scores[seat] - choice.scores[seat]
    return PlayedOut(change, winners, len(taken), passes, crowed, won, lost, value)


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
