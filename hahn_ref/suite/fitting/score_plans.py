"""How the tricks must fall, deal by deal, to take a new match to given scores.

Not all scores can come about. With the standard numbers, a deal changes their sum by a multiple
of five, so four sheets in five are on no table. Seats are alike here, so plans are made and kept
for scores in rising order.
"""

from collections.abc import Collection, Iterator
from functools import cache
from itertools import product
from math import ceil, dist
from operator import add, sub
from typing import TypeAlias

from hahn_ref.game import TRICKS_A_DEAL, Options, Seat

Scores: TypeAlias = tuple[int, ...]
Tricks: TypeAlias = tuple[int, ...]  # of one deal, by seat
Plan: TypeAlias = tuple[Tricks, ...]

_MOST_DEALS = 250  # one player takes 200 to come down from the highest start
_SPARE_DEALS = 30  # beyond those that it takes to write the points off
_DEAD_ENDS = 20  # then a plan with one more deal is found sooner


def plan_for(scores: Scores, house: Options) -> Plan | None:
    """The shortest plan that is found. Nobody wins on the way."""
    order = sorted(range(len(scores)), key=scores.__getitem__)
    plan = _shortest_plan(tuple(sorted(scores)), house.start, house.crow)
    places = [order.index(seat) for seat in range(len(scores))]
    return plan and tuple(tuple(tricks[place] for place in places) for tricks in plan)


def scores_like(
    scores: Scores, kept: Collection[Seat], least: int, house: Options
) -> Scores | None:
    """Scores that have a short plan. The seats that are not `kept` all move by the same amount.

    So they keep their distances and their ties. None of them is moved below `least`.
    """
    others = sorted(score for seat, score in enumerate(scores) if seat not in kept)
    exact = tuple(sorted(scores[seat] for seat in kept))
    distances = tuple(score - others[0] for score in others)
    lowest = _lowest_other(exact, distances, min(least, others[0]), house.start, house.crow)
    if lowest is None:
        return None
    moved_by = lowest - others[0]
    return tuple(score + moved_by * (seat not in kept) for seat, score in enumerate(scores))


@cache
def _shortest_plan(goal: Scores, start: int, crow: int) -> Plan | None:
    plans = (_plan(goal, deals, start, crow) for deals in _lengths(goal, start))
    return next((plan for plan in plans if plan is not None), None)


@cache
def _lowest_other(
    exact: Scores, distances: Scores, least: int, start: int, crow: int
) -> int | None:
    players = len(exact) + len(distances)
    for deals in _lengths(exact, start):
        # The number of crows settles the sum of the scores, and so where the others stand.
        for added in {crow * crows for crows in range((players - 1) * deals + 1)}:
            total = players * start - TRICKS_A_DEAL * deals + added
            lowest, rest = divmod(total - sum(exact) - sum(distances), len(distances))
            if rest == 0 and lowest >= least:
                goal = sorted([*exact, *(lowest + distance for distance in distances)])
                if _plan(tuple(goal), deals, start, crow) is not None:
                    return lowest
    return None


def _lengths(goal: Scores, start: int) -> range:
    fewest = ceil(sum(max(0, start - score) for score in goal) / TRICKS_A_DEAL)
    return range(fewest, min(fewest + _SPARE_DEALS, _MOST_DEALS) + 1)


def _plan(goal: Scores, deals: int, start: int, crow: int) -> Plan | None:
    """A plan of just so many deals."""
    tries = iter(range(deals + _DEAD_ENDS, 0, -1))

    def plans(scores: Scores, left: int) -> Iterator[Plan]:
        if min(scores) > 0 and _may_reach(scores, goal, left, crow):
            if left == 0:
                yield ()
            elif next(tries, 0):
                for change, tricks in _steadiest_ways(scores, goal, left, crow):
                    after = tuple(map(add, scores, change))
                    yield from ((tricks, *rest) for rest in plans(after, left - 1))

    return next(plans((start,) * len(goal), deals), None)


def _steadiest_ways(
    scores: Scores, goal: Scores, deals: int, crow: int
) -> list[tuple[Scores, Tricks]]:
    """To keep near the straight way to the goal leaves most choices for the last deals."""
    ways, falls = _ways_to_fall(len(scores), crow), list(map(sub, scores, goal))
    for seat, fall in enumerate(falls):
        changes = _possible_changes(fall, deals, crow)
        ways = [way for way in ways if way[0][seat] in changes]
    steady = [-fall / deals for fall in falls]
    return sorted(ways, key=lambda way: dist(way[0], steady))


@cache
def _possible_changes(fall: int, deals: int, crow: int) -> set[int]:
    """What the first of so many deals may do to a score that is to fall so far."""
    changes = (crow, *range(-TRICKS_A_DEAL, 0))
    return {change for change in changes if _possible_crows(fall + change, deals - 1, crow)}


@cache
def _ways_to_fall(players: int, crow: int) -> list[tuple[Scores, Tricks]]:
    """Each way for five tricks to fall, after what it does to the scores."""
    ways = product(range(TRICKS_A_DEAL + 1), repeat=players)
    whole = (tricks for tricks in ways if sum(tricks) == TRICKS_A_DEAL)
    return [(tuple(-taken or crow for taken in tricks), tricks) for tricks in whole]


def _may_reach(scores: Scores, goal: Scores, deals: int, crow: int) -> bool:
    """Whether the crows can add up. They may, and there still be no plan."""
    fewest = most = 0
    for score, wanted in zip(scores, goal, strict=True):
        if not (crows := _possible_crows(score - wanted, deals, crow)):
            return False
        fewest, most = fewest + crows[0], most + crows[-1]
    added = sum(goal) - sum(scores) + TRICKS_A_DEAL * deals
    return crow * fewest <= added <= crow * most and added % (crow or 1) == 0


@cache
def _possible_crows(fall: int, deals: int, crow: int) -> range:
    """How often a player can crow, whose score is to fall so far in so many deals.

    In each of the other deals it falls by one point at least, and by five at most.
    """
    fewest = ceil((deals - fall) / (crow + 1))
    most = (TRICKS_A_DEAL * deals - fall) // (crow + TRICKS_A_DEAL)
    return range(max(0, fewest), min(deals, most) + 1)
