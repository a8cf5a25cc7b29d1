"""What an engine makes of a setup, whatever it declares: its house numbers, and what is fixed."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from math import ceil

from hahn_ref.game import HOUSE_NUMBERS, TRICKS_A_DEAL, Phase, Seat, Step
from hahn_ref.game.fields import Json, Setup
from hahn_ref.protocol.client import Breakdown, Silence
from hahn_ref.protocol.engine import Engine, Unusable
from hahn_ref.protocol.messages import FIXABLE, run_request
from hahn_ref.protocol.replies import field_in, refusal_in, states_in, usable
from hahn_ref.script.builder import build, strictest_readings
from hahn_ref.script.dice import Dice
from hahn_ref.script.position import Position


def states_after(engine: Engine, setup: Setup, steps: Iterable[Step] = ()) -> list[Json]:
    request = run_request(setup, engine.hello.usual, steps, engine.hello)
    [reply] = engine.ask([request])
    return states_in(usable(reply), len(request["steps"]))


def all_to_seat_0(players: int, points: int = TRICKS_A_DEAL) -> list[Step]:
    """Deals of a new match, legal under every reading, until seat 0 has written off so many."""
    deals = range(ceil(points / TRICKS_A_DEAL))
    return [step for number in deals for step in _sweep(players, number % players)]


@cache
def _sweep(players: int, dealer: Seat) -> list[Step]:
    position = Position(players, dealer, "H", winners=(0,) * TRICKS_A_DEAL)
    return build(position, Dice(0), strictest_readings({}))


def house_played(engine: Engine) -> dict[str, int]:
    """A number counts only if it is the same for every seat, at every table, in every deal."""
    found = {"start": _starts(engine), "crow": _crows(engine)}
    numbers = {name: seen.pop() for name, seen in found.items() if len(seen) == 1}
    allowed = {name: n for name, n in numbers.items() if n in HOUSE_NUMBERS[name]}
    return engine.hello.usual.changed(allowed).house


def _starts(engine: Engine) -> set[int]:
    with suppress(Unusable):
        firsts = {size: states_after(engine, Setup(size))[0] for size in engine.hello.players}
        return {int(n) for size, state in firsts.items() for n in field_in(state, "scores", size)}
    return set()


def _crows(engine: Engine) -> set[int]:
    """From a low start, a match ends before anyone crows, unless it can be given scores."""
    found: set[int] = set()
    for players in engine.hello.players:
        given = Setup(players, scores=(3 * TRICKS_A_DEAL,) * players)
        setups = [Setup(players), *([] if "scores" in engine.hello.fixed else [given])]
        found.update(*(_crows_in_two_deals(engine, setup) for setup in setups))
    return found


def _crows_in_two_deals(engine: Engine, setup: Setup) -> set[int]:
    found: set[int] = set()
    with suppress(Unusable):
        states = states_after(engine, setup, all_to_seat_0(setup.players, 2 * TRICKS_A_DEAL))
        length = len(all_to_seat_0(setup.players))
        for deal in (states[: length + 1], states[length:]):
            before, after = (field_in(deal[at], "scores", setup.players) for at in (0, -1))
            if not any(map(refusal_in, deal)) and after[0] == before[0] - TRICKS_A_DEAL:
                found |= {int(after[seat] - before[seat]) for seat in range(1, setup.players)}
    return found


def cannot_be_given(engine: Engine) -> tuple[str, ...]:
    """What it has declared fixed, and whatever else it ignores in a setup, or rejects."""
    fixed = engine.hello.fixed
    return tuple(name for name in FIXABLE if name in fixed or _is_fixed(engine, name))


def _is_fixed(engine: Engine, name: str) -> bool:
    """Whether it gets the same answer as a new match, or else none where a new match gets one."""
    new = Setup(engine.hello.players[-1])
    seats = range(new.players)
    given = {
        "scores": [replace(new, scores=tuple(7 + seat for seat in seats))],
        "passes": [replace(new, passes=(1,) * new.players)],
        "dealer": [replace(new, dealer=seat) for seat in seats[1:]],
        "stake": [replace(new, stake=10)],
    }[name]
    usual = _shown(engine, new, name)
    if usual is None or (name == "dealer" and usual != new.dealer):
        return False
    return all(_shown(engine, setup, name) in (None, usual) for setup in given)


def _shown(engine: Engine, setup: Setup, name: str) -> object:
    """What comes of that part of the setup. None if it is rejected."""
    try:
        first = states_after(engine, setup)[0]
    except Unusable as fault:
        if isinstance(fault, Breakdown) and not isinstance(fault, Silence):
            return fault  # a stray line says nothing about the setup
        return None
    return _payments(engine, setup, first) if name == "stake" else first.get(name)


def _payments(engine: Engine, setup: Setup, first: Json) -> object:
    """Where no match is won, something that equals nothing else."""
    with suppress(Unusable):
        start = min(int(field_in(first, "scores", setup.players)[0]), HOUSE_NUMBERS["start"][-1])
        last = states_after(engine, setup, all_to_seat_0(setup.players, start))[-1]
        if last.get("phase") == Phase.OVER and any(field_in(last, "payments", setup.players)):
            return last["payments"]
    return object()
