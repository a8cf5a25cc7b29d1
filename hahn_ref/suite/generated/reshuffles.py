"""With short_stock=reshuffle: every exchange of more cards than the stock holds."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import product
from typing import NamedTuple

from hahn_ref.game import DECK, HAND_SIZE, Exchange, Pass, Phase, Rule, Seat, round_after
from hahn_ref.game.fields import Setup
from hahn_ref.script import wrong_steps
from hahn_ref.script.case import Case
from hahn_ref.script.random_play import RandomPlay
from hahn_ref.suite.generated.covering import Pool
from hahn_ref.suite.generated.dealing import draw_down
from hahn_ref.suite.generated.scope import Scope


class Shortage(NamedTuple):
    players: int
    dealer: Seat
    seat: Seat
    stock: int
    cards: int
    first_sits_out: bool
    later_deal: bool


def cases(scope: Scope) -> Iterator[Case]:
    if scope.reading.short_stock != "reshuffle":
        return
    shortages = _shortages(scope.tables, may_sit_out=scope.reading.pass_ == "deal")
    for shortage in shortages.cover(scope.depth("short_stock", also=["pass"]), "reshuffle"):
        players, dealer, seat, stock, cards, first_sits_out, later_deal = shortage
        yield scope.case(
            f"reshuffle/{cards}-from-a-stock-of-{stock}/{players}-players-dealer-{dealer}"
            f"-seat-{seat}" + "-after-a-pass" * first_sits_out,
            f"Exchanging {cards} with {stock} in the stock, so that the discards are reshuffled",
            (Rule.STOCK_LIMIT, Rule.EXCHANGE),
            Setup(players, dealer),
            partial(_run_short, shortage),
            later_deal=later_deal,
        )


@cache
def _shortages(tables: tuple[int, ...], may_sit_out: bool) -> Pool[Shortage]:
    seatings = [(n, *pair) for n in tables for pair in product(range(n), repeat=2)]
    shortages = []
    for (players, dealer, place), sits_out in product(seatings, sorted({False, may_sit_out})):
        seat = round_after(dealer, players)[place]
        least = len(DECK) - HAND_SIZE * (players + place - sits_out)
        for stock in range(max(0, least), HAND_SIZE):
            for cards, later in product(range(stock + 1, HAND_SIZE + 1), (False, True)):
                shortages.append(Shortage(players, dealer, seat, stock, cards, sits_out, later))
    return Pool(shortages)


def _run_short(shortage: Shortage, play: RandomPlay) -> None:
    """Whoever comes after takes five cards, so the stock often runs short a second time."""
    play.deal()
    if shortage.first_sits_out:
        play.attempt(Pass(play.match.turn or 0))
    draw_down(play, shortage.seat, shortage.stock)
    play.examine()
    play.try_wrong_steps(wrong_steps.with_cards_not_held)
    count = shortage.cards
    while play.match.phase is Phase.EXCHANGE:
        seat = play.match.turn or 0
        play.attempt(Exchange(seat, tuple(play.rng.sample(play.match.hands[seat], count))))
        count = HAND_SIZE
    play.finish_trick()
