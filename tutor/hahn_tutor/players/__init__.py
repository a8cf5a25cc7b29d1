"""The computer's players. Each sees one seat's `View` and nothing else.

`LEVELS` maps "random", "rules" and "search" to a `Player`: `LEVELS[level](view, rng)` is work that
ends in a legal move for the seat to act. Give players a generator of their own, apart from the one
that shuffles, so that the decks do not depend on what they do.
"""

from collections.abc import Callable, Mapping
from random import Random
from typing import TypeAlias

from hahn_ref.game import Move, View
from hahn_tutor.players.search import search
from hahn_tutor.players.thumb import rule_of_thumb
from hahn_tutor.work import Work, at_once

Player: TypeAlias = Callable[[View, Random], Work[Move]]

LEVELS: Mapping[str, Player] = {
    "random": lambda view, rng: at_once(rng.choice(view.legal_moves())),
    "rules": lambda view, _: at_once(rule_of_thumb(view)),
    "search": search,
}
