"""Hands each event of a log to its match, and counts the lines that cannot be placed."""

from collections import Counter, OrderedDict
from collections.abc import Collection, Hashable, Iterable
from dataclasses import dataclass, field

from hahn_ref.audit.echoes import DEBUGGING, with_echoes_marked
from hahn_ref.audit.entries import (
    EVENTS,
    START,
    LogLine,
    is_of_another_deck,
    match_of,
    misplaced_fields,
    read_entry,
    read_start,
)
from hahn_ref.audit.following import LogGap, LoggedMatch
from hahn_ref.audit.log_file import Piece
from hahn_ref.audit.sightings import OF_A_STEP, Sighting, Skipped, sightings_in
from hahn_ref.game import TABLE_SIZES, Deal, Options, Phase, Rule
from hahn_ref.game.fields import Json, Setup
from hahn_ref.judge.results import Departure
from hahn_ref.protocol.messages import excerpt
from hahn_ref.text.errors import InputError, Place, unknown

MAX_OPEN_MATCHES = 10_000
ANOTHER_GAME = "a game with another deck than the 36 cards from 6 to ace is not Hahn"

_ENDED_KEPT = 200  # to catch a step that is taken after the end
_MOST_FIELDS_NAMED = 10
_MIXED = "this event stands in another form than the rest, so it is unclear which lines count"
_NO_EVENT = 'it holds no deal; an event is a JSON object with `do`, such as {"do":"deal", ...}'
_MOVES_LOST = (Skipped.CUT_SHORT, Skipped.NO_START, Skipped.MALFORMED, Skipped.AFTER_GAP)


class AnotherGame(InputError):
    """No finding in such a log would mean anything."""


@dataclass(slots=True)
class OpenMatch:
    key: Hashable
    begun: Place
    logged: LoggedMatch
    heard_at: int  # the count of events at its latest
    latest: Sighting  # if that is bare, an event in any other form is a stray
    without_do: Json | None = None  # the fields of a step in a line since then
    stray: Place | None = None  # an event that may have been a step of it
    rules_broken: set[Rule] = field(default_factory=set)
    is_evidence: bool = True  # not after a finding, as its lines would then start from a guess
    has_news: bool = True


class Placing:
    """This reads logs. A subclass hears of each start, each line followed and each match closed."""

    def __init__(self, usual: Options, waived: Collection[Rule] = ()) -> None:
        self.usual, self.waived = usual, waived
        self.logs: list[str] = []
        self.skipped: Counter[Skipped] = Counter()
        self.events = self.matches = self.moves = self.dropped = 0
        self.unjudged: dict[str, str] = {}  # fields, each with the one that was likely meant
        self.errors: list[InputError] = []  # why a log cannot be called clean
        self.first_unplaced: InputError | None = None
        self._open: OrderedDict[Hashable, OpenMatch] = OrderedDict()  # the one idle longest first
        self._ended: dict[Hashable, OpenMatch] = {}
        self._gaps: dict[
            LogGap, int
        ] = {}  # in no match that we know, by the count of events at each
        self._latest_gap = -1
        self._cause: InputError | None = None  # of the first line not placed in this log

    def _started(self, key: Hashable, setup: Setup, reading: Options, line: LogLine) -> None:
        """A match was asked for, and perhaps refused."""

    def _followed(self, match: OpenMatch, line: LogLine, found: list[Departure]) -> None:
        raise NotImplementedError

    def _won(self, match: OpenMatch) -> None:
        """The match is over, though the engine may still take steps in it."""

    def _closed(self, match: OpenMatch) -> None:
        raise NotImplementedError

    def read(self, lines: Iterable[str], name: str) -> None:
        self.read_pieces([Piece(name, lines)])

    def read_pieces(self, pieces: list[Piece]) -> None:
        """One log. No match goes on from one log into another."""
        moves, skipped, self._cause = self.moves, self.skipped.copy(), None
        events, errors = self.events, len(self.errors)
        try:
            for earlier, piece in zip([None, *pieces], pieces, strict=False):
                if earlier and (earlier.may_be_newer or earlier.age != (piece.age or 0) + 1):
                    self._gap_in_all(LogGap.ANYTHING if earlier.age else LogGap.UNLIKELY)
                self._read_piece(piece)
        finally:
            for key in [*self._ended, *self._open]:
                self._close(key)
        moves, skipped = self.moves - moves, self.skipped - skipped
        lost = sum(skipped[kind] for kind in (*_MOVES_LOST, Skipped.AFTER_MISTAKE))
        is_empty = self.events == events and not skipped
        if (lost > moves or not moves) and not is_empty and len(self.errors) == errors:
            self.errors.append(self._too_little(moves, has_events=self.events > events))

    @property
    def error(self) -> InputError | None:
        """Why the logs cannot be called clean, even if nothing is found in them."""
        if self.errors or self.moves:
            return next(iter(self.errors), None)
        return InputError(_NO_EVENT, Place(self.logs[0]) if self.logs else None)

    def _too_little(self, moves: int, has_events: bool) -> InputError:
        what = "most moves could not be placed" if moves else "no move was judged"
        if self._cause:
            return InputError(f"{what}: {self._cause.cause}", self._cause.place)
        hint = f"{what}; the log must have exchanges, plays or passes that follow from a deal"
        return InputError(hint if has_events else _NO_EVENT, Place(self.logs[-1]))

    def _read_piece(self, piece: Piece) -> None:
        self.logs.append(piece.name)
        try:
            for sighting in with_echoes_marked(sightings_in(piece.lines, piece.name, self.skipped)):
                self._place(sighting)
        except AnotherGame:
            raise
        except InputError as error:
            self.errors.append(error)
            self._gap_in_all(LogGap.ANYTHING)

    def _place(self, sighting: Sighting) -> None:
        event = sighting.event
        if sighting.flaw or event["do"] not in EVENTS:
            self._pass_over(sighting)
            return
        self.events += 1
        if len(event) > 3:  # a move that has no more has nothing out of place
            self._note_fields(event)
        try:
            key = match_of(event) if "match" in event else None
            if event["do"] == START:
                self._start(key, sighting)
            elif not (match := self._open.get(key) or self._match_called(key)):
                self._lacks_a_start(key, sighting)
            elif sighting.form and not match.latest.form:
                self._stray(match, sighting)
            else:
                self._follow(
                    match, read_entry(event, sighting.line, match.logged.players), sighting
                )
        except InputError as error:
            if error.place:  # it is about the whole log
                raise
            self._malformed(sighting, error.cause)
        except ValueError as error:
            self._malformed(sighting, str(error))

    def _match_called(self, key: object) -> OpenMatch | None:
        """7 and "7" are one match, unless each has a start."""
        keys = [key, str(key)] if type(key) in (int, float) else [key]
        if type(key) is str and key.isdecimal() and len(key) < 100:
            keys.append(int(key))
        found = (self._open.get(it) or self._ended.get(it) for it in keys)
        return None if isinstance(key, list | dict) else next(filter(None, found), None)

    def _start(self, key: Hashable, sighting: Sighting) -> None:
        setup, reading, line = read_start(sighting.event, sighting.line, self.usual)
        self._started(key, setup, reading, line)
        if not line.refused:
            self._close(key)
        if line.refused or setup.players not in TABLE_SIZES:
            return
        if len(self._open) == MAX_OPEN_MATCHES:
            self._close(next(iter(self._open)))
            self.dropped += 1
        self.matches += 1
        logged = LoggedMatch(setup, reading, self.waived)
        self._open[key] = OpenMatch(key, self._place_of(sighting), logged, self.events, sighting)
        self._follow(self._open[key], line, sighting)

    def _follow(self, match: OpenMatch, line: LogLine, sighting: Sighting) -> None:
        logged, is_a_deal = match.logged, type(line.step) is Deal
        if match.heard_at <= self._latest_gap:
            logged.widen(max(gap for gap, at in self._gaps.items() if at >= match.heard_at))
        if match.without_do:
            self._settle_without_do(match, sighting.event)
        match.heard_at, match.latest = self.events, sighting
        if is_a_deal and Rule.DECK in self.waived and is_of_another_deck(line):
            raise AnotherGame(ANOTHER_GAME, self._place_of(sighting))
        if is_a_deal and logged.gap is LogGap.ANYTHING and match.key is None:
            self._close(None)  # the line that is missing may have begun another match
            self._skip(Skipped.AFTER_GAP)
            return
        passed_over = logged.passed_over
        try:
            found = logged.follow(line)
        except ValueError as error:
            self._skip(Skipped.MALFORMED, sighting, str(error))
            found = logged.break_off()
        else:
            if logged.passed_over > passed_over:
                self._skip(Skipped.AFTER_GAP if logged.is_in_the_dark else Skipped.AFTER_MISTAKE)
            elif line.step and not is_a_deal:
                self.moves += 1
        if match.stray and not logged.gap:
            self._settle_stray(match, is_unclear=logged.has_missed_a_step)
        self._followed(match, line, found)
        if match.key in self._open:
            self._open.move_to_end(match.key)
            if logged.judge.match.phase is Phase.OVER:
                self._end(match)

    def _end(self, match: OpenMatch) -> None:
        self._won(match)
        self._ended[match.key] = self._open.pop(match.key)
        if len(self._ended) > _ENDED_KEPT:
            self._close(next(iter(self._ended)))

    def _close(self, key: Hashable) -> None:
        if match := self._open.pop(key, None) or self._ended.pop(key, None):
            self._settle_stray(match, is_unclear=True)
            self._closed(match)

    def _note_fields(self, event: Json) -> None:
        for name, meant in misplaced_fields(event):
            if len(self.unjudged) < _MOST_FIELDS_NAMED:
                self.unjudged[name] = meant

    # A line that is not placed may have been a step, so it leaves a gap in its match.

    def _pass_over(self, sighting: Sighting) -> None:
        event, flaw = sighting.event, sighting.flaw
        match = self._match_called(event.get("match"))
        if flaw is Skipped.NO_EVENT:
            if match and _is_written_like(match.latest, sighting) and "phase" not in event:
                self._lacks_do(match, event)
        elif flaw is Skipped.ECHO:
            self._skip(flaw)
        elif flaw is Skipped.UNCLEAR and match:
            self._stray(match, sighting)
        elif flaw is Skipped.UNCLEAR:
            self._skip(flaw)
        elif flaw and sighting.form and match and not match.latest.form:
            self._skip(Skipped.NO_EVENT)
            match.logged.widen(LogGap.UNLIKELY)
        elif flaw:
            self._skip(flaw, sighting, sighting.cause)
            gap = LogGap.STEPS if event.get("do") == "step" else LogGap.ANYTHING
            if match:
                match.logged.widen(gap)
            if "match" not in event:
                self._gap_in_all(gap)
        else:
            self.events += 1
            cause = "" if self._cause else unknown("event", str(event["do"]), EVENTS).cause
            self._skip(Skipped.UNKNOWN_EVENT, sighting, cause)
            if match:
                match.logged.widen(_gap_left_by(event))

    def _lacks_do(self, match: OpenMatch, event: Json) -> None:
        """The line is a damaged step, unless it only repeats the event before it or the next."""
        self._settle_without_do(match, event)
        fields = {key: event[key] for key in OF_A_STEP if event.get(key) is not None}
        latest = match.latest.event
        may_be_a_pass = fields.keys() == {"seat"} and latest.get("refused")
        if may_be_a_pass or not fields.items() <= latest.items():
            match.without_do = fields

    def _settle_without_do(self, match: OpenMatch, later: Json) -> None:
        fields, match.without_do = match.without_do, None
        if fields and not fields.items() <= later.items():
            match.logged.widen(_gap_left_by(fields))

    def _malformed(self, sighting: Sighting, cause: str) -> None:
        event = sighting.event
        self._skip(Skipped.MALFORMED, sighting, cause)
        if event.get("refused") is True:  # it changed nothing
            return
        if not (match := self._match_called(event.get("match"))):
            if isinstance(event.get("match"), list | dict | bool):
                self._gap_in_all(LogGap.STEPS)
        elif event["do"] == START:
            self._close(match.key)
        else:
            match.logged.widen(LogGap.STEPS)

    def _lacks_a_start(self, key: Hashable, sighting: Sighting) -> None:
        cause = 'this event belongs to no match, which begins with {"do":"start", ...}'
        if self._open and not self._cause:
            its, other = (
                "no `match`" if each is None else f"the `match` {excerpt(each, 40)}"
                for each in (key, next(reversed(self._open)))
            )
            cause = f"this event has {its}, but the latest match was started with {other}"
        self._skip(Skipped.NO_START, sighting, cause)
        if key is None:
            self._gap_in_all(LogGap.STEPS)
        elif None in self._open:
            self._open[None].logged.widen(LogGap.UNLIKELY)

    def _stray(self, match: OpenMatch, sighting: Sighting) -> None:
        """It is passed over. The next lines show whether the match went on without it."""
        self._skip(Skipped.UNCLEAR, sighting, _MIXED)
        match.stray = match.stray or self._place_of(sighting)
        try:
            step = read_entry(sighting.event, sighting.line, match.logged.players).step
        except ValueError:
            step = None
        is_allowed = step and not match.logged.judge.match.broken_rule(step)
        match.logged.widen(LogGap.STEPS if is_allowed else LogGap.UNLIKELY)

    def _settle_stray(self, match: OpenMatch, is_unclear: bool) -> None:
        if match.stray and is_unclear and all(it.reason != _MIXED for it in self.errors):
            self.errors.append(InputError(_MIXED, match.stray))
        match.stray = None

    def _gap_in_all(self, gap: LogGap) -> None:
        """Each match learns of it with its next line, as there may be thousands."""
        self._gaps[gap] = self._latest_gap = self.events

    def _skip(self, why: Skipped, sighting: Sighting | None = None, cause: str = "") -> None:
        self.skipped[why] += 1
        if sighting and cause and not self._cause:
            self._cause = InputError(cause, self._place_of(sighting))
            self.first_unplaced = self.first_unplaced or self._cause

    def _place_of(self, sighting: Sighting) -> Place:
        return Place(self.logs[-1], sighting.line)


def _is_written_like(event: Sighting, other: Sighting) -> bool:
    """A logger's prefix may change from one event to the next, as from WARN to INFO."""
    return event.form == other.form or bool(event.form and not DEBUGGING.search(other.form))


def _gap_left_by(event: Json) -> LogGap:
    if "players" in event and "dealer" in event:
        return LogGap.ANYTHING
    return LogGap.STEPS if "card" in event else LogGap.UNLIKELY
