"""Rules of thumb: what a fair player does without calculating. Search plays deals out with them."""

from hahn_ref.game import (
    DECK,
    RANKS,
    SUITS,
    TRICKS_A_DEAL,
    Card,
    Cards,
    Exchange,
    Move,
    Pass,
    Play,
    Situation,
    Suit,
    View,
    best_card,
    height,
    suit_of,
)
from hahn_tutor.players.inference import out_of_play

# By trump suit, a card's place in the order of giving up: plain sixes first, the trump ace last.
WORTH: dict[Suit, dict[Card, int]] = {
    trump: {card: height(card) + len(RANKS) * (suit_of(card) == trump) for card in DECK}
    for trump in SUITS
}
TEN, JACK, KING, ACE = map(RANKS.index, ("10", "J", "K", "A"))
# By the number of rivals, about how many tricks a hand takes for each time that it crows: without
# a trump, with one below the jack, and with a higher one.
_BEARABLE_CROW = {1: (7, 17, 36), 2: (3, 5, 10), 3: (1, 2, 7), 4: (1, 2, 5)}
_HIGHER = {
    card: frozenset(rank + suit_of(card) for rank in RANKS[height(card) + 1 :]) for card in DECK
}


def rule_of_thumb(view: View) -> Move:
    situation = view.situation
    if situation is None:
        return Pass(view.seat) if view.may_pass and _too_weak(view) else _exchange(view)
    cards = cheapest_first(situation)
    if situation.trick:
        return _follow(view, situation, cards)
    return Play(view.seat, _lead(view, cards))


def weakest_first(view: View) -> Cards:
    assert view.trump
    return tuple(sorted(view.hand, key=WORTH[view.trump].__getitem__))


def cheapest_first(situation: Situation) -> list[Card]:
    return sorted(situation.legal_cards(), key=WORTH[situation.trump].__getitem__)


def beats(situation: Situation, card: Card) -> bool:
    return best_card((*situation.trick, card), situation.trump) == card


def trumps_in(view: View, cards: Cards) -> Cards:
    return tuple(card for card in cards if suit_of(card) == view.trump)


def is_master(view: View, card: Card) -> bool:
    """Whether every higher card of its suit is the viewer's own, or fell in an earlier trick."""
    fallen = (m.card for trick in view.finished for m in trick.moves if isinstance(m, Play))
    return not _HIGHER[card].difference(view.hand, out_of_play(view), fallen)


def _too_weak(view: View) -> bool:
    """The more rivals, and the dearer a crow, the better the trumps must be."""
    rivals = view.players - len(view.sitting_out) - 1
    trumps = trumps_in(view, view.hand)
    if not rivals or len(trumps) > 1 or (trumps and view.options.pass_limit == "match"):
        return False
    no_trump, low_trump, high_trump = _BEARABLE_CROW[rivals]
    if not trumps:
        return view.options.crow > no_trump
    return view.options.crow > (low_trump if height(trumps[0]) < JACK else high_trump)


def _exchange(view: View) -> Move:
    """Keep trumps and aces, and kings too at a table of two.

    Only the smallest cards are given for others' discards.
    """
    assert view.trump
    worth, keep_from = WORTH[view.trump], KING if view.players == 2 else ACE
    weak = [card for card in weakest_first(view) if worth[card] < keep_from][: view.max_exchange]
    weak = weak[: view.stock] + [card for card in weak[view.stock :] if worth[card] < TEN]
    return Exchange(view.seat, tuple(card for card in view.hand if card in weak))


def _lead(view: View, cards: list[Card]) -> Card:
    """A trump that cannot be beaten, else the highest plain card, else the lowest trump."""
    if suit_of(cards[-1]) == view.trump and is_master(view, cards[-1]):
        return cards[-1]
    plain = [card for card in cards if suit_of(card) != view.trump]
    return plain[-1] if plain else cards[0]


def _follow(view: View, situation: Situation, cards: list[Card]) -> Move:
    """Win if possible. If not, lose as cheaply as possible, and pass rather than lose a trump."""
    trick, trump = situation.trick, situation.trump
    winners = [card for card in cards if beats(situation, card)]
    if winners:
        cheaply = not view.still_to_play or suit_of(winners[0]) != suit_of(trick[0])
        return Play(view.seat, winners[0] if cheaply else winners[-1])
    if suit_of(cards[0]) == trump and _can_spare_a_pass(view) and view.may_pass:
        return Pass(view.seat)
    return Play(view.seat, cards[0])


def _can_spare_a_pass(view: View) -> bool:
    """Passes that have to last the match are kept for when they may avert a crow."""
    threatened = not view.tricks[view.seat] and len(view.finished) + 1 < TRICKS_A_DEAL
    return view.options.pass_limit == "renewed" or threatened
