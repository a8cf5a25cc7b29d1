"""Tags: a case's id (@must-beat/best-so-far), its rules (@must-beat), its options (@pass=deal) and
its source (@S13, @ruling). Any other tag is the user's own, unless it is nearly one of ours.
"""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TypeVar

from hahn_ref.game import HOUSE_NUMBERS, OPTION_VALUES, Rule
from hahn_ref.rulebook.outline import sources
from hahn_ref.script.case import ID_PATTERN
from hahn_ref.suite.gherkin.syntax import Node, Source, line_of
from hahn_ref.text.errors import InputError, nearest
from hahn_ref.text.mistakes import Mistakes
from hahn_ref.text.notation import parse_settings
from hahn_ref.text.safe import quoted

T = TypeVar("T")

_SETTINGS = [f"{option}={value}" for option, values in OPTION_VALUES.items() for value in values]
_NEAR_MISS = 0.75  # @rnak is this like @rank, while @wip is less like @win, and @smoke like @stake


@dataclass(frozen=True, slots=True)
class Tags:
    """Those of a scenario, and of the blocks that it stands in."""

    id: str | None = None
    rules: tuple[Rule, ...] = ()
    settings: tuple[str, ...] = ()
    source: tuple[str, ...] = ()
    own: tuple[str, ...] = ()

    @property
    def requires(self) -> dict[str, str]:
        return parse_settings(self.settings)

    def and_those_of(self, node: Node, source: Source, mistakes: Mistakes) -> "Tags":
        """A tag with a slip in it counts as it was meant, so that no other mistake comes of it."""
        tags, on_scenario = self, "steps" in node
        for written in node["tags"]:
            tag = written["name"].removeprefix("@")
            try:
                tags = tags._and(tag, on_scenario=on_scenario)
            except InputError as error:
                mistakes.note(error.at(source.place(written)))
                meant = f"line/{line_of(node)}" if "/" in tag else _meant_by(tag)
                with suppress(InputError):
                    tags = tags._and(meant or tag, on_scenario=on_scenario)
        return tags

    def _and(self, tag: str, *, on_scenario: bool) -> "Tags":
        if "/" in tag:
            if not on_scenario:
                raise InputError(f"the id {quoted(tag)} belongs on a scenario")
            if self.id:
                raise InputError(f"the scenario already has the id '{self.id}'")
            return replace(self, id=checked_id(tag))
        if "=" in tag and tag.partition("=")[0] in (*OPTION_VALUES, *HOUSE_NUMBERS):
            parse_settings([*self.settings, tag], house=False)
            return replace(self, settings=_with(tag, self.settings))
        if tag in list(Rule):
            return replace(self, rules=_with(Rule(tag), self.rules))
        if tag in sources():
            return replace(self, source=_with(tag, self.source))
        _refuse_a_near_miss(tag)
        return replace(self, own=_with(tag, self.own))


def checked_id(text: str) -> str:
    # pytest-bdd makes a mark of each tag, and no mark may begin with _.
    if not re.fullmatch(ID_PATTERN, text) or text.startswith("_"):
        raise InputError(
            f"the id {quoted(text)} must be 1 to 200 letters, digits and _.=+/-, "
            "beginning with a letter or a digit"
        )
    return text


def _with(tag: T, tags: tuple[T, ...]) -> tuple[T, ...]:
    return tags if tag in tags else (*tags, tag)


def _refuse_a_near_miss(tag: str) -> None:
    unknown = f"unknown tag {quoted('@' + tag)}"
    if re.fullmatch(r"[HShs]-?\d+", tag) and tag.upper() not in sources():
        raise InputError(f"{unknown}; the source has the items H1 to H5 and S1 to S21")
    if meant := _meant_by(tag):
        raise InputError(f"{unknown}; did you mean '@{meant}'?")


def _meant_by(tag: str) -> str | None:
    """The tag of ours that this one is a slip for, if any."""
    if meant := _slip_for(tag, [*Rule, *sources(), *_SETTINGS]):
        return meant
    if option := _slip_for(tag.partition("=")[0], list(OPTION_VALUES)):
        values = [setting for setting in _SETTINGS if setting.startswith(f"{option}=")]
        return nearest(tag, values, least=0)
    return None


def _slip_for(word: str, choices: list[str]) -> str | None:
    as_long = (choice for choice in choices if abs(len(choice) - len(word)) <= 1)
    return nearest(word, as_long, least=_NEAR_MISS)
