"""The coach's thinking: seeded, remembered, and easy to interrupt."""

from collections.abc import Iterable
from functools import partial
from random import Random
from threading import Event, Lock

from hahn_ref.game import Exchange, Match, Move, Seat, View, sort_cards
from hahn_tutor.coach.advice import Advice, Mistake, rank
from hahn_tutor.coach.review import Review, review_deal
from hahn_tutor.players.playout import play_out
from hahn_tutor.players.search import candidates
from hahn_tutor.players.trial import Effort, Trial, try_moves

# Divided by the number of players, as a playout takes longer at a larger table.
PLAYOUTS = 5000
_REMEMBERED = 12  # positions: the decisions of two deals


class Cancelled(Exception):
    """The answer is no longer wanted."""


class Coach:
    def __init__(self, seed: int | str = 0, playouts: int = PLAYOUTS) -> None:
        self._seed, self._playouts = seed, playouts
        self._trials: dict[View, Trial] = {}
        self._lock = Lock()

    def advise(
        self, view: View, also: Move | None = None, *, cancel: Event | None = None
    ) -> Advice:
        """Rank the moves of the seat to act. `also` is a legal move that must be among them."""
        if also is not None and _in_order(also) not in view.legal_moves():
            raise ValueError(f"{also} is not a legal move")
        deals, endings, _ = self._trial(view, cancel)
        if also is not None and (move := _in_order(also)) not in endings:
            endings = {**endings, move: []}
            for deal in deals:
                _stop_if(cancel)
                endings[move].append(play_out(deal.after(move), view))
        return rank(view, endings)

    def check(self, view: View, move: Move, *, cancel: Event | None = None) -> Mistake | None:
        """Whether a legal move is clearly worse than the best one."""
        if tuple(view.legal_moves()) == (move,):
            return None
        return self.advise(view, move, cancel=cancel).mistake(_in_order(move))

    def review(
        self, dealt: Match, moves: Iterable[Move], seat: Seat, *, cancel: Event | None = None
    ) -> Review:
        """A whole deal: the match as it was just after dealing, and everybody's moves since."""
        return review_deal(dealt, map(_in_order, moves), seat, partial(self.advise, cancel=cancel))

    def _trial(self, view: View, cancel: Event | None) -> Trial:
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


def _in_order(move: Move) -> Move:
    """An exchange is the same in whatever order its cards were picked."""
    return Exchange(move.seat, sort_cards(move.cards)) if isinstance(move, Exchange) else move
