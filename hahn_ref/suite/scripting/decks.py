"""Stacking the deck."""

from collections.abc import Mapping, Sequence

from hahn_ref.game import DECK, HAND_SIZE, Card, Cards, Deal, Exchange, Play, Seat, Step


def stacked_deck(
    dealer: Seat, hands: Sequence[Sequence[Card]], stock: Sequence[Card] = ()
) -> Cards:
    """The deck that deals these hands, with `stock` on top of the stock and the rest in order.

    The last card of the dealer's hand shows trumps.
    """
    from_left = [*hands[dealer + 1 :], *hands[: dealer + 1]]
    top = [card for round_of_cards in zip(*from_left, strict=True) for card in round_of_cards]
    top += stock
    named = set(top)
    return (*top, *(card for card in DECK if card not in named))


def hands_of(deck: Cards, players: int, dealer: Seat) -> list[Cards]:
    """By seat, each in the order dealt."""
    dealt = deck[: HAND_SIZE * players]
    return [dealt[(seat - dealer - 1) % players :: players] for seat in range(players)]


def with_cards(step: Step, swap: Mapping[Card, Card]) -> Step:
    """The same step, with other cards in the place of some."""
    match step:
        case Deal(deck):
            return Deal(tuple(map(swap.get, deck, deck)))
        case Exchange(seat, cards):
            return Exchange(seat, tuple(map(swap.get, cards, cards)))
        case Play(seat, card):
            return Play(seat, swap.get(card, card))
    return step
