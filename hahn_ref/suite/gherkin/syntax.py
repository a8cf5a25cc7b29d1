"""A feature file as Gherkin's own parser reads it, less what that parser would skip in silence."""

import re
from collections.abc import Mapping
from typing import Any, TypeAlias

from gherkin.errors import ParserException
from gherkin.parser import Parser

from hahn_ref.suite.gherkin.vocabulary import keywords_for
from hahn_ref.text.errors import InputError, Place, nearest
from hahn_ref.text.safe import quoted, shortened
from hahn_ref.words import Phrase

MAX_CHARACTERS = 300_000  # the parser takes about a second for so many at their worst
MAX_LINES = 10_000
MAX_LINE_LENGTH = 1_000

Node: TypeAlias = Mapping[str, Any]
"""A part of the parser's tree: a feature, rule, background, scenario, step, table or tag."""

_STEP_WORDS = ("Given", "When", "Then", "And", "But")
_HEADINGS = ("Feature:", "Rule:", "Background:", "Scenario:", "Scenario Outline:", "Examples:")
_NO_SLIPS = ("give", "gives", "rules:", "features:")  # near a keyword, but words of their own


def line_of(node: Node) -> int:
    return int(node["location"]["line"])


class Source:
    def __init__(self, text: str, file: str) -> None:
        self.file = file
        lines = text.removesuffix("\n").split("\n")
        for size, most, unit in (
            (len(text), MAX_CHARACTERS, "characters"),
            (len(lines), MAX_LINES, "lines"),
        ):
            if size > most:
                raise InputError(f"is over the limit of {most:,} {unit}; split it", Place(file))
        for number, line in enumerate(lines, 1):
            if len(line) > MAX_LINE_LENGTH:
                cause = f"the line is over the limit of {MAX_LINE_LENGTH:,} characters"
                raise InputError(cause, Place(file, number))
        # The parser takes no tab after a keyword, and is very slow on long runs of spaces.
        self.lines = [" ".join(line.split()) for line in lines]

    def error(self, cause: str, node: Node) -> InputError:
        return InputError(cause, self.place(node))

    def place(self, node: Node) -> Place:
        return Place(self.file, line_of(node))

    @property
    def text(self) -> str:
        return "\n".join(self.lines) + "\n"

    def feature(self) -> Node:
        parser = Parser()
        parser.stop_at_first_error = True
        try:
            document: Node = parser.parse(self.text)
        except ParserException as error:
            raise self._syntax_error(error) from None
        if "feature" not in document:
            raise InputError(Phrase("error.no-scenario"), Place(self.file))
        feature: Node = document["feature"]
        return feature

    def _syntax_error(self, error: ParserException) -> InputError:
        number = error.location["line"]
        complaint = str(error).partition("): ")[2]
        if number > len(self.lines):
            cause = "the file ends too soon: after a tag, or inside a doc string"
            return InputError(cause, Place(self.file, len(self.lines)))
        line = self.lines[number - 1]
        if not complaint.startswith("expected"):
            cause = shortened(complaint[:1].lower() + complaint[1:])
        elif line.startswith("Feature:") and "#FeatureLine" in complaint.partition(", got")[0]:
            cause = "'Feature:' is English, but a '# language:' line above names another language"
        elif "#FeatureLine" in complaint.partition(", got")[0]:
            cause = f"expected 'Feature:' before anything else, not {quoted(line)}"
        elif line.startswith((*_HEADINGS, *(f"{word} " for word in _STEP_WORDS), "|")):
            cause = f"{quoted(line)} is out of place here"
        else:
            cause = _no_keyword(line)
        return InputError(cause, Place(self.file, number))

    def check_description(self, node: Node) -> None:
        """Whatever follows a heading and has no keyword is a description to the parser."""
        number = line_of(node)
        for line in filter(None, node["description"].split("\n")):
            number = self.lines.index(line, number) + 1
            if cause := _no_description(line):
                raise InputError(cause, Place(self.file, number))

    def cells(self, row: Node) -> list[str]:
        if not re.search(r"\|( ?#[^|]*)?$", self.lines[line_of(row) - 1]):
            raise self.error("the row must end with '|'", row)
        return [cell["value"] for cell in row["cells"]]


def _no_keyword(line: str) -> str:
    heading, colon, _ = line.partition(":")
    meant = nearest(heading + colon, _HEADINGS) if colon else None
    meant = meant or nearest(line.split(" ")[0], (*_STEP_WORDS, *_HEADINGS))
    hint = f"did you mean '{meant}'?" if meant else "a comment begins with #"
    return f"{quoted(line)} begins with no keyword; {hint}"


def _no_description(line: str) -> str | None:
    """Why the line cannot be meant as prose, if it cannot."""
    first, _, rest = line.partition(" ")
    if line.startswith(("|", '"""', "```")):
        return "a table or a doc string is out of place here"
    if first in _STEP_WORDS:
        return "this step is in no scenario" if keywords_for(rest) else None
    heading, colon, _ = line.partition(":")
    if _is_slip(first, ("Given",)) or (colon and _is_slip(heading + colon, _HEADINGS)):
        return _no_keyword(line)
    if keywords_for(line):
        return f"{quoted(line)} reads as a step, but has no Given, When or Then"
    return _no_keyword(line) if keywords_for(rest) else None


def _is_slip(word: str, keywords: tuple[str, ...]) -> bool:
    """Whether the word is a keyword but for its case, a letter too many or few, or two swapped."""

    def variants(text: str) -> set[str]:
        text = text.lower()
        return {text[:cut] + text[cut + 1 :] for cut in range(len(text) + 1)}

    return word.lower() not in _NO_SLIPS and any(
        abs(len(word) - len(keyword)) <= 1 and variants(word) & variants(keyword)
        for keyword in keywords
    )
