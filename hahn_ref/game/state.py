"""A state holds all of a match at one moment. It is the engine's inner representation.

A step writes to a fresh `copy`, which nothing changes once the step is done. So a `Match` is
immutable without the cost of rebuilding it field by field.
"""

from dataclasses import dataclass, field

from hahn_ref.game.cards import Card, Cards
from hahn_ref.game.cardset import NO_CARDS, CardSet
from hahn_ref.game.options import Options
from hahn_ref.game.rules import Phase
from hahn_ref.game.steps import Pass, Play, Seat


@dataclass(slots=True)
class State:
    # The score sheet. Lists go by seat.
    players: int
    options: Options
    stake: int
    dealer: Seat
    scores: list[int]
    passes: list[int]
    phase: Phase = Phase.DEAL
    winner: Seat | None = None

    # The deal. It stays on the table until the next one, for those who want to look back at it.
    turned: Card = ""
    trumps: CardSet = NO_CARDS  # the whole suit
    hands: list[CardSet] = field(default_factory=list)
    stock: Cards = ()
    discards: tuple[tuple[Seat, CardSet], ...] = ()
    pile: CardSet = NO_CARDS  # the discards that have not gone back into the stock
    sitting_out: tuple[Seat, ...] = ()
    finished: tuple[tuple[Play | Pass, ...], ...] = ()  # the moves of each trick
    takers: tuple[Seat, ...] = ()  # and who took it

    # The trick.
    moves: tuple[Play | Pass, ...] = ()
    trick: CardSet = NO_CARDS
    led: CardSet = NO_CARDS  # the whole suit
    turn: Seat = 0
    allowed: CardSet = NO_CARDS  # the cards that the player to act may play

    @property
    def tricks(self) -> tuple[int, ...]:
        """Each seat has taken so many in this deal."""
        return tuple(map(self.takers.count, range(self.players)))

    @property
    def cards_played(self) -> Cards:
        """The cards of the unfinished trick are in the order played."""
        return tuple([move.card for move in self.moves if isinstance(move, Play)])

    def copy(self) -> "State":
        # Spelt out, this makes random play much faster than anything general.
        new = object.__new__(State)
        new.players = self.players
        new.options = self.options
        new.stake = self.stake
        new.dealer = self.dealer
        new.scores = self.scores.copy()
        new.passes = self.passes.copy()
        new.phase = self.phase
        new.winner = self.winner
        new.turned = self.turned
        new.trumps = self.trumps
        new.hands = self.hands.copy()
        new.stock = self.stock
        new.discards = self.discards
        new.pile = self.pile
        new.sitting_out = self.sitting_out
        new.finished = self.finished
        new.takers = self.takers
        new.moves = self.moves
        new.trick = self.trick
        new.led = self.led
        new.turn = self.turn
        new.allowed = self.allowed
        return new
