"""A departure from the rules, what became of a case, and whether two went wrong alike."""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from enum import StrEnum

from hahn_ref.game import (
    Card,
    Cards,
    Match,
    Options,
    Phase,
    Rule,
    Step,
    sort_cards,
    suit_of,
)
from hahn_ref.game.events import Moment
from hahn_ref.game.fields import CHOICES, REFUSED, SHAPES, STATE, Difference, Shape
from hahn_ref.game.say import Rules
from hahn_ref.script.case import Case, Entry, Kind
from hahn_ref.text.safe import printable


class Status(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    ERROR = "error"  # no usable reply
    NOT_APPLICABLE = "not applicable"
    NOT_RUN = "not run"


class Slip(StrEnum):
    """A slip is a fault of an engine's programming, for which no rule of the game is to blame."""

    STALE = "stale-state"
    REFUSAL = "refusal-changes-state"
    SHARED_LIST = "shared-list"
    LEAK = "leak-between-requests"
    UNREPEATABLE = "not-repeatable"


@dataclass(frozen=True, slots=True, eq=False)
class Departure:
    """A step at which an engine did, or reported, what the rules do not allow."""

    rules: Rules  # any one of them would explain it
    moment: Moment | None  # the step as the rules take it; None at the setup
    match: Match  # as the rules have it after that step
    differences: tuple[Difference, ...] = ()
    note: str = ""  # in place of differences, for a deal or a draw that cannot have come about
    cards: Cards = ()  # those that were wrongly allowed or forbidden, or the two rival takers
    deals: int = 0  # begun so far
    has_sat_out: bool = False  # someone sat out an earlier deal of the match
    steps: tuple[Step, ...] = ()  # of a script, up to this one
    line: int | None = None  # in a log or a case's file

    @property
    def rule(self) -> Rule:
        return self.rules[0]

    @property
    def field(self) -> str:
        """This field is the first that differs."""
        return self.differences[0].field if self.differences else ""

    @property
    def scene(self) -> Match:
        """The table to look at: before the step, unless what differs is about the next one."""
        if self.moment is None or self.field in CHOICES:
            return self.match
        is_newly_dealt = self.field in STATE and self.moment.before.phase is Phase.DEAL
        return self.match if is_newly_dealt else self.moment.before

    @property
    def kinds(self) -> tuple[str, ...]:
        """How the answer is wrong, in the words that lists of known failures keep."""
        if not self.differences:
            return ("in hands",)
        field, expected, actual = self.differences[0]
        if field == "legal":
            kinds = (self._about(card, card in actual) for card in self.cards)
            return tuple(sorted(set(kinds))) or ("in legal",)
        if field == REFUSED and expected and actual:
            return ("in the reason",)
        if field == REFUSED and self.cards:
            return (self._about(self.cards[0], not actual),)
        if field in (REFUSED, *CHOICES):
            is_lax = not actual if field == REFUSED else actual > expected
            return ("too lax" if is_lax else "too strict",)
        return (f"in {field}",)

    def _about(self, card: Card, is_lax: bool) -> str:
        match = self.scene
        if match.trick and card[-1:] == suit_of(match.trick[0]):
            what = "the suit led"
        else:
            what = "a trump" if card[-1:] == match.trump else "another card"
        return f"too {'lax' if is_lax else 'strict'} about {what}"


@dataclass(frozen=True, slots=True)
class Result:
    """A result says what became of one entry under one reading."""

    case: Entry
    reading: Options
    status: Status
    note: str = ""  # why it does not apply, the diagnosis of an error, a remark on a failure
    details: tuple[str, ...] = ()
    _: KW_ONLY
    departures: tuple[Departure, ...] = ()
    """The first of each kind, in order. A written case that does not ask about them can pass."""
    unmet: Departure | None = None  # the first expectation of a written case that does not hold
    suspect: Rule | None = None  # the likeliest rule behind a failure, unless it has a slip
    on_the_way: bool = False  # it failed before it came to what the case is about
    follows: Rule | None = None  # if only a later departure is meant: the rule of the first
    tested: Mapping[Rule, int] = field(default_factory=dict)  # steps in which each had a say
    excused: int = 0  # the departures from waived rules
    warning: str = ""  # of one that passed: what is amiss, though the protocol allows it
    slip: Slip | None = None
    after: tuple[Case, ...] = ()  # for a leak: the earlier cases that bring it about
    broke_at: Departure | None = None  # for an error: the first step that gets no usable reply
    seconds: float = field(default=0.0, compare=False)

    def waiving(self, rule: Rule) -> "Result":
        """The result of a case of which a waiver has left nothing to judge."""
        note = f"it turns on {rule}, which is waived"
        return replace(self, status=Status.NOT_APPLICABLE, note=note, suspect=None, departures=())

    @property
    def id(self) -> str:
        return self.case.id

    @property
    def failed(self) -> bool:
        return self.status is Status.FAILED

    @property
    def went_wrong(self) -> bool:
        return self.status in (Status.FAILED, Status.ERROR)

    @property
    def rule(self) -> Rule | None:
        """The rule that is to blame, if one is."""
        return None if self.slip else self.suspect

    @property
    def blame(self) -> Rule | Slip | None:
        """What is to blame for a failure."""
        return (self.slip or self.suspect) if self.failed else None

    @property
    def seen(self) -> Departure | None:
        """The case shows here that something is wrong."""
        return (self.unmet or self.earliest) if self.failed else self.broke_at

    @property
    def earliest(self) -> Departure | None:
        """A failure began here. That may be before a written case's expectation shows it."""
        first = self.departures[0] if self.failed and self.departures else None
        is_later = first is None or (self.unmet and len(self.unmet.steps) <= len(first.steps))
        return self.unmet if is_later else first


def smallness(result: Result) -> tuple[bool, bool, bool, int, bool]:
    """A case that is about the rule comes before one that met the mistake on its way."""
    case, steps = result.case, len(result.seen.steps) if result.failed and result.seen else 0
    is_beside_the_point = result.failed and (result.on_the_way or result.suspect not in case.rules)
    is_generated = case.kind is Kind.GENERATED
    return not result.after, bool(result.follows), is_beside_the_point, steps, is_generated


_NUMBER_OR_CARD = re.compile(r"\b(0x[0-9a-f]+|(10|[2-9JQKA])[CDHS])\b|\d+")
_LONGEST_ANSWER = 72


def alike(results: Iterable[Result]) -> list[list[Result]]:
    """What went wrong is grouped by its blame, or else by the error. The smallest comes first."""
    found: dict[str, list[Result]] = defaultdict(list)
    for result in results:
        if result.went_wrong:
            found[result.blame or gist(result.note)].append(result)
    return [sorted(members, key=smallness) for members in found.values()]


def gist(error: str) -> str:
    """One bug words its error in one way, but for the seat, the card or the address."""
    return _NUMBER_OR_CARD.sub("_", error)


def wrong_answer(result: Result) -> str:
    """The wrong answer is put in a short line, whose form is fixed: known failures keep it.

    It is empty for a named check, whose evidence is different on every run.
    """
    if result.status is Status.ERROR:
        return _short(gist(result.note))
    if not (first := result.earliest):
        return ""
    found = sorted(first.differences, key=lambda each: [REFUSED, *STATE].index(each.field))
    return _short(f"step {len(first.steps)}, " + ", ".join(map(_given, found)))


def _given(difference: Difference) -> str:
    field, _, actual = difference
    if field == REFUSED:
        return {False: "accepted", True: "refused"}.get(actual, f"refused under {actual}")
    if actual is None:
        return f"no {field}"
    if SHAPES[field] is Shape.HANDS:
        return f"{field} " + " / ".join(" ".join(sort_cards(hand)) for hand in actual)
    if SHAPES[field] is Shape.CARDS:
        actual = sort_cards(actual)
    elif SHAPES[field] is Shape.SEATS:
        actual = sorted(actual)
    values = actual if isinstance(actual, list | tuple) else [actual]
    return f"{field} {' '.join(map(str, values)) or 'none'}"


def _short(answer: str) -> str:
    """A checksum stands for what is cut off."""
    answer = " ".join(printable(answer).replace("#", "").split())
    if len(answer) <= _LONGEST_ANSWER:
        return answer
    checksum = f"... {zlib.crc32(answer.encode()):08x}"
    return answer[: _LONGEST_ANSWER - len(checksum)] + checksum
