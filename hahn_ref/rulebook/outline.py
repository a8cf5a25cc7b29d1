"""What the rulebook has in it, and in which order. The words are the catalogue's."""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from hahn_ref.game import OPTION_VALUES, Options, Rule
from hahn_ref.text.settings import parse_settings
from hahn_ref.words import catalogue

RULING = "ruling"  # the source of whatever the text does not say


class Ruling(NamedTuple):
    """A point that the source leaves open, and we have decided."""

    key: str  # of its text
    when: dict[str, str]  # the option value that it holds under; empty if it always holds

    def holds_under(self, reading: Options) -> bool:
        return self.when.items() <= reading.as_dict().items()


def chapters() -> dict[str, list[Rule]]:
    return {name: list(map(Rule, rules)) for name, rules in _outline()["chapters"].items()}


def source_items() -> dict[str, str]:
    """The items of the source text, each with a few of its words by which to find it."""
    return _outline()["source"]


def sources() -> list[str]:
    """All that a case can name as its source."""
    return [*source_items(), RULING]


def is_stated(rule: Rule) -> bool:
    """Whether the source text states it. If not, it is wholly ours."""
    return catalogue.has(f"rules.{rule}.statement")


@cache
def rulings(rule: Rule) -> list[Ruling]:
    key = f"rules.{rule}.rulings"
    return [
        Ruling(f"{key}.{name}", {} if name.isdigit() else parse_settings([name]))
        for name in catalogue.names_under(key)
    ]


def in_brief(rule: Rule, reading: Options) -> list[str]:
    """The keys of the few sentences that say it to a table with that reading, if any do."""
    names = (name.split() for name in catalogue.names_under("leaflet.rules"))
    return [
        f"leaflet.rules.{' '.join([name, *settings])}"
        for name, *settings in names
        if name == rule and parse_settings(settings).items() <= reading.as_dict().items()
    ]


def options_of(rule: Rule) -> list[str]:
    """The options that bear on a rule."""
    return [option for option in OPTION_VALUES if any(option in r.when for r in rulings(rule))]


def rules_under(option: str) -> list[Rule]:
    """The rules that an option bears on."""
    return [rule for rule in Rule if option in options_of(rule)]


def notes_after(chapter: str) -> list[str]:
    return list(_outline()["notes-after"].get(chapter, []))


def notes_on(rule: Rule) -> list[str]:
    return [note for note, rules in _outline()["notes-on"].items() if rule in rules]


def mistranslations() -> dict[str, list[str]]:
    """For each, the word found in the source and the Russian word behind it."""
    return _outline()["mistranslations"]


@cache
def _outline() -> dict[str, dict[str, Any]]:
    return dict(yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8")))
