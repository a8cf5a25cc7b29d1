"""Cases from a log: a finding to put to the engine again, and matches to step through."""

from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import replace
from pathlib import Path

from hahn_ref.audit.auditing import DrawnLine
from hahn_ref.audit.chance import moments_of
from hahn_ref.audit.entries import START, LogLine, match_of, read_entry, read_start
from hahn_ref.audit.following import Excerpt, LoggedMatch
from hahn_ref.audit.log_file import events_in, lines_of, malformed_at, name_of, no_deal
from hahn_ref.game import HOUSE_NUMBERS, TABLE_SIZES, Deal, Exchange, Match, Options, Rule, suit_of
from hahn_ref.game.events import Moment
from hahn_ref.game.fields import FIELDS, REFUSED, Json, state_of
from hahn_ref.judge.results import Departure
from hahn_ref.script.case import Attempt, Case, Expect, Line
from hahn_ref.script.log_writer import LOGGED
from hahn_ref.text.errors import InputError, Place
from hahn_ref.text.notation import settings_of


def scenario_of(finding: DrawnLine) -> Case | None:
    """What the rules expect, up to the finding. None if the way there has another mistake."""
    result, excerpt = finding
    if not result.departures or excerpt is None:
        return None
    title, departure = f"Found by hahn audit at {result.case.place}", result.departures[0]
    rule, reading = departure.rule, excerpt.reading
    house = {name: settings_of(reading)[name] for name in HOUSE_NUMBERS if reading.house}
    script = tuple(_by_the_rules(excerpt, departure))
    return Case(f"audit/{rule}", title, (rule,), excerpt.setup, script, reading.as_dict() | house)


def _by_the_rules(excerpt: Excerpt, departure: Departure) -> Iterator[Line]:
    match = excerpt.setup.start(excerpt.reading)
    for entry, moment in moments_of(match, excerpt.entries):
        is_last = entry is excerpt.entries[-1]
        if moment and (is_last or moment.refused == entry.refused):
            yield Attempt(moment.step, moment.refused and moment.verdict.rule)
            match = moment.after
    fields = [field for field, _, _ in departure.differences] or ["dealer", "trump", "hands"]
    if fields != [REFUSED]:
        yield Expect({name: value for name, value in state_of(match).items() if name in fields})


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
    return [_case(path, excerpt, rule) for excerpt, rule in parts]


class _Replay:
    def __init__(self, usual: Options) -> None:
        self.usual = usual
        self.tracks: dict[Hashable, LoggedMatch] = {}
        self.parts: list[tuple[Excerpt, Rule | None]] = []

    def read(self, message: Json, number: int) -> None:
        key = match_of(message)
        if message["do"] == START:
            setup, reading, entry = read_start(message, number, self.usual)
            if entry.refused:
                return
            self.close(key)
            if setup.players in TABLE_SIZES:
                self.tracks[key] = LoggedMatch(setup, reading)
        elif key in self.tracks:
            entry = read_entry(message, number, self.tracks[key].players)
        if track := self.tracks.get(key):
            self._follow(track, entry)

    def _follow(self, match: LoggedMatch, line: LogLine) -> None:
        found = match.follow(line)
        if found or match.judge.has_strayed:
            self._keep(match.without_mistake(), found[0].rule if found else None)
            match.judge.has_strayed = True

    def close(self, key: Hashable) -> None:
        if (match := self.tracks.pop(key, None)) and not match.judge.has_strayed:
            self._keep(match.without_mistake(), None)

    def _keep(self, excerpt: Excerpt | None, broken: Rule | None) -> None:
        if excerpt and (broken or any(isinstance(entry.step, Deal) for entry in excerpt.entries)):
            self.parts.append((excerpt, broken))


def _case(path: Path, excerpt: Excerpt, broken: Rule | None) -> Case:
    lines = f"{excerpt.entries[0].line}-{excerpt.entries[-1].line}"
    title = f"{path.name}:{lines}" + (f" ({broken})" if broken else "")
    rules = (broken,) if broken else _OF_ANY_MATCH
    script, reading = tuple(_as_logged(excerpt)), settings_of(excerpt.reading)
    return Case(f"{LOGGED}{lines}", title, rules, excerpt.setup, script, reading)


def _as_logged(excerpt: Excerpt) -> Iterator[Line]:
    match = excerpt.setup.start(excerpt.reading)
    for entry, moment in moments_of(match, excerpt.entries):
        if moment:
            yield Attempt(moment.step, entry.refused, entry.line)
            match = moment.after
        if fields := _told(_with_cards_given_out(entry, moment), match):
            yield Expect(fields, entry.line, incidental=True)


def _with_cards_given_out(entry: LogLine, moment: Moment | None) -> LogLine:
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
    return replace(entry, state={**given, **entry.state})


def _told(entry: LogLine, match: Match) -> Json:
    """As far as it can be compared."""
    told = {name: entry.reported(name, match.players) for name in FIELDS[match.phase]}
    return {name: value for name, value in told.items() if value is not None}
