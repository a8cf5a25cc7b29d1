"""Playing a sampled deal to its end, and what the end is worth to one seat."""

from random import Random
from typing import NamedTuple

from hahn_ref.game import STANDARD, Cards, Match, Options, Play, View
from hahn_ref.game.chance import with_restock
from hahn_tutor.players.thumb import rule_of_thumb

# What lies beyond the deal, in points. These are judgements, not measurements.
MATCH_WORTH = 10.0
_PASS_WORTH = {  # with the standard crow
    ("card", "renewed"): 0.0,
    ("card", "match"): 0.7,
    ("deal", "renewed"): 0.1,
    ("deal", "match"): 1.2,
}
_LONG_WAY_TO_GO = 10  # with the leader closer to 0 than this, a saved pass may never be used


class PlayedOut(NamedTuple):
    """How a deal ended for one seat, counted from the moment when it had to choose."""

    change: int  # of its score, as on the score sheet: less is better
    winners: Cards  # those of its cards that took a trick
    tricks: int
    passes: int
    crowed: bool
    won: bool  # the match
    lost: bool
    value: float  # more is better; counts the end of the match and a spent pass too


def play_out(match: Match, view: View, rng: Random) -> PlayedOut:
    """Everyone goes by rules of thumb, seeing their own cards only. `view` is of the choice."""
    while (seat := match.turn) is not None:
        moves = match.legal_moves()
        move = moves[0] if len(moves) == 1 else rule_of_thumb(match.view(seat))
        match = match.apply(with_restock(match, move, rng))
    return _ending(view, match.view(view.seat))


def pass_worth(options: Options) -> float:
    """A pass is for averting a crow, so it is worth the more, the more that costs."""
    return _PASS_WORTH[options.pass_, options.pass_limit] * (options.crow / STANDARD.crow)


def _ending(choice: View, end: View) -> PlayedOut:
    seat = end.seat
    crowed, passes = seat in end.crowed, end.passes[seat] - choice.passes[seat]
    won, lost = end.winner == seat, end.winner not in (seat, None)
    value = float(end.tricks[seat] - end.options.crow * crowed)
    if won:
        value += MATCH_WORTH
    elif lost:
        value -= MATCH_WORTH / (end.players - 1)
    else:
        to_go = min(1, min(end.scores) / _LONG_WAY_TO_GO)
        value -= pass_worth(end.options) * to_go * passes
    taken = [trick for trick in end.finished[len(choice.finished) :] if trick.winner == seat]
    moves = (move for trick in taken for move in trick.moves)
    winners = tuple(move.card for move in moves if isinstance(move, Play) and move.seat == seat)
    change = end.scores[seat] - choice.scores[seat]
    return PlayedOut(change, winners, len(taken), passes, crowed, won, lost, value)
