"""The families `deal`, `exchange` and `reshuffle`: all that comes before the first trick."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from itertools import product
from math import ceil

from hahn_ref.game import (
    DECK,
    HAND_SIZE,
    RANKS,
    SUITS,
    Card,
    Exchange,
    Pass,
    Phase,
    Rule,
    Seat,
    round_after,
)
from hahn_ref.game.fields import Setup
from hahn_ref.protocol.messages import Hello
from hahn_ref.script.builder import build_deal
from hahn_ref.script.case import Case
from hahn_ref.script.dice import Dice
from hahn_ref.script.position import Position
from hahn_ref.script.random_play import RandomPlay, with_cards_not_held
from hahn_ref.suite.generated.making import (
    OF_THE_TRICKS,
    Topic,
    generated_case,
    seatings,
    usual_but,
)
from hahn_ref.suite.generated.spots import Spot, Stock


def cases(hello: Hello) -> Iterator[Case]:
    yield from _turned_trumps(hello)
    yield from _draws(hello)
    for topic in _TOPICS:
        yield from topic.cases(hello)


def _turned_trumps(hello: Hello) -> Iterator[Case]:
    """Every card is turned up at least once, and every suit by every dealer."""
    tables = seatings(hello)
    count = max(len(tables), len(RANKS))
    for number, suit, fate in product(range(count), SUITS, ("kept", "discarded")):
        players, dealer = tables[number % len(tables)]
        turned = RANKS[number % len(RANKS)] + suit
        yield generated_case(
            hello,
            f"deal/{turned}-turned-and-{fate}/{players}-players-dealer-{dealer}",
            f"The turned {turned} makes trumps, and is {fate}",
            (Rule.DEAL, Rule.TRUMP, Rule.FIRST_LEAD, Rule.START_SCORE),
            Setup(players, dealer),
            partial(_turn_up, turned, fate == "discarded"),
        )


def _turn_up(turned: Card, discarded: bool, play: RandomPlay) -> None:
    players, dealer = play.match.players, play.match.dealer
    position = Position(players, dealer, turned[-1], {dealer: (turned,)}, turned=turned)
    play.take(build_deal(position, play.rng))
    play.examine()
    play.take_all(map(Exchange, round_after(dealer, players)[:-1]))
    others = [card for card in play.match.hands[dealer] if card != turned]
    discards = others[: play.rng.randint(0, len(others))]
    play.take(Exchange(dealer, (turned, *discards) if discarded else tuple(discards)))
    play.examine()
    play.finish_trick()


def _draws(hello: Hello) -> Iterator[Case]:
    """At each table, every size of the stock meets every number of discards."""
    rng, reshuffling = Dice("draws"), usual_but(hello, "short_stock", "reshuffle")
    for players in hello.players:
        full = len(DECK) - HAND_SIZE * players
        stocks = range(max(0, full - HAND_SIZE * (players - 1)), full + 1)
        for stock, cards in product(stocks, range(HAND_SIZE + 1)):
            dealer = rng.randrange(players)
            seat = rng.choice(round_after(dealer, players)[ceil((full - stock) / HAND_SIZE) :])
            family = "exchange" if cards <= stock else "reshuffle"
            if family == "exchange" or reshuffling:
                yield generated_case(
                    hello,
                    f"{family}/{cards}-from-a-stock-of-{stock}/{players}-players",
                    f"Exchanging {cards} with {stock} in the stock",
                    (
                        Rule.EXCHANGE,
                        Rule.STOCK_LIMIT if stock <= HAND_SIZE else Rule.EXCHANGE_ORDER,
                    ),
                    Setup(players, dealer),
                    partial(_draw, seat, stock, cards),
                    reshuffling if family == "reshuffle" else None,
                )


def _draw(seat: Seat, stock: int, cards: int, play: RandomPlay) -> None:
    """Those before the seat leave it just that stock."""
    play.deal()
    while (other := play.seat) != seat:
        surplus = len(play.match.stock) - stock
        the_rest_can_take = HAND_SIZE * ((seat - other) % play.match.players - 1)
        play.discard(play.rng.randint(max(0, surplus - the_rest_can_take), min(HAND_SIZE, surplus)))
    play.examine()
    for too_many in range(stock + 2, HAND_SIZE + 1):
        play.attempt_if_illegal(Exchange(seat, play.match.hands[seat][:too_many]))
    play.discard(cards)
    play.try_forbidden_moves()
    play.play_until(lambda match: match.phase is Phase.PLAY)


def deal_and_exchange(
    spot: Spot, out: Collection[Seat], at_each_turn: Callable[[], object], play: RandomPlay
) -> None:
    """The seats that are not `out` draw so as to leave the spot's stock."""
    _deal_the_ace(spot, play)
    counts = spot.exchanged(out, play.rng)
    while play.match.phase is Phase.EXCHANGE:
        at_each_turn()
        play.take(Pass(play.seat) if play.seat in out else _trumps_first(counts[play.seat], play))


def _deal_the_ace(spot: Spot, play: RandomPlay) -> None:
    position = Position(spot.players, spot.dealer, spot.trump, {spot.seat: ("A" + spot.trump,)})
    play.take(build_deal(position, play.rng))


def _trumps_first(count: int, play: RandomPlay) -> Exchange:
    """An exchange of the cards that an engine might cling to: the trump ace and the turned card."""
    hand, view = play.rng.sample(play.match.hands[play.seat], HAND_SIZE), play.match.view(play.seat)
    hand.sort(key=lambda card: (card != f"A{view.trump}", card != view.turned))
    return Exchange(play.seat, tuple(hand[:count]))


def _exchange(spot: Spot, play: RandomPlay) -> None:
    """A card too many is asked for just once, as a second refusal might undo the harm."""
    deal_and_exchange(spot, spot.sitting_out, play.examine, play)


def _reshuffle(spot: Spot, play: RandomPlay) -> None:
    """Players take more than the stock holds. If it is to be empty, one first takes just that."""
    _deal_the_ace(spot, play)
    while play.match.phase is Phase.EXCHANGE:
        seat, stock = play.seat, len(play.match.stock)
        if seat == spot.seat:
            play.try_wrong_steps(with_cards_not_held)
        count = play.rng.randint(min(HAND_SIZE, stock + 1), HAND_SIZE)
        if spot.stock is Stock.EMPTY and spot.players == 5 and 0 < stock < HAND_SIZE:
            count = stock
        play.take(Pass(seat) if seat in spot.sitting_out else _trumps_first(count, play))
    play.examine()
    play.finish_trick()


def finds_the_stock(stock: Stock, spot: Spot) -> bool:
    """Whether the stock is to be short or empty, and can be so by the time that the seat draws."""
    least = len(DECK) - HAND_SIZE * (spot.players + spot.draws_before)
    return spot.stock is stock and least <= (0 if stock is Stock.EMPTY else HAND_SIZE - 1)


def _reshuffling(name: str, title: str, fits: Callable[[Spot], bool]) -> Topic:
    rules, needs = (Rule.STOCK_LIMIT, Rule.EXCHANGE), {"short_stock": "reshuffle"}
    return Topic(f"reshuffle/{name}", title, rules, _reshuffle, fits, needs, OF_THE_TRICKS)


_TOPICS = (
    Topic(
        "exchange/all-draw",
        "Everyone draws, and one player discards the trump ace",
        (Rule.EXCHANGE, Rule.EXCHANGE_ORDER),
        _exchange,
        ignoring=OF_THE_TRICKS,
    ),
    Topic(
        "exchange/one-card-too-many",
        "The stock runs down, and each player first asks for a card more than it holds",
        (Rule.STOCK_LIMIT, Rule.EXCHANGE),
        _exchange,
        lambda spot: spot.stock is Stock.SHORT,
        {"short_stock": "limit"},
        OF_THE_TRICKS,
    ),
    _reshuffling("short-stock", "The stock runs short", partial(finds_the_stock, Stock.SHORT)),
    _reshuffling("empty-stock", "The stock runs out", partial(finds_the_stock, Stock.EMPTY)),
    _reshuffling(
        "one-sits-out",
        "The stock runs short, though one player sits out",
        lambda spot: spot.how_many_play == 4 and spot.players == 5 and spot.stock is Stock.SHORT,
    ),
)
