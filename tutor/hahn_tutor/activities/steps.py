"""Going through the steps of one lesson.

No page is there only to be left: what comes of an answer is told above the next question.
"""

from hahn_ref.game import Options
from hahn_tutor.activities.asking import ask
from hahn_tutor.activities.playing import Sitting
from hahn_tutor.activities.tutor import Tutor
from hahn_tutor.pages.page import Dialogue, Note, Page
from hahn_tutor.store.progress import LessonRecord, Progress
from hahn_tutor.teaching import narration, own_table
from hahn_tutor.teaching.card_questions import drawn_marked
from hahn_tutor.teaching.game import MAX_SEED, Game, Terms
from hahn_tutor.teaching.lesson import WHOLE_DEAL, Lesson, Step, paragraph
from hahn_tutor.teaching.move_words import played_on
from hahn_tutor.teaching.question import Feedback
from hahn_tutor.teaching.scene import Scene
from hahn_tutor.voice import TutorVoice


def is_passed(lesson: Lesson, progress: Progress) -> bool:
    record = progress.lesson(lesson.id)
    return record.finished and record.solved >= lesson.tests


def lesson_title(lesson: Lesson, voice: TutorVoice) -> str:
    title = voice(f"{lesson.key}.title")
    return voice("lesson.title", number=lesson.number, title=title) if lesson.number else title


def take_lesson(tutor: Tutor, lesson: Lesson) -> Dialogue[list[Note]]:
    """From the step at which it was left. Returns what is still to be said of the last answer."""
    own = tutor.reading
    with tutor.playing_by(lesson.reading_for(own)):
        return (yield from _Taking(tutor, lesson, own).to_the_end())


class _Taking:
    def __init__(self, tutor: Tutor, lesson: Lesson, own: Options) -> None:
        self._tutor, self._voice, self._lesson = tutor, tutor.voice, lesson
        self._own = own  # the reading at the learner's own table
        self._news: list[Note] = []

    def to_the_end(self) -> Dialogue[list[Note]]:
        steps, scene = self._lesson.steps, None
        resume_at = self._tutor.progress.lesson(self._lesson.id).step % len(steps)
        for place, step in enumerate(steps):
            if step.ask == WHOLE_DEAL:
                yield from self._whole_deal(place)
                continue
            scene = step.opening(scene, self._tutor.reading)
            if place < resume_at:
                scene = _skipped(step, scene, self._voice)
            elif step.ask:
                scene = yield from self._question(place, scene)
            else:
                self._news += self._teaching(step, scene.after.options)
        return self._news

    def _question(self, place: int, scene: Scene) -> Dialogue[Scene]:
        lesson, voice = self._lesson, self._voice
        step = lesson.steps[place]
        question = step.question(scene, voice).before_teaching(lesson.untaught_at(place))
        notes = self._teaching(step, scene.after.options)
        page = Page(lesson_title(lesson, voice), notes, step=(place + 1, len(lesson.steps)))
        hint = step.text("hint", voice)
        feedback, is_unaided = yield from ask(
            self._tutor, page, question, step.rules, hint, self._news
        )
        self._record(place, is_unaided=is_unaided)
        scene = feedback.scene or scene
        replies = played_on(scene, step.then)
        self._news = _outcome(step, feedback, replies, voice)
        return [scene, *replies][-1]

    def _whole_deal(self, place: int) -> Dialogue[None]:
        tutor, step = self._tutor, self._lesson.steps[place]
        game = Game.begin(Terms(tutor.rng.randint(0, MAX_SEED), options=tutor.reading))
        sitting = Sitting(tutor, game, None, lesson_title(self._lesson, self._voice))
        aids_before = tutor.aids
        self._news = yield from sitting.play_briskly(self._teaching(step, tutor.reading))
        self._record(place, is_unaided=not sitting.refusals and tutor.aids == aids_before)

    def _teaching(self, step: Step, shown: Options) -> list[Note]:
        text = step.text("say", self._voice)
        rules = () if step.is_check else step.rules
        differences = own_table.differences(self._own, shown, rules, self._voice)
        return [paragraph(text), *differences] if text else differences

    def _record(self, place: int, *, is_unaided: bool) -> None:
        lesson = self._lesson
        old, is_last = self._tutor.progress.lesson(lesson.id), place + 1 == len(lesson.steps)
        solved = old.solved | {place} if is_unaided else old.solved
        if lesson.steps[place].is_check:
            if not is_unaided:  # a check tells what is known today
                solved -= {place}
            if is_last and len(solved & lesson.tests) < len(lesson.tests) / 2:  # luck, most likely
                solved -= lesson.tests
        record = LessonRecord(0 if is_last else place + 1, solved, old.finished or is_last)
        self._tutor.record_lesson(lesson.id, record)


def _skipped(step: Step, scene: Scene, voice: TutorVoice) -> Scene:
    if step.ask == "move":
        question = step.question(scene, voice)
        scene = question.judge(question.solutions[0]).scene or scene
    return [scene, *played_on(scene, step.then)][-1]


def _outcome(step: Step, feedback: Feedback, replies: list[Scene], voice: TutorVoice) -> list[Note]:
    """The verdict on the answer, and what followed it at the table."""
    notes = list(feedback.notes)
    if step.text("done", voice):
        return notes
    if feedback.scene:
        if drawn := drawn_marked(feedback.scene).marks:
            notes.append(Note(voice("play.drawn", cards=drawn)))
        notes += narration.consequences(feedback.scene, voice)
    for reply in replies:
        notes += [narration.step_taken(reply, voice), *narration.consequences(reply, voice)]
    if closing := step.text("after", voice):
        notes.append(paragraph(closing))
    return notes
