"""Feature files in Gherkin, read into Cases. The vocabulary is described in docs/gherkin.md.

`syntax` parses a file and `scenarios` unfolds it, one scenario for each row of an outline. The
phrases of `vocabulary` tell a scenario's `story`, and `staging` finds the deck that makes it true.
"""

from pathlib import Path

from hahn_ref.suite.case import Case
from hahn_ref.suite.checks import Check
from hahn_ref.suite.gherkin.scenarios import scenarios_in
from hahn_ref.suite.gherkin.staging import entry_of


def read_feature(path: Path, encoding: str | None = None) -> list[Case | Check]:
    return [entry_of(scenario) for scenario in scenarios_in(path, encoding)]
