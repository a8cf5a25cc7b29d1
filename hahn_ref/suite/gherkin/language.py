"""A feature file's language has Gherkin's keywords, and our words from its steps.yaml."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from gherkin.dialect import DIALECTS

from hahn_ref.words import ENGLISH, catalogue, languages

PARTS = re.compile(r"\{(?P<slot>[^}]+)\}|\[(?P<choice>[^]]+)\]|(?P<words>[^{[]+)")
"""A phrase's pattern is made of these parts."""

_HEADINGS = ("feature", "rule", "background", "scenario", "scenarioOutline", "examples")


class Keyword(StrEnum):
    GIVEN = "given"
    WHEN = "when"
    THEN = "then"


@dataclass(frozen=True)
class Language:
    """English steps are understood under the keywords of every language."""

    code: str = ENGLISH

    def keywords(self, *kinds: str) -> list[str]:
        """A kind is Gherkin's name for it, such as `given` or `examples`."""
        dialect: Mapping[str, Any] = DIALECTS[self.code]
        words = (word.strip() for kind in kinds for word in dialect[kind])
        return [word for word in words if word != "*"]

    def keyword(self, kind: str) -> str:
        return self.keywords(kind)[0]

    @property
    def step_words(self) -> list[str]:
        return self.keywords(*Keyword, "and", "but")

    @property
    def headings(self) -> list[str]:
        return [f"{word}:" for word in self.keywords(*_HEADINGS)]

    @property
    def given_when_or_then(self) -> str:
        return "{}, {} or {}".format(*map(self.keyword, Keyword))

    @property
    def folders(self) -> list[str]:
        """The words come from these folders of hahn_ref/words/, the language's own first."""
        return [code for code in dict.fromkeys([self.code, ENGLISH]) if code in languages()]

    def words(self, name: str) -> list[str]:
        texts = (catalogue.text(code, f"steps.words.{name}") for code in self.folders)
        return " ".join(texts).split()

    def numbered(self, name: str) -> dict[str, int]:
        """These words stand for numbers."""
        numbers = catalogue.names_under(f"steps.words.{name}")
        return {word: int(number) for number in numbers for word in self.words(f"{name}.{number}")}

    def example(self, keyword: Keyword, meaning: str, **slots: str) -> str:
        """A message can suggest this step."""
        pattern = catalogue.text(self.folders[0], f"steps.{keyword}.{meaning}").splitlines()[0]
        return f"'{self.keyword(keyword)} {wordings(pattern)[-1].format(**slots)}'"


def patterns(folder: str, keyword: Keyword) -> Iterator[tuple[str, str]]:
    """Each pattern comes with its meaning."""
    for meaning in catalogue.names_under(f"steps.{keyword}"):
        for pattern in catalogue.text(folder, f"steps.{keyword}.{meaning}").splitlines():
            yield pattern, meaning


def wordings(pattern: str) -> list[str]:
    """A wording is the pattern with each choice made, and all that may be left out put in."""
    found = [""]
    for part in PARTS.finditer(pattern):
        choices = part["choice"].split("|") if part["choice"] else [part[0]]
        found = [wording + choice for wording in found for choice in choices]
    return found
