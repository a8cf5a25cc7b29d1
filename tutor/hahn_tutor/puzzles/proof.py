"""Exhaustive search: how many tricks the learner can make sure of.

Everyone sees all the cards. The others play as one, to keep the learner's tricks down, whatever
that costs each of them. Every legal move is open to everyone, and so is a pass where it is legal.
"""

from collections.abc import Hashable, Iterator

from hahn_ref.game import TRICKS_A_DEAL, Match, Move
from hahn_tutor.players.search import candidates
from hahn_tutor.teaching.scene import LEARNER, Scene


class Proof:
    """For the tricks of one deal, in which nobody can get down to 0.

    Tricks are counted from the beginning of the deal and, with `until`, only up to that trick.
    """

    def __init__(self) -> None:
        self._at_a_lead: dict[Hashable, bool] = {}

    def most_tricks(self, match: Match, until: int = TRICKS_A_DEAL) -> int:
        tricks = match.tricks[LEARNER]
        while self.can_take(match, tricks + 1, until):
            tricks += 1
        return tricks

    def best_move(self, match: Match) -> Move:
        """Of moves that are equally good, the usual one."""
        assert match.turn is not None
        best, *others = candidates(match.view(match.turn))
        for move in others:
            tricks, after = self.most_tricks(match.apply(best)), match.apply(move)
            if match.turn == LEARNER:
                is_better = self.can_take(after, tricks + 1)
            else:
                is_better = not self.can_take(after, tricks)
            best = move if is_better else best
        return best

    def stands_alone(self, match: Match, move: Move, until: int = TRICKS_A_DEAL) -> bool:
        """Whether the learner has other moves, and each of them takes fewer tricks."""
        tricks = self.most_tricks(match.apply(move), until)
        others = [match.apply(other) for other in match.legal_moves() if other != move]
        return bool(others) and not any(self.can_take(after, tricks, until) for after in others)

    def line(self, match: Match, move: Move) -> Iterator[Scene]:
        """That move, and then the best of both sides until the deal ends."""
        scene = Scene.of(match, move)
        yield scene
        while not scene.ends_deal:
            scene = scene.then(self.best_move(scene.after))
            yield scene

    def can_take(self, match: Match, wanted: int, until: int = TRICKS_A_DEAL) -> bool:
        tricks = match.tricks
        missing, left = wanted - tricks[LEARNER], until - sum(tricks)
        if not 0 < missing <= left:
            return missing <= 0
        if match.trick:
            return self._try_every_move(match, wanted, until)
        position = (match.hands, match.passes, match.turn, missing, left, until)
        if position not in self._at_a_lead:
            self._at_a_lead[position] = self._try_every_move(match, wanted, until)
        return self._at_a_lead[position]

    def _try_every_move(self, match: Match, wanted: int, until: int) -> bool:
        results = (self.can_take(match.apply(move), wanted, until) for move in match.legal_moves())
        return any(results) if match.turn == LEARNER else all(results)
