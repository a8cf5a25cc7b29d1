"""What makes a position hard for a person, and how much of that each grade asks for."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from hahn_ref.game import TRICKS_A_DEAL, Match, Move
from hahn_tutor.players.thumb import rule_of_thumb
from hahn_tutor.puzzles.proof import Proof
from hahn_tutor.teaching.scene import LEARNER

_MOST_TURNS = 12  # in the tricks that are left; more are too many to think through


@dataclass(frozen=True, slots=True)
class PuzzleKind:
    """What a position must have to be a puzzle of this kind."""

    foresight: tuple[int, ...]  # in tricks, with the one on the table
    averts_a_crow: bool = False
    least_moves: int = 2  # to choose from
    has_trap: bool = False  # the usual move is wrong
    least_odds: int = 2  # against solving it to the end by guessing

    def is_worth_a_search(self, match: Match) -> bool:
        left = TRICKS_A_DEAL - sum(match.tricks)
        return (
            match.turn == LEARNER
            and not (self.averts_a_crow and match.tricks[LEARNER])
            and len(match.legal_moves()) >= self.least_moves
            and left - min(self.foresight) in (0, 1)
            and left * match.players <= _MOST_TURNS
        )

    def fits(self, match: Match, answer: Move, proof: Proof) -> bool:
        return (
            (not self.averts_a_crow or proof.most_tricks(match) == 1)
            and (not self.has_trap or answer != rule_of_thumb(match.view(LEARNER)))
            and proof.stands_alone(match, answer)
            and _foresight(match, answer, proof) in self.foresight
            and _odds(match, answer, proof) >= self.least_odds
        )


# Only one deal in thousands has a trap on the way out of a crow, so that kind asks for foresight.
GRADES: Mapping[str, tuple[PuzzleKind, ...]] = {
    "easy": (
        PuzzleKind(foresight=(2,)),
        PuzzleKind(foresight=(2, 3), averts_a_crow=True),
    ),
    "medium": (
        PuzzleKind(foresight=(3,), least_moves=3, has_trap=True),
        PuzzleKind(foresight=(4, 5), averts_a_crow=True, least_odds=3),
    ),
    "hard": (PuzzleKind(foresight=(4, 5), least_moves=3, has_trap=True, least_odds=6),),
}


def _foresight(match: Match, answer: Move, proof: Proof) -> int:
    """How many tricks one must look ahead before the answer first stands out as the best move."""
    played = sum(match.tricks)
    ends = range(played + 1, TRICKS_A_DEAL + 1)
    return next(end - played for end in ends if proof.stands_alone(match, answer, end))


def _odds(match: Match, answer: Move, proof: Proof) -> Fraction:
    """One guesser in so many finds a right move at every turn, against the best defence."""
    goal, odds = proof.most_tricks(match), Fraction(1)
    for scene in proof.line(match, answer):
        if scene.before.turn == LEARNER:
            moves = scene.before.legal_moves()
            right = sum(proof.can_take(scene.before.apply(move), goal) for move in moves)
            odds *= Fraction(len(moves), right)
    return odds
