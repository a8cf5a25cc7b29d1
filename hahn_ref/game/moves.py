"""This file lists the legal moves to choose from. It is made for speed, and states no rule."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations
from operator import itemgetter
from typing import TypeAlias, overload

from hahn_ref.game.cards import HAND_SIZE, Cards
from hahn_ref.game.cardset import CardSet, cards_in, lister
from hahn_ref.game.legality import max_exchange, rule_against_pass, rule_against_passing
from hahn_ref.game.rules import TABLE_SIZES, Phase
from hahn_ref.game.state import State
from hahn_ref.game.steps import Exchange, Move, Pass, Play, Seat

_Picker: TypeAlias = Callable[[Cards], Cards]

# Made once, because looking a move up is several times faster than making it.
_SEATS = range(max(TABLE_SIZES))
_PLAYS_OF = [lister(partial(Play, seat)) for seat in _SEATS]
_PASSES = [Pass(seat) for seat in _SEATS]
_ONLY_PASS = [(move,) for move in _PASSES]


def _picker(places: tuple[int, ...]) -> _Picker:
    # With fewer than two places, `itemgetter` would not give a tuple.
    if len(places) > 1:
        return itemgetter(*places)
    return itemgetter(slice(places[0], places[0] + 1) if places else slice(0))


# By the most cards that may be discarded: what picks each choice of them from a hand.
_DISCARDS = [
    [
        _picker(places)
        for count in range(most + 1)
        for places in combinations(range(HAND_SIZE), count)
    ]
    for most in range(HAND_SIZE + 1)
]


def may_pass(state: State) -> bool:
    return not rule_against_passing(state, _PASSES[state.turn])


def legal_moves(state: State) -> Sequence[Move]:
    seat, phase = state.turn, state.phase
    passing = not rule_against_pass(state.options, state.passes[seat], phase, state.trick > 0)
    if state.allowed:
        plays = _PLAYS_OF[seat](state.allowed)
        return plays + _ONLY_PASS[seat] if passing else plays
    if phase is Phase.EXCHANGE:
        return Exchanges(
            seat, state.hands[seat], max_exchange(state.options, len(state.stock)), passing
        )
    return ()


class Exchanges(Sequence[Move]):
    """A seat has up to 32 exchanges and perhaps a pass. This behaves as a tuple of them.

    Each is made only when it is asked for: making them all would halve the speed of random play.
    """

    __slots__ = ("_choices", "_hand", "_seat")

    def __init__(self, seat: Seat, hand: CardSet, most: int, passing: bool) -> None:
        self._seat = seat
        self._hand = hand
        self._choices: Sequence[_Picker | None] = _DISCARDS[most]
        if passing:
            self._choices = [*self._choices, None]

    def __len__(self) -> int:
        return len(self._choices)

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | Sequence[Move]:
        if isinstance(index, slice):
            return tuple(self)[index]
        pick = self._choices[index]
        return Exchange(self._seat, pick(cards_in(self._hand))) if pick else _PASSES[self._seat]

    def __iter__(self) -> Iterator[Move]:
        return map(self.__getitem__, range(len(self)))

    def __repr__(self) -> str:
        return repr(tuple(self))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, tuple | Exchanges) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __add__(self, other: Sequence[Move]) -> tuple[Move, ...]:
        return (*self, *other)

    def __radd__(self, other: Sequence[Move]) -> tuple[Move, ...]:
        return (*other, *self)

    def __mul__(self, times: int) -> tuple[Move, ...]:
        return tuple(self) * times

    __rmul__ = __mul__
