"""A match is an immutable value, and the public face of the engine."""

from collections.abc import Callable, Iterable, Sequence
from math import inf
from typing import Any

from hahn_ref.game import course, legality, scoring
from hahn_ref.game.cards import Card, Cards, Suit, suit_of
from hahn_ref.game.cardset import cards_in
from hahn_ref.game.moves import legal_moves, may_pass
from hahn_ref.game.options import STANDARD, Options
from hahn_ref.game.rules import (
    IN_A_DEAL,
    PASS_LIMIT,
    TABLE_SIZES,
    Phase,
    Refused,
    Rule,
    Verdict,
)
from hahn_ref.game.state import State
from hahn_ref.game.steps import Deal, Exchange, Move, Pass, Play, Seat, Step
from hahn_ref.game.verdicts import verdict
from hahn_ref.game.view import View, view_from

# For each kind of step, what may forbid it and what it does.
_STEPS: dict[type, tuple[Callable[[State, Any], Rule | None], Callable[[State, Any], None]]] = {
    Deal: (legality.rule_against_deal, course.deal),
    Exchange: (legality.rule_against_exchange, course.exchange),
    Play: (legality.rule_against_play, course.play),
    Pass: (legality.rule_against_passing, course.pass_),
}


class Match:
    """A Match is one moment, with all cards known. `Match.start` and each step give a new one.

    What breaks a rule raises `Refused`. What makes no sense at any table raises `ValueError`.
    """

    __slots__ = ("_state",)

    def __init__(self, state: State) -> None:
        self._state = state

    @classmethod
    def start(
        cls,
        players: int,
        dealer: Seat = 0,
        *,
        stake: int = 1,
        options: Options = STANDARD,
        scores: Iterable[int] | None = None,
        passes: Iterable[int] | None = None,
    ) -> "Match":
        """A match starts anew or, with `scores` and `passes`, is taken up between deals.

        `first-dealer` and `shuffle` are the caller's, with `draw_dealer` and `shuffled_deck`.
        """
        if players not in TABLE_SIZES:
            raise Refused(Verdict(False, Rule.PLAYERS))
        _check_seat(dealer, players)
        if not isinstance(stake, int) or stake < 0:
            raise ValueError("the stake is a whole number from 0")
        scores = [options.start] * players if scores is None else list(scores)
        if len(scores) != players or not all(_is_whole(score, 1) for score in scores):
            raise ValueError(f"scores are {players} numbers, whole and each from 1")
        passes = [0] * players if passes is None else list(passes)
        if len(passes) != players or not all(_is_whole(count, 0, PASS_LIMIT) for count in passes):
            raise ValueError(f"passes are {players} numbers, whole and each from 0 to {PASS_LIMIT}")
        scores, passes = [*map(int, scores)], [*map(int, passes)]
        return cls(State(players, options, stake, dealer, scores, passes))

    def deal(self, deck: Iterable[Card]) -> "Match":
        """The whole deck is dealt as it lies after shuffle and cut, top card first."""
        return self.apply(Deal(tuple(deck)))

    def legal_moves(self) -> Sequence[Move]:
        """The seat to act may make these moves, a pass last. If nobody is to act, it is empty."""
        return legal_moves(self._state)

    def apply(self, step: Step) -> "Match":
        try:
            rule_against, take = _STEPS[type(step)]
        except KeyError:
            raise _not_a_step(step) from None
        if rule_against(self._state, step):
            raise Refused(self.why(step))
        after = object.__new__(Match)  # without the cost of `__init__`
        after._state = state = self._state.copy()
        take(state, step)
        return after

    def broken_rule(self, step: Step) -> Rule | None:
        """The step would be refused under this rule, if any. This is quicker than `why`."""
        if type(step) not in _STEPS:
            raise _not_a_step(step)
        rule_against, _ = _STEPS[type(step)]
        return rule_against(self._state, step)

    def why(self, step: Step) -> Verdict:
        """The verdict says whether the step is allowed, by which rule, and which cards bind."""
        if isinstance(step, Move):
            _check_seat(step.seat, self.players)
        return verdict(self._state, step, self.broken_rule(step))

    def restock_for(self, exchange: Exchange) -> Cards:
        """These discards would first go under the stock, top first. Mostly there are none."""
        if self.broken_rule(exchange):
            return ()
        return course.restock_for(self._state, exchange)

    def view(self, seat: Seat) -> View:
        _check_seat(seat, self.players)
        return view_from(self._state, seat)

    @property
    def players(self) -> int:
        return self._state.players

    @property
    def options(self) -> Options:
        return self._state.options

    @property
    def stake(self) -> int:
        return self._state.stake

    @property
    def phase(self) -> Phase:
        return self._state.phase

    @property
    def dealer(self) -> Seat:
        """Between deals, this is the seat that deals next."""
        return self._state.dealer

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat has so many points left, with this deal's tricks already written off."""
        return tuple(self._state.scores)

    @property
    def passes(self) -> tuple[int, ...]:
        """Each seat has this count under pass-limit."""
        return tuple(self._state.passes)

    @property
    def turn(self) -> Seat | None:
        return self._state.turn if self._state.phase in IN_A_DEAL else None

    @property
    def trump(self) -> Suit | None:
        return suit_of(self._state.turned) if self._state.turned else None

    @property
    def hands(self) -> tuple[Cards, ...]:
        """The hands go by seat, each sorted. A seat that sits out has an empty one."""
        return tuple(map(cards_in, self._state.hands))

    @property
    def stock(self) -> Cards:
        """The top card comes first."""
        return self._state.stock

    @property
    def pile(self) -> Cards:
        """A restock would put these discards under the stock. They are sorted."""
        return cards_in(self._state.pile)

    @property
    def trick(self) -> Cards:
        """The cards of the unfinished trick are in the order played."""
        return self._state.cards_played

    @property
    def tricks(self) -> tuple[int, ...]:
        """Each seat has taken so many tricks in this deal."""
        return self._state.tricks

    @property
    def legal_cards(self) -> Cards:
        return cards_in(self._state.allowed)

    @property
    def may_pass(self) -> bool:
        return may_pass(self._state)

    @property
    def max_exchange(self) -> int:
        most = legality.max_exchange(self.options, len(self.stock))
        return most if self.phase is Phase.EXCHANGE else 0

    @property
    def outcome(self) -> scoring.Outcome | None:
        """Once the match is over, it has a winner, roosters and payments."""
        state = self._state
        if state.phase is not Phase.OVER or state.winner is None:
            return None
        return scoring.reckon(state.scores, state.winner, state.stake)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Match) and self._state == other._state

    def __hash__(self) -> int:
        return hash((self.scores, self.hands, self.trick, self.turn, self.stock))

    def __repr__(self) -> str:
        return f"<Match phase={self.phase} turn={self.turn} scores={self.scores}>"


def _not_a_step(thing: object) -> TypeError:
    return TypeError(f"a step is a Deal, Exchange, Play or Pass, not a {type(thing).__name__}")


def _is_whole(number: Any, least: int, most: float = inf) -> bool:
    return hasattr(number, "__int__") and bool(number % 1 == 0 and least <= number <= most)


def _check_seat(seat: Seat, players: int) -> None:
    if seat not in range(players):
        raise ValueError(f"there is no seat {seat!r} at a table of {players}")
