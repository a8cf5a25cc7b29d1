"""The family `ranks`: for every pair of ranks in every suit, which beats and which takes."""

from collections.abc import Collection, Iterator
from functools import partial
from itertools import chain, combinations, permutations, product
from random import Random
from typing import NamedTuple

from hahn_ref.game import (
    DECK,
    HAND_SIZE,
    RANKS,
    SUITS,
    Card,
    Cards,
    Options,
    Play,
    Rule,
    Suit,
    suit_of,
)
from hahn_ref.game.fields import Setup
from hahn_ref.game.steps import round_after
from hahn_ref.protocol.messages import Hello
from hahn_ref.script.case import Case
from hahn_ref.script.position import Position
from hahn_ref.script.random_play import RandomPlay
from hahn_ref.suite.generated.making import generated_case, reach


class Duel(NamedTuple):
    """The first card of `hand` is played to `trick`, if it may be."""

    name: str
    title: str
    duty: Rule
    trump: Suit
    trick: Cards
    hand: Cards


def cases(hello: Hello, suits: Collection[Suit] = SUITS) -> Iterator[Case]:
    usual = hello.usual
    duels = chain(_plain_suit(), _across_suits(), _trumps_led(usual), _two_trumping())
    for number, duel in enumerate(duels):
        tables = [players for players in hello.players if players > len(duel.trick)]
        if tables and suit_of(duel.trick[-1]) in suits:
            name, rules = f"ranks/{duel.name}", (Rule.RANK, duel.duty, Rule.TRICK_WINNER)
            setup, write = Setup(tables[0], number % tables[0]), partial(_write, duel)
            yield generated_case(hello, name, duel.title, rules, setup, write, usual)


def _plain_suit() -> Iterator[Duel]:
    for number, (lead, card) in enumerate(_pairs()):
        trump = _another_suit(suit_of(lead), number)
        title = f"{card} against {lead} in a plain suit"
        hand = (card, *_foil(lead, card))
        name = f"plain/{card}-on-{lead}"
        yield Duel(name, title, Rule.MUST_BEAT, trump, (lead,), hand)


def _trumps_led(reading: Options) -> Iterator[Duel]:
    own_highest = reading.trump_lead == "highest"
    duty = Rule.HIGHEST_TRUMP if own_highest else Rule.MUST_BEAT
    for lead, card in _pairs():
        title = f"{card} against {lead} in trumps"
        hand = (card,) if own_highest else (card, *_foil(lead, card))
        name = f"trumps/{card}-on-{lead}"
        yield Duel(name, title, duty, suit_of(lead), (lead,), hand)
    for suit, (low, high) in product(SUITS, combinations(RANKS, 2)) if own_highest else ():
        lead = next(rank for rank in RANKS if rank not in (low, high)) + suit
        name, hand = f"highest/{high}{suit}-over-{low}{suit}", (high + suit, low + suit)
        yield Duel(name, f"{high} is the higher of two trumps", duty, suit, (lead,), hand)


def _two_trumping() -> Iterator[Duel]:
    for number, (first, card) in enumerate(_pairs()):
        trump = suit_of(first)
        lead = RANKS[number % len(RANKS)] + _another_suit(trump, number // len(RANKS))
        name, title = f"trumping/{card}-on-{first}", f"{card} against {first}, both trumping"
        hand = (card, *_foil(first, card))
        yield Duel(name, title, Rule.OVERTRUMP, trump, (lead, first), hand)


def _across_suits() -> Iterator[Duel]:
    suits = list(permutations(SUITS, 3))
    for number, (led, rank) in enumerate(product(RANKS, RANKS)):
        lead_suit, trump, other = suits[number % len(suits)]
        lead = led + lead_suit
        for kind, duty, card in (
            ("trump", Rule.MUST_TRUMP, rank + trump),
            ("discard", Rule.FREE_DISCARD, rank + other),
        ):
            title = f"The {kind} {card} against {lead}"
            yield Duel(f"{kind}/{card}-on-{lead}", title, duty, trump, (lead,), (card,))


def _pairs() -> Iterator[tuple[Card, Card]]:
    return ((a + suit, b + suit) for suit in SUITS for a, b in permutations(RANKS, 2))


def _another_suit(suit: Suit, number: int) -> Suit:
    return [other for other in SUITS if other != suit][number % 3]


def _foil(to_beat: Card, card: Card) -> Cards:
    """A second card of the suit, such that the legal cards tell whether `card` is the higher."""
    suit = [rank + suit_of(card) for rank in RANKS]
    lower = [other for other in suit[: suit.index(to_beat)] if other != card]
    higher = [other for other in suit[suit.index(to_beat) + 1 :] if other != card]
    return tuple(lower[:1] or (higher[-1:] if to_beat == suit[0] else ()))


def _write(duel: Duel, play: RandomPlay) -> None:
    reach(play, partial(_position, duel, play.match.players, play.match.dealer, play.rng))
    play.attempt(Play(play.seat, duel.hand[0]))
    if play.match.trick:
        play.finish_trick()


def _position(duel: Duel, players: int, dealer: int, rng: Random) -> Position:
    named, suits = (*duel.trick, *duel.hand), (duel.trump, suit_of(duel.trick[0]))
    idle = [card for card in DECK if card[-1] not in suits and card not in named]
    hand = (*duel.hand, *rng.sample(idle, HAND_SIZE - len(duel.hand)))
    *before, seat = round_after(dealer, players)[: len(duel.trick) + 1]
    return Position(players, dealer, duel.trump, {seat: hand}, tuple(map(Play, before, duel.trick)))
