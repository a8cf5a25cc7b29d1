"""Cases that are made at run time for an engine's readings and tables, the same every time.

Each family makes cases in two ways. What can be counted, such as the pairs of ranks, it goes
through in full. And it tries each of its topics at some forty spots, between which any two
circumstances meet: seats, tricks, suits, scores and the values of the options.
"""

from collections.abc import Iterator

from hahn_ref.protocol.messages import Hello
from hahn_ref.script.case import Case
from hahn_ref.suite.generated import dealing, duties, endings, matches, passing, ranks, refusals


def generated_cases(hello: Hello) -> Iterator[Case]:
    for family in (dealing, ranks, duties, passing, refusals, endings, matches):
        yield from family.cases(hello)
