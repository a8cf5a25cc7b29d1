"""Decks and first dealers, as an engine draws them."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from hahn_ref.game import DECK
from hahn_ref.protocol.engine import Engine
from hahn_ref.protocol.messages import shuffle_request
from hahn_ref.protocol.replies import read_shuffles, usable

DECKS_A_REQUEST = 500
_NUMBER_OF = {card: number for number, card in enumerate(DECK)}


class Sample(NamedTuple):
    """By table size. In a deck, each card is its place in the unshuffled one."""

    decks: dict[int, list[bytes]]
    dealers: dict[int, list[int]]

    @property
    def all_decks(self) -> list[bytes]:
        return [*chain.from_iterable(self.decks.values())]


def draw_sample(engine: Engine, tables: Sequence[int], requests: int) -> Sample:
    sizes = [tables[number % len(tables)] for number in range(requests)]
    sample = Sample({players: [] for players in sizes}, {players: [] for players in sizes})
    replies = engine.ask(shuffle_request(players, DECKS_A_REQUEST) for players in sizes)
    for players, reply in zip(sizes, map(usable, replies), strict=True):
        decks, dealers = read_shuffles(reply, DECKS_A_REQUEST)
        sample.decks[players] += (bytes(map(_NUMBER_OF.__getitem__, deck)) for deck in decks)
        sample.dealers[players] += dealers
    return sample
