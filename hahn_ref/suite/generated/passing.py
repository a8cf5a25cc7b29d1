"""Passes up to the limit and beyond it, within a deal and from one deal to the next."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import product
from typing import NamedTuple

from hahn_ref.game import PASS_LIMIT, TRICKS_A_DEAL, Pass, Phase, Rule, Seat
from hahn_ref.game.fields import Setup
from hahn_ref.script.case import Case
from hahn_ref.script.random_play import RandomPlay, Temper
from hahn_ref.suite.fitting.routes import route_to
from hahn_ref.suite.generated.covering import Depth, Pool
from hahn_ref.suite.generated.scope import Scope

_RULES = (Rule.PASS, Rule.PASS_LIMIT)


class Passer(NamedTuple):
    players: int
    dealer: Seat
    seat: Seat
    passes: int  # so far
    habit: str


# Under pass=card, the first trick of a deal in which the seat tries to pass; "all" for everyone.
_CARD_HABITS = {f"from-trick-{n}": n for n in range(1, TRICKS_A_DEAL + 1)} | {"with-all": 1}
# Under pass=deal, whether the seat tries to sit out each of several deals.
_DEAL_HABITS = {
    "out-out-out-out": (True, True, True, True),
    "out-in-out-out": (True, False, True, True),
    "in-out-out-in": (False, True, True, False),
    "out-out-in-out": (True, True, False, True),
}


def cases(scope: Scope) -> Iterator[Case]:
    depth, by_card = scope.depth("pass", "pass_limit"), scope.reading.pass_ == "card"
    # Counts that outlast a deal and then lapse are the trickiest, and so are tried in any company.
    lapsing = not by_card and scope.reading.pass_limit == "renewed"
    least = Depth.EACH_VALUE if lapsing else Depth.NONE
    for passer in _passers(scope.tables, by_card).cover(max(depth, least), "passers"):
        players, dealer, seat, count, habit = passer
        counts = tuple(count if other == seat else (other + dealer) % 2 for other in range(players))
        setup = Setup(players, dealer, passes=counts)
        if not route_to(setup, scope.reading, {"passes"}.intersection(scope.fixed)):
            setup = replace(
                setup, passes=tuple(count * (other == seat) for other in range(players))
            )
        yield scope.case(
            f"passing/{habit}/{players}-players-dealer-{dealer}-seat-{seat}-count-{count}",
            f"From a count of {count}, seat {seat} tries to pass again and again",
            _RULES,
            scope.within_reach(setup, kept=()),
            partial(_pass_tricks if by_card else _pass_deals, passer),
        )
    if not by_card:
        for players, dealer, out, later in _absences(scope.tables).cover(depth, "absences"):
            walkover = len(out) == players - 1
            yield scope.case(
                f"passing/{'walkover' if walkover else 'sitting-out'}/"
                f"{players}-players-dealer-{dealer}-without-{'-'.join(map(str, out))}",
                f"{len(out)} of {players} sit out",
                (Rule.WALKOVER, Rule.NEXT_DEALER) if walkover else (Rule.PASS, Rule.FIRST_LEAD),
                Setup(players, dealer),
                partial(_sit_out, out),
                later_deal=later,
                low_score=TRICKS_A_DEAL,
            )


@cache
def _passers(tables: tuple[int, ...], by_card: bool) -> Pool[Passer]:
    habits = _CARD_HABITS if by_card else _DEAL_HABITS
    return Pool(
        (
            Passer(players, dealer, seat, count, habit)
            for players in tables
            for dealer, seat in product(range(players), repeat=2)
            for count, habit in product(range(PASS_LIMIT + 1), habits)
        ),
        also=lambda passer: (passer.players, passer.seat, passer.passes),
    )


@cache
def _absences(tables: tuple[int, ...]) -> Pool[tuple[int, Seat, tuple[Seat, ...], bool]]:
    return Pool(
        (players, dealer, tuple(seat for seat in range(players) if absent[seat]), later)
        for players in tables
        for absent in product((False, True), repeat=players)
        for dealer, later in product(range(players), (False, True))
        if 0 < sum(absent) < players
    )


def _pass_tricks(passer: Passer, play: RandomPlay) -> None:
    everyone = passer.habit == "with-all"
    seats = range(passer.players) if everyone else [passer.seat]
    first_trick = _CARD_HABITS[passer.habit]
    for _ in range(2):
        play.deal()
        if first_trick > 1:
            play.play_until(lambda match: sum(match.tricks) == first_trick - 1)
        _pass_whenever_allowed(seats, play)


def _pass_deals(passer: Passer, play: RandomPlay) -> None:
    for sits_out in _DEAL_HABITS[passer.habit]:
        play.deal()
        _pass_whenever_allowed([passer.seat] if sits_out else [], play)


def _sit_out(seats: Collection[Seat], play: RandomPlay) -> None:
    play.temper = Temper(to_drain_stock=0.5)
    play.deal()
    _pass_whenever_allowed(seats, play)
    play.deal()
    play.play_until(lambda match: match.phase is Phase.PLAY)


def _pass_whenever_allowed(seats: Collection[Seat], play: RandomPlay) -> None:
    """To the end of the deal, trying it also when it is not."""
    while (seat := play.match.turn) is not None:
        if seat in seats:
            play.examine()
        passes = seat in seats and play.match.may_pass
        play.attempt(Pass(seat) if passes else play.move_of(seat))
