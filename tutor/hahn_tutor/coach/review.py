"""Looking back at a deal or a match: what the choices cost, and what was luck.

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
from hahn_tutor.coach.advice import Advice, Mistake
from hahn_tutor.players.playout import play_out

MOST_NAMED = 3  # decisions in a review, however long the match
SUSPECTS = 6  # decisions of a match that get a close look
_NOTABLE_LUCK = 1.5  # points; a trick more or less is nothing out of the ordinary

Adviser: TypeAlias = Callable[[View, Move], Advice]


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


def review_deal(moments: Sequence[Moment], seat: Seat, advise: Adviser) -> DealReview:
    if moments[-1].after.turn is not None:
        raise ValueError("the deal has not ended")
    change = moments[-1].after.scores[seat] - moments[0].before.scores[seat]
    turns = [*_turns(moments, seat)]
    if not turns:
        return DealReview(change, None, (), 0)
    first, later = turns[0], [turn for turn in turns[1:] if _was_a_choice(turn)]
    opening = advise(first.view, first.move)
    slips = [*_costly(later, advise)]
    promised = opening.of(first.move).change
    promised += sum(slip.mistake.chosen.change - slip.mistake.best.change for slip in slips)
    costly = _costliest([*_costly([first], advise), *slips])
    return DealReview(change, opening.best.change, costly, promised - change)


def choices(moments: Iterable[Moment], seat: Seat) -> list[Decision]:
    return [turn for turn in _turns(moments, seat) if _was_a_choice(turn)]


def review_match(
    moments: Sequence[Moment], seat: Seat, glance: Adviser, advise: Adviser
) -> MatchReview:
    """Every choice gets a glance, and those that then seem the costliest get a close look."""
    made = choices(moments, seat)
    loss = {each: glance(each.view, each.move).of(each.move).loss.mean for each in made}
    suspects = sorted(made, key=loss.__getitem__)[-SUSPECTS:]
    costly = _costliest([*_costly(sorted(suspects, key=made.index), advise)])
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


def _costly(decisions: Iterable[Decision], advise: Adviser) -> Iterator[CostlyDecision]:
    for decision in decisions:
        if mistake := advise(decision.view, decision.move).mistake(decision.move):
            saved = _played_out(decision, decision.move) - _played_out(decision, mistake.best.move)
            yield CostlyDecision(decision, mistake, saved)


def _costliest(costly: Sequence[CostlyDecision]) -> tuple[CostlyDecision, ...]:
    named = sorted(costly, key=lambda each: each.mistake.cost)[-MOST_NAMED:]
    return tuple(each for each in costly if each in named)


def _played_out(decision: Decision, move: Move) -> int:
    match, rng = decision.match, Random(0)
    return play_out(match.apply(with_restock(match, move, rng)), decision.view, rng).change
