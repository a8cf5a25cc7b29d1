"""Cases made at run time for the readings and tables that an engine has, the same every time.

Each family enumerates its kinds of situation and covers each. The reference engine supplies the
expectations, and every field of every state on the way is compared.
"""

from collections.abc import Iterator

from hahn_ref.protocol.messages import Hello
from hahn_ref.script.case import Case
from hahn_ref.suite.generated import (
    dealing,
    duties,
    endings,
    extremes,
    long_ways,
    matches,
    misspelt,
    mixtures,
    passing,
    ranks,
    refusals,
    reshuffles,
    widths,
)
from hahn_ref.suite.generated.readings import readings_to_try
from hahn_ref.suite.generated.scope import Scope

_FAMILIES = (
    dealing,
    reshuffles,
    ranks,
    duties,
    passing,
    refusals,
    endings,
    extremes,
    long_ways,
    matches,
    misspelt,
    widths,
)


def generated_cases(hello: Hello) -> Iterator[Case]:
    """All families under the engine's usual reading, what its others change, and mixtures."""
    for reading, least in readings_to_try(hello).items():
        scope = Scope(reading, hello.usual, hello.players, least, hello.fixed)
        for family in _FAMILIES:
            yield from family.cases(scope)
    yield from mixtures.cases(hello)
