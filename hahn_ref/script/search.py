"""The search goes through every way to a position that the builder's quick drafts do not find.

Each earlier trick and each hand is a gap to fill, and a card is taken back as soon as it makes
some play illegal. A bad early choice can hold that up for long. So the search starts again now
and then, with more patience, and with those gaps first that it has found hardest.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from itertools import product
from math import inf
from typing import NamedTuple, TypeAlias

from hahn_ref.game import HAND_SIZE, Card, Options, Pass, Play, Seat
from hahn_ref.game.cardset import (
    ALL_CARDS,
    ALL_OF,
    SET_OF,
    CardSet,
    card_set,
    cards_in,
    highest,
    how_many,
)
from hahn_ref.script.dice import Dice, in_any_order
from hahn_ref.script.position import Impossible, OpenTrick, Position

# How many cards each start may try. Together they come to a few seconds.
_PATIENCE = (*[1_000] * 30, *[5_000] * 30, *[25_000] * 8, 150_000)


def search(position: Position, readings: Sequence[Options]) -> tuple[Position, list[Play | Pass]]:
    """The position before the first lead, with every hand whole, and the moves from there.

    Raises `Impossible`, which is `undecided` if neither a way nor a proof was found.
    """
    position.check()
    seeker = _Seeker(position, readings)
    seeker.rule_out_single_gaps()
    for patience in _PATIENCE:
        with suppress(_OutOfPatienceError):
            found = seeker.first_way(patience)
            return _before_the_first_lead(position, found), list(_moves(position, found))
    raise Impossible("undecided")


class _OutOfPatienceError(Exception):
    pass


class _Hand(NamedTuple):
    kept: CardSet  # at the position
    plays: tuple[tuple[OpenTrick, Card], ...] = ()  # the latest first, each with what it met

    @property
    def cards(self) -> CardSet:
        return self.kept | card_set(card for _, card in self.plays)

    def playing(self, trick: OpenTrick, card: Card) -> "_Hand":
        return _Hand(self.kept, tuple(sorted([*self.plays, (trick, card)], reverse=True)))


class _Sketch(NamedTuple):
    """What has been settled so far."""

    free: CardSet
    hands: tuple[_Hand, ...]
    leaders: tuple[Seat | None, ...]  # of each trick up to the current one

    def giving(self, seat: Seat, card: Card, hand: _Hand) -> "_Sketch":
        hands = (*self.hands[:seat], hand, *self.hands[seat + 1 :])
        return _Sketch(self.free & ~SET_OF[card], hands, self.leaders)


_Gap: TypeAlias = Callable[[_Sketch], Iterator[_Sketch]]
"""Gives each way to fill it."""


class _Seeker:
    def __init__(self, position: Position, readings: Sequence[Options]) -> None:
        self.position, self.readings = position, readings
        self.trumps = ALL_OF[position.trump]
        self.given = _given(position)
        self.dice = Dice(0)  # so that the answer is the same whoever asks
        self.patience = inf
        self.dead_ends = Counter[_Gap]()
        earlier = range(len(position.winners), 0, -1)
        self.tricks = {number: partial(self.trick, number) for number in earlier}
        self.hands = {seat: partial(self.hand, seat) for seat in range(position.players)}

    def rule_out_single_gaps(self) -> None:
        """Most of what is impossible is so for one trick or one hand, and that can be named."""
        position, given = self.position, self.given
        for seat, hand in enumerate(given.hands):
            for _, card in hand.plays:
                if not self.may_be_legal(given, seat):
                    raise Impossible("may-not-play", seat=seat, card=card)
                if self.dealer_may_turn_up(given) and not any(self.hand(seat, given)):
                    raise Impossible("no-hand-allows", seat=seat, card=card)
        if not self.dealer_may_turn_up(given):
            raise _nothing_to_turn_up(position)
        for number, gap in reversed(self.tricks.items()):
            if not any(gap(given)):
                if (taker := given.leaders[number]) is None:
                    raise Impossible("not-taken", trick=number)
                raise Impossible("not-taken-by", trick=number, seat=taker)

    def first_way(self, patience: int) -> _Sketch:
        self.patience = patience
        gaps: list[_Gap] = [*self.tricks.values(), *self.hands.values()]
        gaps.sort(key=self.dead_ends.__getitem__, reverse=True)
        for sketch in self.filled(gaps, self.given):
            return sketch
        raise Impossible("unreachable")

    def filled(self, gaps: Sequence[_Gap], sketch: _Sketch) -> Iterator[_Sketch]:
        if not gaps:
            yield sketch
            return
        self.dead_ends[gaps[0]] += 1  # until it turns out to be none
        for count, further in enumerate(gaps[0](sketch)):
            self.dead_ends[gaps[0]] -= count == 0
            yield from self.filled(gaps[1:], further)

    def hand(self, seat: Seat, sketch: _Sketch, among: CardSet = ALL_CARDS) -> Iterator[_Sketch]:
        hand = sketch.hands[seat]
        if how_many(hand.kept) == self.position.hand_size(seat):
            yield sketch
            return
        for card in in_any_order(cards_in(sketch.free & among), self.dice):
            among &= ~SET_OF[card]
            further = sketch.giving(seat, card, hand._replace(kept=hand.kept | SET_OF[card]))
            if self.may_come_about(further, seat):
                yield from self.hand(seat, further, among)

    def trick(self, number: int, sketch: _Sketch) -> Iterator[_Sketch]:
        position = self.position
        playing = [seat for seat in position.order(0) if (number, seat) not in position.passed]
        known = sketch.leaders[number - 1 : number + 1]
        pairs = list(product(*([s for s in playing if seat in (s, None)] for seat in known)))
        self.dice.shuffle(pairs)
        for leader, taker in pairs:
            leaders = (*sketch.leaders[: number - 1], leader, taker, *sketch.leaders[number + 1 :])
            if position.allows_takers(leaders[1:]):
                seats = [seat for seat in position.order(leader) if seat in playing]
                yield from self.laid(number, seats, taker, sketch._replace(leaders=leaders))

    def laid(
        self, number: int, seats: list[Seat], taker: Seat, start: _Sketch
    ) -> Iterator[_Sketch]:
        def plays(place: int, trick: OpenTrick, sketch: _Sketch) -> Iterator[tuple[Card, _Sketch]]:
            seat, cards = seats[place], sketch.free & ~trick.cards
            if place >= seats.index(taker):
                cards &= trick.takers() if seat == taker else ~trick.takers()
            for card in in_any_order(cards_in(cards), self.dice):
                further = sketch.giving(seat, card, sketch.hands[seat].playing(trick, card))
                if self.may_come_about(further, seat) and can_go_on(place + 1, trick.after(card)):
                    yield card, further

        @cache
        def can_go_on(place: int, trick: OpenTrick) -> bool:
            """It ignores which losing cards are used up, so that one answer serves for many."""
            return place == len(seats) or any(plays(place, trick, start))

        def from_place(place: int, trick: OpenTrick, sketch: _Sketch) -> Iterator[_Sketch]:
            if place == len(seats):
                yield sketch
                return
            for card, further in plays(place, trick, sketch):
                yield from from_place(place + 1, trick.after(card), further)

        return from_place(0, OpenTrick(number, self.trumps), start)

    def may_come_about(self, sketch: _Sketch, seat: Seat) -> bool:
        """Whether the sketch can still be completed, now that the seat was given a card."""
        self.patience -= 1
        if self.patience < 0:
            raise _OutOfPatienceError
        return self.may_be_legal(sketch, seat) and self.dealer_may_turn_up(sketch)

    def may_be_legal(self, sketch: _Sketch, seat: Seat) -> bool:
        """A card yet to come can only add a duty, unless it is a high one of the suit led."""
        others, plays = sketch.hands[seat]
        for trick, card in plays:
            if not trick.allows(card, others, self.readings):
                excused = others | highest(sketch.free & trick.led)
                if not trick.allows(card, excused, self.readings):
                    return False
                if how_many(others) == self.position.held_after(trick.number, seat):
                    return False
            others |= SET_OF[card]
        return True

    def dealer_may_turn_up(self, sketch: _Sketch) -> bool:
        position = self.position
        turnable = SET_OF[position.turned] if position.turned else self.trumps
        exchanged = position.exchanged.get(position.dealer)
        may_have_discarded = exchanged != 0 and position.dealer not in position.sitting_out
        if may_have_discarded and sketch.free & turnable:
            return True
        held = sketch.hands[position.dealer].cards
        may_hold = held | sketch.free if how_many(held) < HAND_SIZE else held
        return exchanged != HAND_SIZE and bool(may_hold & turnable)


def _given(position: Position) -> _Sketch:
    hands = [_Hand(card_set(position.hands.get(seat, ()))) for seat in range(position.players)]
    trick = OpenTrick(position.trick_number, ALL_OF[position.trump])
    for move in position.trick:
        if isinstance(move, Play):
            hands[move.seat] = hands[move.seat].playing(trick, move.card)
            trick = trick.after(move.card)
    leaders = [position.first_leader, *position.winners]
    if position.trick:
        leaders[-1] = position.trick[0].seat
    return _Sketch(ALL_CARDS & ~card_set(position.named_cards()), tuple(hands), tuple(leaders))


def _nothing_to_turn_up(position: Position) -> Impossible:
    if position.turned:
        return Impossible("turned-is-dealers", card=position.turned)
    is_any_left = ALL_OF[position.trump] & ~card_set(position.named_cards())
    return Impossible("dealer-lacks-trump" if is_any_left else "no-trump-left")


def _before_the_first_lead(position: Position, found: _Sketch) -> Position:
    hands = {seat: cards_in(hand.cards) for seat, hand in enumerate(found.hands)}
    return replace(position, hands=hands, trick=(), winners=(), passed=())


def _moves(position: Position, found: _Sketch) -> Iterator[Play | Pass]:
    played = [{trick.number: card for trick, card in hand.plays} for hand in found.hands]
    for number, leader in enumerate(found.leaders[:-1], 1):
        for seat in position.order(leader or 0):
            yield Play(seat, played[seat][number]) if number in played[seat] else Pass(seat)
    yield from position.trick
