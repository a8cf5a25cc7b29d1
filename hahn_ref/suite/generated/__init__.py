"""Cases made at run time for the readings and tables that an engine has, the same every time.

Each family enumerates its kinds of situation and covers each. The reference engine supplies the
expectations, and every field of every state on the way is compared.
"""

from collections.abc import Iterator
from itertools import combinations

from hahn_ref.game import Options
from hahn_ref.protocol.messages import Hello
from hahn_ref.suite.case import Case
from hahn_ref.suite.generated import dealing, duties, endings, matches, passing, ranks, refusals
from hahn_ref.suite.generated.covering import mixed_readings
from hahn_ref.suite.generated.scope import Scope

_FAMILIES = (dealing, ranks, duties, passing, refusals, endings, matches)

# Options that bear on the same moment, and so are tried in every combination.
_ENTANGLED = (
    ("cannot_beat", "beat_when_trumped", "overtrump"),
    ("trump_lead",),
    ("ace_lead",),
    ("pass", "pass_limit", "finish"),
)


def generated_cases(hello: Hello) -> Iterator[Case]:
    """All families under the engine's usual reading, then what its other readings change."""
    for reading in dict.fromkeys([hello.usual, *_other_readings(hello)]):
        scope = Scope(reading, hello.usual, hello.players)
        for family in _FAMILIES:
            yield from family.cases(scope)


def _other_readings(hello: Hello) -> Iterator[Options]:
    second = {option: values[1] for option, values in hello.options.items() if values[1:]}
    for options in _ENTANGLED:
        open_options = [option for option in options if option in second]
        for count in range(1, len(open_options) + 1):
            for changed in combinations(open_options, count):
                yield hello.usual.changed({option: second[option] for option in changed})
    yield from mixed_readings(hello.options)
