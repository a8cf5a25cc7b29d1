"""The questions for an engine that is only functions are the positions that come up in cases."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import chain, permutations, product

from hahn_ref.game import DECK, SUITS, Deal, Match, Options, Phase, Play
from hahn_ref.protocol.messages import Hello
from hahn_ref.script.case import Case, Expect, Kind, walk_script
from hahn_ref.script.position import Impossible
from hahn_ref.script.question import OF_THE_DUTIES, FunctionCase, legal, score, winner
from hahn_ref.suite.fitting.cases import why_not
from hahn_ref.suite.generated import duties, endings, matches, ranks
from hahn_ref.suite.sources import written_cases

# To write a script takes longer than to ask it, so only those about a function are written.
_FAMILIES = {"legal": (ranks, duties), "winner": (duties,), "score": (endings, matches)}
_TOPICS = tuple(f"generated/{it}" for it in ("ranks", "duties", "deal-end", "widths/scores"))


def all_questions(hello: Hello) -> list[FunctionCase]:
    families = dict.fromkeys(family for name in hello.functions for family in _FAMILIES[name])
    generated = (case for family in families for case in family.cases(hello))
    cases = (case for case in generated if case.id.startswith(_TOPICS))
    found = questions_in(chain(written_cases(), cases), hello)
    if "winner" in hello.functions:
        usual, pairs = hello.usual, product(SUITS, permutations(DECK, 2))
        found += (winner(trump, pair, usual) for trump, pair in pairs)
    return _each_once(found)


def written_for(hello: Hello) -> Sequence[Case]:
    """These are the written cases, in the form that the engine takes."""
    return questions_in(written_cases(), hello) if hello.functions else written_cases()


def questions_in(
    cases: Iterable[Case], hello: Hello, every_turn: bool = False
) -> list[FunctionCase]:
    """Without `every_turn`, a generated case gives only the turns and tricks that it is about."""
    found: list[FunctionCase] = []
    usual = hello.usual
    for case in cases:
        is_playable = all(hello.plays(*setting) for setting in case.requires.items())
        if is_playable and not (case.setup_refused or case.warning):
            with suppress(Impossible):  # under this reading
                found += _positions(case, usual, every_turn or case.kind is Kind.WRITTEN)
    return [each for each in _each_once(found) if not why_not(each, hello)]


def _each_once(questions: Iterable[FunctionCase]) -> list[FunctionCase]:
    return list({question.id: question for question in questions}.values())


def _positions(case: Case, usual: Options, every_turn: bool) -> Iterator[FunctionCase]:
    start = case.setup.start(case.reading(usual))
    reading, sheet, is_at_its_point = _with_duties(usual, start.options), start.scores, every_turn
    for line, moment, match in walk_script(case.script, start):
        is_examined = isinstance(line, Expect) and not line.incidental
        is_at_its_point |= is_examined
        is_taken = moment is not None and not moment.refused
        if match.phase is Phase.PLAY and (is_taken if every_turn else is_examined):
            hand, number = match.hands[match.turn or 0], sum(match.tricks) + 1
            yield legal(match.trump or "", match.trick, hand, number, reading)
        if moment and is_taken and isinstance(moment.step, Deal):
            sheet = match.scores
        elif moment and moment.scores_a_trick:
            last = (moment.step.card,) if isinstance(moment.step, Play) else ()
            if is_at_its_point and (trick := moment.before.trick + last):
                yield winner(match.trump or "", trick, usual)
            if match.phase is Phase.DEAL:
                yield score(sheet, _tricks_in(match), usual)


@cache
def _with_duties(usual: Options, reading: Options) -> Options:
    return usual.changed({option: reading.as_dict()[option] for option in OF_THE_DUTIES})


def _tricks_in(match: Match) -> list[int | None]:
    out = match.view(0).sitting_out
    return [None if seat in out else count for seat, count in enumerate(match.tricks)]
