"""Feature files in Gherkin, read into Cases. The vocabulary is described in docs/gherkin.md.

`syntax` parses a file and `scenarios` unfolds it, one scenario for each row of an outline. The
phrases of its `language` are the `vocabulary`, by which `telling` makes a scenario's `story`, and
`staging` finds the deck that makes it true.
"""

from pathlib import Path

from hahn_ref.script.case import Case
from hahn_ref.suite.checks import Check
from hahn_ref.suite.gherkin.scenarios import unfolded
from hahn_ref.suite.gherkin.staging import case_of
from hahn_ref.suite.gherkin.telling import story_of
from hahn_ref.suite.gherkin.trials import check_of, is_trial
from hahn_ref.text.mistakes import Mistakes


def read_feature(path: Path, encoding: str | None = None) -> list[Case | Check]:
    entries: list[Case | Check] = []
    with Mistakes() as mistakes:
        for scenario in unfolded(path, encoding, mistakes):
            with mistakes.noted():
                if is_trial(scenario):
                    entries.append(check_of(scenario))
                elif scenario.is_whole:
                    entries.append(case_of(scenario, house={}))
                else:
                    story_of(scenario)  # for its other mistakes
    return entries
