"""Playing a sampled deal to its end, and what the end is worth to one seat."""

from typing import NamedTuple

from hahn_ref.game import CROW_POINTS, Match, View
from hahn_tutor.players.thumb import rule_of_thumb

# What lies beyond the deal, in points. These are judgements, not measurements.
MATCH_WORTH = 10.0
_PASS_WORTH = {
    ("card", "renewed"): 0.0,
    ("card", "match"): 0.7,
    ("deal", "renewed"): 0.1,
    ("deal", "match"): 1.2,
}
_LONG_WAY_TO_GO = 10  # with the leader closer to 0 than this, a saved pass may never be used


class Ending(NamedTuple):
    """How a deal ended for one seat."""

    tricks: int
    crowed: bool
    won: bool  # the match
    lost: bool
    value: float  # its points, and what the end of the match or a spent pass is worth

    @property
    def points(self) -> int:
        """Points written off in the whole deal, less those added for crowing."""
        return self.tricks - CROW_POINTS * self.crowed


def play_out(match: Match, view: View) -> Ending:
    """Everyone goes by rules of thumb, seeing their own cards only. `view` is of the choice."""
    while (seat := match.turn) is not None:
        moves = match.legal_moves()
        match = match.apply(moves[0] if len(moves) == 1 else rule_of_thumb(match.view(seat)))
    return ending(match.view(view.seat), view.passes[view.seat])


def ending(view: View, passes_before: int) -> Ending:
    """From a view of the finished deal, and the seat's count of passes when it had to choose."""
    seat, options = view.seat, view.options
    tricks, crowed = view.tricks[seat], seat in view.crowed
    won, lost = view.winner == seat, view.winner not in (seat, None)
    value = float(tricks - CROW_POINTS * crowed)
    if won:
        value += MATCH_WORTH
    elif lost:
        value -= MATCH_WORTH / (view.players - 1)
    else:
        worth = _PASS_WORTH[options.pass_, options.pass_limit]
        to_go = min(1, min(view.scores) / _LONG_WAY_TO_GO)
        value -= worth * to_go * (view.passes[seat] - passes_before)
    return Ending(tricks, crowed, won, lost, value)
