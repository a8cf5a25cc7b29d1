"""The legal moves, as a list to choose from."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import overload

from hahn_ref.game.cards import DECK, HAND_SIZE
from hahn_ref.game.cardset import cards_in
from hahn_ref.game.legality import max_exchange, rule_against_passing
from hahn_ref.game.rules import TABLE_SIZES, Phase
from hahn_ref.game.state import State
from hahn_ref.game.steps import Exchange, Move, Pass, Play

# Made once, because looking a move up is several times faster than making it.
_SEATS = range(max(TABLE_SIZES))
_PLAYS = [{card: Play(seat, card) for card in DECK} for seat in _SEATS]
_PASSES = [Pass(seat) for seat in _SEATS]
_PLACES_TO_DISCARD = [
    [places for count in range(most + 1) for places in combinations(range(HAND_SIZE), count)]
    for most in range(HAND_SIZE + 1)
]


def legal_moves(state: State) -> Sequence[Move]:
    if state.phase is Phase.PLAY:
        moves: list[Move] = [*map(_PLAYS[state.turn].__getitem__, cards_in(state.allowed))]
        if rule_against_passing(state, state.turn) is None:
            moves.append(_PASSES[state.turn])
        return moves
    return _Exchanges(state) if state.phase is Phase.EXCHANGE else []


class _Exchanges(Sequence[Move]):
    """Up to 32 exchanges and perhaps a pass, each made only when it is asked for."""

    def __init__(self, state: State) -> None:
        self._seat = state.turn
        self._hand = cards_in(state.hands[state.turn])
        self._places = _PLACES_TO_DISCARD[max_exchange(state)]
        self._length = len(self._places) + (rule_against_passing(state, state.turn) is None)

    def __len__(self) -> int:
        return self._length

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | Sequence[Move]:
        if isinstance(index, slice):
            return list(self)[index]
        index = range(self._length)[index]
        if index == len(self._places):
            return _PASSES[self._seat]
        return Exchange(self._seat, tuple(map(self._hand.__getitem__, self._places[index])))

    def __iter__(self) -> Iterator[Move]:
        return map(self.__getitem__, range(self._length))

    def __repr__(self) -> str:
        return repr(list(self))
