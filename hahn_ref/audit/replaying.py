"""A log as cases to step through. They say what the log says, be it right or wrong."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import replace
from pathlib import Path

from hahn_ref.audit.chance import moments_of
from hahn_ref.audit.entries import START, Entry, match_of, read_entry, read_start
from hahn_ref.audit.following import follow
from hahn_ref.audit.log_file import events_in, lines_of, malformed_at, name_of, no_deal
from hahn_ref.audit.track import Track
from hahn_ref.audit.trail import Stretch
from hahn_ref.game import TABLE_SIZES, Deal, Exchange, Match, Options, Rule, suit_of
from hahn_ref.game.events import Moment
from hahn_ref.game.fields import FIELDS, Json
from hahn_ref.script.case import Attempt, Case, Expect, Line
from hahn_ref.script.log_writer import LOGGED
from hahn_ref.text.errors import InputError, Place
from hahn_ref.text.notation import settings_of

MAX_EVENTS = 100_000  # they are all held in memory, and are more than anyone steps through

_OF_ANY_MATCH = (Rule.DEAL, Rule.TRICK_WINNER, Rule.TRICK_POINT, Rule.CROW)


def is_log(path: Path) -> bool:
    return not {".jsonl", ".ndjson", ".json", ".log", ".gz"}.isdisjoint(
        suffix.lower() for suffix in path.suffixes
    )


def cases_in_log(path: Path, usual: Options) -> list[Case]:
    """One for each match. A mistake ends its case, and the next deal begins another."""
    name, replay = name_of(path), _Replay(usual)
    for count, (number, message) in enumerate(events_in(lines_of(path), name, Counter()), 1):
        if count > MAX_EVENTS:
            cause = f"a log to replay may have {MAX_EVENTS:,} events at most"
            raise InputError(cause, Place(name, number))
        try:
            replay.read(message, number)
        except ValueError as error:
            raise malformed_at(Place(name, number), error) from None
    for key in list(replay.tracks):
        replay.close(key)
    parts = sorted(replay.parts, key=lambda part: part[0].entries[0].line)
    if not parts:
        raise no_deal(name)
    return [_case(path, stretch, rule) for stretch, rule in parts]


class _Replay:
    def __init__(self, usual: Options) -> None:
        self.usual = usual
        self.tracks: dict[Hashable, Track] = {}
        self.parts: list[tuple[Stretch, Rule | None]] = []

    def read(self, message: Json, number: int) -> None:
        key = match_of(message)
        if message["do"] == START:
            setup, reading, entry = read_start(message, number, self.usual)
            if entry.refused:
                return
            self.close(key)
            if setup.players in TABLE_SIZES:
                self.tracks[key] = Track(setup.start(reading))
        elif key in self.tracks:
            entry = read_entry(message, number, self.tracks[key].match.players)
        if track := self.tracks.get(key):
            self._follow(track, entry)

    def _follow(self, track: Track, entry: Entry) -> None:
        trail, beginning = track.trail, track.trail.footholds[:1]
        departure = follow(track, entry)
        if departure or (beginning and trail.footholds[:1] != beginning):
            stretch = trail.since(beginning[0]) if beginning else departure and departure.stretch
            self._keep(stretch, departure.rule if departure else None)
            trail.footholds.clear()

    def close(self, key: Hashable) -> None:
        if track := self.tracks.pop(key, None):
            self._keep(track.trail.without_mistake(), None)

    def _keep(self, stretch: Stretch | None, broken: Rule | None) -> None:
        if stretch and (broken or any(isinstance(entry.step, Deal) for entry in stretch.entries)):
            self.parts.append((stretch, broken))


def _case(path: Path, stretch: Stretch, broken: Rule | None) -> Case:
    lines = f"{stretch.entries[0].line}-{stretch.entries[-1].line}"
    title = f"{path.name}:{lines}" + (f" ({broken})" if broken else "")
    rules = (broken,) if broken else _OF_ANY_MATCH
    script, reading = tuple(_as_logged(stretch)), settings_of(stretch.reading)
    return Case(f"{LOGGED}{lines}", title, rules, stretch.setup, script, reading)


def _as_logged(stretch: Stretch) -> Iterator[Line]:
    match = stretch.setup.start(stretch.reading)
    for entry, moment in moments_of(match, stretch.entries):
        if moment:
            yield Attempt(moment.step, entry.refused, entry.line)
            match = moment.after
        if fields := _told(_with_cards_given_out(entry, moment), match):
            yield Expect(fields, entry.line, incidental=True)


def _with_cards_given_out(entry: Entry, moment: Moment | None) -> Entry:
    """As part of its state, so that an impossible deal or draw shows as other hands."""
    if moment is None or moment.refused or entry.refused:
        return entry
    given: Json = {}
    if entry.hands is not None:
        given = {"hands": [*map(list, entry.hands)], "trump": suit_of(entry.turned)}
    elif isinstance(step := moment.step, Exchange) and entry.drawn is not None:
        given = {"hands": [*map(list, moment.before.hands)]}
        kept = [card for card in moment.before.hands[step.seat] if card not in step.cards]
        given["hands"][step.seat] = [*kept, *entry.drawn]
    return replace(entry, state={**given, **(entry.state or {})})


def _told(entry: Entry, match: Match) -> Json:
    """As far as it can be compared."""
    told = {name: entry.reported(name, match.players) for name in FIELDS[match.phase]}
    return {name: value for name, value in told.items() if value is not None}
