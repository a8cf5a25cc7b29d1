"""From a seed to a puzzle: deals are played until one of the learner's turns is fit to be one."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from hahn_ref.game import TRICKS_A_DEAL, Match, Move, Options, Phase, draw_dealer, shuffled_deck
from hahn_ref.script.dice import Dice
from hahn_tutor.players.thumb import rule_of_thumb
from hahn_tutor.puzzles.grades import GRADES
from hahn_tutor.puzzles.proof import Proof

_TABLE_SIZES = (2, 3, 4)  # five hands would leave a small screen no room for words


@dataclass(frozen=True, slots=True)
class Puzzle:
    match: Match
    answer: Move
    goal: int  # the learner's tricks in the whole deal; after any other move they are fewer
    proof: Proof = field(compare=False)


def make_puzzle(seed: int, grade: str, reading: Options) -> Puzzle:
    """People share puzzles by their seeds, so a seed must go on giving the same one."""
    dice = Dice(f"puzzle {grade} {seed}")
    kind = dice.choice(GRADES[grade])
    while True:
        proof = Proof()
        for match in filter(kind.is_worth_a_search, _turns(_deal(reading, dice), dice)):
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
