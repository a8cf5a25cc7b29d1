"""The written cases serve as examples: this file picks those that show a rule or an option best.

It also fits a case to one table, with that table's options and house numbers.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from hahn_ref.game import (
    DUTIES,
    OPTION_VALUES,
    STANDARD,
    Card,
    Match,
    Options,
    Play,
    Rule,
    Seat,
    Situation,
    Verdict,
)
from hahn_ref.game.events import Moment
from hahn_ref.protocol.messages import Hello
from hahn_ref.rulebook import outline
from hahn_ref.script.case import Case, Entry, Expect, walk_script
from hahn_ref.suite.catalogue import pinned
from hahn_ref.suite.fitting.cases import DoesNotApply, fitted
from hahn_ref.suite.gherkin.scenarios import Scenario
from hahn_ref.suite.provenance import in_language
from hahn_ref.suite.sources import built_in_folder
from hahn_ref.text.errors import Place
from hahn_ref.text.notation import departures
from hahn_ref.words.catalogue import title_of_case

# These are settled by one hand and one trick, so they need no story.
_ON_THE_TABLE = {*DUTIES, Rule.FREE_LEAD, Rule.FREE_DISCARD}
_MOST_LINES = 60  # two deals for three; a longer script is no example


class CardInQuestion(NamedTuple):
    seat: Seat
    situation: Situation
    card: Card

    @property
    def verdict(self) -> Verdict:
        return self.situation.why(self.card)


class Example(NamedTuple):
    case: Case
    turn: CardInQuestion | None = None  # if it is about one card; otherwise the whole case is told


class Checkpoint(NamedTuple):
    """At a checkpoint of its script, a case expects these fields of the match."""

    match: Match
    fields: Mapping[str, Any]


def course_of(case: Case, **changes: str) -> Iterator[Moment | Checkpoint]:
    """The case's steps and checkpoints are played under its own reading, but for `changes`."""
    if case.setup_refused:
        return
    start = case.setup.start(case.reading(STANDARD).changed(changes))
    for line, moment, match in walk_script(case.script, start):
        if moment:
            yield moment
        elif isinstance(line, Expect) and not line.incidental:
            yield Checkpoint(match, line.fields)


def file_of(case: Entry | Scenario) -> str:
    """A built-in case's file is named as in the repository."""
    assert case.place
    return Path(case.place.file).relative_to(built_in_folder("scenarios").parent).as_posix()


def place_of(case: Entry, lang: str) -> Place:
    """A built-in case is written here: in that language, if it has a twin there."""
    written = in_language(case, lang) or case
    assert written.place
    return written.place._replace(file=file_of(written))


def title_of(case: Entry, lang: str) -> str:
    """The title is empty if the case has none in that language."""
    written = in_language(case, lang)
    return case.title and (written.title if written else title_of_case(lang, case.id))


def examples_of_rule(rule: Rule, cases: Iterable[Case]) -> list[Example]:
    """The examples show what the rule allows, what it refuses, and what its options change."""
    cases = list(_short(cases))
    own = sorted((case for case in cases if rule in case.rules), key=partial(_oddness, rule))
    allowed, refused = (_showing(rule, own, legal=legal) for legal in (True, False))
    chosen = refused[:1]
    chosen = (_new(allowed, chosen) or allowed[:1]) + chosen
    if not refused:
        chosen += _new(allowed, chosen)
    # An option may hand a table over to another rule, whose cases then show it.
    candidates = own + cases if rule in _ON_THE_TABLE else own
    for ruling in outline.rulings(rule):
        for option, value in ruling.when.items():
            if all(each.case.reading(STANDARD).as_dict()[option] != value for each in chosen):
                chosen += _new(_turning_on(option, value, candidates), chosen)
    return chosen


def examples_of_option(option: str, cases: Iterable[Case]) -> list[Example]:
    """Each value gets a case that would go otherwise under the other."""
    rules = outline.rules_under(option)
    cases = sorted(_short(cases), key=lambda case: case.rules[0] not in rules)
    chosen: list[Example] = []
    for value in OPTION_VALUES[option]:
        chosen += _new(_turning_on(option, value, cases), chosen)
    return chosen


def _oddness(rule: Rule, case: Case) -> tuple[bool, int, bool]:
    """The plainest case sorts first. Among equals the suite's order stands."""
    odd_stake = not 0 < case.setup.stake <= 100
    return case.rules[0] != rule, len(departures(case.reading(STANDARD))), odd_stake


def _short(cases: Iterable[Case]) -> Iterator[Case]:
    return (case for case in cases if len(list(case.script)) <= _MOST_LINES)


def _new(examples: Iterable[Example], chosen: Sequence[Example]) -> list[Example]:
    """A new example is not from a chosen case, nor from another row of its outline."""
    taken = {_scenario(example.case) for example in chosen}
    return next(([example] for example in examples if _scenario(example.case) not in taken), [])


def _scenario(case: Case) -> tuple[str, ...]:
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
    return not case.setup_refused and not any(moment.refused for moment in _moments(case))


def _turning_on(option: str, value: str, cases: Sequence[Case]) -> Iterator[Example]:
    other = {option: next(each for each in OPTION_VALUES[option] if each != value)}
    on_the_table = _ON_THE_TABLE.issuperset(outline.rules_under(option))
    for case in cases:
        if case.requires.get(option) != value:
            continue
        if on_the_table:
            for turn in _turns(case):
                otherwise = replace(turn.situation, options=turn.situation.options.changed(other))
                if turn.verdict.legal != otherwise.why(turn.card).legal:
                    yield Example(case, turn)
        elif _results(case) != _results(case, **other):
            yield Example(case)


def _moments(case: Case, **changes: str) -> list[Moment]:
    return [each for each in course_of(case, **changes) if isinstance(each, Moment)]


def _results(case: Case, **changes: str) -> list[object]:
    moments = _moments(case, **changes)
    return [(moment.refused, moment.after.phase, moment.after.passes) for moment in moments]


def _turns(case: Case) -> Iterator[CardInQuestion]:
    """A case is about the cards that it expects to be legal, and those that it refuses."""
    for item in course_of(case):
        match = item.match if isinstance(item, Checkpoint) else item.before
        if (seat := match.turn) is None or not (situation := match.view(seat).situation):
            continue
        if isinstance(item, Checkpoint):
            yield from (
                CardInQuestion(seat, situation, card) for card in item.fields.get("legal", ())
            )
        elif item.refused and isinstance(item.step, Play) and item.step.seat == seat:
            yield CardInQuestion(seat, situation, item.step.card)


def at_table(case: Case, reading: Options) -> Case:
    """The case keeps the values that it needs, and takes the others from the reading.

    If house numbers change only its figures, it loses its title, which may name the old ones.
    If they change its course, it needs the standard numbers.
    """
    requires = {**departures(reading), **case.requires}
    table = pinned(Hello("", house=reading.house), case.reading(reading).as_dict())
    try:
        return replace(fitted(case, table), requires=requires)
    except DoesNotApply:
        retold = replace(case, title="", requires=requires)
    if _course(retold) == _course(case):
        return retold
    standard_numbers = {name: str(getattr(STANDARD, name)) for name in reading.house}
    return replace(case, requires=requires | standard_numbers)


def is_played_at(case: Case, reading: Options) -> bool:
    return case.reading(reading) == reading


def _course(case: Case) -> list[object]:
    return [(moment.refused, moment.after.phase) for moment in _moments(case)]
