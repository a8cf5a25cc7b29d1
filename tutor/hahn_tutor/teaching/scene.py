"""A moment of the game, as it looks from one seat."""

from dataclasses import dataclass, replace
from typing import Self

from hahn_ref.game import Pass, Play, Seat, Step, View
from hahn_ref.game.events import Moment, TrickTaken
from hahn_tutor.pages.table import Table

LEARNER = 0  # their seat, in lessons and in play


@dataclass(slots=True)
class Scene(Moment):
    seat: Seat = LEARNER

    @classmethod
    def seen(cls, moment: Moment, seat: Seat) -> Self:
        return cls(moment.before, moment.step, moment.after, seat)

    def then(self, step: Step) -> Self:
        return self.seen(Moment.of(self.after, step), self.seat)

    @property
    def view(self) -> View:
        return self.after.view(self.seat)

    @property
    def view_before(self) -> View:
        return self.before.view(self.seat)

    @property
    def trick_taken(self) -> TrickTaken | None:
        return next((event for event in self.consequences if isinstance(event, TrickTaken)), None)

    @property
    def ends_trick(self) -> bool:
        return self.trick_taken is not None

    @property
    def ends_deal(self) -> bool:
        return self.after.turn is None

    @property
    def table(self) -> Table:
        """Before a finished trick is cleared away."""
        view = self.view
        return Table(view, lingers=bool(view.finished) and not view.moves)

    @property
    def table_undecided(self) -> Table:
        """Without the outcome of the step, for a question about that."""
        if self.ends_trick and isinstance(self.step, Play | Pass):
            view = self.view_before
            hand = tuple(card for card in view.hand if self.step != Play(view.seat, card))
            return Table(replace(view, hand=hand, moves=(*view.moves, self.step)), tells=False)
        return Table(self.view_before if self.ends_deal else self.view, tells=False)
