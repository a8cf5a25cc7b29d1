"""Habits that an engine has not declared, and how many of its failures they explain."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from hahn_ref.game import HOUSE_NUMBERS, Exchange, Rule
from hahn_ref.game.fields import Json
from hahn_ref.judge.results import Result
from hahn_ref.protocol.engine import Engine
from hahn_ref.script.case import Case, steps_of
from hahn_ref.script.recorder import Run
from hahn_ref.suite.habits import cannot_be_given, house_played
from hahn_ref.suite.identifying import AsFound, Identity, identify, reshuffles_for_itself
from hahn_ref.suite.running import run_cases

_TRIED_AGAIN = 40


@dataclass(frozen=True)
class Habits:
    options: Mapping[str, Sequence[str]] = field(default_factory=dict)  # with the values it plays
    house: Mapping[str, int] = field(default_factory=dict)
    fixed: Sequence[str] = ()
    absent: Sequence[Rule] = ()
    hello: Json = field(default_factory=dict)
    """The fields of its hello that would have to change, each in full."""
    tried: int = 0  # failures, as if all that were declared
    explained: int = 0

    def __bool__(self) -> bool:
        return bool(self.hello or self.absent)


def habits_in(identity: Identity) -> Habits:
    hello, found = identity.engine.hello, identity.as_found.hello
    options = {each.option: each.plays for each in identity.findings if each.differs}
    numbers = {name: getattr(found.usual, name) for name in HOUSE_NUMBERS}
    house = {name: n for name, n in numbers.items() if n != getattr(hello.usual, name)}
    fixed = [name for name in found.fixed if name not in hello.fixed]
    declared = identity.engine.declared
    changes: Json = {}
    if options:
        changes["options"] = {name: declared.options[name] for name in declared.listed} | options
    if house:
        changes["house"] = found.house
    if fixed:
        changes["fixed"] = found.fixed
    return Habits(options, house, fixed, identity.absent, changes)


def habits_behind(engine: Engine, failures: Sequence[Result]) -> Habits:
    """None at all unless they explain some of these."""
    scripted = [r for r in failures if isinstance(r.case, Case) and not r.case.setup_refused]
    if not scripted or not (habits := habits_in(identity := _suspected(engine, scripted))):
        return Habits()
    sample = scripted[:: (len(scripted) - 1) // _TRIED_AGAIN + 1]
    again = run_cases(identity.as_found, [_as_found(each, identity.as_found) for each in sample])
    explained = sum(not result.went_wrong or reshuffles_for_itself(result) for result in again)
    return replace(habits, tried=len(sample), explained=explained) if explained else Habits()


def _suspected(engine: Engine, failures: Sequence[Result]) -> Identity:
    """Other rules give wrong answers. Where none came at all, only the setup is in doubt."""
    if any(result.failed for result in failures):
        return identify(engine)
    return Identity(engine, (), house_played(engine), cannot_be_given(engine), ())


def _as_found(result: Result, engine: AsFound) -> Case:
    """The same steps, with what should come of them under the engine's real rules."""
    assert isinstance(result.case, Case)
    seen = result.seen if result.failed else None
    steps = seen.steps if seen else steps_of(result.case.script)
    # Under another reading, other cards may have been discarded.
    unshuffled = (replace(s, restock=()) if isinstance(s, Exchange) else s for s in steps)
    return Run(result.case.setup, engine.really(result.reading), tuple(unshuffled)).recorded()
