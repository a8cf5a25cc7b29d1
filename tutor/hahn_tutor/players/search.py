"""Search: try the likely moves on the same sampled deals, and take the one that does best."""

from random import Random

from hahn_ref.game import Exchange, Move, View, height, sort_cards, suit_of
from hahn_tutor.players.choices import legal_moves
from hahn_tutor.players.thumb import JACK, rule_of_thumb, weakest_first
from hahn_tutor.players.trial import Effort, gap, try_moves

EFFORT = Effort(playouts=400, deals_a_round=20)
# A move that leads by fewer standard errors is more often lucky than better than the usual one.
_CONVINCING = 1.0


def search(view: View, rng: Random, effort: Effort = EFFORT) -> Move:
    usual, *others = candidates(view)
    moves = [usual, *(move for move in others if not _plainly_poor(view, move))]
    if len(moves) == 1:
        return usual
    _, endings, leader = try_moves(view, moves, rng, effort)
    return leader if gap(endings[leader], endings[usual]).exceeds(_CONVINCING) else usual


def candidates(view: View) -> list[Move]:
    """The usual move, then the other legal ones; of exchanges, those of the weakest cards only."""
    usual, weak = rule_of_thumb(view), weakest_first(view)
    return [usual] + [
        move
        for move in legal_moves(view)
        if move != usual
        and (not isinstance(move, Exchange) or move.cards == sort_cards(weak[: len(move.cards)]))
    ]


def _plainly_poor(view: View, move: Move) -> bool:
    """An exchange that gives up a trump, or keeps a small card that could have gone."""
    if not isinstance(move, Exchange):
        return False
    plain = [card for card in view.hand if suit_of(card) != view.trump]
    small = sum(height(card) <= JACK for card in plain)
    return not min(small, view.stock) <= len(move.cards) <= len(plain)
