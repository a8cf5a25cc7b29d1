"""`hidden-cards`: a player can know their own cards, and what lies open on the table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hahn_ref.game.cards import Card, Cards, Suit, suit_of
from hahn_ref.game.cardset import NO_CARDS, card_set, cards_in, how_many
from hahn_ref.game.legality import max_exchange, rule_against_pass
from hahn_ref.game.moves import Exchanges
from hahn_ref.game.options import Options
from hahn_ref.game.rules import IN_A_DEAL, PASS_LIMIT, Phase
from hahn_ref.game.scoring import crowing
from hahn_ref.game.state import State
from hahn_ref.game.steps import Move, Pass, Play, Seat
from hahn_ref.game.verdicts import Situation


class Trick(NamedTuple):
    """This is a finished trick. In a walkover it has no moves."""

    moves: tuple[Play | Pass, ...]
    winner: Seat


@dataclass(frozen=True, slots=True)
class View:
    """Between deals and after the match, the fields of the deal show the one that has ended."""

    seat: Seat
    options: Options
    stake: int
    phase: Phase
    dealer: Seat  # between deals, the seat that deals next
    turn: Seat | None
    scores: tuple[int, ...]
    passes: tuple[int, ...]
    winner: Seat | None  # the first to reach 0; under finish=deal the deal may still go on

    hand: Cards
    discards: Cards
    turned: Card | None
    trump: Suit | None
    stock: int
    hand_sizes: tuple[int, ...]
    exchanged: tuple[int, ...]  # how many cards each has discarded
    sitting_out: tuple[Seat, ...]
    moves: tuple[Play | Pass, ...]  # of the unfinished trick
    finished: tuple[Trick, ...]
    tricks: tuple[int, ...]
    crowed: tuple[Seat, ...]

    @property
    def players(self) -> int:
        return len(self.scores)

    @property
    def last_dealer(self) -> Seat:
        """This seat dealt the cards on the table, even if their deal has ended."""
        if self.phase is Phase.DEAL and self.turned is not None:
            return (self.dealer - 1) % self.players
        return self.dealer

    @property
    def trick(self) -> Cards:
        """The cards of the unfinished trick are in the order played."""
        return tuple(move.card for move in self.moves if isinstance(move, Play))

    @property
    def situation(self) -> Situation | None:
        """While tricks are being played, this seat's hand stands against the trick as it lies."""
        if self.phase is not Phase.PLAY or self.trump is None:
            return None
        number, passes = len(self.finished) + 1, self.passes[self.seat]
        return Situation(self.trump, self.hand, self.trick, number, passes, self.options)

    def legal_moves(self) -> Sequence[Move]:
        """The moves are those of `Match.legal_moves` in this seat's turn, and otherwise none."""
        if self.turn != self.seat:
            return ()
        if situation := self.situation:
            plays = [Play(self.seat, card) for card in situation.legal_cards()]
            return (*plays, Pass(self.seat)) if self.may_pass else tuple(plays)
        return Exchanges(self.seat, card_set(self.hand), self.max_exchange, self.may_pass)

    @property
    def max_exchange(self) -> int:
        return max_exchange(self.options, self.stock) if self.phase is Phase.EXCHANGE else 0

    @property
    def time_to_pass(self) -> bool:
        """The seat to act could pass now, if it had a pass left."""
        return not rule_against_pass(self.options, 0, self.phase, bool(self.moves))

    @property
    def passes_left(self) -> int:
        return PASS_LIMIT - self.passes[self.seat]

    @property
    def may_pass(self) -> bool:
        against = rule_against_pass(
            self.options, self.passes[self.seat], self.phase, bool(self.moves)
        )
        return self.turn == self.seat and not against

    @property
    def still_to_play(self) -> list[Seat]:
        """These other seats have yet to act in this trick."""
        done = [self.seat, *self.sitting_out, *(move.seat for move in self.moves)]
        return [seat for seat in range(self.players) if seat not in done]


def view_from(state: State, seat: Seat) -> View:
    hands = state.hands or [NO_CARDS] * state.players
    discarded = dict(state.discards)
    discards = [discarded.get(each, NO_CARDS) for each in range(state.players)]
    return View(
        seat=seat,
        options=state.options,
        stake=state.stake,
        phase=state.phase,
        dealer=state.dealer,
        turn=state.turn if state.phase in IN_A_DEAL else None,
        scores=tuple(state.scores),
        passes=tuple(state.passes),
        winner=state.winner,
        hand=cards_in(hands[seat]),
        discards=cards_in(discards[seat]),
        turned=state.turned or None,
        trump=suit_of(state.turned) if state.turned else None,
        stock=len(state.stock),
        hand_sizes=tuple(map(how_many, hands)),
        exchanged=tuple(map(how_many, discards)),
        sitting_out=state.sitting_out,
        moves=state.moves,
        finished=tuple(map(Trick, state.finished, state.takers)),
        tricks=state.tricks,
        crowed=tuple(crowing(state)),
    )
