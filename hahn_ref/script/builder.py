"""The builder finds legal steps that lead to a position, since an engine takes only whole decks.

It works backwards. Once the hands are filled in, each earlier trick gives every player one more
card, and whether that card was legal depends only on the cards that they are known to hold. A
dead end starts another draft; with the same seed it ends in the same steps. Where no draft comes
through, `search` finds a way or shows that there is none.

It asks about legality so often that it uses the engine's own sets of cards.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import product
from random import Random
from typing import TypeVar

from hahn_ref.game import (
    OPTION_VALUES,
    STANDARD,
    Card,
    Deal,
    Exchange,
    Move,
    Options,
    Pass,
    Play,
    Seat,
    Step,
)
from hahn_ref.game.cardset import (
    ALL_CARDS,
    ALL_OF,
    NO_CARDS,
    SET_OF,
    WHOLE_SUIT_OF,
    CardSet,
    above,
    card_set,
    cards_in,
)
from hahn_ref.script.decks import stacked_deck
from hahn_ref.script.dice import in_any_order
from hahn_ref.script.position import Impossible, OpenTrick, Position
from hahn_ref.script.search import search

_DRAFTS = 3000  # most positions take one or two; five chosen winners at a table of five, hundreds
_TRIES_A_TRICK = 6
_HIGH_CARDS = ALL_OF["J"] | ALL_OF["Q"] | ALL_OF["K"] | ALL_OF["A"]
_LOW_CARDS = ALL_CARDS - _HIGH_CARDS
# Each of these options has a stricter value, or no say in which cards are legal.
_ONE_VALUE_WILL_DO = (
    *("beat_when_trumped", "overtrump", "trump_lead", "ace_lead"),
    *("pass", "pass_limit", "finish", "short_stock"),
)
_play = cache(Play)  # to look one up is quicker than to make it

T = TypeVar("T")


def strictest_readings(requires: Mapping[str, str]) -> list[Options]:
    """Readings such that a card legal in all of them is legal in any with the required values."""
    strict = STANDARD.changed({"overtrump": "required", **requires})
    either = [option for option in OPTION_VALUES if option not in (*_ONE_VALUE_WILL_DO, *requires)]
    every_way = product(*(OPTION_VALUES[option] for option in either))
    return [strict.changed(dict(zip(either, values, strict=True))) for values in every_way]


def build(
    position: Position, rng: Random, readings: Sequence[Options], drafts: int | None = None
) -> list[Step]:
    """The deal, the exchange and the moves up to the position, legal under all the readings.

    Scores and pass counts are the caller's business. Raises `Impossible`, with the reason. With
    `drafts`, it gives up after so many: for a caller to whom another position is as good.
    """
    position.check()
    try:
        return _first_draft(lambda: _Draft(position, rng, readings).steps(), drafts or _DRAFTS)
    except Impossible:
        if drafts:
            raise
    start, moves = search(position, readings)
    return [*build(start, rng, readings, _DRAFTS), *moves]


def build_deal(position: Position, rng: Random) -> Deal:
    """The deal that gives the position's hands, trumps and stock before any exchange."""
    position.check()
    return _first_draft(lambda: _Draft(position, rng, ()).deal(), _DRAFTS)


def _first_draft(draft: Callable[[], T], drafts: int) -> T:
    for _ in range(drafts - 1):
        try:
            return draft()
        except Impossible:
            continue
    return draft()


class _Draft:
    """One try at a position. Its `hands` are as at the earliest moment reached so far."""

    def __init__(self, position: Position, rng: Random, readings: Sequence[Options]) -> None:
        self.position, self.rng, self.readings = position, rng, readings
        self.random = rng.random
        self.trumps = ALL_OF[position.trump]
        self.turnable = SET_OF[position.turned] if position.turned else self.trumps
        self.unused = ALL_CARDS & ~card_set(position.named_cards())
        self.hands = [card_set(position.hands.get(seat, ())) for seat in range(position.players)]
        self.stock = list(position.stock)
        self.turned_aside = self.unused & self.turnable if position.turned else NO_CARDS
        self.unused &= ~self.turned_aside
        # Now and then the dealer has discarded the turned card instead of keeping it.
        if self.turned_aside and self.room(position.dealer) and rng.random() < 0.9:
            self.hands[position.dealer] |= self.turned_aside

    def deal(self) -> Deal:
        self.fill_hands()
        return self.turn_up()

    def steps(self) -> list[Step]:
        self.fill_hands()
        moves: list[Move] = list(self.position.trick)
        leaders = [moves[0].seat if moves else None]
        for number in range(len(self.position.winners), 0, -1):
            trick = self.earlier_trick(number, leaders[0])
            moves[:0] = trick
            leaders.insert(0, trick[0].seat)
        if not self.position.allows_takers(leaders[1:]):
            raise Impossible("unreachable")
        exchanges = self.exchanges()
        return [self.turn_up(), *exchanges, *moves]

    def room(self, seat: Seat) -> int:
        return self.position.hand_size(seat) - self.hands[seat].bit_count()

    def fill_hands(self) -> None:
        """Those who have played to this trick come first: they can hold fewer of the cards."""
        trick = OpenTrick(self.position.trick_number, self.trumps)
        for move in self.position.trick:
            if isinstance(move, Play):
                self.fill_behind(move, trick)
                trick = trick.after(move.card)
        for seat in range(self.position.players):
            for _ in range(self.room(seat)):
                self.hands[seat] |= self.take(ALL_CARDS, "too-few-cards")

    def fill_behind(self, play: Play, trick: OpenTrick) -> None:
        seat = play.seat
        if not trick.allows(play.card, self.hands[seat], self.readings):
            raise Impossible("may-not-play", seat=seat, card=play.card)
        room, candidates = self.room(seat), self.in_any_order(self.unused)
        while room:
            if (card := next(candidates, None)) is None:
                raise Impossible("no-hand-allows", seat=seat, card=play.card)
            if trick.allows(play.card, self.hands[seat] | SET_OF[card], self.readings):
                self.give(seat, card)
                room -= 1
        self.hands[seat] |= SET_OF[play.card]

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
                        self.give(move.seat, move.card)
                return moves
        if winner is None:
            raise Impossible("not-taken", trick=number)
        raise Impossible("not-taken-by", trick=number, seat=winner)

    def possible_leaders(self, number: int) -> Sequence[Seat]:
        """Who passed in a trick did not lead it, nor take it and lead the next."""
        passers = [seat for trick, seat in self.position.passed if number - 1 <= trick <= number]
        seats = self.position.order(0)
        return [seat for seat in seats if seat not in passers] or seats

    def try_trick(self, number: int, leader: Seat, winner: Seat | None) -> list[Play | Pass]:
        """The moves of a trick that `winner` takes, or none."""
        played: list[tuple[Seat, Card | None]] = []
        trick, free, decided = OpenTrick(number, self.trumps), self.unused, False
        for seat in self.position.order(leader):
            if (number, seat) in self.position.passed:
                if seat in (leader, winner):
                    return []
                played.append((seat, None))
                continue
            if seat == winner:
                card = self.card_for(seat, trick, free & trick.takers(), _HIGH_CARDS | self.trumps)
                decided = True
            elif decided:
                card = self.card_for(seat, trick, free & ~trick.takers(), ALL_CARDS)
            else:  # leave the winner something to win with
                card = self.card_for(seat, trick, free, _LOW_CARDS)
            if card is None:
                return []
            played.append((seat, card))
            trick, free = trick.after(card), free & ~SET_OF[card]
        return [_play(seat, card) if card else Pass(seat) for seat, card in played]

    def card_for(
        self, seat: Seat, trick: OpenTrick, cards: CardSet, preferred: CardSet
    ) -> Card | None:
        hand = self.hands[seat]
        # Duties are about the suit led and trumps alone, and that is far quicker to see.
        binding = trick.led | self.trumps
        if not hand & binding:
            return self.any_of(cards & preferred or cards) if cards else None
        if trick.led:
            cards &= binding
        while cards:
            card = self.any_of(cards & preferred or cards)
            if trick.allows(card, hand, self.readings):
                return card
            # The lower ones of its suit are unlikely to do better. If one would, `search` finds it.
            cards &= ~WHOLE_SUIT_OF[card] | above(SET_OF[card], WHOLE_SUIT_OF[card])
        return None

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
        drawn = self.rng.sample(cards_in(hand), count) if count else []
        discards = NO_CARDS
        if seat == position.dealer and not hand & ~card_set(drawn) & self.turnable:
            if seat not in position.exchanged:
                drawn = [self.rng.choice(cards_in(hand))]
            if drawn:
                discards = self.spare_trump()
        while discards.bit_count() < len(drawn):
            discards |= self.take(ALL_CARDS, "small-stock")
        self.stock[:0] = drawn
        self.hands[seat] = hand & ~card_set(drawn) | discards
        return Exchange(seat, cards_in(discards))

    def spare_trump(self) -> CardSet:
        if self.position.turned is None:
            return self.take(self.trumps, "no-trump-left")
        if not self.turned_aside or self.turned_aside & self.hands[self.position.dealer]:
            raise Impossible("turned-is-dealers", card=self.position.turned)
        return self.turned_aside

    def turn_up(self) -> Deal:
        dealer = self.position.dealer
        turned = next(self.in_any_order(self.hands[dealer] & self.turnable), None)
        if turned is None:
            raise Impossible("dealer-lacks-trump")
        # In no order, or an engine that takes a hand to be sorted would get away with it.
        hands = [list(self.in_any_order(hand)) for hand in self.hands]
        hands[dealer].sort(key=turned.__eq__)
        return Deal(stacked_deck(dealer, hands, self.stock))

    def give(self, seat: Seat, card: Card) -> None:
        self.unused &= ~SET_OF[card]
        self.hands[seat] |= SET_OF[card]

    def take(self, cards: CardSet, otherwise: str) -> CardSet:
        if not self.unused & cards:
            raise Impossible(otherwise)
        taken = SET_OF[self.any_of(self.unused & cards)]
        self.unused &= ~taken
        return taken

    def any_of(self, cards: CardSet) -> Card:
        choices = cards_in(cards)
        return choices[int(self.random() * len(choices))]

    def in_any_order(self, cards: CardSet) -> Iterator[Card]:
        return in_any_order(cards_in(cards), self.rng)
