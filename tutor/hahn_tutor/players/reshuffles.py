"""Whose discards came back into the stock, and who drew from them.

With short_stock=reshuffle that follows from how many cards each player exchanged, which everyone
has seen. To learn it, we have the engine go through the same exchanges with any cards.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from hahn_ref.game import DECK, Card, Cards, Exchange, Match, Options, Seat, View, round_after
from hahn_ref.game.events import Exchanged, Moment

# Where a card of the stock comes from: the discards of these seats or, if none, the deck.
Source: TypeAlias = tuple[Seat, ...]


class Sources(NamedTuple):
    drawn: Mapping[Seat, tuple[Source, ...]]  # of each card that a seat drew, in order
    stock: tuple[Source, ...]  # of each card that is left
    restocks: Mapping[Seat, Source]  # by the seat whose exchange needed one

    def came_back(self, seat: Seat) -> bool:
        """Whether the seat's discards were reshuffled."""
        return any(seat in source for source in self.restocks.values())


def sources(view: View) -> Sources:
    return _sources(view.last_dealer, view.exchanged)


def out_of_play(view: View) -> Cards:
    """The viewer's own discards, unless somebody may have drawn them."""
    if view.options.short_stock == "reshuffle" and sources(view).came_back(view.seat):
        return ()
    return view.discards


@lru_cache(maxsize=4096)
def _sources(dealer: Seat, exchanged: tuple[int, ...]) -> Sources:
    match = Match.start(len(exchanged), dealer, options=Options(short_stock="reshuffle")).deal(DECK)
    holder = {card: seat for seat, hand in enumerate(match.hands) for card in hand}
    source_of: dict[Card, Source] = dict.fromkeys(match.stock, ())
    drawn, restocks = {}, {}
    for seat in round_after(dealer, match.players):
        moment = Moment.of(match, Exchange(seat, match.hands[seat][: exchanged[seat]]))
        deed, match = moment.deed, moment.after
        assert isinstance(deed, Exchanged)
        if deed.restock:
            restocks[seat] = tuple(sorted({holder[card] for card in deed.restock}))
            source_of |= dict.fromkeys(deed.restock, restocks[seat])
        drawn[seat] = tuple(source_of[card] for card in deed.drawn)
    return Sources(drawn, tuple(source_of[card] for card in match.stock), restocks)
