"""A case: a script for an engine, with what must come of it.

Gherkin, YAML, the generators and the shrinker all make Cases, so that filtering, judging, reports
and export are written once.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, field
from enum import StrEnum
from itertools import starmap
from typing import Any, NamedTuple, TypeAlias

from hahn_ref.game import HOUSE_NUMBERS, Match, Options, Rule, Step
from hahn_ref.game.events import Moment
from hahn_ref.game.fields import Setup, differences, state_of
from hahn_ref.text.errors import Place
from hahn_ref.words import ENGLISH

ID_PATTERN = r"[A-Za-z0-9_][A-Za-z0-9_.=+/-]{0,199}"  # safe in a glob, a shell and a Gherkin tag


class Attempt(NamedTuple):
    """A step. It must be accepted, or else be refused and leave the state as it was."""

    step: Step
    refused: Rule | bool = False  # True: under whichever rule
    line: int | None = None
    moment: Moment | None = None  # if it was played to write the script, and need not be again


class Expect(NamedTuple):
    """State fields as they must be by now, in the protocol's form.

    In a list by seat, None stands for any value.
    """

    fields: Mapping[str, Any]
    line: int | None = None
    incidental: bool = False  # seen on the way, not what the case is about


Line: TypeAlias = Attempt | Expect


class LeadIn(NamedTuple):
    """A lead-in brings an engine that cannot be given a case's setup to the same point."""

    deals: int = 0  # played first
    steps: int = 0  # of those deals
    turned_by: int = 0  # everyone sits so many seats further to the left


class Kind(StrEnum):
    WRITTEN = "written"
    GENERATED = "generated"
    CHECK = "check"  # the shuffle, the lot and hidden cards, which no script can state


@dataclass(frozen=True, slots=True)
class Entry:
    """An entry is whatever has a result in a report: a case, or a named check."""

    id: str
    title: str
    rules: tuple[Rule, ...]
    _: KW_ONLY
    kind: Kind = Kind.WRITTEN
    source: tuple[str, ...] = ()  # the items that it encodes, and `ruling` if some of it is ours
    place: Place | None = None
    lang: str = ENGLISH  # of its title
    names: tuple[str, ...] = ()  # by seat, if it has them
    lead_in: LeadIn = field(default_factory=LeadIn)

    def reading(self, usual: Options) -> Options:
        """An engine with that usual reading is given the entry under this one."""
        return usual


@dataclass(frozen=True, slots=True)
class Case(Entry):
    setup: Setup
    script: Iterable[Line]
    """A generated script is made anew each time it is gone through."""
    requires: Mapping[str, str] = field(default_factory=dict)
    setup_refused: bool = False  # the number of players is forbidden; then there is no script
    warning: str = ""  # if the protocol does not demand it: all that comes of a wrong answer
    staged_for: Callable[[Mapping[str, int]], "Case"] | None = field(default=None, compare=False)
    """The same for other house numbers, if it leaves some scores to be the starting score."""

    @property
    def house(self) -> dict[str, str]:
        """The house numbers that it was written for, if it names them."""
        return {name: self.requires[name] for name in HOUSE_NUMBERS if name in self.requires}

    def reading(self, usual: Options) -> Options:
        return usual.changed(self.requires)

    def holds(self, reading: Options) -> bool:
        """Whether the rules, read in that way, do all that the script expects."""
        try:
            return all(starmap(_holds, walk_script(self.script, self.setup.start(reading))))
        except ValueError:  # a restock that does not fit
            return False


def steps_of(script: Iterable[Line]) -> Iterator[Step]:
    return (line.step for line in script if isinstance(line, Attempt))


def walk_script(
    script: Iterable[Line], match: Match
) -> Iterator[tuple[Line, Moment | None, Match]]:
    """This is the one walk through a script: each line, its moment if any, and the match then."""
    for line in script:
        if isinstance(line, Expect):
            yield line, None, match
            continue
        moment = line.moment
        if moment is None or (moment.before is not match and moment.before != match):
            moment = Moment.of(match, line.step)
        match = moment.after
        yield line, moment, match


class PlayedScript:
    """A script with what the rules make of each step, less the steps that a waived rule refuses.

    An engine may well accept such a step, and would then be in another game.
    """

    def __init__(self, script: Iterable[Line], start: Match, waived: Collection[Rule] = ()) -> None:
        self.lines: list[tuple[int, Line]] = []  # each with the number of steps so far
        self.attempts: list[Attempt] = []
        self.moments: list[Moment] = []
        self.set_aside: list[Rule] = []  # the rule of each step that is left out
        for line, moment, _ in walk_script(script, start):
            if moment and isinstance(line, Attempt):
                if waived and moment.refused and moment.verdict.rule in waived:
                    self.set_aside.append(moment.verdict.rule)
                    continue
                self.attempts.append(line)
                self.moments.append(moment)
            self.lines.append((len(self.moments), line))
        self.start = self.moments[0].before if self.moments else start
        self.steps = tuple(moment.step for moment in self.moments)

    @property
    def examined_after(self) -> int:
        """The script comes to what it is about after so many steps."""
        points = (at for at, line in self.lines if isinstance(line, Expect) and not line.incidental)
        return next(points, 0)


def _holds(line: Line, moment: Moment | None, match: Match) -> bool:
    if isinstance(line, Expect):
        return not differences(line.fields, state_of(match))
    broken = moment and moment.before.broken_rule(line.step)
    return (
        broken is line.refused if isinstance(line.refused, Rule) else bool(broken) == line.refused
    )


def with_every_state(script: Iterable[Line], match: Match) -> Iterator[Line]:
    """A generated script leaves its states to the judge. This spells them out."""
    yield Expect(state_of(match), incidental=True)
    for line, moment, after in walk_script(script, match):
        yield line
        if moment and not moment.refused:
            yield Expect(state_of(after), incidental=True)
