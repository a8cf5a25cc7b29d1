"""Ways in which real engines differ, for the faulty ones to have, and the faults that they hide."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from hahn_ref.game import Rule
from hahn_ref.protocol.greeting import read_hello
from hahn_ref.protocol.messages import RULES_OF_THE_SHEET
from tools.faulty import FAULTS, Engine
from tools.faulty.engine import NEW_MATCH, OPTIONS
from tools.faulty.table import Table


@dataclass(frozen=True, eq=False)
class Habit:
    declared: dict = field(default_factory=dict)  # for `Engine`
    dropped: tuple[Rule, ...] = ()  # duties that the engine lacks, and that are waived
    hides: tuple[str, ...] = ()  # faults that no engine with this habit can show

    def __add__(self, other):
        return Habit(
            self.declared | other.declared, self.dropped + other.dropped, self.hides + other.hides
        )

    @cached_property
    def hello(self):
        return replace(read_hello(self.engine().hello()), waived=self.dropped)

    def engine(self, table=Table):
        absent = {duty.replace("-", "_"): lambda self, cards: [] for duty in self.dropped}
        return Engine(type(table.__name__, (table,), absent), **self.declared)

    def lets_show(self, fault):
        is_played = all(self.hello.plays(*setting) for setting in fault.requires.items())
        return is_played and fault.rule not in self.dropped and fault.name not in self.hides


_AT_OTHER_STAKES = ("zero-stake-means-one", "rooster-by-debt", "debt-has-sixteen-bits")
_IN_REFUSING_AN_EXCHANGE = (
    "overdraws-by-one",
    "empty-stock-is-no-limit",
    "stock-named-before-own-card",
    "refused-draw-reverses-stock",
)
_AT_THE_BOTTOM_OF_THE_STOCK = ("sitting-out-hand-reshuffled",)  # where no draw reaches
_AT_THE_END_OR_ON_THE_SHEET = (
    *(name for name, fault in FAULTS.items() if fault.rule in RULES_OF_THE_SHEET),
    "deals-after-the-end",
    "plays-after-the-end",
    "walkover-scores-one-point",
    "walkover-goes-below-zero",
    "walkover-cannot-win",
    "clubs-do-not-trump-last-trick",  # only the scores show who took the fifth trick
)

HABITS = {name: Habit({"fixed": [name]}) for name in ("scores", "passes", "dealer")}
HABITS["stake"] = Habit({"fixed": ["stake"]}, hides=_AT_OTHER_STAKES)
HABITS["fixed"] = Habit({"fixed": list(NEW_MATCH)}, hides=_AT_OTHER_STAKES)
HABITS["house"] = Habit({"house": {"start": 15, "crow": 10}})
HABITS["reshuffle"] = Habit(
    {"options": OPTIONS | {"short_stock": ("reshuffle",)}}, hides=_IN_REFUSING_AN_EXCHANGE
)
HABITS["waive"] = Habit(dropped=(Rule.MUST_BEAT,))
HABITS["running"] = Habit({"omits": ["running_scores"]})
HABITS["counts"] = Habit(
    {"omits": ["passes", "stock", "tricks"]}, hides=_AT_THE_BOTTOM_OF_THE_STOCK
)
HABITS["less"] = Habit(
    {"omits": ["running_scores", "passes", "stock", "tricks"]}, hides=_AT_THE_BOTTOM_OF_THE_STOCK
)
HABITS["pot"] = Habit({"omits": ["scores"]}, hides=_AT_THE_END_OR_ON_THE_SHEET)
HABITS["all"] = HABITS["fixed"] + HABITS["house"] + HABITS["reshuffle"] + HABITS["waive"]
HABITS["none"] = NO_HABIT = Habit()
