"""Cards are the protocol's strings: `6C`, `10H`."""

RANKS = ("6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = ("C", "D", "H", "S")
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)
HEIGHT = {card: RANKS.index(card[:-1]) for card in DECK}


def of_suit(suit, cards):
    return [card for card in cards if card[-1] == suit]
