"""Steps to be tried from a setup, and what the reference makes of them."""

from dataclasses import dataclass
from functools import cached_property

from hahn_ref.game import Deal, Match, Options, Step
from hahn_ref.protocol.messages import Setup


@dataclass(frozen=True)
class Run:
    setup: Setup
    reading: Options
    steps: tuple[Step, ...]

    @cached_property
    def matches(self) -> list[Match]:
        """At the setup and after each step."""
        matches = [match := self.setup.start(self.reading)]
        for step in self.steps:
            matches.append(match := match if match.broken_rule(step) else match.apply(step))
        return matches

    def is_refused(self, at: int) -> bool:
        return self.matches[at + 1] is self.matches[at]

    @property
    def deal_starts(self) -> list[int]:
        dealt = (at for at, step in enumerate(self.steps) if isinstance(step, Deal))
        return [at for at in dealt if not self.is_refused(at)]
