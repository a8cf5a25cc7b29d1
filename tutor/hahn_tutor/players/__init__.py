"""The computer's players. Each sees one seat's `View` and nothing else.

`LEVELS` maps "random", "rules" and "search" to a `Player`: `LEVELS[level](view, rng)` is a legal
move for the seat to act. Give players a generator of their own, apart from the one that shuffles,
so that the decks do not depend on what they do. `inference` says what public moves reveal.
"""

from collections.abc import Callable, Mapping
from random import Random
from typing import TypeAlias

from hahn_ref.game import Move, View
from hahn_tutor.players.search import search
from hahn_tutor.players.thumb import rule_of_thumb

Player: TypeAlias = Callable[[View, Random], Move]

LEVELS: Mapping[str, Player] = {
    "random": lambda view, rng: rng.choice(view.legal_moves()),
    "rules": lambda view, _: rule_of_thumb(view),
    "search": search,
}
