"""The evening as a value, and a deal as it is written down: `2 1p 0 2`, or `3 - 2 0`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce
from itertools import takewhile
from typing import NamedTuple

from hahn_ref.game import TRICKS_A_DEAL, Deal, Match, Pass
from hahn_ref.game.events import Moment
from hahn_ref.game.tally import Count, CountedDeal, Miscount, endings
from hahn_ref.text.errors import InputError
from hahn_ref.text.safe import quoted
from hahn_ref.words import Phrase
from hahn_tutor.evening.accounts import MAX_PEOPLE, as_they_stand
from hahn_tutor.evening.entries import (
    Agreement,
    Entry,
    MatchSeating,
    Renaming,
    WrittenDeal,
    WrittenMatch,
    after_entry,
)
from hahn_tutor.pages.names import table_of
from hahn_tutor.pages.page import HUNDREDTHS


class ScoredDeal(NamedTuple):
    """A line of the score sheet."""

    before: Match
    counts: tuple[Count, ...]
    ending: CountedDeal


class ScoredMatch(NamedTuple):
    """A match is scored as far as its deals fit. The others wait, and may fit again."""

    seating: MatchSeating
    match: Match
    deals: tuple[ScoredDeal, ...] = ()
    waiting: tuple[WrittenDeal, ...] = ()
    misfit: InputError | None = None  # why the first of those does not fit
    agreement: Agreement | None = None  # if it was broken off before its end

    @property
    def names(self) -> tuple[str, ...]:
        return self.seating.names

    @property
    def is_open(self) -> bool:
        return not (self.match.outcome or self.agreement)

    def before(self, number: int) -> Match:
        """Returns the match as it stands before that deal, which may be the next."""
        return self.deals[number - 1].before if number <= len(self.deals) else self.match

    @property
    def payments(self) -> tuple[int, ...]:
        if self.match.outcome:
            return self.match.outcome.payments
        stake = self.seating.stake if self.agreement is Agreement.SETTLED else 0
        return as_they_stand(self.match.scores, stake)


@lru_cache
def scored(written: WrittenMatch) -> ScoredMatch:
    seating, misfit = written.seating, None
    match = Match.start(
        len(seating.names), seating.dealer, stake=seating.stake, options=seating.options
    )
    deals: list[ScoredDeal] = []
    try:
        for deal in written.deals:
            deals.append(ScoredDeal(match, deal.counts, _ending(match, deal, seating.names)))
            match = deals[-1].ending.after
    except InputError as error:
        misfit = error
    agreement = None if match.outcome else written.agreement
    return ScoredMatch(seating, match, (*deals,), written.deals[len(deals) :], misfit, agreement)


def _ending(match: Match, deal: WrittenDeal, names: Sequence[str]) -> CountedDeal:
    if len(deal.counts) != match.players:
        raise InputError(Phrase("evening.one-each", players=match.players, count=len(deal.counts)))
    possible = possible_endings(match, deal.counts, names)
    for ending in possible:
        if len(possible) == 1 or (ending.winner, ending.tricks) == deal.end:
            return ending
    raise InputError(Phrase("evening.no-end"))


@dataclass(frozen=True)
class Evening:
    entries: tuple[Entry, ...] = ()
    taken_back: tuple[Entry, ...] = ()  # in the order in which they would be put back

    @cached_property
    def written(self) -> tuple[WrittenMatch, ...]:
        return reduce(after_entry, self.entries, tuple[WrittenMatch, ...]())

    @property
    def matches(self) -> list[ScoredMatch]:
        return [*map(scored, self.written)]

    @property
    def current(self) -> ScoredMatch:
        """This is the last match, unless a correction has left an earlier one without its end."""
        return next((each for each in self.matches if each.is_open), self.matches[-1])

    @property
    def people(self) -> tuple[str, ...]:
        """These are all who have played, in the order in which they came."""
        return tuple(dict.fromkeys(name for each in self.written for name in each.seating.names))

    @property
    def balance(self) -> dict[str, int]:
        balance = dict.fromkeys(self.people, 0)
        for each in self.matches:
            for name, amount in zip(each.names, each.payments, strict=True):
                balance[name] += amount
        return balance

    def known_as(self, name: str) -> str:
        """Whoever comes back is the same person, even if typed without the capital."""
        return next((known for known in self.people if known.casefold() == name.casefold()), name)

    def entered(self, entry: Entry) -> "Evening":
        """Deals that were taken back outlast a renaming or a corrected deal, and nothing else."""
        is_mending = isinstance(entry, Renaming) or isinstance(self.replaced_by(entry), WrittenDeal)
        kept = takewhile(lambda each: is_mending and isinstance(each, WrittenDeal), self.taken_back)
        evening = Evening((*self.entries, entry), (*kept,))
        check_people(evening.written)
        return evening

    def replaced_by(self, entry: Entry) -> MatchSeating | WrittenDeal | None:
        """Returns what the entry would correct, if anything."""
        if isinstance(entry, MatchSeating) and entry.match <= len(self.written):
            return self.written[entry.match - 1].seating
        if isinstance(entry, WrittenDeal):
            deals = self.written[entry.match - 1].deals
            return deals[entry.number - 1] if entry.number <= len(deals) else None
        return None

    def undone(self) -> "Evening":
        return Evening(self.entries[:-1], self.entries[-1:] + self.taken_back)

    def redone(self) -> "Evening":
        return Evening(self.entries + self.taken_back[:1], self.taken_back[1:])


def check_people(matches: Sequence[WrittenMatch]) -> None:
    tables = [table_of(each.seating.names) for each in matches]
    if len(set().union(*tables)) > MAX_PEOPLE:
        raise InputError(Phrase("evening.too-many-people", most=MAX_PEOPLE))


def scored_as_played(names: tuple[str, ...], moments: Sequence[Moment]) -> ScoredMatch:
    """The sheet of a match that was played card by card. Its last deal may be under way."""
    start, now = moments[0].before, moments[-1].after
    begun = [moment.before for moment in moments if isinstance(moment.step, Deal)]
    seating = MatchSeating(1, names, start.dealer, start.stake * HUNDREDTHS, start.options)
    return ScoredMatch(seating, now, tuple(map(_entry, begun, [*begun[1:], now])))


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
