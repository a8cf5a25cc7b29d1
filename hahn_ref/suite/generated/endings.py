"""Every way for the tricks of a deal to fall, and every way for a match to end."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum
from functools import cache, partial
from itertools import combinations_with_replacement, product
from random import Random
from typing import NamedTuple

from hahn_ref.game import CROW_POINTS, SUITS, TRICKS_A_DEAL, Pass, Phase, Rule, Seat, Step
from hahn_ref.game.fields import Setup
from hahn_ref.game.steps import round_after
from hahn_ref.script.case import Case
from hahn_ref.script.dice import Dice
from hahn_ref.script.position import Position
from hahn_ref.script.random_play import RandomPlay
from hahn_ref.script.wrong_steps import out_of_phase
from hahn_ref.suite.generated.covering import Depth, Pool
from hahn_ref.suite.generated.scope import Scope, steps_to
from hahn_ref.suite.generated.spots import SHARE_OF_LATER_DEALS, some_exchanges

_STAKES = (0, 1, 7, 10, 1_000_000)
_MOST_POINTS = 40
_END_RULES = (Rule.WIN, Rule.PAYMENT, Rule.ROOSTER, Rule.STAKE)


class Manner(StrEnum):
    ONE_ROOSTER = "one-rooster"
    TWO_TIED = "two-tied"
    ALL_TIED = "all-tied"
    ONE_POINT_SHORT = "one-point-short"
    OTHERS_ON_THE_BRINK = "others-on-the-brink"
    WINNER_TAKES_THE_REST = "winner-takes-the-rest"


class Ending(NamedTuple):
    players: int
    dealer: Seat
    winner: Seat
    trick: int  # the one that takes the winner to 0
    points: int  # the winner's, before the deal
    stake: int
    passing: bool  # someone passes a trick, or sits out
    later_deal: bool


def cases(scope: Scope) -> Iterator[Case]:
    if scope.is_usual:
        yield from _deal_ends(scope)
    for manner in Manner:
        plays_on = manner in (Manner.OTHERS_ON_THE_BRINK, Manner.WINNER_TAKES_THE_REST)
        depth = scope.depth(*["finish"] * plays_on, also=("finish", "pass"))
        for ending in scope.affordable(_endings(scope.tables).cover(depth, manner)):
            yield _match_end(scope, manner, ending)
    if scope.reading.pass_ == "deal":
        yield from _walkovers(scope, scope.depth("pass", "finish"))


def _deal_ends(scope: Scope) -> Iterator[Case]:
    rng, number = Dice("deal ends"), 0
    for players in scope.tables:
        # Small tables have few ways for the tricks to fall, so each comes with several sheets.
        shares = list(combinations_with_replacement(range(players), TRICKS_A_DEAL))
        for takers in shares * max(1, 48 // len(shares)):
            number += 1
            tricks = [takers.count(seat) for seat in range(players)]
            scores = [(number + 11 * seat) % _MOST_POINTS + 1 + n for seat, n in enumerate(tricks)]
            winners = tuple(rng.sample(takers, len(takers)))
            position = Position(players, rng.randrange(players), rng.choice(SUITS), winners=winners)
            setup = Setup(players, position.dealer, scores=tuple(scores))
            yield scope.case(
                f"deal-end/tricks-{_dashed(tricks)}/scores-{_dashed(scores)}",
                f"The tricks fall {_dashed(tricks)}",
                (Rule.TRICK_POINT, Rule.CROW, Rule.WINNER_LEADS, Rule.NEXT_DEALER),
                scope.within_reach(setup, None if scope.affordable([setup]) else ()),
                partial(_play_out, position),
                later_deal=number % 6 == 0,
            )


@cache
def _endings(tables: tuple[int, ...]) -> Pool[Ending]:
    rng = Dice("endings")
    return Pool(
        Ending(players, dealer, winner, trick, points, rng.choice(_STAKES), passing, later)
        for players in tables
        for dealer, winner in product(range(players), repeat=2)
        for trick in range(1, TRICKS_A_DEAL + 1)
        for points in range(1, trick + 1)
        for _ in range(max(tables) // players)
        for passing, later in [(rng.random() < 0.4, rng.random() < SHARE_OF_LATER_DEALS)]
    )


def _match_end(scope: Scope, manner: Manner, ending: Ending) -> Case:
    players, dealer, winner, trick, points, stake, passing, later_deal = ending
    name = (
        f"match-end/{manner}/{players}-players-dealer-{dealer}-seat-{winner}-from-{points}"
        f"-at-trick-{trick}-stake-{stake}" + "-after-a-pass" * passing
    )
    rng = Dice(name)
    others = [seat for seat in range(players) if seat != winner]
    rng.shuffle(others)
    by_card = scope.reading.pass_ == "card"
    sitting_out = others[:1] if passing and not by_card and players > 2 else []
    takers = _takers(manner, ending, [seat for seat in others if seat not in sitting_out], rng)

    passed = []
    if passing and by_card:
        leaders = [round_after(dealer, players)[0], *takers]
        could = product(range(1, trick + 1), range(players))
        passed = [(n, seat) for n, seat in could if seat not in leaders[n - 1 : n + 1]][-1:]
    position = Position(
        players, dealer, rng.choice(SUITS), winners=takers, passed=passed, sitting_out=sitting_out
    )

    ends_early = scope.reading.finish == "trick" and manner is not Manner.ONE_POINT_SHORT
    counted = takers[:trick] if ends_early else takers
    scores, crow = [0] * players, scope.reading.crow
    scores[winner] = points + (manner is Manner.ONE_POINT_SHORT) * (
        1 + takers[trick:].count(winner)
    )
    for seat, left in zip(others, _points_left(manner, len(others), crow, rng), strict=True):
        crows = len(counted) == TRICKS_A_DEAL and seat not in (*counted, *sitting_out)
        scores[seat] = left + counted.count(seat) - crow * crows
        if manner is Manner.OTHERS_ON_THE_BRINK:
            scores[seat] = takers[:trick].count(seat) + 1
    kept = range(players) if manner is Manner.OTHERS_ON_THE_BRINK else [winner]
    return scope.case(
        name,
        f"Seat {winner} comes from {points} at trick {trick}: {manner.replace('-', ' ')}",
        _END_RULES,
        scope.within_reach(Setup(players, dealer, stake, tuple(scores)), kept),
        partial(_play_out, position),
        later_deal=later_deal,
    )


def _takers(manner: Manner, ending: Ending, others: list[Seat], rng: Random) -> tuple[Seat, ...]:
    """Who takes each trick, so that the winner takes the last point at the trick named."""
    before = [ending.winner] * (ending.points - 1)
    before += rng.choices(others, k=ending.trick - ending.points)
    rng.shuffle(before)
    rest = TRICKS_A_DEAL - ending.trick
    if manner is Manner.WINNER_TAKES_THE_REST:
        after = [ending.winner] * rest
    elif manner is Manner.OTHERS_ON_THE_BRINK:
        after = (others * rest)[:rest]
    else:
        after = rng.choices([ending.winner, *others], k=rest)
    return (*before, ending.winner, *after)


def _points_left(manner: Manner, losers: int, crow: int, rng: Random) -> list[int]:
    """At the end. Close together, so that a crow or a trick decides who is the rooster."""
    most = rng.randint(crow + losers + 1, crow + _MOST_POINTS - CROW_POINTS)
    tied = {Manner.TWO_TIED: 2, Manner.ALL_TIED: losers}.get(manner, 1)
    return [most - max(0, place - tied + 1) for place in range(losers)]


def _play_out(position: Position, play: RandomPlay) -> None:
    def with_exchanges() -> Position:
        exchanged = some_exchanges(position.players, position.sitting_out, play.rng)
        return replace(position, exchanged=exchanged)

    play_to_the_end(play, steps_to(play, with_exchanges))


def play_to_the_end(play: RandomPlay, steps: list[Step]) -> None:
    """Of the deal or the match, and a little beyond it."""
    for step in steps:
        if play.match.phase is Phase.OVER:
            play.attempt(step)  # it would have been next
            break
        play.attempt(step)
    _look_back(play)


def _look_back(play: RandomPlay) -> None:
    play.examine()
    if play.match.phase is Phase.OVER:
        play.try_wrong_steps(out_of_phase)
    else:
        play.deal()


def _walkovers(scope: Scope, depth: Depth) -> Iterator[Case]:
    rows = Pool(
        (players, dealer, winner, points, later)
        for players in scope.tables
        for dealer, winner in product(range(players), repeat=2)
        for points, later in product((*range(1, TRICKS_A_DEAL + 2), 30), (False, True))
    )
    for players, dealer, winner, points, later in scope.affordable(rows.cover(depth, "walkovers")):
        scores = tuple(points if seat == winner else 3 + seat // 2 for seat in range(players))
        yield scope.case(
            f"match-end/walkover/{players}-players-dealer-{dealer}-seat-{winner}-from-{points}",
            f"A walkover for seat {winner}, who has {points} left",
            (Rule.WALKOVER, *_END_RULES),
            scope.within_reach(Setup(players, dealer, 10, scores), [winner]),
            partial(_walk_over, winner),
            later_deal=later,
        )


def _walk_over(winner: Seat, play: RandomPlay) -> None:
    play.deal()
    while (seat := play.match.turn) is not None:
        play.attempt(play.move_of(seat) if seat == winner else Pass(seat))
    _look_back(play)


def _dashed(numbers: list[int]) -> str:
    return "-".join(map(str, numbers))
