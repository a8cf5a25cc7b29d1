"""The families `match` and `widths`: deal after deal, and numbers that outgrow their bits."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

from hahn_ref.game import TRICKS_A_DEAL, Phase, Rule, Seat
from hahn_ref.game.fields import Setup
from hahn_ref.protocol.messages import Hello
from hahn_ref.script.case import Case
from hahn_ref.script.random_play import RandomPlay, Tendencies, out_of_phase
from hahn_ref.suite.fitting.routes import EarlierDeal, is_affordable, steps_of_deal
from hahn_ref.suite.generated.making import OF_THE_TRICKS, Topic, generated_case
from hahn_ref.suite.generated.spots import Spot

_TENDENCIES = Tendencies(to_pass=0.15, to_examine=0.4, to_stray=0.08, to_drain_stock=0.3)
_OF_THE_DEAL = ("passes", "seat", "is_dealer", "trump", "stock", "points", "earlier_deals")
_LEFT_TO_CHANCE = (*OF_THE_TRICKS, *_OF_THE_DEAL)
_OF_A_MATCH = (Rule.NEXT_DEALER, Rule.TRUMP, Rule.TRICK_WINNER, Rule.CROW, Rule.START_SCORE)
_LONG_MATCH = 16  # deals
_MANY_DEALS = 260  # more than one byte can count
_ODD_STAKE = 99_999_999  # a 32-bit float would round it
_DEBT = 50  # points, which at that stake come to more than 32 bits
_BITS_DEMANDED = 16  # the protocol asks for no scores beyond a plain `int`
_WIDE_SCORES = "The engine cannot hold a score of more than {} bits."
_WIDE_STAKE = "The engine cannot hold a stake of more than 32 bits."


def cases(hello: Hello) -> Iterator[Case]:
    for players in hello.players:
        name, title = (
            f"match/{_LONG_MATCH}-deals/{players}-players",
            f"{_LONG_MATCH} deals in a row",
        )
        setup = Setup(players, stake=10)
        yield generated_case(hello, name, title, _OF_A_MATCH, setup, partial(_play, _LONG_MATCH))
    yield from _ROUND_OF_DEALERS.cases(hello)
    for case in _SHORT_MATCH.cases(hello):
        if "scores" not in hello.fixed or is_affordable(case.id, hello.usual):
            yield case
    if "stake" not in hello.fixed:
        yield from _wide_amounts(hello)
    if "scores" not in hello.fixed:
        yield from _wide_scores(hello)
    yield _many_deals(hello)


def _play(deals: int, play: RandomPlay) -> None:
    play.tendencies = _TENDENCIES
    play.deals(deals)
    play.examine()
    play.try_wrong_steps(out_of_phase)


def _with_few_points(_: Hello, spot: Spot, rng: Random) -> Setup:
    return Setup(spot.players, spot.dealer, rng.randint(2, 50), (rng.randint(3, 6),) * spot.players)


_ROUND_OF_DEALERS = Topic(
    "match/round-of-dealers",
    "Everyone deals, and the first dealer deals again",
    _OF_A_MATCH,
    lambda spot, play: _play(spot.players + 1, play),
    ignoring=_LEFT_TO_CHANCE,
)
_SHORT_MATCH = Topic(
    "match/from-a-few-points",
    "A short match from a few points",
    (Rule.WIN, Rule.PAYMENT, Rule.ROOSTER, Rule.TRICK_POINT),
    lambda _, play: _play(3, play),
    ignoring=_LEFT_TO_CHANCE,
    setup=_with_few_points,
)


def _wide_amounts(hello: Hello) -> Iterator[Case]:
    def won_at(stake: int, name: str, title: str, players: int) -> Case:
        scores = None if "scores" in hello.fixed else (TRICKS_A_DEAL, *[_DEBT] * (players - 1))
        setup, rules = Setup(players, 0, stake, scores), (Rule.PAYMENT, Rule.STAKE)
        return generated_case(hello, f"widths/{name}", title, rules, setup, partial(_win_after, 0))

    for players in hello.players:
        name = f"debt-past-32-bits/{players}-players"
        yield won_at(_ODD_STAKE, name, "Each loss is beyond 32 bits", players)
    wide = won_at(2**32 + 1, "stake-past-32-bits", "A stake beyond 32 bits", hello.players[0])
    yield replace(wide, warning=_WIDE_STAKE)


def _wide_scores(hello: Hello) -> Iterator[Case]:
    """Seat 0 comes down through the limit, and the others crow their way up through it."""
    players = hello.players[0]
    for bits in (7, 8, 15, 16, 31, 32):
        case = generated_case(
            hello,
            f"widths/scores-past-{bits}-bits",
            f"Scores on both sides of {2**bits:,}",
            (Rule.TRICK_POINT, Rule.CROW),
            Setup(players, scores=(2**bits + 1, *[2**bits - 1] * (players - 1))),
            partial(_take_all_five, 0),
        )
        yield case if bits <= _BITS_DEMANDED else replace(case, warning=_WIDE_SCORES.format(bits))


def _many_deals(hello: Hello) -> Case:
    # At a table of two or four, a count that wraps round still gives the right dealer.
    players = min(hello.players, key=lambda size: size % 2 == 0)
    scores = None if "scores" in hello.fixed else (TRICKS_A_DEAL * (_MANY_DEALS + 1),) * players
    return generated_case(
        hello,
        f"widths/deals-past-8-bits/{players}-players",
        f"The match is kept going for up to {_MANY_DEALS} deals, and then seat 0 wins",
        (Rule.NEXT_DEALER, Rule.WIN, Rule.CROW, Rule.PAYMENT),
        Setup(players, scores=scores),
        partial(_win_after, _MANY_DEALS),
    )


def _win_after(deals: int, play: RandomPlay) -> None:
    """Seat 0 takes every trick, unless it would win too soon: then the highest score does."""
    while play.match.phase is not Phase.OVER:
        scores, deals = play.match.scores, deals - 1
        too_soon = deals >= 0 and scores[0] <= TRICKS_A_DEAL
        _take_all_five(scores.index(max(scores)) if too_soon else 0, play)


def _take_all_five(taker: Seat, play: RandomPlay) -> None:
    tricks = tuple(TRICKS_A_DEAL * (seat == taker) for seat in range(play.match.players))
    play.attempt_all(steps_of_deal(EarlierDeal.without_passes(tricks), play.match.dealer))
    play.examine()
