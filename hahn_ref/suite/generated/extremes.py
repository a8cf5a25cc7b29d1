"""What other families meet too seldom: many passes in a trick, runs of crows, large numbers."""

from collections.abc import Iterator
from functools import partial
from itertools import combinations, product

from hahn_ref.game import SUITS, TRICKS_A_DEAL, Rule, Seat
from hahn_ref.game.fields import Setup
from hahn_ref.game.steps import round_after
from hahn_ref.script.case import Case
from hahn_ref.script.dice import Dice
from hahn_ref.script.position import Position
from hahn_ref.script.random_play import RandomPlay, Temper
from hahn_ref.suite.generated.scope import Scope, reach

_CROWS_IN_A_ROW = 4
_LONG_MATCH = 101  # deals; a match may never end, which tempts an engine to break it off
_LARGE_STAKE = 100_000_000  # it fits in 32 bits, and the payments do not


def cases(scope: Scope) -> Iterator[Case]:
    if scope.reading.pass_ == "card" and (scope.is_usual or scope.changes_only("pass")):
        yield from _tricks_taken_past_passes(scope)
    if scope.is_usual or scope.changes_only("pass"):
        players = scope.tables[0]
        yield scope.case(
            f"extremes/long-match/{players}-players",
            f"The match goes on after {_LONG_MATCH} deals",
            (Rule.WIN, Rule.NEXT_DEALER),
            Setup(players, scores=(TRICKS_A_DEAL * (_LONG_MATCH + 1),) * players),
            _play_on_and_on,
        )
    if not scope.is_usual:
        return
    for players, seat in scope.seatings:
        yield scope.case(
            f"extremes/crowing-again/{players}-players-seat-{seat}",
            f"Seat {seat} crows {_CROWS_IN_A_ROW} deals in a row",
            (Rule.CROW,),
            Setup(players),
            partial(_crow_again_and_again, seat),
        )
    for players in scope.tables:
        yield scope.case(
            f"extremes/large-stake/{players}-players",
            "Payments beyond 32 bits",
            (Rule.STAKE, Rule.PAYMENT),
            Setup(players, 0, _LARGE_STAKE, (TRICKS_A_DEAL, *range(24, 23 + players))),
            partial(_reach, Position(players, 0, "S", winners=(0,) * TRICKS_A_DEAL)),
        )


def _tricks_taken_past_passes(scope: Scope) -> Iterator[Case]:
    """In each trick, a follower at each place takes it while any of the other followers pass."""
    rng = Dice("passes")
    for players, trick in product(scope.tables, range(1, TRICKS_A_DEAL + 1)):
        for taker, passers in _takers_and_passers(players):
            dealer = rng.randrange(players)
            leader = round_after(dealer, players)[0] if trick == 1 else rng.randrange(players)
            winners = (*[None] * TRICKS_A_DEAL, leader, (leader + taker - 1) % players)[-trick:]
            passed = [(trick, (leader + place - 1) % players) for place in passers]
            position = Position(players, dealer, rng.choice(SUITS), winners=winners, passed=passed)
            yield scope.case(
                f"extremes/taken-past-passes/{players}-players-trick-{trick}-taken-at-place-{taker}"
                f"-passes-at-{'-'.join(map(str, passers))}",
                "A follower takes a trick in which others pass",
                (Rule.TRICK_WINNER, Rule.PASS, Rule.WINNER_LEADS),
                Setup(players, dealer),
                partial(_reach, position),
            )


def _takers_and_passers(players: int) -> Iterator[tuple[int, tuple[int, ...]]]:
    """By place in the trick, where the lead is 1."""
    followers = range(2, players + 1)
    for taker, count in product(followers, range(1, players - 1)):
        others = [place for place in followers if place != taker]
        yield from ((taker, passers) for passers in combinations(others, count))


def _reach(position: Position, play: RandomPlay) -> None:
    reach(play, lambda: position)
    play.examine()


def _crow_again_and_again(seat: Seat, play: RandomPlay) -> None:
    players, rng = play.match.players, play.rng
    others = [other for other in range(players) if other != seat]
    for _ in range(_CROWS_IN_A_ROW):
        winners = tuple(rng.choices(others, k=TRICKS_A_DEAL))
        _reach(Position(players, play.match.dealer, rng.choice(SUITS), winners=winners), play)


def _play_on_and_on(play: RandomPlay) -> None:
    play.temper = Temper(to_pass=0.9)  # which keeps the request short
    play.deals(_LONG_MATCH)
    play.examine()
