"""An evening is the list of what its score keeper has entered. All else follows from that list.

No entry is ever changed. A correction is one more entry, so it can be taken back like any other.
"""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TypeAlias

from hahn_ref.game import STANDARD, Options, Seat
from hahn_ref.game.tally import Count
from hahn_tutor.pages.page import HUNDREDTHS


@dataclass(frozen=True, slots=True)
class MatchSeating:
    """A seating begins a match, or corrects the terms of one. Matches and deals count from 1."""

    match: int
    names: tuple[str, ...]  # by seat; a name means the same person all evening
    dealer: Seat = 0
    stake: int = HUNDREDTHS  # in hundredths, so a whole 1
    options: Options = STANDARD


@dataclass(frozen=True, slots=True)
class WrittenDeal:
    """A written deal is the next one of its match, or corrects an earlier one."""

    match: int
    number: int
    counts: tuple[Count, ...]
    # The winner and the tricks that counted, where the order of the tricks decided them.
    end: tuple[Seat | None, tuple[int, ...]] | None = None


class Agreement(StrEnum):
    LEFT_OUT = "left-out"  # of the accounts
    SETTLED = "settled"  # by the points as they stand


@dataclass(frozen=True, slots=True)
class BreakOff:
    match: int
    agreement: Agreement


@dataclass(frozen=True, slots=True)
class Renaming:
    old: str
    new: str


Entry: TypeAlias = MatchSeating | WrittenDeal | BreakOff | Renaming


@dataclass(frozen=True, slots=True)
class WrittenMatch:
    """A written match is what the entries say of one match, whether or not that can be so."""

    seating: MatchSeating
    deals: tuple[WrittenDeal, ...] = ()
    agreement: Agreement | None = None


def after_entry(matches: tuple[WrittenMatch, ...], entry: Entry) -> tuple[WrittenMatch, ...]:
    if isinstance(entry, Renaming):
        return tuple(_renamed(each, entry) for each in matches)
    if isinstance(entry, MatchSeating) and entry.match > len(matches):
        return (*matches, WrittenMatch(entry))
    changed = _changed(matches[entry.match - 1], entry)
    return (*matches[: entry.match - 1], changed, *matches[entry.match :])


def _renamed(written: WrittenMatch, renaming: Renaming) -> WrittenMatch:
    names = tuple(renaming.new if name == renaming.old else name for name in written.seating.names)
    return replace(written, seating=replace(written.seating, names=names))


def _changed(written: WrittenMatch, entry: MatchSeating | WrittenDeal | BreakOff) -> WrittenMatch:
    if isinstance(entry, BreakOff):
        return replace(written, agreement=entry.agreement)
    if isinstance(entry, WrittenDeal):
        earlier, later = written.deals[: entry.number - 1], written.deals[entry.number :]
        return replace(written, deals=(*earlier, entry, *_without_order(later)))
    if entry.options != written.seating.options:
        return replace(written, seating=entry, deals=_without_order(written.deals))
    return replace(written, seating=entry)


def _without_order(deals: tuple[WrittenDeal, ...]) -> tuple[WrittenDeal, ...]:
    """With other points before a deal, somebody else may have been down to 0 first in it."""
    return tuple(replace(deal, end=None) for deal in deals)
