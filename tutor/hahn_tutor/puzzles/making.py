"""From a seed to a puzzle of some grade, and all that the learner may try at a turn of it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import takewhile

from hahn_ref.game import (
    TRICKS_A_DEAL,
    Cards,
    Match,
    Move,
    Options,
    Phase,
    draw_dealer,
    shuffled_deck,
)
from hahn_ref.script.dice import Dice
from hahn_tutor.players.search import candidates
from hahn_tutor.players.thumb import rule_of_thumb
from hahn_tutor.puzzles.proof import Proof
from hahn_tutor.teaching.scene import LEARNER, Scene
from hahn_tutor.work import Work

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


_TABLE_SIZES = (2, 3, 4)  # five hands would leave a small screen no room for words


@dataclass(frozen=True, slots=True)
class Puzzle:
    match: Match
    answer: Move
    goal: int  # the learner's tricks in the whole deal; after any other move they are fewer
    proof: Proof = field(compare=False)


def make_puzzle(seed: int, grade: str, reading: Options) -> Work[Puzzle]:
    """People share puzzles by their seeds, so a seed must go on giving the same one."""
    dice = Dice(f"puzzle {grade} {seed}")
    kind = dice.choice(GRADES[grade])
    while True:
        yield
        proof = Proof()
        for match in filter(kind.is_worth_a_search, _turns(_deal(reading, dice), dice)):
            yield
            if kind.fits(match, answer := proof.best_move(match), proof):
                return Puzzle(match, answer, proof.most_tricks(match), proof)


def _deal(reading: Options, dice: Dice) -> Match:
    """Nobody is so near to 0 that the match could end before the tricks are counted."""
    players = dice.choice(_TABLE_SIZES)
    scores = [max(reading.start, TRICKS_A_DEAL + 1)] * players
    match = Match.start(players, draw_dealer(players, dice), options=reading, scores=scores)
    return match.deal(shuffled_deck(dice))


def _turns(match: Match, dice: Dice) -> Iterator[Match]:
    """Those in the tricks. A sound exchange makes likely hands, and random play varied endings."""
    while match.phase is Phase.EXCHANGE and match.turn is not None:
        match = match.apply(rule_of_thumb(match.view(match.turn)))
    while match.phase is Phase.PLAY:
        yield match
        match = match.apply(dice.choice(match.legal_moves()))


@dataclass(frozen=True, slots=True)
class PuzzleTurn:
    match: Match
    goal: int
    lines: Mapping[Move, list[Scene]]  # of the best play after each legal move; the usual one first

    @classmethod
    def of(cls, puzzle: Puzzle, match: Match) -> Work["PuzzleTurn"]:
        def is_open(scene: Scene) -> bool:
            missing = puzzle.goal - scene.before.tricks[LEARNER]
            return 0 < missing <= TRICKS_A_DEAL - sum(scene.before.tricks)

        lines: dict[Move, list[Scene]] = {move: [] for move in candidates(match.view(LEARNER))}
        for move, line in lines.items():
            for scene in takewhile(is_open, puzzle.proof.line(match, move)):
                line.append(scene)
                yield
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
