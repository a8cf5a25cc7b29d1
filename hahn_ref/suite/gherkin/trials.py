"""What no one script can show: the lot, the shuffle and hidden cards.

A scenario about one of these is a When and a Then, which together stand for a named check.
"""

from dataclasses import replace

from hahn_ref.suite.checks import CHECKS, Check
from hahn_ref.suite.gherkin.language import Keyword
from hahn_ref.suite.gherkin.outlines import Scenario
from hahn_ref.suite.gherkin.vocabulary import find
from hahn_ref.text.errors import InputError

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
