"""Going through the steps of one lesson.

What comes of an answer is told above the next question. Only a finished trick, which that
question's table would no longer show, has a page of its own.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from hahn_ref.game import Options, Rule
from hahn_ref.rulebook.outline import rule_for_players
from hahn_tutor.activities.playing import Sitting
from hahn_tutor.activities.tutor import Tutor
from hahn_tutor.pages.draft import Dialogue, DraftPage
from hahn_tutor.pages.page import Command, Note, Proceed, Tone
from hahn_tutor.store.progress import LessonRecord, Progress
from hahn_tutor.teaching import narration
from hahn_tutor.teaching.game import MAX_SEED, Game, Terms
from hahn_tutor.teaching.lesson import WHOLE_DEAL, Lesson, Step, paragraph
from hahn_tutor.teaching.question import Feedback, Question, drawn_marked
from hahn_tutor.teaching.scene import Scene, played_on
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
        self._unseen: list[Scene] = []  # the moves since the last question

    def to_the_end(self) -> Dialogue[list[Note]]:
        lesson, scene = self._lesson, None
        resume_at = self._tutor.progress.lesson(lesson.id).step % len(lesson.steps)
        if not resume_at and (opening := lesson.opening(self._voice)):
            yield from self._tutor.show(DraftPage(lesson_title(lesson, self._voice), opening))
        for place, step in enumerate(lesson.steps):
            if step.ask == WHOLE_DEAL:
                yield from self._whole_deal(place)
                continue
            before, scene = scene, step.opening(scene, self._tutor.reading)
            if place < resume_at:
                scene = _skipped(step, scene, self._voice)
                continue
            if before and not step.deal and place > resume_at:
                self._unseen += played_on(before, step.first)
            if step.ask:
                scene = yield from self._question(place, scene)
            else:
                yield from self._show_tricks(place - 1, scene)
                self._news += self._teaching(step, scene.after.options)
        yield from self._show_tricks(len(lesson.steps) - 1)
        return self._news

    def _question(self, place: int, scene: Scene) -> Dialogue[Scene]:
        voice, step = self._voice, self._lesson.steps[place]
        question = step.question(scene, voice).before_teaching(self._lesson.untaught_at(place))
        if question.own_turn and scene.ends_trick and scene in self._unseen:
            question = replace(question, table=replace(question.table, lingers=True))
        yield from self._show_tricks(place - 1, scene if question.table.moves else None)
        page = self._page(place, self._teaching(step, scene.after.options))
        hint = step.text("hint", voice)
        feedback, is_unaided = yield from ask(
            self._tutor, page, question, step.rules, hint, self._news
        )
        self._record(place, is_unaided=is_unaided)
        scene = feedback.scene or scene
        replies = played_on(scene, step.then)
        self._news = _outcome(step, feedback, replies, voice)
        # A solution's page, which leaves no notes, has shown the learner's own move.
        self._unseen = [scene, *replies] if feedback.scene and feedback.notes else replies
        return [scene, *replies][-1]

    def _show_tricks(self, place: int, shown_next: Scene | None = None) -> Dialogue[None]:
        """Each trick that has ended since the question at this place stays until it is seen."""
        for scene in self._unseen:
            if scene.ends_trick and scene != shown_next:
                notes = self._news or [*narration.consequences(scene, self._voice)]
                table = replace(scene.table, untaught=self._lesson.untaught_at(place))
                yield from self._tutor.show(replace(self._page(place, notes), table=table))
                self._news = []
        self._unseen = []

    def _page(self, place: int, notes: list[Note]) -> DraftPage:
        title = lesson_title(self._lesson, self._voice)
        return DraftPage(title, notes, step=(place + 1, len(self._lesson.steps)))

    def _whole_deal(self, place: int) -> Dialogue[None]:
        tutor, step = self._tutor, self._lesson.steps[place]
        game = Game.begin(Terms(tutor.rng.randint(0, MAX_SEED), options=tutor.reading))
        sitting = Sitting(tutor, game, None, lesson_title(self._lesson, self._voice))
        aids_before = tutor.aids
        yield from sitting.play_a_deal(self._teaching(step, tutor.reading))
        self._record(place, is_unaided=not sitting.refusals and tutor.aids == aids_before)

    def _teaching(self, step: Step, shown: Options) -> list[Note]:
        text = step.text("say", self._voice)
        rules = () if step.is_check else step.rules
        differences = narration.own_table(self._own, shown, rules, self._voice)
        return [paragraph(text), *differences] if text else differences

    def _record(self, place: int, *, is_unaided: bool) -> None:
        lesson = self._lesson
        old, is_last = self._tutor.progress.lesson(lesson.id), place + 1 == len(lesson.steps)
        solved = old.solved | {place} if is_unaided else old.solved
        if lesson.steps[place].is_check and not is_unaided:  # a check tells what is known today
            solved -= {place}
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


class Answered(NamedTuple):
    feedback: Feedback  # its notes are those that the learner has yet to see
    is_unaided: bool  # right at once, without a hint or a look at the rule


def ask(
    tutor: Tutor,
    page: DraftPage,
    question: Question,
    rules: Sequence[Rule],
    hint: str = "",
    news: Sequence[Note] = (),
) -> Dialogue[Answered]:
    """Mastery grows only by an unaided answer. The `news` stand on top until the first try."""
    voice = tutor.voice
    in_words = rule_for_players(question.rule, voice, options=question.table.view.options)
    hints = [hint or question.nudge, in_words]
    page = replace(page, table=question.table, ask=question.ask)
    shown = replace(page, notes=[*news, *page.notes])
    aids_before, is_first_try, has_erred = tutor.aids, True, False
    while True:
        commands = [Command.HINT if hints else Command.SOLUTION]
        commands += [Command.WHY] * bool(question.own_turn)
        reply = yield from tutor.show(replace(shown, commands=commands), rules)
        if reply.command is Command.SOLUTION:
            if not has_erred:
                tutor.record_answer(question.rule, False)
            return Answered((yield from _solution(tutor, page, question, rules)), is_unaided=False)
        if reply.command is Command.HINT:
            shown = replace(
                page, notes=[*page.notes, Note(hints.pop(0), Tone.HINT, rule=question.rule)]
            )
        elif reply.command is Command.WHY and question.own_turn:
            yield from tutor.explain_hand(question.own_turn.after, rules)
        elif (feedback := question.judge(reply)).is_right:
            break
        else:
            if feedback.broken and not has_erred:
                has_erred = True
                tutor.record_answer(feedback.broken, False)
            notes = [*page.notes, *(_chided(note, voice) for note in feedback.notes)]
            shown = replace(page, notes=notes, table=feedback.table or page.table)
        is_first_try = False
    if is_unaided := is_first_try and tutor.aids == aids_before:
        tutor.record_answer(question.rule, True)
    first, *others = feedback.notes
    notes = [Note(voice("answer.right", text=first.text), Tone.RIGHT, rule=first.rule), *others]
    if tutor.aids > aids_before:
        notes.append(Note(voice("answer.explained-first"), Tone.QUIET))
    return Answered(replace(feedback, notes=notes), is_unaided)


def _solution(
    tutor: Tutor, page: DraftPage, question: Question, rules: Sequence[Rule]
) -> Dialogue[Feedback]:
    """Whoever is stuck needs to see it beside the cards, so it has a page of its own."""
    voice, feedback = tutor.voice, question.judge(question.solutions[0])
    shown = Note(voice("answer.solution", answer=question.solution_in_words), Tone.HEADING)
    notes = [shown, *(Note(note.text, rule=note.rule) for note in feedback.notes)]
    turn = question.own_turn.after if question.own_turn else None
    solved = replace(page, notes=notes, table=feedback.table, ask=Proceed())
    yield from tutor.show(solved, rules, turn)
    return replace(feedback, notes=[])


def _chided(note: Note, voice: TutorVoice) -> Note:
    return (
        replace(note, text=voice("answer.not-quite", text=note.text))
        if note.tone is Tone.WRONG
        else note
    )
