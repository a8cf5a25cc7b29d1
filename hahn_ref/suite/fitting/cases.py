"""A case as one engine can take it: with its house numbers, and without what it has fixed."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from hahn_ref.game import Options, Rule
from hahn_ref.game.fields import SHAPES, Setup, Shape, state_of
from hahn_ref.protocol.messages import RULES_OF_THE_SHEET, Hello
from hahn_ref.script.case import Attempt, Case, Expect, Kind, LeadIn, Line, walk_script
from hahn_ref.script.question import FunctionCase
from hahn_ref.suite.fitting.routes import (
    Route,
    is_affordable,
    route_to,
    turned,
    turned_setup,
    turned_step,
    within_reach,
)
from hahn_ref.text.errors import InputError
from hahn_ref.text.notation import show_settings


class DoesNotApply(Exception):
    """With the reason, which goes on from the case's id: "needs a table of 5"."""


def fitted(case: Case, hello: Hello) -> Case:
    """What is sent and judged in its place. To fit that again changes nothing."""
    if reason := _lacking(case, hello):
        raise DoesNotApply(reason)
    if case.setup_refused:
        return replace(case, setup=Setup(case.setup.players)) if hello.fixed else case
    if not hello.has_a_sheet:
        case = _without_a_sheet(case, case.reading(hello.usual))
    elif hello.house and case.kind is Kind.WRITTEN and not case.house:
        case = _with_house_numbers(case, hello)
    return _from_a_new_match(case, hello) if hello.fixed else case


def why_not(case: Case, hello: Hello) -> str:
    """The reason why the case cannot be fitted to that engine, or nothing if it can."""
    try:
        fitted(case, hello)
    except DoesNotApply as reason:
        return str(reason)
    return ""


def _lacking(case: Case, hello: Hello) -> str:
    required = case.requires.items()
    if lacking := {key: value for key, value in required if not hello.plays(key, value)}:
        return f"needs {show_settings(lacking)}"
    if isinstance(case, FunctionCase) and case.function not in hello.functions:
        return f'needs "{case.function}" among the functions in the hello'
    if isinstance(case, FunctionCase) and case.function != "score":  # a pass makes a trick shorter
        return "" if case.setup.players <= max(hello.players) else "needs a larger table"
    if not case.setup_refused and case.setup.players not in hello.players:
        return f"needs a table of {case.setup.players}"
    return ""


def _without_a_sheet(case: Case, reading: Options) -> Case:
    needs_one = case.rules[0] in RULES_OF_THE_SHEET
    if case.kind is Kind.WRITTEN and not needs_one:
        played = walk_script(case.script, case.setup.start(reading))
        needs_one = any(match.outcome for _, _, match in played)
    if needs_one:
        raise DoesNotApply("needs a score sheet")
    return replace(case, setup=replace(case.setup, scores=None, stake=1), staged_for=None)


def _with_house_numbers(case: Case, hello: Hello) -> Case:
    reason = f"does not hold with {show_settings(hello.house)}"
    try:
        case = case.staged_for(hello.house) if case.staged_for else case
    except InputError:
        raise DoesNotApply(reason) from None
    if not case.holds(case.reading(hello.usual)):
        raise DoesNotApply(reason)
    return case


def _from_a_new_match(case: Case, hello: Hello) -> Case:
    if "stake" in hello.fixed and _turns_on_the_stake(case):
        raise DoesNotApply("needs a stake to be set")
    setup, reading = case.setup, case.reading(hello.usual)
    route = route_to(setup, reading, hello.fixed)
    if not route and case.kind is Kind.WRITTEN and is_affordable(case.id, reading):
        # It may well be about one player's score, and hold whatever the others have.
        setup = within_reach(setup, reading, hello.fixed)
        if replace(case, setup=setup).holds(reading):
            route = route_to(setup, reading, hello.fixed)
    if not route:
        raise DoesNotApply(f"needs {_sheet(case.setup)}, to which no earlier deals are found")
    if not route.deals and not route.turned_by:
        return replace(case, setup=route.setup)
    return replace(
        case,
        setup=route.setup,
        script=_ByTheRoute(route, setup, reading, case.script),
        names=case.names and turned(case.names, route.turned_by),
        lead_in=LeadIn(len(route.deals), len(route.steps(())), route.turned_by),
        staged_for=None,
    )


def _turns_on_the_stake(case: Case) -> bool:
    if Rule.STAKE in case.rules:
        return True
    return case.setup.stake != 1 and any(
        isinstance(line, Expect) and "payments" in line.fields for line in case.script
    )


def _sheet(setup: Setup) -> str:
    parts = {"scores": setup.scores, "passes": setup.passes}
    return " and ".join(f"{name} {list(part)}" for name, part in parts.items() if part)


@dataclass(frozen=True, slots=True)
class _ByTheRoute:
    """Made anew each time it is gone through, as a result keeps its case."""

    route: Route
    goal: Setup
    reading: Options
    script: Iterable[Line]

    def __iter__(self) -> Iterator[Line]:
        by, players = self.route.turned_by, self.goal.players
        if self.route.deals:
            yield from map(Attempt, self.route.earlier_steps)
            state = state_of(turned_setup(self.goal, by).start(self.reading))
            yield Expect(state, incidental=True)
        for line in self.script:
            yield _turned_line(line, by, players) if by else line


def _turned_line(line: Line, by: int, players: int) -> Line:
    if isinstance(line, Attempt):
        return line._replace(step=turned_step(line.step, by, players), moment=None)
    fields = line.fields.items()
    return line._replace(fields={k: _turned_field(SHAPES[k], v, by, players) for k, v in fields})


def _turned_field(shape: Shape, value: Any, by: int, players: int) -> Any:
    if shape is Shape.SEAT:
        return (value + by) % players
    if shape is Shape.SEATS:
        return sorted((seat + by) % players for seat in value)
    if shape is Shape.NUMBERS or shape is Shape.HANDS:
        return list(turned(value, by))
    return value
