"""Cases made at run time for the readings and tables that an engine has, the same every time.

Each family enumerates its kinds of situation and covers each. The reference engine supplies the
expectations, and every field of every state on the way is compared.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations

from hahn_ref.game import Options
from hahn_ref.protocol.messages import Hello
from hahn_ref.suite.case import Case
from hahn_ref.suite.generated import (
    dealing,
    duties,
    endings,
    extremes,
    matches,
    passing,
    ranks,
    refusals,
)
from hahn_ref.suite.generated.covering import Depth, mixed_readings
from hahn_ref.suite.generated.scope import Scope

_FAMILIES = (dealing, ranks, duties, passing, refusals, endings, extremes, matches)

# Options that bear on the same moment, and so are tried in every combination.
_ENTANGLED = (
    ("cannot_beat", "beat_when_trumped", "overtrump"),
    ("trump_lead",),
    ("ace_lead",),
    ("pass", "pass_limit", "finish"),
)


def generated_cases(hello: Hello) -> Iterator[Case]:
    """All families under the engine's usual reading, then what its other readings change."""
    usual = hello.usual
    second = {option: values[1] for option, values in hello.options.items() if values[1:]}
    # Passing colours everything. And between them, these have every family meet every value.
    flips = [[], ["pass"], list(second), [option for option in second if option != "pass"]]
    broad = [_changed(usual, second, options) for options in flips]
    narrow = [_changed(usual, second, options) for options in _entangled_options()]
    narrow.append(_changed(usual, second, [option for option in second if option != "pass_limit"]))
    for reading in dict.fromkeys([*broad, *narrow, *mixed_readings(hello.options)]):
        least = Depth.EACH_VALUE if reading in broad else Depth.NONE
        scope = Scope(reading, usual, hello.players, least)
        for family in _FAMILIES:
            yield from family.cases(scope)


def _changed(usual: Options, second: Mapping[str, str], options: Iterable[str]) -> Options:
    return usual.changed({option: second[option] for option in options if option in second})


def _entangled_options() -> Iterator[tuple[str, ...]]:
    for options in _ENTANGLED:
        for count in range(1, len(options) + 1):
            yield from combinations(options, count)
