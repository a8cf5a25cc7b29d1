"""Search: try the likely moves on the same sampled deals, and take the one that does best."""

from collections.abc import Iterator
from random import Random

from hahn_ref.game import SUITS, Cards, Exchange, Move, View, height, sort_cards, suit_of
from hahn_tutor.players.thumb import ACE, KING, rule_of_thumb, weakest_first
from hahn_tutor.players.trial import Effort, gap, try_moves

EFFORT = Effort(playouts=200, deals_a_round=20)
# A move that leads by fewer standard errors is more often lucky than better than the usual one.
_CONVINCING = 1.25


def search(view: View, rng: Random, effort: Effort = EFFORT) -> Move:
    moves = candidates(view)
    usual = moves[0]
    if len(moves) == 1:
        return usual
    _, endings, leader = try_moves(view, moves, rng, effort)
    return leader if gap(endings[leader], endings[usual]).exceeds(_CONVINCING) else usual


def candidates(view: View, *, generous: bool = False) -> list[Move]:
    """The usual move, then every other card and the pass, or the exchanges worth a thought.

    With `generous` there are also the exchanges that a beginner would try: of the weakest card, of
    the two weakest, and so on.
    """
    plain = tuple(card for card in weakest_first(view) if suit_of(card) != view.trump)
    wishes = [*_sound_discards(plain), plain[: view.stock]]
    if generous:
        wishes += [plain[:count] for count in range(len(plain))]
    discards = {sort_cards(cards[: view.max_exchange]) for cards in wishes}
    moves = [m for m in view.legal_moves() if not isinstance(m, Exchange) or m.cards in discards]
    return list(dict.fromkeys([rule_of_thumb(view), *moves]))


def _sound_discards(plain: Cards) -> Iterator[Cards]:
    yield plain
    for rank in (KING, ACE):
        yield tuple(card for card in plain if height(card) < rank)
    # A hand of one plain suit and trumps can trump both the other suits.
    for suit in SUITS:
        others = tuple(card for card in plain if suit_of(card) != suit)
        if len(plain) - len(others) > 1:
            yield others
