"""The coach's thinking: seeded, remembered, and easy to interrupt."""

from collections.abc import Sequence
from functools import partial
from random import Random
from threading import Event, Lock

from hahn_ref.game import Move, Seat, View
from hahn_ref.game.events import Moment
from hahn_tutor.coach.advice import Advice, Mistake, as_listed, rank
from hahn_tutor.coach.review import (
    SUSPECTS,
    DealReview,
    MatchReview,
    choices,
    review_deal,
    review_match,
)
from hahn_tutor.players.search import candidates
from hahn_tutor.players.trial import Effort, TriedMoves, try_moves

# Divided by the number of players, as a playout takes longer at a larger table.
PLAYOUTS = 5000
_SHORTEST_GLANCE = 30  # is so many times shorter than a close look
_REMEMBERED = 12  # positions: the decisions of two deals


class Cancelled(Exception):
    """The answer is no longer wanted."""


class Coach:
    def __init__(self, seed: int | str = 0, playouts: int = PLAYOUTS) -> None:
        self._seed, self._playouts = seed, playouts
        self._trials: dict[View, TriedMoves] = {}
        self._lock = Lock()

    def advise(
        self, view: View, also: Move | None = None, *, cancel: Event | None = None
    ) -> Advice:
        """Rank the moves of the seat to act. `also` is a legal move that must be among them."""
        if also is not None and as_listed(also) not in view.legal_moves():
            raise ValueError(f"{also} is not a legal move")
        deals, endings, _ = self._trial(view, cancel)
        if also is not None and (move := as_listed(also)) not in endings:
            endings = {**endings, move: []}
            for deal in deals:
                _stop_if(cancel)
                endings[move].append(deal.ending_after(move))
        return rank(view, endings)

    def check(self, view: View, move: Move, *, cancel: Event | None = None) -> Mistake | None:
        """Whether a legal move is clearly worse than the best one."""
        if tuple(view.legal_moves()) == (move,):
            return None
        return self.advise(view, move, cancel=cancel).mistake(move)

    def review_deal(
        self, moments: Sequence[Moment], seat: Seat, *, cancel: Event | None = None
    ) -> DealReview:
        return review_deal(moments, seat, partial(self.advise, cancel=cancel))

    def review_match(
        self, moments: Sequence[Moment], seat: Seat, *, cancel: Event | None = None
    ) -> MatchReview:
        """The more choices there were, the shorter the glance at each."""
        share = self._playouts * SUSPECTS // max(SUSPECTS, len(choices(moments, seat)))
        hasty = Coach(self._seed, max(share, self._playouts // _SHORTEST_GLANCE))
        glance, advise = (partial(coach.advise, cancel=cancel) for coach in (hasty, self))
        return review_match(moments, seat, glance, advise)

    def _trial(self, view: View, cancel: Event | None) -> TriedMoves:
        _stop_if(cancel)
        if trial := self._trials.get(view):
            return trial
        playouts = self._playouts // view.players
        effort = Effort(playouts, deals_a_round=playouts)  # one round: all moves on all deals
        rng = Random(f"{self._seed} {view.hand} {view.turned}")
        trial = try_moves(
            view, candidates(view, generous=True), rng, effort, partial(_stop_if, cancel)
        )
        with self._lock:
            self._trials[view] = trial
            if len(self._trials) > _REMEMBERED:
                del self._trials[next(iter(self._trials))]
        return trial


def _stop_if(cancel: Event | None) -> None:
    if cancel and cancel.is_set():
        raise Cancelled
