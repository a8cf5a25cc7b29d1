"""Where the cards that one seat has not seen may lie, and how likely each way is.

Every such card lies in a slot: a card that a rival kept, threw away or drew, or one of the stock.
A slot gives some cards more weight than others, as players tend to keep trumps and aces, and none
to what the rules exclude. Swapping cards at random, rather towards where they weigh more (the
Metropolis method), then visits each layout as often as it is likely.

A discard that was reshuffled, even the viewer's own, lies in the slot where it has ended up.
"""

from collections.abc import Iterator, Mapping
from enum import Enum, auto
from random import Random
from typing import NamedTuple, TypeAlias

from hahn_ref.game import DECK, HAND_SIZE, Card, Cards, Seat, View, height, suit_of
from hahn_tutor.players.inference import fits, have_exchanged, possible_cards, turns, unseen
from hahn_tutor.players.reshuffles import Source, sources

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
