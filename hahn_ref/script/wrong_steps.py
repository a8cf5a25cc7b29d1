"""Steps that a careless engine might let through. Some may be legal: the reference decides."""

from collections.abc import Callable, Iterator
from random import Random
from typing import TypeAlias

from hahn_ref.game import DECK, HAND_SIZE, Cards, Deal, Exchange, Match, Pass, Play, Seat, Step

Kind: TypeAlias = Callable[[Match, Random], Iterator[Step]]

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


KINDS: tuple[Kind, ...] = (
    out_of_phase,
    bad_decks,
    out_of_turn,
    with_cards_not_held,
    against_the_duties,
)


def _seat_to_act(match: Match) -> Seat:
    return (match.dealer + 1) % match.players if match.turn is None else match.turn


def _hand(match: Match, seat: Seat) -> Cards:
    """Or any cards, for a seat that has none."""
    return (match.hands and match.hands[seat]) or DECK[:2]
