"""A moment in a deal and a trick in the making, told by the few things that matter about them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from hahn_ref.game import (
    DECK,
    HAND_SIZE,
    TRICKS_A_DEAL,
    Card,
    Cards,
    Options,
    Pass,
    Play,
    Seat,
    Suit,
    round_from,
    suit_of,
)
from hahn_ref.game.cardset import (
    ALL_CARDS,
    NO_CARDS,
    SET_OF,
    WHOLE_SUIT_OF,
    CardSet,
    card_set,
    highest,
)
from hahn_ref.game.course import taking_card
from hahn_ref.game.duties import duties, narrowed
from hahn_ref.text.errors import InputError
from hahn_ref.words import Phrase


class Impossible(InputError):
    """No legal deal leads to the position.

    `why` is an entry of impossible.yaml, and `facts` are the seats, card or trick concerned.
    """

    def __init__(self, why: str, **facts: int | Card) -> None:
        self.why, self.facts = why, facts
        super().__init__(self.naming(()))

    def naming(self, names: Sequence[str]) -> Phrase:
        """With the players' names for the seats, if they have any."""
        seats = {
            role: names[seat] if names else Phrase("impossible.seat", number=seat)
            for role in ("seat", "leader")
            if isinstance(seat := self.facts.get(role), int)
        }
        return Phrase(f"impossible.{self.why}", **self.facts | seats)


@dataclass(frozen=True, slots=True)
class Position:
    """What is left out here, `builder.build` fills in."""

    players: int
    dealer: Seat
    trump: Suit
    hands: Mapping[Seat, Cards] = field(default_factory=dict)
    """Cards held at this moment. A hand that is too small for it gets more."""
    trick: tuple[Play | Pass, ...] = ()
    """The moves of the current trick, the lead first. It may be complete."""
    winners: tuple[Seat | None, ...] = ()
    """Who took each earlier trick, None for anyone. Five of them make a whole deal."""
    passed: Collection[tuple[int, Seat]] = ()
    """Passes in earlier tricks under pass=card, as (trick number, seat)."""
    sitting_out: Collection[Seat] = ()
    """The seats that sit out, under pass=deal."""
    exchanged: Mapping[Seat, int] = field(default_factory=dict)
    """How many cards a seat exchanged. The others stood pat, the dealer if possible."""
    turned: Card | None = None
    stock: Cards = ()
    """The top of the stock at this moment."""
    most_tricks: Mapping[Seat, int] = field(default_factory=dict)
    """How many a seat can have taken so far, as one more would have ended the match."""

    @property
    def trick_number(self) -> int:
        return len(self.winners) + 1

    def order(self, first: Seat) -> Sequence[Seat]:
        """Those in the deal, round the table from a seat."""
        return _round_from(first, self.players, *self.sitting_out)

    @property
    def first_leader(self) -> Seat:
        return self.order((self.dealer + 1) % self.players)[0]

    def hand_size(self, seat: Seat) -> int:
        if seat in self.sitting_out:
            return HAND_SIZE  # as dealt
        size = HAND_SIZE - len(self.winners)
        for _, passer in self.passed:
            size += passer == seat
        for move in self.trick:
            size -= move.seat == seat and isinstance(move, Play)
        return size

    def held_after(self, trick: int, seat: Seat) -> int:
        """How many cards a seat has left once it has played to that trick."""
        passes = sum(number < trick and passer == seat for number, passer in self.passed)
        return HAND_SIZE - trick + passes

    def allows_takers(self, takers: Sequence[Seat | None]) -> bool:
        """Whether they can have taken the earlier tricks. None stands for the one in `winners`."""
        pairs = zip(takers, self.winners, strict=True)
        known = [stated if taker is None else taker for taker, stated in pairs]
        return all(known.count(seat) <= most for seat, most in self.most_tricks.items())

    def named_cards(self) -> list[Card]:
        held = [card for hand in self.hands.values() for card in hand]
        laid = [move.card for move in self.trick if isinstance(move, Play)]
        return [*held, *laid, *self.stock]

    def check(self) -> None:
        """Raises `Impossible` if the position contradicts itself, whatever the other cards are."""
        named = self.named_cards()
        if len(set(named)) < len(named):
            raise Impossible("two-places", card=next(c for c in named if named.count(c) > 1))
        if self.turned and suit_of(self.turned) != self.trump:
            raise Impossible("turned-no-trump", card=self.turned)
        if len(self.order(0)) < 2:
            raise Impossible("alone")
        if len(self.winners) + bool(self.trick) > TRICKS_A_DEAL:
            raise Impossible("too-many-tricks", tricks=TRICKS_A_DEAL)
        for seat, hand in self.hands.items():
            if len(hand) > (size := self.hand_size(seat)):
                raise Impossible("hand-size", seat=seat, size=size, stated=len(hand))
        if any(winner in self.sitting_out for winner in self.winners):
            raise Impossible("taker-sits-out")
        if self.trick:
            self._check_trick()

    def _check_trick(self) -> None:
        seats = [move.seat for move in self.trick]
        leader = self.winners[-1] if self.winners else self.first_leader
        if leader is not None and leader != seats[0]:
            raise Impossible("wrong-leader", leader=leader, seat=seats[0])
        if seats != self.order(seats[0])[: len(seats)]:
            raise Impossible("out-of-turn")
        if isinstance(self.trick[0], Pass):
            raise Impossible("leader-passes")


@cache
def _round_from(first: Seat, players: int, *sitting_out: Seat) -> Sequence[Seat]:
    return round_from(first, players, sitting_out)


class OpenTrick(NamedTuple):
    """A trick that is being laid card by card, by players whose hands are only partly known."""

    number: int
    trumps: CardSet
    cards: CardSet = NO_CARDS
    """Only those that bear on what follows: the best of the suit led, and the best trump."""
    led: CardSet = NO_CARDS

    def after(self, card: Card) -> "OpenTrick":
        cards, led = self.cards | SET_OF[card], self.led or WHOLE_SUIT_OF[card]
        best = highest(cards & led) | highest(cards & self.trumps)
        return OpenTrick(self.number, self.trumps, best, led)

    def allows(self, card: Card, others: CardSet, readings: Sequence[Options]) -> bool:
        """Whether the card may be played by someone who also holds certain others."""
        hand = others | SET_OF[card]
        for reading in readings:
            owed = duties(hand, self.cards, self.led, self.trumps, self.number, reading)
            if not SET_OF[card] & narrowed(hand, owed):
                return False
        return True

    def takers(self) -> CardSet:
        """The cards that would take it as it lies."""
        if not self.cards:
            return ALL_CARDS
        return _takers(taking_card(self.cards, self.led, self.trumps), self.led, self.trumps)


@cache
def _takers(best: CardSet, led: CardSet, trumps: CardSet) -> CardSet:
    return card_set(card for card in DECK if taking_card(best | SET_OF[card], led, trumps) != best)
