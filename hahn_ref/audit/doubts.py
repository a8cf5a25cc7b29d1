"""What can no longer be known of a match once the engine has strayed.

A doubt goes by the name of a state's field. A disagreement that it would explain is no finding,
which is how one mistake stays one finding.
"""

from collections.abc import Iterable, Sequence

from hahn_ref.game import Match, Pass, Phase, Rule, Step
from hahn_ref.suite.judge.comparing import Difference

SHEET = ("scores", "passes")

# Doubts that explain only some disagreements. Any other explains them all, until the deal ends.
_EXPLAINS = {
    "scores": {"scores", "winner", "roosters", "payments"},
    "passes": {"passes", "may_pass"},
    "tricks": {"tricks", "turn", "scores", "winner", "roosters", "payments"},
    "winner": {"winner", "roosters", "payments"},
    "roosters": {"roosters"},
    "payments": {"payments"},
}


class Doubts(dict[str, Sequence[int] | None]):
    """A field of the sheet that was taken over from the log has what was added to it, by seat."""

    def explain(self, field: str) -> bool:
        return any(doubt not in _EXPLAINS or field in _EXPLAINS[doubt] for doubt in self)

    def explain_step(self, match: Match, step: Step, broken: Rule | None) -> bool:
        """The step was accepted though it breaks a rule, or refused though it breaks none."""
        is_between_tricks = not match.trick and match.phase is not Phase.EXCHANGE
        if match.phase is Phase.OVER or (is_between_tricks and not broken):
            return self.explain("winner")  # one of us may have ended the match
        if broken in (Rule.TURN, Rule.PHASE):
            return self.explain("turn")
        is_about_the_count = isinstance(step, Pass) and broken in (None, Rule.PASS_LIMIT)
        return self.explain("may_pass" if is_about_the_count else "legal")

    def explain_difference(self, difference: Difference) -> bool:
        field, expected, actual = difference
        if field == "phase" and Phase.OVER in (expected, actual):
            return self.explain("winner")
        if added := self.get(field):
            # The mistake was in that one report, if the engine goes on as though it had made none.
            others = Doubts({doubt: None for doubt in self if doubt != field})
            return _minus(expected, actual) == list(added) or others.explain(field)
        return self.explain(field)

    def raise_about(self, *fields: str) -> None:
        self.update(dict.fromkeys(fields))

    def note_taken_over(self, difference: Difference) -> None:
        self[difference.field] = _minus(difference.actual, difference.expected)

    def settle(self, fields: Iterable[str]) -> None:
        for field in fields:
            self.pop(field, None)

    def end_deal(self) -> None:
        """What was in doubt in the deal leaves the score sheet in doubt."""
        if of_the_deal := self.keys() - {*SHEET, "dealer"}:
            self.settle(of_the_deal)
            self.raise_about(*SHEET)


def _minus(these: Sequence[int], those: Sequence[int]) -> list[int]:
    return [this - that for this, that in zip(these, those, strict=True)]
