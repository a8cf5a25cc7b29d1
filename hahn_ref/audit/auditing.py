"""Reads logs line by line, hands each line to its match, and gathers what is found."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable
from dataclasses import dataclass, field
from functools import cached_property

from hahn_ref.audit.coverage import Tested
from hahn_ref.audit.entries import START, Entry, match_of, read_entry, read_start
from hahn_ref.audit.findings import Findings, Source
from hahn_ref.audit.following import follow
from hahn_ref.audit.log_file import Skipped, events_in, malformed_at, no_deal
from hahn_ref.audit.readings import Evidence, Explanation
from hahn_ref.audit.track import Track
from hahn_ref.game import TABLE_SIZES, Options, Phase, Rule
from hahn_ref.game.fields import Json
from hahn_ref.text.errors import Place

MAX_OPEN_MATCHES = 10_000

_ENDED_KEPT = 200  # to catch a step that is taken after the end
_LINES_A_STRETCH = 1000  # of one match; two or three players finish theirs in fewer


@dataclass(slots=True)
class _Followed:
    source: Source
    players: int
    track: Track
    rules_broken: set[Rule] = field(default_factory=set)
    is_evidence: bool = True  # not after a finding, as its lines would then start from a guess
    has_news: bool = True


class Audit:
    def __init__(self, usual: Options, waived: Collection[Rule] = ()) -> None:
        self.usual, self.waived = usual, waived
        self.logs: list[str] = []
        self.findings = Findings()
        self.tested = Tested()
        self.evidence = Evidence(waived)
        self.skipped: Counter[Skipped] = Counter()
        self.events = self.matches = self.deals = self.unknown_draws = self.excused = 0
        self._open: dict[Hashable, _Followed] = {}
        self._ended: dict[Hashable, _Followed] = {}

    @cached_property
    def explanation(self) -> Explanation:
        """Once all logs are read."""
        return self.evidence.explanation()

    def read(self, lines: Iterable[str], name: str) -> None:
        """One log. No match goes on from one log into another."""
        self.logs.append(name)
        so_far = self.deals, len(self.findings.all), self.skipped[Skipped.NO_START]
        try:
            for number, message in events_in(lines, name, self.skipped):
                try:
                    self._read_event(message, number)
                except ValueError as error:
                    raise malformed_at(Place(name, number), error) from None
        finally:
            for key in [*self._ended, *self._open]:
                self._forget(key)
        if (self.deals, len(self.findings.all)) == so_far[:2]:
            raise no_deal(name, has_events=self.skipped[Skipped.NO_START] > so_far[2])

    def _read_event(self, message: Json, number: int) -> None:
        self.events += 1
        key = match_of(message)
        if message["do"] == START:
            self._start(key, message, number)
        elif followed := self._open.get(key) or self._ended.get(key):
            self._follow(key, followed, read_entry(message, number, followed.players))
        else:
            self.skipped[Skipped.NO_START] += 1

    def _start(self, key: Hashable, message: Json, number: int) -> None:
        setup, reading, entry = read_start(message, number, self.usual)
        source, is_allowed = Source(self.logs[-1], key, number), setup.players in TABLE_SIZES
        self.tested.steps[Rule.PLAYERS] += 1
        if is_allowed == entry.refused and Rule.PLAYERS not in self.waived:
            self.findings.add_table(source, setup.players, reading)
        if entry.refused:
            return
        self._forget(key)
        if not is_allowed:
            return
        if len(self._open) == MAX_OPEN_MATCHES:
            raise ValueError(
                f"more than {MAX_OPEN_MATCHES:,} matches are open at once; a match is open until "
                "it is won, so split the log, or give a new match the `match` of an abandoned one"
            )
        self.matches += 1
        track = Track(setup.start(reading), self.waived)
        self._open[key] = followed = _Followed(source, setup.players, track)
        self._follow(key, followed, entry)

    def _follow(self, key: Hashable, followed: _Followed, entry: Entry) -> None:
        track, followed.has_news = followed.track, True
        if departure := follow(track, entry):
            self.findings.add(followed.source, departure)
            followed.rules_broken.add(departure.rule)
            (track.trials.states if entry.state else track.trials.steps).append(departure.rule)
        if track.match.phase is Phase.OVER and key in self._open:
            self._weigh(followed)
            self._ended[key] = self._open.pop(key)
            if len(self._ended) > _ENDED_KEPT:
                self._forget(next(iter(self._ended)))
        elif len(track.trail.entries) > _LINES_A_STRETCH:
            self._weigh(followed)

    def _weigh(self, followed: _Followed) -> None:
        """Draw the conclusions from the lines kept so far, and keep only the deal under way."""
        track = followed.track
        tested = track.trials.hand_over(self.tested)
        self.evidence.enforced |= track.trials.limits
        if followed.is_evidence and (stretch := track.trail.from_the_top()):
            if followed.rules_broken:
                self.evidence.weigh_faulty(stretch, followed.rules_broken)
            elif track.deals:
                tested.steps[Rule.WIN] += 0 in track.match.scores
                self.evidence.weigh_clean(stretch, tested, track.trials.limits)
        followed.is_evidence &= not (followed.rules_broken or track.doubts)
        followed.has_news = False
        track.trail.shorten(_LINES_A_STRETCH // 2)

    def _forget(self, key: Hashable) -> None:
        if followed := self._open.pop(key, None) or self._ended.pop(key, None):
            if followed.has_news:
                self._weigh(followed)
            track = followed.track
            self.deals += track.deals
            self.unknown_draws += track.unknown_draws
            self.excused += track.excused
            self.skipped[Skipped.AFTER_MISTAKE] += track.passed_over
