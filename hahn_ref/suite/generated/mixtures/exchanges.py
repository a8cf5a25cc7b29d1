"""Scenes in the exchange: wrong steps at every turn, and players who sit out."""

from collections.abc import Callable
from functools import partial

from hahn_ref.game import HAND_SIZE, Exchange, Pass, Phase, Rule, Seat, round_after
from hahn_ref.script.builder import build_deal
from hahn_ref.script.position import Position
from hahn_ref.script.random_play import RandomPlay
from hahn_ref.suite.generated.mixtures.circumstances import Mix, Scene, Stock

_SITTING_OUT = {"pass": "deal"}


def _exchange(
    mix: Mix, out: tuple[Seat, ...], at_each_turn: Callable[[], object], play: RandomPlay
) -> None:
    """The spot's seat is dealt the trump ace, and discards it if it draws at all."""
    spot, ace = mix.spot, "A" + mix.spot.trump
    position = Position(spot.players, spot.dealer, spot.trump, {spot.seat: (ace,)})
    play.attempt(build_deal(position, play.rng))
    counts = mix.exchanged(out, play.rng)
    while play.match.phase is Phase.EXCHANGE:
        at_each_turn()
        seat = play.match.turn or 0
        hand = sorted(play.match.hands[seat], key=lambda card: (card != ace, play.rng.random()))
        play.take(Pass(seat) if seat in out else Exchange(seat, tuple(hand[: counts[seat]])))


def _wrong_steps(mix: Mix, play: RandomPlay) -> None:
    _exchange(mix, mix.spot.sitting_out, play.try_every_wrong_step, play)
    play.examine()


def _one_card_too_many(mix: Mix, play: RandomPlay) -> None:
    """Just once at each turn, as a second refusal might undo the harm of the first."""
    _exchange(mix, mix.spot.sitting_out, play.examine, play)


def _reshuffle(mix: Mix, play: RandomPlay) -> None:
    """Once the stock is short, a player takes more than it holds, or now and then just that."""
    spot, rng = mix.spot, play.rng
    play.attempt(build_deal(Position(spot.players, spot.dealer, spot.trump), rng))
    while (match := play.match).phase is Phase.EXCHANGE:
        seat, stock = match.turn or 0, min(HAND_SIZE, len(match.stock))
        cards = rng.sample(match.hands[seat], rng.randint(stock, HAND_SIZE))
        play.take(Pass(seat) if seat in spot.sitting_out else Exchange(seat, tuple(cards)))
    play.examine()


def _sit_out(who: Callable[[Mix], list[Seat]], mix: Mix, play: RandomPlay) -> None:
    _exchange(mix, tuple(who(mix)), play.examine, play)
    play.finish_deal()
    play.examine()


def _finds_the_stock_empty(mix: Mix) -> bool:
    spot = mix.spot
    last_two = round_after(spot.dealer, spot.players)[-2:]
    return mix.stock is Stock.EMPTY and spot.players == 5 and spot.seat in last_two


def _others(mix: Mix) -> list[Seat]:
    return round_after(mix.spot.seat, mix.spot.players)[:-1]


SCENES = (
    Scene(
        "wrong-exchanges",
        "Wrong steps at every turn of the exchange",
        (Rule.PHASE, Rule.TURN, Rule.OWN_CARD, Rule.EXCHANGE),
        _wrong_steps,
    ),
    Scene(
        "empty-stock",
        "Wrong steps in an exchange that leaves the last players nothing to draw",
        (Rule.STOCK_LIMIT, Rule.OWN_CARD, Rule.TURN, Rule.PHASE),
        _wrong_steps,
        _finds_the_stock_empty,
    ),
    Scene(
        "one-card-too-many",
        "The stock runs down, and each player first asks for a card more than it holds",
        (Rule.STOCK_LIMIT, Rule.EXCHANGE),
        _one_card_too_many,
        lambda mix: mix.stock is Stock.SHORT,
    ),
    Scene(
        "reshuffle",
        "The stock runs short, and the discards are reshuffled",
        (Rule.STOCK_LIMIT, Rule.EXCHANGE),
        _reshuffle,
        lambda mix: mix.spot.players - len(mix.spot.sitting_out) >= 4,
        later={"short_stock": "reshuffle"},
        twice=True,
    ),
    Scene(
        "neighbours-sit-out",
        "Two neighbours sit out, and the turn passes over both",
        (Rule.PASS, Rule.TURN),
        partial(_sit_out, lambda mix: _others(mix)[:2]),
        lambda mix: mix.spot.players >= 4,
        _SITTING_OUT,
    ),
    Scene(
        "first-two-sit-out",
        "The two on the dealer's left sit out, and the first lead passes over both",
        (Rule.FIRST_LEAD, Rule.PASS),
        partial(_sit_out, lambda mix: _others(mix)[:2]),
        lambda mix: mix.spot.players >= 4 and mix.spot.seat == mix.spot.dealer,
        _SITTING_OUT,
    ),
    Scene(
        "walkover",
        "All but one sit out",
        (Rule.WALKOVER, Rule.NEXT_DEALER),
        partial(_sit_out, _others),
        lambda mix: mix.points != "low",
        _SITTING_OUT,
    ),
)
