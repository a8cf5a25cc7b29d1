"""Multiplies the broad faults, by confining each to the situations that meet some conditions.

`beats-the-lead@trump-S@trick-3` makes its mistake only in the third trick with spades as trumps.
The conditions are read as a step begins and as a state is reported. So those of the step that
ends a deal are still those of its last trick, and a deck is dealt with no trumps and no turn.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from itertools import combinations
from typing import NamedTuple

from tools.faulty.engine import OPTIONS, TABLE_SIZES
from tools.faulty.fault import FAULTS, Fault
from tools.faulty.sound.cards import SUITS
from tools.faulty.table import Table


class Condition(NamedTuple):
    aspect: str  # two conditions on one aspect exclude each other
    value: object
    read: Callable[[Table], object]

    @property
    def name(self):
        return f"{self.aspect}-{self.value}"

    def holds(self, table):
        return self.read(table) == self.value


def during(phases, read):
    return lambda table: read(table) if table.phase in phases else None


def band(number, bands):
    """The name of the last band that begins at or below the number."""
    return [name for name, least in bands.items() if number >= least][-1]


IN_TRICKS = ("play",)
IN_DEAL = ("exchange", "play")
DEALS = {"1": 1, "2": 2, "3-on": 3}
SCORES = {"to-5": float("-inf"), "6-to-25": 6, "over-25": 26}
STOCKS = {"empty": 0, "1-to-4": 1, "5-up": 5}
ASPECTS = {
    "trump": (SUITS, during(IN_DEAL, lambda table: table.trump)),
    "led": (SUITS, during(IN_TRICKS, lambda table: table.trick and table.suit_led())),
    "seat": (range(5), during(IN_DEAL, lambda table: table.turn)),
    "dealer": (range(5), lambda table: table.dealer),
    "players": (TABLE_SIZES, lambda table: table.players),
    "trick": (range(1, 6), during(IN_TRICKS, Table.trick_number)),
    "place": (range(1, 6), during(IN_TRICKS, lambda table: table.acted + 1)),
    "acting": (["dealer"], during(IN_DEAL, lambda table: table.turn == table.dealer and "dealer")),
    "after": (["pass"], during(IN_DEAL, lambda table: table.passed and "pass")),
    "deal": (DEALS, lambda table: band(table.deal_number, DEALS)),
    "score": (SCORES, during(IN_DEAL, lambda table: band(table.scores[table.turn], SCORES))),
    "stock": (STOCKS, during(IN_DEAL, lambda table: band(len(table.stock), STOCKS))),
} | {
    option: (values[1:], lambda table, option=option: table.options[option])
    for option, values in OPTIONS.items()
    if option != "short_stock"  # which has faults of its own, and is over before the first trick
}
CONDITIONS = {
    condition.name: condition
    for aspect, (values, read) in ASPECTS.items()
    for condition in (Condition(aspect, value, read) for value in values)
}


@cache
def overridden(faulty):
    return [name for name in vars(faulty) if hasattr(Table, name) and name[0] != "_"]


def confined(faulty, conditions):
    """A Table that uses the methods of `faulty` while the conditions hold, else the sound ones."""

    def switched(name):
        wrong, right = getattr(faulty, name), getattr(Table, name)
        return lambda table, *arguments: (wrong if table.active else right)(table, *arguments)

    switching = type("Switching", (faulty,), {name: switched(name) for name in overridden(faulty)})

    class Confined(switching):
        active = False

        def read_conditions(self):
            self.active = all(condition.holds(self) for condition in conditions)

        def attempt(self, step):
            self.read_conditions()
            return super().attempt(step)

        def state(self):
            self.read_conditions()
            return super().state()

    return Confined


def narrowed(broad: Fault, conditions) -> Fault:
    values = {c.aspect: c.value for c in conditions if c.aspect in OPTIONS}
    return replace(
        broad,
        name="@".join([broad.name, *(condition.name for condition in conditions)]),
        table=confined(broad.table, conditions),
        requires=broad.requires | values,
        narrow=True,
        broad=broad,
        conditions=tuple(conditions),
    )


def can_be_narrowed(fault):
    """Whether it is broad, and is made in a match: a shuffle has no situation to look at."""
    return not fault.narrow and fault.capability != "shuffle"


def narrowed_faults(depth: int, faults=None, is_drawn=lambda: True) -> Iterator[Fault]:
    """Each broad fault under every `depth` conditions. Many can never show: ask `witness`."""
    for broad in filter(can_be_narrowed, FAULTS.values() if faults is None else faults):
        open_to_it = [c for c in CONDITIONS.values() if c.aspect not in broad.requires]
        for conditions in combinations(open_to_it, depth):
            if len({condition.aspect for condition in conditions}) == depth and is_drawn():
                yield narrowed(broad, conditions)


def fault_named(name: str) -> Fault:
    """A fault of FAULTS or a narrowed one, by its name; KeyError if there is none."""
    broad, *conditions = name.split("@")
    if not conditions:
        return FAULTS[broad]
    if not can_be_narrowed(FAULTS[broad]):
        raise KeyError(name)
    return narrowed(FAULTS[broad], [CONDITIONS[condition] for condition in conditions])
