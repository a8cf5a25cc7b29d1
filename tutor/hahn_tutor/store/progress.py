"""What the learner has done: lessons, and a record for each rule."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace

from hahn_ref.game import Rule
from hahn_ref.text.yaml_tree import Node
from hahn_tutor.store.formats import versioned, yaml_text

FORMAT = 1
MASTERY = 4  # right answers in a row


@dataclass(frozen=True, slots=True)
class LessonRecord:
    step: int = 0  # where to go on, from 0
    solved: frozenset[int] = frozenset()  # the steps answered without being shown the solution
    finished: bool = False


@dataclass(frozen=True, slots=True)
class RuleRecord:
    right: int = 0
    wrong: int = 0
    streak: int = 0

    @property
    def mastery(self) -> int:
        return min(self.streak, MASTERY)

    @property
    def needs_review(self) -> bool:
        return self.wrong > 0 and self.streak < MASTERY


@dataclass(frozen=True, slots=True)
class Progress:
    """Lessons and rules that this release does not know are kept all the same."""

    lessons: Mapping[str, LessonRecord] = field(default_factory=dict)
    rules: Mapping[str, RuleRecord] = field(default_factory=dict)

    def lesson(self, name: str) -> LessonRecord:
        return self.lessons.get(name, LessonRecord())

    def rule(self, rule: Rule) -> RuleRecord:
        return self.rules.get(rule, RuleRecord())

    def with_lesson(self, name: str, record: LessonRecord) -> "Progress":
        return replace(self, lessons={**self.lessons, name: record})

    def with_answer(self, rule: Rule, is_right: bool) -> "Progress":
        old = self.rule(rule)
        if is_right:
            new = replace(old, right=old.right + 1, streak=old.streak + 1)
        else:
            new = replace(old, wrong=old.wrong + 1, streak=0)
        return replace(self, rules={**self.rules, str(rule): new})


def progress_text(progress: Progress) -> str:
    lessons = {
        name: {**asdict(record), "solved": sorted(record.solved)}
        for name, record in progress.lessons.items()
    }
    rules = {rule: asdict(record) for rule, record in progress.rules.items()}
    return yaml_text({"format": FORMAT, "lessons": lessons, "rules": rules})


def parse_progress(text: str, file: str) -> Progress:
    keys = versioned(text, file, FORMAT, ("lessons", "rules"))
    return Progress(
        {name: _lesson(node) for name, node in keys["lessons"].entries().items()},
        {rule: _rule(node) for rule, node in keys["rules"].entries().items()},
    )


def _lesson(node: Node) -> LessonRecord:
    keys = node.fields(("step", "solved", "finished"))
    solved = frozenset(item.number(0) for item in keys["solved"].items())
    return LessonRecord(keys["step"].number(0), solved, keys["finished"].flag())


def _rule(node: Node) -> RuleRecord:
    keys = node.fields(("right", "wrong", "streak"))
    return RuleRecord(**{name: value.number(0) for name, value in keys.items()})
