"""A deck is stacked to deal given hands, or read back to see which it deals."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain

from hahn_ref.game import DECK, Card, Cards, Deal, Exchange, Match, Play, Seat, Step


def stacked_deck(
    dealer: Seat, hands: Sequence[Sequence[Card]], stock: Sequence[Card] = ()
) -> Cards:
    """The deck that deals these hands, with `stock` on top of the stock and the rest in order.

    The last card of the dealer's hand shows trumps.
    """
    places = zip(chain(*_places(len(hands), dealer)), chain(*hands), strict=True)
    top = [card for _, card in sorted(places)] + list(stock)
    named = set(top)
    return (*top, *(card for card in DECK if card not in named))


def hands_of(deck: Cards, players: int, dealer: Seat) -> list[Cards]:
    """The hands that the deck gives, by seat and each in the order dealt."""
    return [tuple(deck[place] for place in hand) for hand in _places(players, dealer)]


@cache
def _places(players: int, dealer: Seat) -> list[list[int]]:
    """Where in the deck each seat's cards lie, as the game deals them."""
    return [sorted(map(DECK.index, hand)) for hand in Match.start(players, dealer).deal(DECK).hands]


def with_cards(step: Step, swap: Mapping[Card, Card]) -> Step:
    """The same step, with other cards in the place of some."""
    match step:
        case Deal(deck):
            return Deal(tuple(map(swap.get, deck, deck)))
        case Exchange(seat, cards, restock):
            swapped = (tuple(map(swap.get, each, each)) for each in (cards, restock))
            return Exchange(seat, *swapped)
        case Play(seat, card):
            return Play(seat, swap.get(card, card))
    return step
