"""Scenes at the end of a deal or a match. The spot is the last turn of the decisive trick."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from itertools import product
from random import Random
from typing import NamedTuple, TypeAlias

from hahn_ref.game import TRICKS_A_DEAL, Rule, Seat, round_after
from hahn_ref.script.dice import Dice
from hahn_ref.script.position import Position
from hahn_ref.script.random_play import RandomPlay
from hahn_ref.suite.generated.endings import play_to_the_end
from hahn_ref.suite.generated.mixtures.circumstances import Mix, Scene
from hahn_ref.suite.generated.scope import steps_to
from hahn_ref.suite.generated.spots import Passes, Spot

_END_RULES = (Rule.WIN, Rule.PAYMENT, Rule.ROOSTER, Rule.CROW)
_EARLY, _LATER, _LAST = range(1, TRICKS_A_DEAL), range(2, TRICKS_A_DEAL + 1), (TRICKS_A_DEAL,)


class Fall(NamedTuple):
    takers: list[Seat]  # of all five tricks
    zero_at: dict[Seat, int]  # the trick that brings a seat to 0


Plot: TypeAlias = Callable[[Spot, Random], Fall]


def _in_the_deal(spot: Spot) -> list[Seat]:
    return round_after(spot.seat, spot.players, spot.sitting_out)


def _takers(spot: Spot, among: list[Seat], rng: Random) -> list[Seat]:
    takers = rng.choices(among, k=TRICKS_A_DEAL)
    if spot.trick > 1:
        takers[spot.trick - 2] = spot.leader
    return takers


def _one_wins(spot: Spot, rng: Random) -> Fall:
    """Somebody is left without a trick."""
    seats = _in_the_deal(spot)
    seats.remove(rng.choice([seat for seat in seats if seat != spot.leader]))
    takers = _takers(spot, seats, rng)
    return Fall(takers, {takers[spot.trick - 1]: spot.trick})


def _second_at_zero(spot: Spot, rng: Random) -> Fall:
    """The leader has just won. The second sits in a lower seat, if there is one."""
    others = [seat for seat in _in_the_deal(spot) if seat != spot.leader]
    second = rng.choice([seat for seat in others if seat < spot.leader] or others)
    takers = _takers(spot, others, rng)
    takers[spot.trick - 1] = second
    return Fall(takers, {spot.leader: spot.trick - 1, second: spot.trick})


def _trick_at_zero(spot: Spot, rng: Random) -> Fall:
    takers = _takers(spot, _in_the_deal(spot), rng)
    takers[spot.trick - 1] = spot.leader
    return Fall(takers, {spot.leader: spot.trick - 1})


def _all_five(spot: Spot, rng: Random) -> Fall:
    return Fall([spot.leader] * TRICKS_A_DEAL, {})


def _scores(plot: Plot, mix: Mix) -> list[int]:
    rng = Dice(str(mix))
    takers, zero_at = plot(mix.spot, rng)
    scores = [max(score, takers.count(seat) + 2) for seat, score in enumerate(mix.scores(rng))]
    for seat, trick in zero_at.items():
        scores[seat] = takers[:trick].count(seat)
    return scores


def _write(plot: Plot, mix: Mix, play: RandomPlay) -> None:
    spot, takers = mix.spot, plot(mix.spot, Dice(str(mix))).takers
    position = Position(
        spot.players,
        spot.dealer,
        spot.trump,
        winners=tuple(takers),
        passed=_a_pass(spot, takers),
        sitting_out=spot.sitting_out,
    )
    exchanged = mix.exchanged(spot.sitting_out, play.rng)
    play_to_the_end(play, steps_to(play, lambda: replace(position, exchanged=exchanged)))


def _a_pass(spot: Spot, takers: list[Seat]) -> list[tuple[int, Seat]]:
    """If the spot has one: by the time of its trick, of a seat that neither leads nor takes."""
    if spot.passes in (Passes.NONE, Passes.SITS_OUT):
        return []
    leaders = [spot.first_leader, *takers]
    passers = [spot.seat] if spot.passes is Passes.OWN else _in_the_deal(spot)[:-1]
    turns = product(range(1, spot.trick + 1), passers)
    return [(trick, seat) for trick, seat in turns if seat not in leaders[trick - 1 : trick + 1]][
        -1:
    ]


def _scene(
    name: str, rules: tuple[Rule, ...], plot: Plot, tricks: Collection[int], **needs: str
) -> Scene:
    def fits(mix: Mix) -> bool:
        spot = mix.spot
        return spot.trick in tricks and spot.place == spot.players - len(spot.sitting_out)

    title, write = name.replace("-", " ").capitalize(), partial(_write, plot)
    twice = plot is _second_at_zero
    return Scene(name, title, rules, write, fits, needs, partial(_scores, plot), twice=twice)


SCENES = (
    _scene("won-in-mid-deal", (*_END_RULES, Rule.PHASE), _one_wins, _EARLY, finish="trick"),
    _scene("won-at-the-last", _END_RULES, _one_wins, _LAST),
    _scene("second-at-zero", _END_RULES, _second_at_zero, _LATER, finish="deal"),
    _scene("a-trick-at-zero", (Rule.TRICK_POINT, Rule.WIN), _trick_at_zero, _LATER, finish="deal"),
    _scene("all-five-tricks", (Rule.TRICK_POINT, Rule.CROW), _all_five, _LAST),
)
