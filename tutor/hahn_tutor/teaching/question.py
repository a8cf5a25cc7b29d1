"""A question, as lessons and drills both ask it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from hahn_ref.game import Rule
from hahn_tutor.pages.page import Ask, Note, Reply
from hahn_tutor.pages.table import Table
from hahn_tutor.teaching.scene import Scene


@dataclass(frozen=True, slots=True)
class Feedback:
    is_right: bool
    notes: Sequence[Note]
    table: Table | None  # None to leave it as it was
    broken: Rule | None = None  # the rule that a wrong answer sins against, if any does
    scene: Scene | None = None  # where the hand goes on from, if the answer was a move


@dataclass(frozen=True, slots=True)
class Question:
    rule: Rule
    table: Table
    ask: Ask
    nudge: str  # the first hint
    solutions: Sequence[Reply]
    solution_in_words: str
    judge: Callable[[Reply], Feedback]
    own_turn: Scene | None = None  # set if it is about the cards that the learner may play

    def about(self, rule: Rule) -> "Question":
        """The same, but counting for or against another rule."""

        def judge(reply: Reply) -> Feedback:
            feedback = self.judge(reply)
            return replace(feedback, broken=rule) if feedback.broken is self.rule else feedback

        return replace(self, rule=rule, judge=judge)

    def before_teaching(self, untaught: frozenset[Rule]) -> "Question":
        """The same, at a table that shows nothing of those rules."""

        def judge(reply: Reply) -> Feedback:
            feedback = self.judge(reply)
            table = feedback.table and replace(feedback.table, untaught=untaught)
            return replace(feedback, table=table)

        return replace(self, table=replace(self.table, untaught=untaught), judge=judge)

    def concluding(self, text: str) -> "Question":
        """The same, but only this is said of a right answer."""

        def judge(reply: Reply) -> Feedback:
            feedback = self.judge(reply)
            return replace(feedback, notes=[Note(text)]) if feedback.is_right else feedback

        return replace(self, judge=judge)
