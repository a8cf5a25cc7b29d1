"""What public moves reveal about a seat's hand, and about whose discards were reshuffled.

No rule is restated here. To learn whether a player can hold a card, we put it into their hand and
ask the engine whether what they played would still have been legal. To learn who drew from whose
discards, we have the engine go through the same exchanges with any cards.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from hahn_ref.game import (
    DECK,
    HAND_SIZE,
    Card,
    Cards,
    Exchange,
    Match,
    Options,
    Pass,
    Phase,
    Play,
    Rule,
    Seat,
    Situation,
    View,
    round_after,
)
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


class SeenCard(NamedTuple):
    """A card that was played, and the table as its player found it."""

    seat: Seat
    card: Card
    trick: Cards
    trick_number: int


class Clue(NamedTuple):
    """With any card of `lacks` in hand, `rule` would have forbidden the card of this turn."""

    turn: SeenCard
    rule: Rule
    lacks: Cards


def have_exchanged(view: View) -> list[Seat]:
    """The seats whose turn in the exchange is over, in order."""
    order = round_after(view.dealer, view.players)
    return order[: order.index(view.turn or 0)] if view.phase is Phase.EXCHANGE else order


def trick_moves(view: View) -> list[Play | Pass]:
    """Every card and pass of this deal's tricks, in order."""
    return [move for trick in view.finished for move in trick.moves] + list(view.moves)


def turns(view: View) -> Iterator[SeenCard]:
    """Every card played in this deal, in order."""
    for number, moves in enumerate([*(trick.moves for trick in view.finished), view.moves], 1):
        trick: Cards = ()
        for move in moves:
            if isinstance(move, Play):
                yield SeenCard(move.seat, move.card, trick, number)
                trick += (move.card,)


def unseen(view: View) -> Cards:
    """The cards that this seat has not seen, or has lost sight of. The turned card may be one."""
    seen = {*view.hand, *out_of_play(view), *(turn.card for turn in turns(view))}
    return tuple(card for card in DECK if card not in seen)


def clues(view: View, seat: Seat) -> list[Clue]:
    """What each of the seat's cards told the whole table as it fell, oldest first."""
    found: list[Clue] = []
    unplayed, hand_size = list(DECK), HAND_SIZE
    for turn in turns(view):
        unplayed.remove(turn.card)
        if turn.seat == seat:
            hand_size -= 1
            found += _clues_of(view, turn, tuple(unplayed), hand_size)
    return found


def latest_clues(view: View) -> list[Clue]:
    """What the card played last reveals."""
    played = list(turns(view))
    if not played:
        return []
    return [clue for clue in clues(view, played[-1].seat) if clue.turn == played[-1]]


def possible_cards(view: View, seat: Seat) -> Cards:
    """The cards that another seat may now hold, for all that the viewer knows.

    Not every hand made of them is possible: `fits` has the last word.
    """
    if not view.hand_sizes[seat]:
        return ()
    lacks = {card for clue in clues(view, seat) for card in clue.lacks}
    if view.turned and (seat != view.dealer or view.exchanged[seat] == HAND_SIZE):
        lacks.add(view.turned)
    if not any(view.seat in source for source in sources(view).drawn[seat]):
        lacks.update(view.discards)
    return tuple(card for card in unseen(view) if card not in lacks)


def fits(view: View, own_turns: list[SeenCard], hand: Cards) -> bool:
    """Whether a player who is left with this hand could have played as in these turns."""
    for turn in reversed(own_turns):
        if turn.card not in _situation(view, turn, hand).legal_cards():
            return False
        hand += (turn.card,)
    return True


def _clues_of(view: View, turn: SeenCard, unplayed: Cards, cards_left: int) -> list[Clue]:
    if not cards_left:
        return []
    verdicts = {card: _situation(view, turn, (card,)).why(turn.card) for card in unplayed}
    harmless = tuple(card for card in unplayed if verdicts[card].legal)
    lacks: dict[Rule, Cards] = {}
    for card, verdict in verdicts.items():
        # One card can excuse another. With cannot_beat=trump and beat_when_trumped=free, a trump
        # forbids following low in a trumped trick, unless there is a higher card in hand too.
        if verdict.legal or (cards_left > 1 and fits(view, [turn], (card, *harmless))):
            continue
        lacks[verdict.rule] = (*lacks.get(verdict.rule, ()), card)
    return [Clue(turn, rule, lacks[rule]) for rule in Rule if rule in lacks]


def _situation(view: View, turn: SeenCard, other_cards: Cards) -> Situation:
    assert view.trump
    hand = (turn.card, *other_cards)
    return Situation(view.trump, hand, turn.trick, turn.trick_number, options=view.options)
