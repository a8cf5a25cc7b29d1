"""One question, with as many tries as it takes and hints in steps up to the solution."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from hahn_ref.game import Rule
from hahn_ref.rulebook.outline import rule_in_words
from hahn_tutor.activities.tutor import Tutor
from hahn_tutor.pages.page import Command, Dialogue, Note, Page, Proceed, Tone
from hahn_tutor.teaching.question import Feedback, Question
from hahn_tutor.voice import TutorVoice


class Answered(NamedTuple):
    feedback: Feedback  # its notes are those that the learner has yet to see
    is_unaided: bool  # right at once, without a hint or a look at the rule


def ask(
    tutor: Tutor,
    page: Page,
    question: Question,
    rules: Sequence[Rule],
    hint: str = "",
    news: Sequence[Note] = (),
) -> Dialogue[Answered]:
    """Mastery grows only by an unaided answer. The `news` stand on top until the first try."""
    voice = tutor.voice
    in_words = rule_in_words(question.rule, voice, options=question.table.view.options)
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
            shown = replace(page, notes=[*page.notes, Note(hints.pop(0), Tone.HINT)])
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
    notes = [Note(voice("answer.right", text=first.text), Tone.RIGHT), *others]
    if tutor.aids > aids_before:
        notes.append(Note(voice("answer.explained-first"), Tone.QUIET))
    return Answered(replace(feedback, notes=notes), is_unaided)


def _solution(
    tutor: Tutor, page: Page, question: Question, rules: Sequence[Rule]
) -> Dialogue[Feedback]:
    """Whoever is stuck needs to see it beside the cards, so it has a page of its own."""
    voice, feedback = tutor.voice, question.judge(question.solutions[0])
    shown = Note(voice("answer.solution", answer=question.solution_in_words), Tone.HEADING)
    notes = [shown, *(Note(note.text) for note in feedback.notes)]
    turn = question.own_turn.after if question.own_turn else None
    solved = replace(page, notes=notes, table=feedback.table, ask=Proceed())
    yield from tutor.show(solved, rules, turn)
    return replace(feedback, notes=[])


def _chided(note: Note, voice: TutorVoice) -> Note:
    return (
        Note(voice("answer.not-quite", text=note.text), note.tone)
        if note.tone is Tone.WRONG
        else note
    )
