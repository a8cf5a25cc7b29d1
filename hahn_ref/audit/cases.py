"""Cases from a log: a finding to put to the engine again, and matches to step through."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from hahn_ref.audit.auditing import DrawnLine
from hahn_ref.audit.chance import moments_of
from hahn_ref.audit.entries import LogLine
from hahn_ref.audit.following import Excerpt
from hahn_ref.audit.log_file import PACKED, lines_of, name_of
from hahn_ref.audit.placing import OpenMatch, Placing
from hahn_ref.game import HOUSE_NUMBERS, Deal, Exchange, Match, Options, Rule, suit_of
from hahn_ref.game.events import Moment
from hahn_ref.game.fields import FIELDS, REFUSED, Json, state_of
from hahn_ref.judge.results import Departure
from hahn_ref.script.case import Attempt, Case, Expect, Line
from hahn_ref.script.log_writer import LOGGED
from hahn_ref.text.errors import InputError, Place
from hahn_ref.text.notation import settings_of
from hahn_ref.text.safe import printable


def scenario_of(finding: DrawnLine) -> Case | None:
    """What the rules expect, up to the finding. None if the way there has another mistake."""
    result, excerpt = finding
    if not result.departures or excerpt is None:
        return None
    title, departure = f"Found by hahn audit at {result.case.id}", result.departures[0]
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
    return not {".jsonl", ".ndjson", ".json", ".log", *PACKED}.isdisjoint(
        suffix.lower() for suffix in path.suffixes
    )


def cases_in_log(path: Path, usual: Options) -> list[Case]:
    """One for each match. A mistake ends its case, and the next deal begins another."""
    replay = _Replay(usual)
    replay.read(lines_of(path), name_of(path))
    parts = sorted(replay.parts, key=lambda part: part[0].entries[0].line)
    if not parts or replay.events > MAX_EVENTS:
        raise replay.error or InputError("it holds no deal", Place(name_of(path)))
    return [_case(path, excerpt, rule) for excerpt, rule in parts]


class _Replay(Placing):
    def __init__(self, usual: Options) -> None:
        super().__init__(usual)
        self.parts: list[tuple[Excerpt, Rule | None]] = []

    def _followed(self, match: OpenMatch, line: LogLine, found: list[Departure]) -> None:
        if self.events > MAX_EVENTS:
            cause = f"a log to replay may have {MAX_EVENTS:,} events at most"
            raise InputError(cause, Place(self.logs[-1], line.line))
        logged = match.logged
        if found or logged.judge.has_strayed:
            excerpt = logged.without_mistake()
            if excerpt and logged.is_in_the_dark:  # its last line accuses nobody
                excerpt = excerpt._replace(entries=excerpt.entries[:-1])
            self._keep(excerpt, found[0].rule if found else None)
            logged.judge.has_strayed = True

    def _closed(self, match: OpenMatch) -> None:
        if not match.logged.judge.has_strayed:
            self._keep(match.logged.without_mistake(), None)

    def _keep(self, excerpt: Excerpt | None, broken: Rule | None) -> None:
        if excerpt and (broken or any(isinstance(entry.step, Deal) for entry in excerpt.entries)):
            self.parts.append((excerpt, broken))


def _case(path: Path, excerpt: Excerpt, broken: Rule | None) -> Case:
    lines = f"{excerpt.entries[0].line}-{excerpt.entries[-1].line}"
    title = f"{printable(path.name)}:{lines}" + (f" ({broken})" if broken else "")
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
