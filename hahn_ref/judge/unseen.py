"""What an engine has not shown of its match. A log shows little, and a run of the suite all.

A field that is not given is worked out, and not judged. The rules that decided it are kept until
something shows it. Only then are they tested, and if it is wrong they are the suspects.
"""

from collections.abc import Collection

from hahn_ref.game import Rule
from hahn_ref.game.say import LEAD, Effects, Rules, distinct

STOCK_ORDER = "order of the stock"  # no state shows it, but it can be in doubt like a field
_OUTLAST_A_DEAL = frozenset(("scores", "passes", "dealer"))

_OUTCOME = frozenset(("winner", "roosters", "payments"))

# The fields that a field follows from, and those that a ruling does.
_BEHIND_A_FIELD = {
    "phase": ("scores", "tricks"),
    "trump": ("dealer",),
    "hands": ("dealer",),
    "scores": ("tricks",),
    "turn": ("dealer", "tricks"),
    "legal": ("hands", "trump"),
    "may_pass": ("passes",),
    "max_exchange": ("stock",),
    "winner": ("scores",),
    "roosters": ("scores",),
    "payments": ("scores", "winner"),
}
_BEHIND_A_RULING = {
    Rule.PHASE: ("phase", "scores", "turn", LEAD),
    Rule.DECK: (),
    Rule.TURN: ("tricks", "turn", "dealer", "trump"),
    Rule.OWN_CARD: ("hands", "dealer"),
    Rule.STOCK_LIMIT: ("stock", "hands"),
    Rule.PASS: (LEAD,),
    Rule.PASS_LIMIT: ("passes",),
}
_BEHIND_A_DUTY = ("hands", "trump", LEAD)


class Unseen:
    __slots__ = ("_deciding", "doubts", "has_earlier_points")

    def __init__(self, *doubts: str) -> None:
        self._deciding: dict[str, Rules] = {}
        self.doubts = set(doubts)  # fields that a departure has made unknown, until they are given
        self.has_earlier_points = False  # the scores have not been given since an earlier deal

    def decided(self, effects: Effects) -> None:
        deciding = self._deciding
        for field, rules in effects.items():
            earlier = deciding.setdefault(field, rules)
            if earlier[: len(rules)] != rules:
                deciding[field] = distinct(*rules, *earlier)

    def shown(self, fields: Collection[str]) -> Rules:
        """Take note that these are as the match has them. Gives the rules that this tests."""
        deciding = self._deciding
        tested: Rules = ()
        for field in deciding.keys() & fields:
            tested += deciding.pop(field)
        # Two fields can be read from others.
        if "tricks" in deciding and ("turn" in fields or "scores" in fields):
            tested += deciding.pop("tricks")
        if "phase" in deciding and not _OUTCOME.isdisjoint(fields):
            tested += deciding.pop("phase")
        if self.doubts:
            self.doubts.difference_update(fields)
        if self.has_earlier_points and "scores" in fields:
            self.has_earlier_points = False
        return tested

    def new_deal(self) -> None:
        self.has_earlier_points = Rule.TRICK_POINT in self.deciding("scores")
        if self.has_earlier_points and "tricks" in self.doubts:
            self.doubts.add("scores")
        self.doubts &= _OUTLAST_A_DEAL

    def deciding(self, *fields: str) -> Rules:
        """The rules that have decided these fields since they were last shown."""
        return distinct(*(rule for field in fields for rule in self._deciding.get(field, ())))

    def behind(self, *rulings: Rule) -> Rules:
        """The rules in which an unseen mistake would make the engine rule otherwise."""
        return self.deciding(*_grounds_of(rulings))

    def behind_field(self, field: str) -> Rules:
        return self.deciding(*_BEHIND_A_FIELD.get(field, ()))

    def can_rule(self, *rulings: Rule) -> bool:
        return self.doubts.isdisjoint(_grounds_of(rulings))

    def can_judge(self, field: str) -> bool:
        return self.doubts.isdisjoint((field, *_BEHIND_A_FIELD.get(field, ())))


def _grounds_of(rulings: Rules) -> list[str]:
    return [field for rule in rulings for field in _BEHIND_A_RULING.get(rule, _BEHIND_A_DUTY)]
