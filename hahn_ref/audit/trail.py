"""The latest lines of a match, and the places among them from which it can be played again."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from hahn_ref.audit.entries import Entry
from hahn_ref.game import PASS_LIMIT, Match, Options
from hahn_ref.game.fields import Setup


class Stretch(NamedTuple):
    """Lines of one match in a row, with how it stood before them."""

    setup: Setup
    reading: Options
    entries: list[Entry]


class Foothold(NamedTuple):
    at: int
    match: Match  # between deals


@dataclass(slots=True)
class Trail:
    entries: list[Entry] = field(default_factory=list)
    footholds: list[Foothold] = field(default_factory=list)
    """Those since which the engine has kept to the rules."""
    _top: Foothold | None = None  # the first of all

    def mark(self, match: Match) -> None:
        """The match stood so before the last entry."""
        if min(match.scores) > 0:
            self.footholds.append(Foothold(len(self.entries) - 1, match))
            self._top = self._top or self.footholds[-1]

    def from_the_top(self) -> Stretch | None:
        """Mistakes and all."""
        return self.since(self._top) if self._top else None

    def of_last_deals(self, count: int = 1) -> Stretch | None:
        return self.since(self.footholds[-count:][0]) if self.footholds else None

    def without_mistake(self) -> Stretch | None:
        return self.since(self.footholds[0]) if self.footholds else None

    def since_reported(self, name: str) -> Stretch | None:
        """From the deal in which that field was given for the last time before this one."""
        reports = (at for at, each in enumerate(self.entries[:-1]) if name in (each.state or ()))
        last = max(reports, default=-1)
        earlier = [foothold for foothold in self.footholds if foothold.at <= last + 1]
        return self.since(earlier[-1]) if earlier else self.without_mistake()

    def shorten(self, most: int) -> None:
        """To the deal under way, or to nothing if even that has more lines."""
        if self.footholds and len(self.entries) - self.footholds[-1].at <= most:
            at, match = self.footholds[-1]
            self.entries, self.footholds = self.entries[at:], [Foothold(0, match)]
            self._top = self.footholds[0]
        else:
            self.entries, self.footholds, self._top = [], [], None

    def since(self, foothold: Foothold) -> Stretch:
        at, match = foothold
        return Stretch(_setup_of(match), match.options, self.entries[at:])


def _setup_of(match: Match) -> Setup:
    """It leaves out what a new match has anyway."""
    setup = Setup(match.players, match.dealer, match.stake)
    if set(match.scores) != {match.options.start}:
        setup = replace(setup, scores=match.scores)
    if any(match.passes):
        setup = replace(setup, passes=tuple(min(used, PASS_LIMIT) for used in match.passes))
    return setup
