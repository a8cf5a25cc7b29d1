"""The family `refusals`: each kind of wrong step in each phase, and then play to show any harm."""

from collections.abc import Iterator
from functools import partial

from hahn_ref.game import DECK, RANKS, Card, Exchange, Play, Rule, round_after
from hahn_ref.game.fields import Setup
from hahn_ref.protocol.messages import Hello
from hahn_ref.script.builder import build_deal
from hahn_ref.script.case import Case
from hahn_ref.script.decks import with_cards
from hahn_ref.script.position import Position
from hahn_ref.script.random_play import RandomPlay
from hahn_ref.suite.generated.dealing import deal_and_exchange, finds_the_stock
from hahn_ref.suite.generated.making import OF_THE_TRICKS, Topic, generated_case, reach
from hahn_ref.suite.generated.spots import Spot, Stock

_IN_A_DEAL = (Rule.PHASE, Rule.TURN, Rule.OWN_CARD)
_CARD = "10C"
_SPELLINGS = {"lower-case": "10c", "t-for-ten": "TC", "leading-zero": "010C", "space": "10C "}


def cases(hello: Hello) -> Iterator[Case]:
    for topic in _TOPICS:
        yield from topic.cases(hello)
    for name, spelling in _SPELLINGS.items():
        yield generated_case(
            hello,
            f"refusals/misspelt/{name}",
            f'"{spelling}" is not taken for {_CARD}',
            (Rule.DECK, Rule.OWN_CARD),
            Setup(hello.players[0]),
            partial(_misspell, spelling),
        )


def _misspell(spelling: Card, play: RandomPlay) -> None:
    """It is tried in the deck, as a discard and as a lead, where the right spelling would do."""
    players = play.match.players
    deal = build_deal(Position(players, 0, "H", {0: ("AH",), 1: (_CARD,)}), play.rng)
    play.attempt_all([with_cards(deal, {_CARD: spelling}), deal, Exchange(1, (spelling,))])
    play.take_all(map(Exchange, round_after(0, players)))
    play.attempt_all([Play(1, spelling), Play(1, _CARD)])


def _before_the_deal(_: Spot, play: RandomPlay) -> None:
    play.try_every_wrong_step()
    play.deal()
    play.finish_trick()


def _in_the_exchange(spot: Spot, play: RandomPlay) -> None:
    def at_each_turn() -> None:
        if play.seat in (spot.seat, spot.dealer):
            play.try_every_wrong_step()

    deal_and_exchange(spot, spot.sitting_out, at_each_turn, play)
    play.examine()


def _follows_one_who_sits_out(spot: Spot) -> bool:
    return spot.draws_before < round_after(spot.dealer, spot.players).index(spot.seat)


def _in_a_trick(trumps_led: bool, spot: Spot, play: RandomPlay) -> None:
    led, rng = spot.trump if trumps_led else spot.plain, play.rng

    def position() -> Position:
        lead = rng.choice(RANKS) + led
        others = rng.sample([card for card in DECK if card != lead], max(0, spot.cards_before - 1))
        return spot.position((lead, *others), (), rng)

    reach(play, position)
    play.try_every_wrong_step()
    play.finish_trick()


_TOPICS = (
    Topic(
        "refusals/before-the-deal",
        "Only a whole deck is taken between deals",
        (Rule.PHASE, Rule.DECK),
        _before_the_deal,
        ignoring=(*OF_THE_TRICKS, "passes", "seat", "is_dealer", "trump", "stock", "points"),
    ),
    Topic(
        "refusals/in-the-exchange",
        "Wrong steps in the exchange",
        (*_IN_A_DEAL, Rule.EXCHANGE),
        _in_the_exchange,
        ignoring=OF_THE_TRICKS,
    ),
    Topic(
        "refusals/after-one-sits-out",
        "Wrong steps in the exchange, once a player has sat out",
        (*_IN_A_DEAL, Rule.EXCHANGE),
        _in_the_exchange,
        _follows_one_who_sits_out,
        ignoring=OF_THE_TRICKS,
    ),
    *(
        Topic(
            f"refusals/{stock}-stock",
            f"Wrong steps by a player who finds the stock {stock}",
            (Rule.STOCK_LIMIT, *_IN_A_DEAL),
            _in_the_exchange,
            partial(finds_the_stock, stock),
            ignoring=OF_THE_TRICKS,
        )
        for stock in (Stock.SHORT, Stock.EMPTY)
    ),
    Topic(
        "refusals/at-the-lead",
        "Wrong steps before a trick is led",
        _IN_A_DEAL,
        partial(_in_a_trick, False),
        lambda spot: spot.place == 1,
        ignoring=("plain", "place"),
    ),
    Topic(
        "refusals/plain-led",
        "Wrong steps in a trick in which players may pass",
        _IN_A_DEAL,
        partial(_in_a_trick, False),
        lambda spot: spot.place > 1,
        {"pass": "card"},
    ),
    Topic(
        "refusals/trumps-led",
        "Wrong steps in a trick of trumps",
        _IN_A_DEAL,
        partial(_in_a_trick, True),
        lambda spot: spot.place > 1 and spot.stock is Stock.AMPLE,  # so that all have discards
        ignoring=("plain",),
    ),
)
