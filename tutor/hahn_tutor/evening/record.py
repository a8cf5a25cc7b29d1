"""The evening as a value. Whatever follows from a count is the game's to say."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from hahn_ref.game import STANDARD, Deal, Match, Options, Pass, Seat
from hahn_ref.game.events import Moment
from hahn_ref.game.tally import Count, CountedDeal


class ScoredDeal(NamedTuple):
    """A line of the score sheet."""

    before: Match
    counts: tuple[Count, ...]
    ending: CountedDeal


@dataclass(frozen=True, slots=True)
class ScoredMatch:
    """One match."""

    start: Match
    entries: tuple[ScoredDeal, ...] = ()

    @property
    def match(self) -> Match:
        return self.entries[-1].ending.after if self.entries else self.start


@dataclass(frozen=True, slots=True)
class Evening:
    names: tuple[str, ...]  # by seat
    stake: int = 1
    options: Options = STANDARD
    records: tuple[ScoredMatch, ...] = ()
    before_undo: tuple[
        ScoredMatch, ...
    ] = ()  # the records as they were, until something is entered

    @property
    def record(self) -> ScoredMatch:
        return self.records[-1]

    @property
    def match(self) -> Match:
        return self.record.match

    @property
    def balance(self) -> list[int]:
        """By seat, what the finished matches have brought in."""
        outcomes = [record.match.outcome for record in self.records if record.match.outcome]
        return [sum(each.payments[seat] for each in outcomes) for seat in range(len(self.names))]

    def with_match(self, dealer: Seat) -> Self:
        start = Match.start(len(self.names), dealer, stake=self.stake, options=self.options)
        return replace(self, records=(*self.records, ScoredMatch(start)), before_undo=())

    def with_deal(self, counts: tuple[Count, ...], ending: CountedDeal) -> Self:
        entries = (*self.record.entries, ScoredDeal(self.match, counts, ending))
        return replace(self, records=self._with_entries(entries), before_undo=())

    def undone(self) -> Self | None:
        """Without the last deal or, if its match has had none, without that match."""
        entries = self.record.entries
        records = self._with_entries(entries[:-1]) if entries else self.records[:-1]
        if not records:
            return None
        return replace(self, records=records, before_undo=self.before_undo or self.records)

    def redone(self) -> Self | None:
        """Returns the evening with what was taken back last, if there is any such."""
        if not self.before_undo:
            return None
        later = replace(self, records=self.before_undo, before_undo=())
        while earlier := later.undone():
            if earlier.records == self.records:
                return later
            later = earlier
        return None

    def _with_entries(self, entries: tuple[ScoredDeal, ...]) -> tuple[ScoredMatch, ...]:
        return (*self.records[:-1], ScoredMatch(self.record.start, entries))


def evening_of(names: tuple[str, ...], moments: Sequence[Moment]) -> Evening:
    """The sheet of a match that was played card by card. Its last deal may be under way."""
    start = moments[0].before
    begun = [moment.before for moment in moments if isinstance(moment.step, Deal)]
    entries = tuple(map(_entry, begun, [*begun[1:], moments[-1].after]))
    return Evening(names, start.stake, start.options, (ScoredMatch(start, entries),))


def _entry(before: Match, after: Match) -> ScoredDeal:
    view = after.view(0)
    moves = [*(move for trick in view.finished for move in trick.moves), *view.moves]
    counts = tuple(
        Count(tricks, moves.count(Pass(seat)), seat in view.sitting_out)
        for seat, tricks in enumerate(view.tricks)
    )
    return ScoredDeal(before, counts, CountedDeal(after, view.tricks, view.crowed))
