"""The evening as a value, and a deal as it is written down: `2 1p 0 2`, or `3 - 2 0`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from hahn_ref.game import STANDARD, TRICKS_A_DEAL, Deal, Match, Options, Pass, Seat
from hahn_ref.game.events import Moment
from hahn_ref.game.tally import Count, CountedDeal, Miscount, endings
from hahn_ref.text.errors import InputError
from hahn_ref.text.safe import quoted
from hahn_ref.words import Phrase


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


PASSED, SAT_OUT = "p", "-"

_DASHES = str.maketrans("–—−", SAT_OUT * 3)
_COUNT = re.compile(rf"(?P<tricks>[0-9]{{1,2}})?(?P<passes>{PASSED}{{0,9}})")


def parse_counts(line: str, players: int, *, sits_out: bool) -> tuple[Count, ...]:
    counts = tuple(_count(word, sits_out) for word in _words(line))
    if len(counts) != players:
        raise InputError(Phrase("evening.one-each", players=players, count=len(counts)))
    return counts


def _words(line: str) -> list[str]:
    """The spaces may be left out, as in 21p02."""
    words = re.findall(r"[^\s,;/]+", line.lower().translate(_DASHES))
    if len(words) == 1 and re.fullmatch(rf"[0-9{PASSED}{SAT_OUT}]+", words[0]):
        return re.findall(rf"[0-9]{PASSED}*|.", words[0])
    return words


def _count(word: str, sits_out: bool) -> Count:
    if word == SAT_OUT:
        return Count(sat_out=True)
    if not (found := _COUNT.fullmatch(word)):
        raise InputError(Phrase("evening.no-count", word=quoted(word, 20)))
    tricks, passes = int(found["tricks"] or 0), len(found["passes"])
    if sits_out and passes == 1:  # at such a table, that is what p means
        return Count(tricks, sat_out=True)
    return Count(tricks, passes)


def counts_text(counts: Sequence[Count]) -> str:
    return " ".join(
        SAT_OUT if count.sat_out else f"{count.tricks}{PASSED * count.passes}" for count in counts
    )


def possible_endings(
    match: Match, counts: Sequence[Count], names: Sequence[str]
) -> list[CountedDeal]:
    """A count that cannot be is an error in the players' words."""
    try:
        return endings(match, counts)
    except Miscount as miscount:
        who = "" if miscount.seat is None else names[miscount.seat]
        values = {"who": who, "count": sum(count.tricks for count in counts), "all": TRICKS_A_DEAL}
        raise InputError(Phrase(f"evening.flaw.{miscount.flaw}", **values)) from None
