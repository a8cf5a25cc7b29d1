"""One match as far as its log has been followed."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from hahn_ref.audit.coverage import Trials
from hahn_ref.audit.doubts import SHEET, Doubts
from hahn_ref.audit.trail import Stretch, Trail
from hahn_ref.game import Match, Phase, Rule
from hahn_ref.game.events import Moment
from hahn_ref.suite.judge.comparing import Difference


class Departure(NamedTuple):
    """A line at which a log leaves the rules."""

    line: int
    rule: Rule
    moment: Moment | None  # its step, as the rules take it; None at the start of a match
    match: Match  # as the rules have it after that
    deals: int  # begun so far
    stretch: Stretch | None  # the lines that lead up to it, unless they have a mistake too
    differences: tuple[Difference, ...] = ()
    note: str = ""  # in place of differences, for a deal or a draw that is impossible


@dataclass(slots=True)
class Track:
    match: Match  # as the engine has it, for all that we know
    waived: Collection[Rule] = ()
    trail: Trail = field(default_factory=Trail)
    trials: Trials = field(default_factory=Trials)
    doubts: Doubts = field(default_factory=Doubts)

    is_lost: bool = False
    """Nobody could play on from here, so lines are passed over until the next deal."""
    has_deck: bool = False
    knows_order_of_stock: bool = False
    disputed: Match | None = None
    """A turn at which the engine has already shown its own idea of what may be done."""
    departure: Departure | None = None  # of the latest line

    deals: int = 0
    disagreements: int = 0  # whether or not they were findings
    passed_over: int = 0
    unknown_draws: int = 0
    excused: int = 0  # departures from a waived rule

    def report(
        self,
        rule: Rule,
        moment: Moment | None,
        stretch: Stretch | None,
        differences: tuple[Difference, ...] = (),
        note: str = "",
    ) -> None:
        """A line has one finding at most."""
        if rule in self.waived:
            self.excused += 1
        elif self.departure is None:
            line, match = self.trail.entries[-1].line, moment.after if moment else self.match
            self.departure = Departure(
                line, rule, moment, match, self.deals, stretch, differences, note
            )

    def stray(self, *in_doubt: str) -> None:
        """From here on, the match is one that the rules would not have come to."""
        self.trail.footholds.clear()
        self.doubts.raise_about(*in_doubt)

    def lose(self) -> None:
        self.is_lost = True
        if self.match.phase is Phase.OVER:
            self.stray()
        elif self.match.phase is Phase.DEAL:  # perhaps the line of a deal is missing
            self.stray(*SHEET, "dealer")
        else:
            self.stray(*SHEET)
