"""Which rules a log puts to the test: those that one of its lines could have shown to be broken."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from hahn_ref.game import Match, Phase, Rule
from hahn_ref.game.fields import Json
from hahn_ref.game.stakes import Rules, rules_of_choice

BEYOND_A_LOG = (Rule.FIRST_DEALER, Rule.SHUFFLE, Rule.HIDDEN_CARDS)

_OF_MAY_PASS = (Rule.PASS, Rule.PASS_LIMIT)
_SHOWN_BY: dict[str, Rules] = {
    "phase": (),  # for these two, it depends on how they have changed
    "scores": (),
    "dealer": (Rule.NEXT_DEALER,),
    "passes": (Rule.PASS_LIMIT,),
    "turn": (Rule.TURN,),
    "trump": (Rule.TRUMP,),
    "winner": (Rule.WIN,),
    "roosters": (Rule.ROOSTER,),
    "payments": (Rule.PAYMENT, Rule.STAKE),
}


@dataclass(slots=True)
class Tested:
    """How often each rule had a say."""

    steps: Counter[Rule] = field(default_factory=Counter)
    states: Counter[Rule] = field(default_factory=Counter)

    def __getitem__(self, rule: Rule) -> int:
        return self.steps[rule] + self.states[rule]


@dataclass(slots=True)
class Trials:
    """What some lines of one match have tested. Lists, as counting line by line is slow."""

    steps: list[Rule] = field(default_factory=list)
    states: list[Rule] = field(default_factory=list)
    limits: set[str] = field(default_factory=set)
    """What shows that something is forbidden: the rules of refusals, and the fields given."""
    _last_seen: dict[str, Any] = field(default_factory=dict)

    def note_refusal(self, rule: Rule) -> None:
        self.steps.append(rule)
        self.limits.add(rule)

    def note_state(self, match: Match, expected: Json) -> None:
        """A value that the log has shown before tests nothing again."""
        self.limits.update(expected)
        if "legal" in expected or "max_exchange" in expected:
            self.states += rules_of_choice(match)
        if "may_pass" in expected:
            self.states += _OF_MAY_PASS
        for name, rules in _SHOWN_BY.items():
            if name in expected and (value := expected[name]) != self._last_seen.get(name):
                self.states += rules or self._of_progress(name, value, match)
                self._last_seen[name] = value

    def _of_progress(self, name: str, value: Any, match: Match) -> Rules:
        if name == "phase":
            return (Rule.WIN,) if match.phase is Phase.OVER else ()
        return _of_scores(value, self._last_seen.get(name), match)

    def hand_over(self, total: Tested) -> Tested:
        """Adds them to the total, and begins again."""
        these = Tested(Counter(self.steps), Counter(self.states))
        total.steps.update(these.steps)
        total.states.update(these.states)
        self.steps, self.states = [], []
        return these


def _of_scores(scores: list[int], last: list[int] | None, match: Match) -> Rules:
    rules: Rules = () if last else (Rule.START_SCORE,)
    if match.trump is None:  # nothing is dealt yet
        return rules
    earlier = last or [match.options.start] * match.players
    changes = [now - then for now, then in zip(scores, earlier, strict=True)]
    if min(changes) < 0:
        rules += (Rule.TRICK_POINT,)
    return (*rules, Rule.CROW) if max(changes) > 0 else rules
