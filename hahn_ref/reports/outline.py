"""What a report says, in whichever format. It takes no engine, and no run of the suite."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from hahn_ref.judge.results import Result
from hahn_ref.protocol.engine import EngineFault
from hahn_ref.reports.findings import Group
from hahn_ref.reports.rule_rows import RuleRow


class Outline(NamedTuple):
    heading: str
    command: str  # that made the report
    subject: str  # what was judged, such as an engine by its name
    verdict: str
    caveat: str
    tally: str
    remarks: Sequence[str]
    rows: Sequence[RuleRow]
    results: Sequence[Result]
    new: Sequence[Group]
    tolerated: Sequence[Group]
    rerun: Callable[[Result], str]  # the command that shows a result again
    known: Collection[str] = ()  # the ids that fail as listed, or are listed and pass
    lost: EngineFault | None = None
    is_unsound: bool = False  # something is wrong that no result shows
    scope: str = ""  # what a good verdict does not cover, in a few words
    columns: tuple[str, ...] = ("written", "generated", "tested")  # what the rows count

    @property
    def warned(self) -> list[Result]:
        return [result for result in self.results if result.warning]

    @property
    def verdict_in_words(self) -> str:
        return f"{self.verdict} ({self.caveat})" if self.caveat else self.verdict
