"""Finds legal steps that lead to a position, since an engine takes only whole decks.

It works backwards. Once the hands are filled in, each earlier trick gives every player one more
card, and whether that card was legal depends only on the cards that they are known to hold. A
dead end starts the search again; with the same seed it ends in the same steps.
"""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import TypeVar

from hahn_ref.game import (
    DECK,
    STANDARD,
    Card,
    Cards,
    Deal,
    Exchange,
    Move,
    Options,
    Pass,
    Play,
    Seat,
    Situation,
    Step,
    best_card,
    suit_of,
)
from hahn_ref.suite.decks import stacked_deck
from hahn_ref.suite.position import Impossible, Position

_DRAFTS = 3000  # most positions take one or two; five chosen winners at a table of five, up to 1000
_TRIES_A_TRICK = 6

T = TypeVar("T")


def strictest_readings(requires: Mapping[str, str]) -> list[Options]:
    """Readings such that a card legal in all of them is legal in any with the required values."""
    strict = STANDARD.changed({"overtrump": "required", **requires})
    if "cannot_beat" in requires:
        return [strict]
    return [strict, strict.changed({"cannot_beat": "trump"})]  # neither is the stricter


def build(
    position: Position, rng: Random, readings: Sequence[Options], drafts: int = _DRAFTS
) -> list[Step]:
    """The deal, the exchange and the moves up to the position, legal under all the readings.

    Scores and pass counts are the caller's business. Raises `Impossible`, with the reason.
    """
    return _search(position, lambda: _Draft(position, rng, readings).steps(), drafts)


def build_deal(position: Position, rng: Random) -> Deal:
    """The deal that gives the position's hands, trumps and stock before any exchange."""
    return _search(position, lambda: _Draft(position, rng, ()).deal(), _DRAFTS)


def _search(position: Position, draft: Callable[[], T], drafts: int) -> T:
    position.check()
    for _ in range(drafts - 1):
        try:
            return draft()
        except Impossible:
            continue
    return draft()


class _Draft:
    """One try. `hands` are as at the earliest moment reached so far."""

    def __init__(self, position: Position, rng: Random, readings: Sequence[Options]) -> None:
        self.position, self.rng, self.readings = position, rng, readings
        named = set(position.named_cards())
        self.unused = [card for card in DECK if card not in named and card != position.turned]
        self.unused.sort(key=lambda _: rng.random())  # a shuffle, and thrice as fast as `shuffle`
        self.hands = [list(position.hands.get(seat, ())) for seat in range(position.players)]
        self.stock = list(position.stock)
        dealers_hand = self.hands[position.dealer]
        has_room = len(dealers_hand) < position.hand_size(position.dealer)
        # Now and then the dealer has discarded the turned card instead of keeping it.
        if position.turned and position.turned not in named and has_room and rng.random() < 0.9:
            dealers_hand.append(position.turned)

    def deal(self) -> Deal:
        self.fill_hands()
        return self.turn_up()

    def steps(self) -> list[Step]:
        self.fill_hands()
        moves: list[Move] = list(self.position.trick)
        winner = moves[0].seat if moves else None
        for number in range(len(self.position.winners), 0, -1):
            trick = self.earlier_trick(number, winner)
            moves[:0] = trick
            winner = trick[0].seat
        exchanges = self.exchanges()
        return [self.turn_up(), *exchanges, *moves]

    def fill_hands(self) -> None:
        """Those who have played to this trick come first: they can hold fewer of the cards."""
        position = self.position
        before: Cards = ()
        for move in position.trick:
            if isinstance(move, Play):
                self.fill_behind(move, before)
                before += (move.card,)
        for seat, hand in enumerate(self.hands):
            while len(hand) < position.hand_size(seat):
                hand.append(self.take(lambda _: True, "there are too few cards"))

    def fill_behind(self, play: Play, before: Cards) -> None:
        hand, number = self.hands[play.seat], self.position.trick_number

        def fits(*more: Card) -> bool:
            return self.is_legal(play.card, (*hand, *more), before, number)

        if not fits():
            raise Impossible(f"seat {play.seat} may not play {play.card} from the hand given")
        while len(hand) < self.position.hand_size(play.seat):
            hand.append(self.take(fits, f"no hand allows seat {play.seat} to play {play.card}"))
        hand.append(play.card)

    def earlier_trick(self, number: int, next_leader: Seat | None) -> list[Play | Pass]:
        position = self.position
        winner = position.winners[number - 1] if next_leader is None else next_leader
        for _ in range(_TRIES_A_TRICK):
            leader = position.winners[number - 2] if number > 1 else position.first_leader
            if leader is None:
                leader = self.rng.choice(self.possible_leaders(number))
            if moves := self.try_trick(number, leader, winner):
                for move in moves:
                    if isinstance(move, Play):
                        self.unused.remove(move.card)
                        self.hands[move.seat].append(move.card)
                return moves
            self.unused.append(self.unused.pop(0))
        taker = "anyone" if winner is None else f"seat {winner}"
        raise Impossible(f"with these cards in hand, trick {number} cannot have gone to {taker}")

    def possible_leaders(self, number: int) -> list[Seat]:
        passed = self.position.passed
        seats = self.position.order(0)
        free = [seat for seat in seats if (number, seat) not in passed]
        return [seat for seat in free if (number - 1, seat) not in passed] or seats

    def try_trick(self, number: int, leader: Seat, winner: Seat | None) -> list[Play | Pass]:
        """The moves of a trick that `winner` takes, or none."""
        moves: list[Play | Pass] = []
        trick: Cards = ()
        decided = False
        for seat in self.position.order(leader):
            if (number, seat) in self.position.passed:
                if seat in (leader, winner):
                    return []
                moves.append(Pass(seat))
                continue
            wins = True if seat == winner else False if decided else None
            card = self.card_for(seat, trick, number, wins)
            if card is None:
                return []
            moves.append(Play(seat, card))
            trick += (card,)
            decided |= seat == winner
        return moves

    def card_for(self, seat: Seat, trick: Cards, number: int, wins: bool | None) -> Card | None:
        hand, trump = tuple(self.hands[seat]), self.position.trump
        # Most cards are ruled out by their suit, and that is far quicker to see.
        bound = trick and any(suit_of(held) in (suit_of(trick[0]), trump) for held in hand)
        for card in self.unused:
            if card in trick or (bound and suit_of(card) not in (suit_of(trick[0]), trump)):
                continue
            if wins is not None and trick and wins != (best_card((*trick, card), trump) == card):
                continue
            if self.is_legal(card, hand, trick, number):
                return card
        return None

    def is_legal(self, card: Card, others: Cards, trick: Cards, number: int) -> bool:
        trump, hand = self.position.trump, (card, *others)
        return all(
            card in Situation(trump, hand, trick, number, 0, reading).legal_cards()
            for reading in self.readings
        )

    def exchanges(self) -> list[Move]:
        """Undoes the exchange, from the dealer back, so that the stock is rebuilt in order."""
        position = self.position
        moves: list[Move] = []
        for back in range(position.players):
            seat = (position.dealer - back) % position.players
            moves.append(Pass(seat) if seat in position.sitting_out else self.exchange(seat))
        return moves[::-1]

    def exchange(self, seat: Seat) -> Exchange:
        position, hand = self.position, self.hands[seat]
        count = position.exchanged.get(seat, 0)
        self.rng.shuffle(hand)
        discards = []
        if seat == position.dealer and not any(map(self.can_be_turned, hand[count:])):
            if seat not in position.exchanged:
                count = 1
            if count:
                discards.append(self.spare_trump())
        while len(discards) < count:
            discards.append(self.take(lambda _: True, "the stock is too small for the exchange"))
        self.stock[:0], hand[:count] = hand[:count], discards
        return Exchange(seat, tuple(discards))

    def spare_trump(self) -> Card:
        turned = self.position.turned
        if turned is None:
            return self.take(self.can_be_turned, "no trump is left for the dealer to turn up")
        if turned in self.stock or any(turned in hand for hand in self.hands):
            raise Impossible(f"the turned {turned} is the dealer's card")
        return turned

    def can_be_turned(self, card: Card) -> bool:
        turned = self.position.turned
        return card == turned if turned else suit_of(card) == self.position.trump

    def turn_up(self) -> Deal:
        hand = self.hands[self.position.dealer]
        hand.sort(key=self.can_be_turned)
        if not self.can_be_turned(hand[-1]):
            raise Impossible("the dealer's hand must hold the trump that is turned up")
        return Deal(stacked_deck(self.position.dealer, self.hands, self.stock))

    def take(self, fits: Callable[[Card], bool], otherwise: str) -> Card:
        for index, card in enumerate(self.unused):
            if fits(card):
                return self.unused.pop(index)
        raise Impossible(otherwise)
