"""An outline holds what a report says, in whichever format."""

from collections.abc import Callable, Collection, Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from hahn_ref.game import Match, Phase, Rule, suit_of
from hahn_ref.game.fields import SHAPES, Shape
from hahn_ref.judge.findings import Finding
from hahn_ref.judge.habits import Habits
from hahn_ref.judge.results import Departure, Result
from hahn_ref.protocol.engine import EngineFault
from hahn_ref.reports.habits import declarations, habits_in_words
from hahn_ref.script.case import Case, steps_of
from hahn_ref.script.question import FunctionCase
from hahn_ref.script.recorder import Run
from hahn_ref.text.notation import departures, settings_of
from hahn_ref.words import Voice


def count_of(count: int, thing: str) -> str:
    return f"1 {thing}" if count == 1 else f"{count:,} {thing}s"


def waivers_in_words(waived: Collection[Rule], departures: int) -> str:
    return f"Waived: {', '.join(waived)}, with {count_of(departures, 'departure')}."


class Standing(StrEnum):
    """A rule has held, or has failed, or neither can be said."""

    GOOD = "good"
    BAD = "bad"
    OTHER = "other"


class RuleRow(NamedTuple):
    rule: Rule
    counts: tuple[str, ...]  # one for each of the outline's columns
    outcome: str
    standing: Standing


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
    new: Sequence[Finding]
    tolerated: Sequence[Finding]
    heading_of: Callable[[Finding], str]
    in_common: Callable[[Finding], str]  # what its failures share, if anything
    rerun: Callable[[Result], str]  # the command that shows a result again
    as_json: Callable[[], str]
    label: str  # of the subject
    columns: tuple[str, ...]  # what the rows count
    requests: Callable[[Result], list[str]] = lambda _: []  # lines on how to reproduce it
    suspects: Sequence[Rule] = ()
    habits: Habits | None = None
    is_accepting: bool = False  # the run has just written its list of known failures
    known: Collection[str] = ()  # the ids that fail as listed, or are listed and pass
    lost: EngineFault | None = None
    is_unsound: bool = False  # something is wrong that no result shows
    scope: str = ""  # what a good verdict does not cover, in a few words

    def chief_of(self, rule: Rule) -> Rule | None:
        """This gives the chief rule of the finding that has that rule."""
        return next((it.rule for it in (*self.new, *self.tolerated) if rule in it.rules), None)

    @property
    def summary(self) -> list[str]:
        """These lines follow the verdict where it comes first."""
        if not self.habits:
            return [self.tally, *self.remarks]
        advice = map(" ".join, declarations(self.habits))
        return [self.tally, *habits_in_words(self.habits), *advice, *self.remarks]

    @property
    def warned(self) -> list[Result]:
        return [result for result in self.results if result.warning]

    @property
    def verdict_in_words(self) -> str:
        return f"{self.verdict} ({self.caveat})" if self.caveat else self.verdict


_ENOUGH_FOR_A_PATTERN = 6  # fewer failures than this share things by chance
_PASSED_LOOKED_AT = 100


def clues(failed: Sequence[Result], passed: Sequence[Result] = ()) -> list[str]:
    """The failures have these in common, and some passing case has not."""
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
    """This gives the traits at each step of cases from all over the run."""
    for result in passed[:: len(passed) // _PASSED_LOOKED_AT + 1]:
        if isinstance(case := result.case, FunctionCase):
            yield _traits(case.match, 0)
        elif isinstance(case, Case) and not case.setup_refused:
            run = Run(case.setup, result.reading, tuple(steps_of(case.script)))
            starts = run.deal_starts
            for count, match in enumerate(run.matches):
                yield _traits(match, sum(start < count for start in starts))


def _traits(match: Match, deals: int) -> dict[str, str]:
    """A trait that has no meaning at this point is left out. One not worth a word is empty."""
    voice = Voice()
    traits = {
        "players": f"{match.players} players",
        "dealer": f"seat {match.dealer} deals",
        "deal": "after the first deal" if deals > 1 else "",
        "passes": "after a pass" if any(match.passes) else "",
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
        traits[name] = f"{name}={value}" if name in unusual else ""
    return traits


def _seats_wrong(cause: Departure) -> str:
    if SHAPES.get(cause.field) is not Shape.NUMBERS:
        return ""
    field, expected, actual = cause.differences[0]
    if not expected or not actual:
        return ""
    seats = [seat for seat, number in enumerate(expected) if number not in (None, actual[seat])]
    return f"{field} wrong for seat {' and '.join(map(str, seats))} alone"
