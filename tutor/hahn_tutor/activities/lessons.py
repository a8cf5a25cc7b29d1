"""Going through the lessons."""

from contextlib import suppress
from dataclasses import replace

from hahn_tutor.activities.asking import ask
from hahn_tutor.activities.playing import Sitting
from hahn_tutor.activities.tutor import Back, Tutor
from hahn_tutor.pages.page import Choose, Dialogue, Note, Option, Page, Tone
from hahn_tutor.pages.table import Table
from hahn_tutor.store.progress import LessonRecord, Progress
from hahn_tutor.teaching import narration
from hahn_tutor.teaching.game import MAX_SEED, Game, Terms
from hahn_tutor.teaching.lesson import WHOLE_DEAL, Lesson, Step, lessons, paragraph
from hahn_tutor.teaching.move_words import played_on
from hahn_tutor.teaching.scene import Scene
from hahn_tutor.voice import TutorVoice


def is_passed(lesson: Lesson, progress: Progress) -> bool:
    record = progress.lesson(lesson.id)
    return record.finished and record.solved >= lesson.questions


def next_lesson(progress: Progress) -> Lesson | None:
    return next((each for each in lessons() if not progress.lesson(each.id).finished), None)


def lesson_title(lesson: Lesson, voice: TutorVoice) -> str:
    return voice("lesson.title", number=lesson.number, title=voice(f"{lesson.key}.title"))


def choose_lesson(tutor: Tutor) -> Dialogue[None]:
    voice = tutor.voice
    while True:
        progress = tutor.progress
        options = [_listed(lesson, progress, voice) for lesson in lessons()]
        suggested = (next_lesson(progress) or lessons()[0]).number - 1
        menu = Choose(voice("lesson.list.which"), options, suggested=suggested)
        reply = yield from tutor.show(Page(voice("home.lessons"), ask=menu))
        with suppress(Back):
            yield from take_lessons(tutor, lessons()[reply.chosen[0]])


def _listed(lesson: Lesson, progress: Progress, voice: TutorVoice) -> Option:
    record, total = progress.lesson(lesson.id), len(lesson.questions)
    solved = len(record.solved & lesson.questions)
    if is_passed(lesson, progress):
        detail = voice("lesson.list.passed")
    else:
        begun = record != LessonRecord()
        detail = voice("lesson.list.solved", solved=solved, total=total) if begun else ""
    return Option(voice(f"{lesson.key}.title"), detail, (solved, total))


def take_lessons(tutor: Tutor, lesson: Lesson) -> Dialogue[None]:
    """From this one on, for as long as the learner likes."""
    while True:
        yield from take_lesson(tutor, lesson)
        voice, record = tutor.voice, tutor.progress.lesson(lesson.id)
        missed = len(lesson.questions - record.solved)
        verdict = voice("lesson.missed", count=missed) if missed else voice("lesson.passed")
        notes = [
            Note(verdict, Tone.HEADING if missed else Tone.RIGHT),
            paragraph(voice(f"{lesson.key}.summary")),
        ]
        ways = [(lesson_title(each, voice), each) for each in lessons()[lesson.number :][:1]]
        ways.append((voice("lesson.again"), lesson))
        options = [Option(label) for label, _ in ways] + [Option(voice("lesson.leave"))]
        menu = Choose(voice("tutor.what-next"), options, suggested=0 if len(ways) > 1 else 1)
        reply = yield from tutor.show(Page(lesson_title(lesson, voice), notes, ask=menu))
        if reply.chosen[0] == len(ways):
            return
        lesson = ways[reply.chosen[0]][1]


def take_lesson(tutor: Tutor, lesson: Lesson) -> Dialogue[None]:
    """It goes on from the step at which it was left."""
    resume_at = tutor.progress.lesson(lesson.id).step % len(lesson.steps)
    scene = None
    for place, step in enumerate(lesson.steps):
        page = Page(lesson_title(lesson, tutor.voice), step=(place + 1, len(lesson.steps)))
        page = replace(page, notes=[paragraph(step.text("say", tutor.voice))])
        if scene := step.deal or scene:
            scene = [scene, *played_on(scene, step.first)][-1]
        if place < resume_at:
            scene = scene and _skipped(step, scene, tutor.voice)
        elif step.ask == WHOLE_DEAL:
            yield from _whole_deal(tutor, lesson, place, page)
        elif step.ask and scene:
            scene = yield from _question(tutor, lesson, place, page, scene)
        else:
            yield from tutor.show(replace(page, table=scene and Table(scene.view)), step.rules)
            _record(tutor, lesson, place, earned=False)


def _skipped(step: Step, scene: Scene, voice: TutorVoice) -> Scene:
    if step.ask == "move":
        question = step.question(scene, voice)
        scene = question.judge(question.solutions[0]).scene or scene
    return [scene, *played_on(scene, step.then)][-1]


def _question(
    tutor: Tutor, lesson: Lesson, place: int, page: Page, scene: Scene
) -> Dialogue[Scene]:
    step, voice = lesson.steps[place], tutor.voice
    question = step.question(scene, voice)
    answered = yield from ask(tutor, page, question, step.rules, step.text("hint", voice))
    _record(tutor, lesson, place, earned=answered.earned)

    notes, table = list(answered.feedback.notes), answered.feedback.table
    scenes = [answered.feedback.scene] if answered.feedback.scene else []
    replies = played_on((scenes or [scene])[-1], step.then)
    for later in scenes + replies:
        if later in replies:
            notes.append(narration.step_taken(later, voice))
            table = later.table
        notes += narration.consequences(later, voice)
    if closing := step.text("after", voice):
        notes.append(paragraph(closing))
    turn = question.own_turn.after if question.own_turn else None
    yield from tutor.show(replace(page, notes=notes, table=table), step.rules, turn)
    return [scene, *scenes, *replies][-1]


def _whole_deal(tutor: Tutor, lesson: Lesson, place: int, page: Page) -> Dialogue[None]:
    yield from tutor.show(page, lesson.steps[place].rules)
    sitting = Sitting(tutor, Game.begin(Terms(tutor.rng.randint(0, MAX_SEED))), None, page.title)
    yield from sitting.play_a_deal()
    _record(tutor, lesson, place, earned=True)
    key = "lesson.refusals" if sitting.refusals else "lesson.flawless"
    note = Note(tutor.voice(key, count=sitting.refusals), Tone.RIGHT)
    yield from tutor.show(replace(page, notes=[note]))


def _record(tutor: Tutor, lesson: Lesson, place: int, *, earned: bool) -> None:
    old, is_last = tutor.progress.lesson(lesson.id), place + 1 == len(lesson.steps)
    solved = old.solved | {place} if earned else old.solved
    record = LessonRecord(0 if is_last else place + 1, solved, old.finished or is_last)
    tutor.record_lesson(lesson.id, record)
