"""What the learner has done: lessons, puzzles, and a record for each rule."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import NamedTuple

from hahn_ref.game import STANDARD, Options, Rule
from hahn_ref.text.yaml_tree import Node
from hahn_tutor.store.formats import reading_entries, reading_in, versioned, yaml_text

FORMAT = 2  # format 1 had no puzzles, and six steps of the course in another order
_MOVED_STEPS = {7: 8, 8: 11, 9: 12, 10: 7, 11: 10, 12: 9}
MASTERY = 4  # right answers in a row
TO_MOVE_UP = 5  # solved puzzles of a grade
COMES_BACK_AFTER = 3  # other puzzles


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


class PuzzleName(NamedTuple):
    """These three decide the cards of a puzzle."""

    seed: int
    grade: str
    reading: Options


@dataclass(frozen=True, slots=True)
class PuzzleRecord:
    """A puzzle counts as solved only without a hint or a wrong move."""

    solved: Mapping[str, frozenset[int]] = field(default_factory=dict)  # the seeds, by grade
    missed: Mapping[PuzzleName, int] = field(default_factory=dict)  # each waits for so many others
    streak: int = 0

    def seeds(self, grade: str) -> frozenset[int]:
        return self.solved.get(grade, frozenset())

    def grade_among(self, grades: Sequence[str]) -> str:
        """The grade above the hardest one of which enough are solved, or else the last."""
        done = [place for place, grade in enumerate(grades) if len(self.seeds(grade)) >= TO_MOVE_UP]
        return grades[min(max(done, default=-1) + 1, len(grades) - 1)]

    def due(self, grades: Sequence[str], reading: Options) -> PuzzleName | None:
        """The puzzle that has been missed for longest, of those that have waited enough."""
        ready = (name for name, wait in self.missed.items() if not wait and name.grade in grades)
        return next((name for name in ready if name.reading == reading), None)

    def after(self, name: PuzzleName, is_solved: bool) -> "PuzzleRecord":
        missed = {other: max(0, wait - 1) for other, wait in self.missed.items() if other != name}
        if not is_solved:
            return PuzzleRecord(self.solved, {**missed, name: COMES_BACK_AFTER}, streak=0)
        seeds = self.seeds(name.grade)
        is_news = name.seed not in seeds or name in self.missed
        solved = {**self.solved, name.grade: seeds | {name.seed}}
        return PuzzleRecord(solved, missed, self.streak + is_news)


@dataclass(frozen=True, slots=True)
class Progress:
    """Lessons, rules and grades that this release does not know are kept all the same."""

    lessons: Mapping[str, LessonRecord] = field(default_factory=dict)
    rules: Mapping[str, RuleRecord] = field(default_factory=dict)
    puzzles: PuzzleRecord = field(default_factory=PuzzleRecord)

    def lesson(self, name: str) -> LessonRecord:
        return self.lessons.get(name, LessonRecord())

    def rule(self, rule: Rule) -> RuleRecord:
        return self.rules.get(rule, RuleRecord())

    def with_lesson(self, name: str, record: LessonRecord) -> "Progress":
        return replace(self, lessons={**self.lessons, name: record})

    def with_puzzle(self, name: PuzzleName, is_solved: bool) -> "Progress":
        return replace(self, puzzles=self.puzzles.after(name, is_solved))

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
    puzzles = _puzzle_entries(progress.puzzles)
    return yaml_text({"format": FORMAT, "lessons": lessons, "rules": rules, "puzzles": puzzles})


def _puzzle_entries(record: PuzzleRecord) -> dict[str, object]:
    missed = [
        {"grade": name.grade, "seed": name.seed, "wait": wait}
        | ({} if name.reading == STANDARD else reading_entries(name.reading))
        for name, wait in record.missed.items()
    ]
    solved = {grade: sorted(seeds) for grade, seeds in record.solved.items()}
    return {"streak": record.streak, "solved": solved, "missed": missed}


def parse_progress(text: str, file: str) -> Progress:
    keys = versioned(text, file, FORMAT, ("lessons", "rules"), optional=("puzzles",))
    lessons = {name: _lesson(node) for name, node in keys["lessons"].entries().items()}
    if "course" in lessons and keys["format"].number(1) == 1:
        lessons["course"] = _course_from_format_1(lessons["course"])
    return Progress(
        lessons,
        {rule: _rule(node) for rule, node in keys["rules"].entries().items()},
        _puzzles(keys["puzzles"]) if "puzzles" in keys else PuzzleRecord(),
    )


def _lesson(node: Node) -> LessonRecord:
    keys = node.fields(("step", "solved", "finished"))
    solved = frozenset(item.number(0) for item in keys["solved"].items())
    return LessonRecord(keys["step"].number(0), solved, keys["finished"].flag())


def _course_from_format_1(old: LessonRecord) -> LessonRecord:
    """The learner goes on at the first step that they have not seen."""
    unseen = [new for place, new in _MOVED_STEPS.items() if place >= old.step]
    solved = frozenset(_MOVED_STEPS.get(place, place) for place in old.solved)
    return replace(old, step=min(unseen) if old.step in _MOVED_STEPS else old.step, solved=solved)


def _rule(node: Node) -> RuleRecord:
    keys = node.fields(("right", "wrong", "streak"))
    return RuleRecord(**{name: value.number(0) for name, value in keys.items()})


def _puzzles(node: Node) -> PuzzleRecord:
    keys = node.fields(("streak", "solved", "missed"))
    solved = {
        grade: frozenset(seed.number(0) for seed in seeds.items())
        for grade, seeds in keys["solved"].entries().items()
    }
    return PuzzleRecord(
        solved, dict(map(_missed, keys["missed"].items())), keys["streak"].number(0)
    )


def _missed(node: Node) -> tuple[PuzzleName, int]:
    keys = node.fields(("grade", "seed", "wait"), optional=("options", "house"))
    name = PuzzleName(keys["seed"].number(0), keys["grade"].text(), reading_in(keys))
    return name, keys["wait"].number(0)
