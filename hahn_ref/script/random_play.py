"""Seeded play with the reference, and the wrong steps that a careless engine might let through."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from random import Random
from typing import TypeAlias

from hahn_ref.game import (
    DECK,
    HAND_SIZE,
    Cards,
    Deal,
    Exchange,
    Match,
    Move,
    Pass,
    Phase,
    Play,
    Seat,
    Step,
    shuffled_deck,
)
from hahn_ref.game.chance import with_restock
from hahn_ref.script.recorder import Recorder

WrongSteps: TypeAlias = Callable[[Match, Random], Iterator[Step]]
"""Gives steps of one kind. Some of them may be legal: the reference decides."""

_NOT_OF_THIS_DECK = ("2C", "3D", "4H", "5S")


def out_of_phase(match: Match, rng: Random) -> Iterator[Step]:
    yield Deal(DECK)
    yield Deal(DECK[1:])  # breaks `deck` too, but `phase` is named first
    for seat in (_seat_to_act(match), rng.randrange(match.players)):
        hand = _hand(match, seat)
        yield Exchange(seat)
        yield Exchange(seat, hand[:1])
        yield Play(seat, rng.choice(hand))
        yield Pass(seat)


def out_of_turn(match: Match, rng: Random) -> Iterator[Step]:
    to_act = _seat_to_act(match)
    for seat in range(match.players):
        if seat != to_act:
            yield Exchange(seat)
            yield Play(seat, rng.choice(_hand(match, seat)))
            yield Pass(seat)
    other = (to_act + rng.randrange(1, match.players)) % match.players
    yield Play(other, rng.choice(match.legal_cards or DECK))
    yield Exchange(other, _hand(match, to_act)[:1])


def with_cards_not_held(match: Match, rng: Random) -> Iterator[Step]:
    seat = _seat_to_act(match)
    view, hand = match.view(seat), _hand(match, seat)
    played = [move for trick in view.finished for move in trick.moves if isinstance(move, Play)]
    elsewhere = [
        *(cards for other, cards in enumerate(match.hands) if other != seat),
        match.stock[:1],
        match.stock,
        match.trick,
        view.discards,
        [play.card for play in played if play.seat == seat],
        [play.card for play in played if play.seat != seat],
        [view.turned] if view.turned else [],
        _NOT_OF_THIS_DECK,
    ]
    for card in (rng.choice(cards) for cards in elsewhere if cards):
        if match.legal_cards:
            yield Play(seat, card)
        else:
            mixed = [card, *rng.sample(hand, rng.randrange(len(hand)))]
            yield Exchange(seat, tuple(rng.sample(mixed, len(mixed))))
    if not match.legal_cards:
        yield Exchange(seat, hand[:1] * 2)
        yield Exchange(seat, (*hand[:2], hand[0]))
        yield Exchange(seat, (*hand, hand[-1]))


def against_the_duties(match: Match, rng: Random) -> Iterator[Step]:
    seat = _seat_to_act(match)
    hand = _hand(match, seat)
    if match.legal_cards:
        yield from (Play(seat, card) for card in hand)
    else:
        counts = range(match.max_exchange + 1, len(hand) + 1)
        yield from (Exchange(seat, tuple(rng.sample(hand, count))) for count in counts)
    yield Pass(seat)


def bad_decks(match: Match, rng: Random) -> Iterator[Step]:
    if match.turn is not None:
        return
    deck = tuple(rng.sample(DECK, len(DECK)))
    yield Deal(())
    yield Deal(deck[:-1])
    yield Deal(deck[: HAND_SIZE * match.players])
    yield Deal((*deck, deck[0]))
    yield Deal((*deck, rng.choice(_NOT_OF_THIS_DECK)))
    for place in (0, rng.randrange(1, 10), rng.randrange(25, 35), 35):  # in a hand, in the stock
        for card in (deck[place - 1], rng.choice(_NOT_OF_THIS_DECK)):
            yield Deal((*deck[:place], card, *deck[place + 1 :]))


WRONG_STEPS: tuple[WrongSteps, ...] = (
    out_of_phase,
    bad_decks,
    out_of_turn,
    with_cards_not_held,
    against_the_duties,
)


def _seat_to_act(match: Match) -> Seat:
    return (match.dealer + 1) % match.players if match.turn is None else match.turn


def _hand(match: Match, seat: Seat) -> Cards:
    """A seat that has no cards is given any."""
    return (match.hands and match.hands[seat]) or DECK[:2]


@dataclass(frozen=True, slots=True)
class Tendencies:
    """How likely a random player is to do each of these at a turn, from 0 to 1."""

    to_pass: float = 0.0
    to_examine: float = 0.0  # try every card that the duties forbid
    to_stray: float = 0.0  # try some other wrong step
    to_drain_stock: float = 0.0


class RandomPlay(Recorder):
    def __init__(self, match: Match, rng: Random, tendencies: Tendencies | None = None) -> None:
        super().__init__(match)
        self.rng = rng
        self.tendencies = tendencies or Tendencies()

    @property
    def seat(self) -> Seat:
        """The seat to act, in the middle of a deal."""
        return _seat_to_act(self.match)

    def deal(self) -> None:
        self.attempt(Deal(shuffled_deck(self.rng)))

    def take(self, step: Step) -> None:
        super().take(with_restock(self.match, step, self.rng))

    def take_all(self, steps: Iterable[Step]) -> None:
        """The steps must be legal, and draw no more cards than the stock holds."""
        take = super().take
        for step in steps:
            take(step)

    def discard(self, count: int) -> None:
        """The seat to act exchanges so many of its cards."""
        self.take(Exchange(self.seat, tuple(self.rng.sample(self.match.hands[self.seat], count))))

    def deals(self, most: int) -> int:
        """Gives the number of deals played, which is fewer if the match ends."""
        for played in range(1, most + 1):
            self.deal()
            self.finish_deal()
            if self.rng.random() < 4 * self.tendencies.to_stray:
                self.stray()
            if self.match.phase is Phase.OVER:
                return played
        return most

    def finish_deal(self) -> None:
        self.play_until(lambda _: False)

    def finish_trick(self) -> None:
        """Plays out the trick under way or, before the lead, the one to come."""
        tricks = sum(self.match.tricks)
        self.play_until(lambda match: sum(match.tricks) > tricks)

    def play_until(self, reached: Callable[[Match], bool]) -> None:
        """Plays until something is reached, or else until the deal ends."""
        rng, tendencies = self.rng, self.tendencies
        while (seat := self.match.turn) is not None and not reached(self.match):
            chance = rng.random()
            if chance < tendencies.to_examine:
                self.try_forbidden_moves()
            if 1 - chance <= tendencies.to_stray:
                self.stray()
            passes = rng.random() < tendencies.to_pass and self.match.may_pass
            self.take(Pass(seat) if passes else self.move_of(seat))

    def move_of(self, seat: Seat) -> Move:
        """A legal move that is not a pass."""
        match, rng = self.match, self.rng
        if cards := match.legal_cards:
            return Play(seat, rng.choice(cards))
        most = match.max_exchange
        count = most if rng.random() < self.tendencies.to_drain_stock else rng.randint(0, most)
        return Exchange(seat, tuple(rng.sample(match.hands[seat], count)))

    def stray(self) -> None:
        if steps := list(self.rng.choice(WRONG_STEPS)(self.match, self.rng)):
            self.attempt_if_illegal(self.rng.choice(steps))

    def try_wrong_steps(self, kind: WrongSteps) -> None:
        for step in kind(self.match, self.rng):
            self.attempt_if_illegal(step)

    def try_every_wrong_step(self) -> None:
        for kind in WRONG_STEPS:
            self.try_wrong_steps(kind)
