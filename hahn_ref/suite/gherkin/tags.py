"""Tags: a case's id (@must-beat/best-so-far), its rules (@must-beat), its options (@pass=deal)."""

import re
from dataclasses import dataclass, replace

from hahn_ref.game import OPTION_VALUES, Rule
from hahn_ref.suite.case import ID_PATTERN
from hahn_ref.suite.gherkin.syntax import Node, Source
from hahn_ref.text.errors import InputError, nearest
from hahn_ref.text.safe import quoted
from hahn_ref.text.settings import parse_settings


@dataclass(frozen=True, slots=True)
class Tags:
    """Those of a scenario, and of the blocks that it stands in."""

    id: str | None = None
    rules: tuple[Rule, ...] = ()
    settings: tuple[str, ...] = ()

    @property
    def requires(self) -> dict[str, str]:
        return parse_settings(self.settings)

    def and_those_of(self, node: Node, source: Source) -> "Tags":
        tags = self
        for tag in node["tags"]:
            try:
                tags = tags._and(tag["name"].removeprefix("@"), on_scenario="steps" in node)
            except InputError as error:
                raise error.at(source.place(tag)) from None
        return tags

    def _and(self, tag: str, *, on_scenario: bool) -> "Tags":
        if "/" in tag:
            if not on_scenario:
                raise InputError(f"the id {quoted(tag)} belongs on a scenario")
            if self.id:
                raise InputError(f"the scenario already has the id '{self.id}'")
            return replace(self, id=checked_id(tag))
        if "=" in tag:
            parse_settings([*self.settings, tag], house=False)
            return replace(self, settings=tuple(dict.fromkeys([*self.settings, tag])))
        if tag not in list(Rule):
            raise _unknown_tag(tag)
        return replace(self, rules=tuple(dict.fromkeys([*self.rules, Rule(tag)])))


def checked_id(text: str) -> str:
    # pytest-bdd makes a mark of each tag, and no mark may begin with _.
    if not re.fullmatch(ID_PATTERN, text) or text.startswith("_"):
        raise InputError(
            f"the id {quoted(text)} must be 1 to 200 letters, digits and _.=+/-, "
            "beginning with a letter or a digit"
        )
    return text


def _unknown_tag(tag: str) -> InputError:
    settings = [f"{option}={value}" for option, values in OPTION_VALUES.items() for value in values]
    meant = nearest(tag, [*Rule, *settings])
    hint = (
        f"did you mean '@{meant}'?"
        if meant
        else "a tag is a rule (@must-beat), an option (@pass=deal) or an id (@mine/first-case)"
    )
    return InputError(f"unknown tag {quoted('@' + tag)}; {hint}")
