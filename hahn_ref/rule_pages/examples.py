"""Which of the written cases show a rule, or an option, best."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from hahn_ref.game import OPTION_VALUES, Card, Play, Rule, Seat, Situation, Verdict
from hahn_ref.rule_pages.replay import reading_of, replay
from hahn_ref.rulebook import book
from hahn_ref.suite.case import Attempt, Case
from hahn_ref.text.settings import departures

# These are settled by one hand and one trick, so they need no story.
_ON_THE_TABLE = {
    Rule.FREE_LEAD,
    Rule.ACE_LEAD,
    Rule.FOLLOW_SUIT,
    Rule.MUST_BEAT,
    Rule.MUST_TRUMP,
    Rule.OVERTRUMP,
    Rule.FREE_DISCARD,
    Rule.HIGHEST_TRUMP,
}
_MOST_LINES = 60  # two deals for three; a longer script is no example


class Turn(NamedTuple):
    seat: Seat
    situation: Situation
    card: Card

    @property
    def verdict(self) -> Verdict:
        return self.situation.why(self.card)


class Example(NamedTuple):
    case: Case
    turn: Turn | None = None  # the one card that it is about; if None, the whole case is told


def examples_of_rule(rule: Rule, cases: Iterable[Case]) -> list[Example]:
    """What it allows, what it refuses (or else a second case), and what its options change."""
    cases = list(_short(cases))
    own = sorted((case for case in cases if rule in case.rules), key=partial(_oddness, rule))
    allowed, refused = (_showing(rule, own, legal=legal) for legal in (True, False))
    chosen = refused[:1]
    chosen = (_new(allowed, chosen) or allowed[:1]) + chosen
    if not refused:
        chosen += _new(allowed, chosen)
    # An option may hand a table over to another rule, whose cases then show it.
    candidates = own + cases if rule in _ON_THE_TABLE else own
    for ruling in book.rules()[rule].rulings:
        for option, value in ruling.when.items():
            if all(reading_of(each.case).as_dict()[option] != value for each in chosen):
                chosen += _new(_turning_on(option, value, candidates), chosen)
    return chosen


def examples_of_option(option: str, cases: Iterable[Case]) -> list[Example]:
    """For each value, a case that would go otherwise under the other."""
    rules = book.rules_under(option)
    cases = sorted(_short(cases), key=lambda case: case.rules[0] not in rules)
    chosen: list[Example] = []
    for value in OPTION_VALUES[option]:
        chosen += _new(_turning_on(option, value, cases), chosen)
    return chosen


def _oddness(rule: Rule, case: Case) -> tuple[bool, int, bool]:
    """A key for sorting. Among equals the suite's order stands, which has plain cases first."""
    odd_stake = not 0 < case.setup.stake <= 100
    return case.rules[0] != rule, len(departures(reading_of(case))), odd_stake


def _short(cases: Iterable[Case]) -> Iterator[Case]:
    return (case for case in cases if len(list(case.script)) <= _MOST_LINES)


def _new(examples: Iterable[Example], chosen: Sequence[Example]) -> list[Example]:
    """The first that is not from a chosen case, nor from another row of its outline."""
    taken = {_outline(example.case) for example in chosen}
    return next(([example] for example in examples if _outline(example.case) not in taken), [])


def _outline(case: Case) -> tuple[str, ...]:
    return tuple(case.id.split("/")[:2])


def _showing(rule: Rule, cases: Sequence[Case], *, legal: bool) -> list[Example]:
    if rule not in _ON_THE_TABLE:
        return [Example(case) for case in cases if _all_allowed(case) == legal]
    return [
        Example(case, turn)
        for case in cases
        for turn in _turns(case)
        if turn.verdict.rule is rule and turn.verdict.legal == legal
    ]


def _all_allowed(case: Case) -> bool:
    return not case.setup_refused and not any(moment.refused for moment in replay(case))


def _turning_on(option: str, value: str, cases: Sequence[Case]) -> Iterator[Example]:
    other = {option: next(each for each in OPTION_VALUES[option] if each != value)}
    on_the_table = _ON_THE_TABLE.issuperset(book.rules_under(option))
    for case in cases:
        if case.requires.get(option) != value:
            continue
        if on_the_table:
            for turn in _turns(case):
                otherwise = replace(turn.situation, options=turn.situation.options.changed(other))
                if turn.verdict.legal != otherwise.why(turn.card).legal:
                    yield Example(case, turn)
        elif _course(case, {}) != _course(case, other):
            yield Example(case)


def _course(case: Case, changes: dict[str, str]) -> list[object]:
    moments = replay(case, reading_of(case).changed(changes))
    return [(moment.refused, moment.after.phase, moment.after.passes) for moment in moments]


def _turns(case: Case) -> Iterator[Turn]:
    """The cards that a case is about: those it refuses, and those it expects to be legal."""
    for line, match, _, _ in replay(case):
        if (seat := match.turn) is None or not (situation := match.view(seat).situation):
            continue
        if not isinstance(line, Attempt):
            yield from (Turn(seat, situation, card) for card in line.fields.get("legal", ()))
        elif line.refused and isinstance(line.step, Play) and line.step.seat == seat:
            yield Turn(seat, situation, line.step.card)
