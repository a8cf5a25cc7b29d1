"""An engine that is only functions shows its habits in the positions of the written cases."""

from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from itertools import islice

from hahn_ref.game import OPTION_VALUES, Options, Play, Rule, Situation
from hahn_ref.game.fields import Json
from hahn_ref.judge.answers import result_of_answer
from hahn_ref.judge.habits import (
    DISPENSABLE,
    Guess,
    Record,
    fit_of,
    other_numbers,
    other_values,
    search,
)
from hahn_ref.judge.results import Departure
from hahn_ref.protocol.engine import Engine, Unusable
from hahn_ref.protocol.messages import FUNCTIONS, Hello, function_request
from hahn_ref.protocol.replies import usable
from hahn_ref.script.question import OF_THE_DUTIES, FunctionCase
from hahn_ref.suite.fitting.cases import why_not
from hahn_ref.suite.questions import questions_in
from hahn_ref.suite.sources import written_cases

_ENOUGH = 24  # positions for one habit


def crow_answered(engine: Engine) -> dict[str, int]:
    """The penalty counts only if it fits every sheet."""
    crowing = [each for each in _asked_of(engine.hello, "score") if Rule.CROW in each.tests]
    with suppress(Unusable):
        _, best = search(_records(engine, crowing), other_numbers)
        if crowing and all(each.rule is not Rule.CROW for each in best.departures):
            return {"crow": engine.hello.usual.changed(best.guess.changes).crow}
    return {}


def duties_not_answered(engine: Engine) -> tuple[Rule, ...]:
    """The engine lists every card that breaks one of these."""
    absent, positions = [], _asked_of(engine.hello, "legal")
    for duty in (duty for duty in DISPENSABLE if duty not in engine.hello.waived):
        binding = [each for each in positions if duty in each.tests][:_ENOUGH]
        with suppress(Unusable):
            answers = zip(binding, _replies(engine, binding), strict=True)
            if binding and all(_lists_all_against(duty, *each) for each in answers):
                absent.append(duty)
    return tuple(absent)


def _lists_all_against(duty: Rule, question: FunctionCase, reply: Json) -> bool:
    match, seat = question.match, len(question.match.trick)
    against = {card for card in match.hands[seat] if match.broken_rule(Play(seat, card)) is duty}
    return any(against <= {*each.cards} for each in _judged(question, reply, (), Guess()))


def value_answered(engine: Engine, option: str, asked: str, absent: Sequence[Rule]) -> str | None:
    """The result is None if nothing tells the values apart, and `Unusable` says why none fits."""
    usual, values = engine.hello.usual, OPTION_VALUES[option]
    readings = {value: usual.changed({option: value}) for value in values}
    positions = _asked_of(engine.hello, "legal") if option in OF_THE_DUTIES else []
    telling = (each.under(readings[asked]) for each in positions if _tells(each, readings.values()))
    records = _records(engine, list(islice(telling, _ENOUGH)), absent)
    _, best = search(records, partial(other_values, options=OF_THE_DUTIES))
    fitting = [it for it in values if not fit_of(records, best.guess.changed({option: it})).trouble]
    if not fitting:
        raise Unusable(broken_under_either({each.rule for each in best.departures}))
    return None if fitting[1:] else fitting[0]


def broken_under_either(rules: Iterable[Rule]) -> str:
    return f"under either, the engine breaks {' and '.join(sorted(rules))}"


def _tells(question: FunctionCase, readings: Iterable[Options]) -> bool:
    turn = Situation(**question.arguments)
    return len({replace(turn, options=reading).legal_cards() for reading in readings}) > 1


@cache
def _written() -> list[FunctionCase]:
    return questions_in(written_cases(), Hello("", functions=FUNCTIONS))


def _asked_of(hello: Hello, function: str) -> list[FunctionCase]:
    """These are under the engine's usual reading, whichever their cases have."""
    usual = hello.usual
    own = (each for each in _written() if each.function == function and function in hello.functions)
    return [it for each in own if not why_not(it := each.under(usual), hello)]


def _replies(engine: Engine, questions: Sequence[FunctionCase]) -> list[Json]:
    hello = engine.hello
    requests = (
        function_request(q.function, q.arguments, q.match.options, hello) for q in questions
    )
    return list(map(usable, list(engine.ask(requests))))


def _records(
    engine: Engine, questions: Sequence[FunctionCase], absent: Sequence[Rule] = ()
) -> list[Record]:
    answers = zip(questions, _replies(engine, questions), strict=True)
    return [partial(_judged, *each, (*engine.hello.waived, *absent)) for each in answers]


def _judged(
    question: FunctionCase, reply: Json, waived: Collection[Rule], guess: Guess
) -> tuple[Departure, ...]:
    guessed = question.under(question.match.options.changed(guess.changes))
    return result_of_answer(guessed, reply, waived).departures
