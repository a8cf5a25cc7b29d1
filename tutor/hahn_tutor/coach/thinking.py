"""The coach thinks about a move, and looks back at a deal or a match.

A choice is judged by what could be known when it was made, never by how it turned out. What the
hand and the choices do not account for is luck. Points count as on the score sheet.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import NamedTuple, TypeAlias

from hahn_ref.game import Deal, Match, Move, Seat, View
from hahn_ref.game.chance import with_restock
from hahn_ref.game.events import Moment
from hahn_tutor.coach.advice import Advice, Mistake, as_listed, rank
from hahn_tutor.players.sampling import play_out
from hahn_tutor.players.search import Effort, TriedMoves, candidates, try_moves
from hahn_tutor.work import Job, Work

MOST_NAMED = 3  # decisions in a review, however long the match
SUSPECTS = 6  # decisions of a match that get a close look
_NOTABLE_LUCK = 1.5  # points; a trick more or less is nothing out of the ordinary

Adviser: TypeAlias = Callable[[View, Move], Work[Advice]]


class Luck(StrEnum):
    BAD = "bad"
    ORDINARY = "ordinary"
    GOOD = "good"


class Decision(NamedTuple):
    deal: int  # from 1
    match: Match  # as the player found it
    move: Move

    @property
    def view(self) -> View:
        return self.match.view(self.move.seat)


@dataclass(frozen=True, slots=True)
class CostlyDecision:
    decision: Decision
    mistake: Mistake
    hindsight: int  # the points that the best move saves when both are played out on the real cards


@dataclass(frozen=True, slots=True)
class DealReview:
    change: int  # of the score
    expected: float | None  # of the hand as dealt, well played; None if the turn never came
    costly: tuple[CostlyDecision, ...]  # in the order made
    fortune: float  # how far the score ended below what hand and choices promised

    @property
    def luck(self) -> Luck:
        if abs(self.fortune) < _NOTABLE_LUCK:
            return Luck.ORDINARY
        return Luck.GOOD if self.fortune > 0 else Luck.BAD


@dataclass(frozen=True, slots=True)
class MatchReview:
    deals: int
    tricks: int
    crows: int
    costly: tuple[CostlyDecision, ...]  # in the order made


Review: TypeAlias = DealReview | MatchReview


def review_deal(moments: Sequence[Moment], seat: Seat, advise: Adviser) -> Work[DealReview]:
    if moments[-1].after.turn is not None:
        raise ValueError("the deal has not ended")
    change = moments[-1].after.scores[seat] - moments[0].before.scores[seat]
    turns = [*_turns(moments, seat)]
    if not turns:
        return DealReview(change, None, (), 0)
    first, later = turns[0], [turn for turn in turns[1:] if _was_a_choice(turn)]
    opening = yield from advise(first.view, first.move)
    slips = yield from _costly(later, advise)
    promised = opening.of(first.move).change
    promised += sum(slip.mistake.chosen.change - slip.mistake.best.change for slip in slips)
    costly = _costliest((yield from _costly([first], advise)) + slips)
    return DealReview(change, opening.best.change, costly, promised - change)


def choices(moments: Iterable[Moment], seat: Seat) -> list[Decision]:
    return [turn for turn in _turns(moments, seat) if _was_a_choice(turn)]


def review_match(
    moments: Sequence[Moment], seat: Seat, glance: Adviser, advise: Adviser
) -> Work[MatchReview]:
    """Every choice gets a glance, and those that then seem the costliest get a close look."""
    made = choices(moments, seat)
    loss = {}
    for each in made:
        loss[each] = (yield from glance(each.view, each.move)).of(each.move).loss.mean
    suspects = sorted(made, key=loss.__getitem__)[-SUSPECTS:]
    costly = _costliest((yield from _costly(sorted(suspects, key=made.index), advise)))
    ends = [moment.after.view(seat) for moment in moments if moment.after.turn is None]
    tricks, crows = sum(end.tricks[seat] for end in ends), sum(seat in end.crowed for end in ends)
    return MatchReview(len(ends), tricks, crows, costly)


def _turns(moments: Iterable[Moment], seat: Seat) -> Iterator[Decision]:
    deal = 0
    for moment in moments:
        if isinstance(moment.step, Deal):
            deal += 1
        elif moment.step.seat == seat:
            yield Decision(deal, moment.before, moment.step)


def _was_a_choice(decision: Decision) -> bool:
    return len(decision.match.legal_moves()) > 1


def _costly(decisions: Iterable[Decision], advise: Adviser) -> Work[list[CostlyDecision]]:
    costly = []
    for decision in decisions:
        if mistake := (yield from advise(decision.view, decision.move)).mistake(decision.move):
            saved = _played_out(decision, decision.move) - _played_out(decision, mistake.best.move)
            costly.append(CostlyDecision(decision, mistake, saved))
    return costly


def _costliest(costly: Sequence[CostlyDecision]) -> tuple[CostlyDecision, ...]:
    named = sorted(costly, key=lambda each: each.mistake.cost)[-MOST_NAMED:]
    return tuple(each for each in costly if each in named)


def _played_out(decision: Decision, move: Move) -> int:
    match, rng = decision.match, Random(0)
    return play_out(match.apply(with_restock(match, move, rng)), decision.view, rng).change


# Divided by the number of players, as a playout takes longer at a larger table.
PLAYOUTS = 5000
_SHORTEST_GLANCE = 30  # is so many times shorter than a close look
_REMEMBERED = 12  # positions: the decisions of two deals


class Coach:
    def __init__(self, seed: int | str = 0, playouts: int = PLAYOUTS) -> None:
        self._seed, self._playouts = seed, playouts
        self._trials: dict[View, Job[TriedMoves]] = {}

    def advise(self, view: View, also: Move | None = None) -> Work[Advice]:
        """Ranks the moves of the seat to act. `also` is a legal move that must be among them."""
        if also is not None and as_listed(also) not in view.legal_moves():
            raise ValueError(f"{also} is not a legal move")
        deals, endings, _ = yield from self._trial(view).rest()
        if also is not None and (move := as_listed(also)) not in endings:
            endings = {**endings, move: []}
            for deal in deals:
                yield
                endings[move].append(deal.ending_after(move))
        return rank(view, endings)

    def check(self, view: View, move: Move) -> Work[Mistake | None]:
        """Finds out whether a legal move is clearly worse than the best one."""
        if tuple(view.legal_moves()) == (move,):
            return None
        return (yield from self.advise(view, move)).mistake(move)

    def review_deal(self, moments: Sequence[Moment], seat: Seat) -> Work[DealReview]:
        return review_deal(moments, seat, self.advise)

    def review_match(self, moments: Sequence[Moment], seat: Seat) -> Work[MatchReview]:
        """The more choices there were, the shorter the glance at each."""
        share = self._playouts * SUSPECTS // max(SUSPECTS, len(choices(moments, seat)))
        hasty = Coach(self._seed, max(share, self._playouts // _SHORTEST_GLANCE))
        return review_match(moments, seat, hasty.advise, self.advise)

    def _trial(self, view: View) -> Job[TriedMoves]:
        if view not in self._trials:
            playouts = self._playouts // view.players
            effort = Effort(playouts, deals_a_round=playouts)  # one round: all moves on all deals
            rng = Random(f"{self._seed} {view.hand} {view.turned}")
            self._trials[view] = Job(try_moves(view, candidates(view, generous=True), rng, effort))
            if len(self._trials) > _REMEMBERED:
                del self._trials[next(iter(self._trials))]
        return self._trials[view]
