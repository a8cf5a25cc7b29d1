"""A fault: a Table with one mistake in it, and what a report ought to say of it."""

import re
from dataclasses import dataclass, field
from enum import StrEnum

from tools.faulty.engine import Engine


class Kind(StrEnum):
    """The mistakes that card engines are known to make."""

    RANK_ORDER = "ranks in the wrong order"
    ONE_CASE = "right in all but some suits, seats, tricks or tables"
    CARD_TO_BEAT = "measured against the wrong card"
    DUTY = "a duty dropped or invented"
    TAKER = "the wrong card takes the trick"
    LINGERING = "left over from an earlier trick or deal"
    SEAT = "the turn or the deal goes to the wrong seat"
    TURNED_TRUMP = "the turned trump mishandled"
    STOCK = "the stock mishandled"
    UNCHECKED = "steps judged otherwise than the state says"
    REFUSAL_LEAVES_TRACE = "a refusal leaves a trace"
    SCORING = "a slip in counting, at a boundary or in a tie"
    AFTER_THE_END = "play goes on after the end"
    UNFAIR = "a leak or a bias"


@dataclass(frozen=True, eq=False)
class Fault:
    name: str
    table: type
    rule: str  # the rule that a report should blame
    kind: Kind
    also: tuple[str, ...] = ()  # rules, or slips, that it would be as fair to blame
    requires: dict[str, str] = field(default_factory=dict)  # it shows under these values only
    capability: str | None = None  # it shows only if the engine declares this
    narrow: bool = False  # it is confined to a corner already, and is not narrowed further
    broad: "Fault | None" = None  # the fault that this one was narrowed from,
    conditions: tuple = ()  # and to what

    def engine(self, **declared):
        return Engine(self.table, name=self.name, **declared)


FAULTS: dict[str, Fault] = {}


def name_of(table):
    """`TenAboveKing` is `ten-above-king`."""
    return re.sub(r"(?<!^)(?=[A-Z])", "-", table.__name__).lower()


def fault(rule, kind, **details):
    """Enters a subclass of Table in FAULTS."""

    if kind is Kind.REFUSAL_LEAVES_TRACE:
        details["also"] = (*details.get("also", ()), "refusal-changes-state")

    def enter(table):
        name = name_of(table)
        assert name not in FAULTS, name
        FAULTS[name] = Fault(name, table, rule, kind, **details)
        return table

    return enter
