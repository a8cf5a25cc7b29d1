"""Steps to be tried from a setup, and what the reference makes of them."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property

from hahn_ref.game import Deal, Match, Options, Step
from hahn_ref.game.events import Moment, walk
from hahn_ref.game.fields import Setup
from hahn_ref.script.case import Case
from hahn_ref.script.recorder import Recorder, recorded_case


@dataclass(frozen=True)
class Run:
    setup: Setup
    reading: Options
    steps: tuple[Step, ...]

    @cached_property
    def moments(self) -> list[Moment]:
        return list(walk(self.setup.start(self.reading), self.steps))

    @cached_property
    def matches(self) -> list[Match]:
        """At the setup and after each step."""
        return [self.setup.start(self.reading), *(moment.after for moment in self.moments)]

    def is_refused(self, at: int) -> bool:
        return self.moments[at].refused

    @property
    def deal_starts(self) -> list[int]:
        dealt = (at for at, step in enumerate(self.steps) if isinstance(step, Deal))
        return [at for at in dealt if not self.is_refused(at)]

    @property
    def earlier_refusals(self) -> list[int]:
        """The places of the refused steps before the last one."""
        return [at for at in range(len(self.steps) - 1) if self.is_refused(at)]

    def without(self, dropped: Collection[int]) -> "Run":
        kept = (step for at, step in enumerate(self.steps) if at not in dropped)
        return replace(self, steps=tuple(kept))

    def recorded(self) -> Case:
        """As a case that expects all that the reference makes of each step."""
        recorder = Recorder(self.setup.start(self.reading))
        recorder.attempt_all(self.steps)
        return recorded_case(self.setup, self.reading, recorder.script)
