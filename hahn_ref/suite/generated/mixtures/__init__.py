"""Rare scenes, each in mixed circumstances: any reading, score sheet, deal and stock.

The other families vary the seats and the cards, and mostly leave the rest as it is in a first
deal. So they would miss a mistake that needs, say, an empty stock and a low score.
"""

from collections.abc import Iterator
from itertools import chain

from hahn_ref.protocol.messages import Hello
from hahn_ref.script.case import Case
from hahn_ref.suite.generated.covering import Depth
from hahn_ref.suite.generated.mixtures import endings, exchanges, tricks
from hahn_ref.suite.generated.mixtures.circumstances import mixes
from hahn_ref.suite.generated.scope import Scope

SCENES = (*exchanges.SCENES, *tricks.SCENES, *endings.SCENES)


def cases(hello: Hello) -> Iterator[Case]:
    pool, usual = mixes(hello), hello.usual
    for scene in SCENES:
        if scene.scores and "scores" in hello.fixed:
            continue  # the way to a mixed score sheet takes too long to find
        if not all(hello.plays(option, value) for option, value in scene.later.items()):
            continue
        seeds = [scene.name, *[f"{scene.name} again"] * scene.twice]
        covers = (pool.cover(Depth.EACH_PAIR, seed, scene.can_happen_in) for seed in seeds)
        for mix in dict.fromkeys(chain.from_iterable(covers)):
            reading = usual.changed({**dict(mix.settings), **scene.later})
            scope = Scope(reading, usual, hello.players, Depth.NONE, hello.fixed)
            yield scene.case(mix, scope)
