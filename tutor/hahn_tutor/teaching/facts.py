"""A question with one right answer, and the forms that such an answer takes."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from hahn_ref.game import Rule, Seat, round_after
from hahn_ref.words import capital
from hahn_tutor.pages.page import Choose, Note, Number, Option, Reply, Tone
from hahn_tutor.pages.table import Table
from hahn_tutor.teaching.question import Feedback, Question
from hahn_tutor.teaching.scene import Scene
from hahn_tutor.voice import TutorVoice


class Answer(NamedTuple):
    ask: Choose | Number
    reply: Reply
    in_words: str


def fact(
    rule: Rule,
    key: str,
    answer: Answer,
    told: str,
    scene: Scene,
    voice: TutorVoice,
    *,
    why_not: Callable[[Reply], str] | None = None,
    table: Table | None = None,
) -> Question:
    """Unless a `table` is given, the outcome of the moment is shown only with the answer."""
    nudge = voice(f"nudge.{key}")

    def judge(reply: Reply) -> Feedback:
        if reply == answer.reply:
            return Feedback(True, [Note(told, Tone.RIGHT)], table or scene.table)
        text = why_not(reply) if why_not else nudge
        return Feedback(False, [Note(text, Tone.WRONG)], None, rule)

    shown = table or scene.table_undecided
    return Question(rule, shown, answer.ask, nudge, [answer.reply], answer.in_words, judge)


def seats_shown(scene: Scene) -> Sequence[Seat]:
    """As they sit on the screen, the learner last."""
    return round_after(scene.seat, scene.after.players)


def which_players(
    question: str, right: Collection[Seat], scene: Scene, voice: TutorVoice, *, many: bool = False
) -> Answer:
    seats = seats_shown(scene)
    names = [voice.person(seat, scene.view).name for seat in seats] + [voice("tutor.nobody")] * many
    chosen = tuple(place for place, seat in enumerate(seats) if seat in right) or (len(seats),)
    ask = Choose(question, [Option(capital(name)) for name in names], many)
    return Answer(ask, Reply(chosen=chosen), voice.series(names[place] for place in chosen))


def whether(question: str, is_so: bool, voice: TutorVoice) -> Answer:
    options, place = [Option(voice("tutor.yes")), Option(voice("tutor.no"))], 0 if is_so else 1
    return Answer(Choose(question, options), Reply(chosen=(place,)), options[place].label)


def how_many(question: str, number: int) -> Answer:
    return Answer(Number(question), Reply(number=number), str(number))
