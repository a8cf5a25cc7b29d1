"""Counters and amounts that outgrow 8, 16 and 32 bits."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from hahn_ref.game import TRICKS_A_DEAL, Phase, Rule
from hahn_ref.game.fields import Setup
from hahn_ref.script.case import Case
from hahn_ref.script.random_play import RandomPlay
from hahn_ref.suite.fitting.earlier_deals import EarlierDeal, steps_of_deal
from hahn_ref.suite.generated.scope import Scope

_DEALS = 260  # more than one byte can count
_ODD_STAKE = 99_999_999  # a 32-bit float would round it
_DEBT = 50  # points, which at that stake come to more than 32 bits
# The protocol names no limit, but has never asked for scores or a stake beyond a plain `int`.
_BITS_DEMANDED = 16
_WIDE_SCORES = "The engine cannot hold a score of more than {} bits."
_WIDE_STAKE = "The engine cannot hold a stake of more than 32 bits."


def cases(scope: Scope) -> Iterator[Case]:
    if not scope.is_usual:
        return
    if "stake" not in scope.fixed:
        yield from _amounts(scope)
    if scope.takes_scores:  # `long_ways` is for an engine that does not
        yield from _scores(scope)
        yield _many_deals(scope)


def _amounts(scope: Scope) -> Iterator[Case]:
    def won_by_seat_0(name: str, title: str, players: int, stake: int) -> Case:
        scores = (TRICKS_A_DEAL, *[_DEBT] * (players - 1)) if scope.takes_scores else None
        setup = Setup(players, 0, stake, scores)
        rules = (Rule.PAYMENT, Rule.STAKE)
        return scope.case(f"widths/{name}", title, rules, setup, partial(_sweep, _DEALS))

    for players in scope.tables:
        name = f"debt-past-32-bits/{players}-players"
        yield won_by_seat_0(name, "Each loss is beyond 32 bits", players, _ODD_STAKE)
    wide = won_by_seat_0("stake-past-32-bits", "A stake beyond 32 bits", scope.tables[0], 2**32 + 1)
    yield replace(wide, warning=_WIDE_STAKE)


def _scores(scope: Scope) -> Iterator[Case]:
    """Seat 0 comes down through the limit, and the others crow their way up through it."""
    players = scope.tables[0]
    for bits in (7, 8, 15, 16, 31, 32):
        case = scope.case(
            f"widths/scores-past-{bits}-bits",
            f"Scores on both sides of {2**bits:,}",
            (Rule.TRICK_POINT, Rule.CROW),
            Setup(players, scores=(2**bits + 1, *[2**bits - 1] * (players - 1))),
            partial(_sweep, 1),
        )
        yield case if bits <= _BITS_DEMANDED else replace(case, warning=_WIDE_SCORES.format(bits))


def _many_deals(scope: Scope) -> Case:
    # At a table of two or four, a count that wraps round still gives the right dealer.
    players = min(scope.tables, key=lambda size: size % 2 == 0)
    return scope.case(
        f"widths/deals-past-8-bits/{players}-players",
        f"{_DEALS} deals in a row",
        (Rule.NEXT_DEALER, Rule.WIN),
        Setup(players, scores=(TRICKS_A_DEAL * (_DEALS + 1),) * players),
        partial(_sweep, _DEALS),
    )


def _sweep(deals: int, play: RandomPlay) -> None:
    """Seat 0 takes every trick, for so many deals or until it has won."""
    deal = EarlierDeal.without_passes((TRICKS_A_DEAL, *[0] * (play.match.players - 1)))
    for _ in range(deals):
        if play.match.phase is not Phase.OVER:
            play.attempt_all(steps_of_deal(deal, play.match.dealer))
    play.examine()
