"""A turn of the learner's in a puzzle, with all that they may try or ask worked out."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import takewhile

from hahn_ref.game import TRICKS_A_DEAL, Cards, Match, Move
from hahn_tutor.players.search import candidates
from hahn_tutor.puzzles.making import Puzzle
from hahn_tutor.teaching.scene import LEARNER, Scene


@dataclass(frozen=True, slots=True)
class PuzzleTurn:
    match: Match
    goal: int
    lines: Mapping[Move, list[Scene]]  # of the best play after each legal move; the usual one first

    @classmethod
    def of(cls, puzzle: Puzzle, match: Match) -> "PuzzleTurn":
        def is_open(scene: Scene) -> bool:
            missing = puzzle.goal - scene.before.tricks[LEARNER]
            return 0 < missing <= TRICKS_A_DEAL - sum(scene.before.tricks)

        moves = candidates(match.view(LEARNER))
        lines = {move: [*takewhile(is_open, puzzle.proof.line(match, move))] for move in moves}
        return cls(match, puzzle.goal, lines)

    @property
    def missing(self) -> int:
        return self.goal - self.match.tricks[LEARNER]

    @property
    def wrong_moves(self) -> list[Move]:
        ends = {move: line[-1].after for move, line in self.lines.items()}
        return [move for move, end in ends.items() if end.tricks[LEARNER] < self.goal]

    @property
    def solution(self) -> Move:
        return next(move for move in self.lines if move not in self.wrong_moves)

    @property
    def winners(self) -> Cards:
        """The learner's cards that take the tricks, after the solution and the best defence."""
        tricks = [scene.trick_taken for scene in self.lines[self.solution]]
        return tuple(trick.best for trick in tricks if trick and trick.seat == LEARNER)

    def until_the_next(self, move: Move) -> list[Scene]:
        """That move and the others' answers, up to the learner's next turn or the goal."""
        first, *later = self.lines[move]
        return [first, *takewhile(lambda scene: scene.before.turn != LEARNER, later)]
