"""The way through the short course and the lessons: which comes next, and how each one ends."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from hahn_ref.game import Rule
from hahn_ref.rulebook.outline import rule_title
from hahn_tutor.activities.matches import set_up_match
from hahn_tutor.activities.practice import drill_until_mastered
from hahn_tutor.activities.steps import is_passed, lesson_title, take_lesson
from hahn_tutor.activities.tutor import Back, Tutor, at, route_of
from hahn_tutor.pages.draft import Dialogue, DraftPage
from hahn_tutor.pages.page import Choose, Note, Option, Tone
from hahn_tutor.store.progress import LessonRecord, Progress
from hahn_tutor.teaching import narration
from hahn_tutor.teaching.lesson import WHOLE_DEAL, Lesson, course, lessons, paragraph
from hahn_tutor.voice import TutorVoice

_Way = tuple[str, Callable[[], Dialogue[None]]]  # a label, and where it leads


def next_lesson(progress: Progress) -> Lesson | None:
    """The course comes first, for whoever has not turned to the lessons."""
    has_turned = any(lesson.id in progress.lessons for lesson in lessons())
    if not has_turned and not is_passed(course(), progress):
        return course()
    return next((each for each in lessons() if not progress.lesson(each.id).finished), None)


@at("lesson")
def go_on(tutor: Tutor, lesson: Lesson) -> Dialogue[None]:
    """One that was finished without a pass goes on at its end, where the drill is offered."""
    record = tutor.progress.lesson(lesson.id)
    if record.finished and not record.step:
        tutor.route = _route(lesson)
        yield from _ending(tutor, lesson)
    else:
        yield from take_lessons(tutor, lesson)


@at("lesson")
def choose_lesson(tutor: Tutor) -> Dialogue[None]:
    voice, listed = tutor.voice, [*lessons(), course()]
    while True:
        progress = tutor.progress
        options = [_listed(lesson, progress, voice) for lesson in listed]
        unfinished = (each for each in lessons() if not progress.lesson(each.id).finished)
        suggested = next(unfinished, listed[0]).number - 1
        menu = Choose(voice("lesson.list.which"), options, suggested=suggested)
        reply = yield from tutor.show(DraftPage(voice("home.lessons"), ask=menu))
        with suppress(Back):
            yield from take_lessons(tutor, listed[reply.chosen[0]])


def _listed(lesson: Lesson, progress: Progress, voice: TutorVoice) -> Option:
    record, total = progress.lesson(lesson.id), len(lesson.tests)
    solved = len(record.solved & lesson.tests)
    if is_passed(lesson, progress):
        detail = voice("lesson.list.passed")
    else:
        begun = record != LessonRecord()
        detail = voice("lesson.list.solved", solved=solved, total=total) if begun else ""
    return Option(voice(f"{lesson.key}.title"), detail, (solved, total))


@at("lesson")
def take_lessons(tutor: Tutor, lesson: Lesson) -> Dialogue[None]:
    """From this one on, for as long as the learner likes."""
    tutor.route = _route(lesson)
    news = yield from take_lesson(tutor, lesson)
    yield from _ending(tutor, lesson, news)


def _route(lesson: Lesson) -> str:
    return "course" if lesson is course() else route_of("lesson", lesson.id)


def _ending(tutor: Tutor, lesson: Lesson, news: Sequence[Note] = ()) -> Dialogue[None]:
    voice, ways = tutor.voice, [*_ways_on(tutor, lesson)]
    summary = replace(voice, reading=lesson.reading_for(tutor.reading))(f"{lesson.key}.summary")
    notes = [*news, *_verdict(tutor, lesson), paragraph(summary)]
    options = [Option(label) for label, _ in ways] + [Option(voice("lesson.leave"))]
    is_all_done = lesson is lessons()[-1] and is_passed(lesson, tutor.progress)
    menu = Choose(voice("tutor.what-next"), options, suggested=len(ways) if is_all_done else 0)
    [place] = (
        yield from tutor.show(DraftPage(lesson_title(lesson, voice), notes, ask=menu))
    ).chosen
    if place < len(ways):
        yield from ways[place][1]()


def _ways_on(tutor: Tutor, lesson: Lesson) -> Iterator[_Way]:
    """The best first."""
    voice = tutor.voice
    again = voice("lesson.again"), lambda: take_lessons(tutor, lesson)
    is_to_repeat = not is_passed(lesson, tutor.progress)
    if _rules_missed(lesson, tutor.progress):
        yield voice("lesson.drill"), lambda: _drill(tutor, lesson)
    if is_to_repeat:
        yield again
    if lesson is course():
        yield voice("home.play"), lambda: set_up_match(tutor)
    if later := lessons()[lesson.number :]:
        yield lesson_title(later[0], voice), lambda: take_lessons(tutor, later[0])
    if not is_to_repeat:
        yield again


def _verdict(tutor: Tutor, lesson: Lesson) -> Iterator[Note]:
    voice, solved = tutor.voice, tutor.progress.lesson(lesson.id).solved
    shown = [lesson.steps[place].rules[0] for place in sorted(lesson.tests & solved)]
    if lesson is course() and shown:
        yield Note(voice("lesson.shown", rules=_titles(shown, voice)), Tone.RIGHT)
        yield from narration.own_table(
            tutor.reading, lesson.reading_for(tutor.reading), shown, voice
        )
    if rules := _rules_missed(lesson, tutor.progress):
        yield Note(voice("lesson.to-drill", rules=_titles(rules, voice)), Tone.HEADING)
    elif lesson.tests - solved:
        yield Note(voice("lesson.to-repeat"), Tone.HEADING)
    elif lesson is not course():
        yield Note(voice("lesson.passed"), Tone.RIGHT)


def _titles(rules: Sequence[Rule], voice: TutorVoice) -> str:
    return "; ".join(rule_title(rule, voice) for rule in rules)


def _rules_missed(lesson: Lesson, progress: Progress) -> list[Rule]:
    """Those of the questions that took help or a second try."""
    rules: list[Rule] = []
    for place in sorted(lesson.tests - progress.lesson(lesson.id).solved):
        step = lesson.steps[place]
        if step.ask == WHOLE_DEAL:
            rules += [rule for rule in step.rules if progress.rule(rule).needs_review]
        elif not step.is_advice:
            rules.append(step.rules[0])
    return list(dict.fromkeys(rules))


def _drill(tutor: Tutor, lesson: Lesson) -> Dialogue[None]:
    """Mastering a rule makes up for the questions on it, though not for a whole deal."""
    questions = [place for place in lesson.tests if lesson.steps[place].ask != WHOLE_DEAL]
    news: list[Note] = []
    for rule in _rules_missed(lesson, tutor.progress):
        news = yield from drill_until_mastered(tutor, rule, news)
        made_up = {place for place in questions if lesson.steps[place].rules[0] is rule}
        record = tutor.progress.lesson(lesson.id)
        tutor.record_lesson(lesson.id, replace(record, solved=record.solved | made_up))
    yield from _ending(tutor, lesson, news)
