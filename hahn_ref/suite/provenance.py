"""The features' tags lead from an item of the source text to its rules and cases, and back.

A scenario's items count for its first rule, the one that it is chiefly about.
"""

from functools import cache

from hahn_ref.game import Rule
from hahn_ref.rulebook import outline
from hahn_ref.script.case import Entry
from hahn_ref.suite.gherkin.scenarios import Scenario, scenarios_in
from hahn_ref.suite.sources import feature_files, written_entries
from hahn_ref.words import ENGLISH


def items_of(rule: Rule) -> list[str]:
    """These items state the rule. One that is wholly ours has none."""
    tags = (scenario.tags for scenario in _scenarios(ENGLISH).values())
    named = {item for each in tags if each.rules[0] is rule for item in each.source}
    return [item for item in outline.source_items() if item in named]


def rules_of(item: str) -> list[Rule]:
    return [rule for rule in Rule if item in items_of(rule)]


def cases_of(item: str) -> list[Entry]:
    """The lot, the shuffle and the views are among them as named checks, which have no script."""
    return [entry for entry in written_entries() if item in entry.source]


def in_language(entry: Entry, lang: str) -> Entry | Scenario | None:
    """This has a built-in case's `title` and `place` in that language, if anything does."""
    return entry if lang == ENGLISH else in_a_feature(entry, lang)


def in_a_feature(entry: Entry, lang: str) -> Scenario | None:
    """A built-in feature in that language may have the case as a scenario."""
    return _scenarios(lang).get(entry.id)


@cache
def _scenarios(lang: str) -> dict[str, Scenario]:
    """The scenarios are read but not staged, which would take several times as long."""
    files = feature_files(lang)
    return {each.id: each for file in files for each in scenarios_in(file, "utf-8")}
