"""The deal and the turned trump at every table, and every exchange against every stock."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import product
from typing import NamedTuple

from hahn_ref.game import DECK, HAND_SIZE, RANKS, SUITS, Card, Exchange, Phase, Rule, Seat
from hahn_ref.game.fields import Setup
from hahn_ref.game.steps import round_after
from hahn_ref.script.builder import build_deal
from hahn_ref.script.case import Case
from hahn_ref.script.dice import Dice
from hahn_ref.script.position import Position
from hahn_ref.script.random_play import RandomPlay
from hahn_ref.suite.generated.covering import Pool
from hahn_ref.suite.generated.scope import Scope
from hahn_ref.suite.generated.spots import SHARE_OF_LATER_DEALS


class Draw(NamedTuple):
    players: int
    dealer: Seat
    seat: Seat
    stock: int
    cards: int
    later_deal: bool


def cases(scope: Scope) -> Iterator[Case]:
    if scope.is_usual:
        yield from _turned_trumps(scope)
    depth, draws = scope.depth(), _draws(scope.tables)
    short = draws.cover(depth, "short stock", lambda draw: draw.stock <= HAND_SIZE + 1)
    for draw in sorted({*draws.cover(depth, "exchange"), *short}):
        yield scope.case(
            f"exchange/{draw.cards}-from-a-stock-of-{draw.stock}/"
            f"{draw.players}-players-dealer-{draw.dealer}-seat-{draw.seat}",
            f"Exchanging {draw.cards} with {draw.stock} in the stock",
            (Rule.EXCHANGE, Rule.STOCK_LIMIT if draw.stock <= HAND_SIZE else Rule.EXCHANGE_ORDER),
            Setup(draw.players, draw.dealer),
            partial(_exchange, draw),
            later_deal=draw.later_deal,
            low_score=1,
        )


def _turned_trumps(scope: Scope) -> Iterator[Case]:
    """Every card is turned up at least once, and every suit by every dealer."""
    count = max(len(scope.seatings), len(RANKS))
    for number, suit, fate in product(range(count), SUITS, ("kept", "discarded")):
        players, dealer = scope.seatings[number % len(scope.seatings)]
        turned = RANKS[number % len(RANKS)] + suit
        yield scope.case(
            f"deal/{turned}-turned-and-{fate}/{players}-players-dealer-{dealer}",
            f"The turned {turned} makes trumps, and is {fate}",
            (Rule.DEAL, Rule.TRUMP, Rule.FIRST_LEAD, Rule.START_SCORE),
            Setup(players, dealer),
            partial(_turn_up, turned, fate == "discarded"),
            from_the_start=True,
        )


def _turn_up(turned: Card, discarded: bool, play: RandomPlay) -> None:
    players, dealer = play.match.players, play.match.dealer
    position = Position(players, dealer, turned[-1], {dealer: (turned,)}, turned=turned)
    play.attempt(build_deal(position, play.rng))
    play.examine()
    while play.match.turn not in (dealer, None):
        play.attempt(Exchange(play.match.turn or 0))
    others = [card for card in play.match.hands[dealer] if card != turned]
    discards = [turned] * discarded + others[: play.rng.randrange(len(others) + 1)]
    play.attempt(Exchange(dealer, tuple(discards)))
    play.examine()
    play.finish_trick()


@cache
def _draws(tables: tuple[int, ...]) -> Pool[Draw]:
    rng, draws = Dice("draws"), []
    for players in tables:
        full = len(DECK) - HAND_SIZE * players
        for dealer, before in product(range(players), repeat=2):
            seat = round_after(dealer, players)[before]
            for stock in range(max(0, full - HAND_SIZE * before), full + 1):
                for cards in range(min(stock, HAND_SIZE) + 1):
                    later = rng.random() < SHARE_OF_LATER_DEALS
                    draws.append(Draw(players, dealer, seat, stock, cards, later))
    return Pool(draws, also=lambda draw: (draw.players, draw.stock, draw.cards))


def draw_down(play: RandomPlay, last: Seat, stock: int) -> None:
    """Those before the seat `last` exchange, and leave it so many cards in the stock."""
    while (seat := play.match.turn or 0) != last:
        surplus = len(play.match.stock) - stock
        others_can_take = HAND_SIZE * ((last - seat) % play.match.players - 1)
        count = play.rng.randint(max(0, surplus - others_can_take), min(HAND_SIZE, surplus))
        play.attempt(Exchange(seat, play.match.hands[seat][:count]))


def _exchange(draw: Draw, play: RandomPlay) -> None:
    seat = draw.seat
    play.deal()
    draw_down(play, seat, draw.stock)
    play.examine()
    hand = play.rng.sample(play.match.hands[seat], HAND_SIZE)
    for too_many in range(draw.stock + 2, HAND_SIZE + 1):
        play.attempt_if_illegal(Exchange(seat, tuple(hand[:too_many])))
    play.attempt(Exchange(seat, tuple(hand[: draw.cards])))
    play.try_forbidden_moves()
    play.play_until(lambda match: match.phase is Phase.PLAY)
