"""Cases that went wrong in like manner: each group of them is one finding."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from hahn_ref.game import Match, Phase, Rule, suit_of
from hahn_ref.game.fields import SHAPES, Shape
from hahn_ref.judge.findings import Finding, findings
from hahn_ref.judge.results import Departure, Result, Status
from hahn_ref.protocol.engine import EngineFault
from hahn_ref.reports.failures import SLIPS
from hahn_ref.script.case import Case, steps_of
from hahn_ref.script.recorder import Run
from hahn_ref.text.notation import departures, settings_of
from hahn_ref.words import Voice


@dataclass(frozen=True, eq=False)
class Group(Finding):
    """A finding, with the words for it."""

    among: Sequence[Result] = ()  # the whole run

    @property
    def heading(self) -> str:
        count, blamed = len(self.results), SLIPS[self.slip].name if self.slip else self.rule
        if blamed is None:
            return f"{count_of(count, 'case')} had no usable reply"
        heading = f"{count_of(count, 'failure')} {'points' if count == 1 else 'point'} at {blamed}"
        if self.circumstance:
            others = count_of(len(self.rules) - 1, "other rule")
            return f"{heading} and {others}, all in {self.circumstance}"
        return heading

    @cached_property
    def in_common(self) -> str:
        """Set against the cases of the same rule that passed, or else against any that did."""
        passed = [result for result in self.among if result.status is Status.PASSED]
        of_the_rule = [result for result in passed if self.rule in result.case.rules]
        return ", ".join(clues(self.results, of_the_rule or passed))


def groups(results: Sequence[Result], among: Sequence[Result] = ()) -> list[Group]:
    """Errors first, and then the largest group, as it is the likeliest to be the cause."""
    return [Group(each.results, each.circumstance, among) for each in findings(results)]


def count_of(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"


class Tone(StrEnum):
    GOOD = "good"
    BAD = "bad"
    OTHER = "other"


class RuleRow(NamedTuple):
    rule: Rule
    counts: tuple[str, ...]  # one for each of the outline's columns
    outcome: str
    tone: Tone


class Outline(NamedTuple):
    heading: str
    command: str  # that made the report
    subject: str  # what was judged, such as an engine by its name
    verdict: str
    caveat: str
    tally: str
    remarks: Sequence[str]
    rows: Sequence[RuleRow]
    results: Sequence[Result]
    new: Sequence[Group]
    tolerated: Sequence[Group]
    rerun: Callable[[Result], str]  # the command that shows a result again
    known: Collection[str] = ()  # the ids that fail as listed, or are listed and pass
    lost: EngineFault | None = None
    is_unsound: bool = False  # something is wrong that no result shows
    scope: str = ""  # what a good verdict does not cover, in a few words
    columns: tuple[str, ...] = ("written", "generated", "tested")  # what the rows count

    @property
    def warned(self) -> list[Result]:
        return [result for result in self.results if result.warning]

    @property
    def verdict_in_words(self) -> str:
        return f"{self.verdict} ({self.caveat})" if self.caveat else self.verdict


_ENOUGH_FOR_A_PATTERN = 6  # fewer failures than this share things by chance
_PASSED_LOOKED_AT = 100


def clues(failed: Sequence[Result], passed: Sequence[Result]) -> list[str]:
    causes = [cause for r in failed if (cause := r.earliest)]
    if len(causes) < _ENOUGH_FOR_A_PATTERN:
        return []
    first, *others = (_traits(cause.scene, cause.deals) for cause in causes)
    shared = {k: v for k, v in first.items() if v and all(each.get(k) == v for each in others)}
    unopposed = set(shared)
    for traits in _traits_of_some(passed):
        if not unopposed:
            break
        unopposed = {key for key in unopposed if traits.get(key, shared[key]) == shared[key]}
    found = [clue for key, clue in shared.items() if key not in unopposed]
    wrong = set(map(_seats_wrong, causes))
    return [*found, *filter(None, wrong)] if len(wrong) == 1 else found


def _traits_of_some(passed: Sequence[Result]) -> Iterator[dict[str, str]]:
    """At each step of cases from all over the run."""
    for result in passed[:: len(passed) // _PASSED_LOOKED_AT + 1]:
        if isinstance(case := result.case, Case) and not case.setup_refused:
            run = Run(case.setup, result.reading, tuple(steps_of(case.script)))
            starts = run.deal_starts
            for count, match in enumerate(run.matches):
                yield _traits(match, sum(start < count for start in starts))


def _traits(match: Match, deals: int) -> dict[str, str]:
    """One that has no meaning at this point is left out. One that is not worth a word is empty."""
    voice = Voice()
    traits = {
        "players": f"{match.players} players",
        "dealer": f"seat {match.dealer} deals",
        "deal": "after the first deal" * (deals > 1),
        "passes": "after a pass" * any(match.passes),
    }
    if match.turn is not None and match.trump:
        traits["turn"] = f"seat {match.turn} to act"
        traits["trump"] = f"{voice.suit(match.trump)} are trumps"
    if match.phase is Phase.PLAY:
        traits["trick"] = f"trick {sum(match.tricks) + 1}"
    if match.trick:
        traits["led"] = f"{voice.suit(suit_of(match.trick[0]))} led"
    unusual = departures(match.options)
    for name, value in settings_of(match.options).items():
        traits[name] = f"{name}={value}" * (name in unusual)
    return traits


def _seats_wrong(cause: Departure) -> str:
    if SHAPES.get(cause.field) is not Shape.NUMBERS:
        return ""
    field, expected, actual = cause.differences[0]
    if not expected or not actual:
        return ""
    seats = [seat for seat, number in enumerate(expected) if number not in (None, actual[seat])]
    return f"{field} wrong for seat {' and '.join(map(str, seats))} alone"
