"""Feature files in Gherkin are read into Cases. The vocabulary is described in docs/gherkin.md.

    syntax.py        parses a file, and refuses what Gherkin's parser would pass in silence
    scenarios.py     unfolds it into a scenario for each row of an outline
    vocabulary.py    finds the phrase of each step, in the file's language.py
    meanings.py      adds what the phrase means to the scenario's story.py
    staging.py       finds the deck that makes the story true, and makes the Case

No one script can show the lot, the shuffle or hidden cards. A scenario about one of these is a
trial: a When and a Then, which together stand for a named check.
"""

from dataclasses import replace
from pathlib import Path

from hahn_ref.script.case import Case
from hahn_ref.suite.checks import CHECKS, Check
from hahn_ref.suite.gherkin.language import Keyword
from hahn_ref.suite.gherkin.scenarios import Scenario, unfolded
from hahn_ref.suite.gherkin.staging import case_of, story_of
from hahn_ref.suite.gherkin.vocabulary import find
from hahn_ref.text.errors import InputError, Mistakes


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


TRIALS = {
    ("many_lots", "fair_lot"): "check/first-dealer",
    ("many_shuffles", "fair_shuffle"): "check/shuffle",
    ("many_views", "own_hand_seen"): "check/own-hand",
    ("many_views", "nothing_leaks"): "check/hidden-cards",
}


def is_trial(scenario: Scenario) -> bool:
    meanings = set(_meanings(scenario))
    return any(meanings.intersection(steps) for steps in TRIALS)


def check_of(scenario: Scenario) -> Check:
    meanings, language = _meanings(scenario), scenario.language
    when, then = max(TRIALS, key=lambda steps: len({*steps}.intersection(meanings)))
    if meanings != [when, then]:
        steps = language.example(Keyword.WHEN, when), language.example(Keyword.THEN, then)
        cause = "this trial is made at every table, so it has just two steps: {} and {}"
        raise InputError(cause.format(*steps), scenario.place)
    return replace(
        next(check for check in CHECKS if check.id == TRIALS[when, then]),
        id=scenario.id,
        title=scenario.title,
        source=scenario.tags.source,
        place=scenario.place,
        lang=language.code,
    )


def _meanings(scenario: Scenario) -> list[str | None]:
    found = (find(scenario.language, each.keyword, each.text) for each in scenario.sentences)
    return [each.meaning if each else None for each in found]
