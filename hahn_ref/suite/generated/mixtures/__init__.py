"""Rare scenes, each in mixed circumstances: any reading, score sheet, deal and stock.

The other families vary the seats and the cards, and mostly leave the rest as it is in a first
deal. So they would miss a mistake that needs, say, an empty stock and a low score.
"""

from collections.abc import Iterator

from hahn_ref.protocol.messages import Hello
from hahn_ref.suite.case import Case
from hahn_ref.suite.generated.covering import Depth
from hahn_ref.suite.generated.mixtures import endings, exchanges, tricks
from hahn_ref.suite.generated.mixtures.circumstances import mixes
from hahn_ref.suite.generated.scope import Scope

SCENES = (*exchanges.SCENES, *tricks.SCENES, *endings.SCENES)


def cases(hello: Hello) -> Iterator[Case]:
    pool, usual = mixes(hello), hello.usual
    for scene in SCENES:
        for mix in pool.cover(Depth.EACH_PAIR, scene.name, scene.can_happen_in):
            reading = usual.changed(dict(mix.settings))
            scope = Scope(reading, usual, hello.players, Depth.NONE, hello.fixed)
            yield from scene.cases(mix, scope)
