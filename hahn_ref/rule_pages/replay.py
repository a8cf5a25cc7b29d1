"""A case's script, line by line, with the match as the reference engine has it."""

from collections.abc import Iterator
from typing import NamedTuple

from hahn_ref.game import STANDARD, Match, Options, Verdict
from hahn_ref.suite.case import Attempt, Case, Line


class Moment(NamedTuple):
    line: Line
    before: Match
    after: Match
    verdict: Verdict | None  # None for an expectation

    @property
    def refused(self) -> bool:
        return self.verdict is not None and not self.verdict.legal


def reading_of(case: Case) -> Options:
    return STANDARD.changed(case.requires)


def replay(case: Case, reading: Options | None = None) -> Iterator[Moment]:
    """Under the case's own reading, unless another is given."""
    if case.setup_refused:
        return
    match = case.setup.start(reading or reading_of(case))
    for line in case.script:
        if isinstance(line, Attempt):
            before, verdict = match, match.why(line.step)
            match = match.apply(line.step) if verdict.legal else match
            yield Moment(line, before, match, verdict)
        elif not line.incidental:
            yield Moment(line, match, match, None)
