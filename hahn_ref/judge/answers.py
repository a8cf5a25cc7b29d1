"""The result of a question: the judge is handed the reply as a state with one field."""

from collections.abc import Collection
from dataclasses import replace

from hahn_ref.game import Play, Rule
from hahn_ref.game.events import Moment
from hahn_ref.game.fields import Difference, Json, differences
from hahn_ref.judge.judging import Judge
from hahn_ref.judge.results import Result, Status
from hahn_ref.protocol.replies import answer_in
from hahn_ref.script.question import FunctionCase


def result_of_answer(question: FunctionCase, reply: Json, waived: Collection[Rule] = ()) -> Result:
    """Raises `Unusable` for a reply that breaks the protocol."""
    match, [field] = question.match, question.due
    answer, judge = answer_in(reply, field, match.players), Judge(match, waived)
    if not differences(question.due, {field: answer}):
        found = []
    elif question.function == "winner":
        last = Moment.of(match, Play(match.players - 1, match.legal_cards[0]))
        tricks = [int(seat == answer) for seat in range(match.players)]
        as_asked = (Difference(field, question.due[field], answer),)
        found = judge.step(last, False, {"tricks": tricks})
        found = [replace(each, differences=as_asked) for each in found]
    else:
        found = judge.position({field: answer})
    return Result(
        question,
        match.options,
        Status.FAILED if found else Status.PASSED,
        departures=tuple(found),
        suspect=found[0].rule if found else None,
        tested=dict.fromkeys(question.tests, 1),
        excused=len(judge.excused),
    )
