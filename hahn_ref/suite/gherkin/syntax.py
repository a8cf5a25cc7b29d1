"""Gherkin's own parser reads a feature file here.

Where it stumbles over a line, or would take a step for prose, the error says what was meant.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypeAlias
from unicodedata import normalize

from gherkin.dialect import DIALECTS
from gherkin.errors import ParserException
from gherkin.parser import Parser
from gherkin.token_matcher import TokenMatcher

from hahn_ref.suite.gherkin.language import Keyword, Language
from hahn_ref.suite.gherkin.vocabulary import keywords_for
from hahn_ref.text.errors import InputError, Mistakes, Place, nearest
from hahn_ref.text.safe import quoted, shortened
from hahn_ref.words import Phrase, languages

MAX_CHARACTERS = 300_000  # the parser takes about a second for so many at their worst
MAX_LINES = 10_000
MAX_LINE_LENGTH = 1_000

Node: TypeAlias = Mapping[str, Any]
"""A node is a part of the parser's tree, such as a feature, scenario, step, table or tag."""


class BadLine(NamedTuple):
    cause: str
    mended: str | None = None
    """Reading goes on with this line. If it is None, the rest of the file cannot be read."""


def line_of(node: Node) -> int:
    return int(node["location"]["line"])


class FeatureFile:
    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self.language = Language()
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
        self.lines = [" ".join(normalize("NFC", line).split()) for line in lines]

    def error(self, cause: str, node: Node) -> InputError:
        return InputError(cause, self.place(node))

    def place(self, node: Node) -> Place:
        return Place(self.file, line_of(node))

    @property
    def text(self) -> str:
        return "\n".join(self.lines) + "\n"

    def feature(self, mistakes: Mistakes) -> Node:
        """After a slip, the file is read again with that line as it was probably meant."""
        mended = set()
        while True:
            try:
                feature = self._parsed()
            except ParserException as error:
                number = min(error.location["line"], len(self.lines))
                slip = self._stumbling_block(error)
            else:
                if not (found := next(self._slips_in_prose(feature), None)):
                    return feature
                number, slip = found
            mistake = InputError(slip.cause, Place(self.file, number))
            if slip.mended is None or number in mended:
                raise mistake
            mistakes.note(mistake)
            mended.add(number)
            self.lines[number - 1] = slip.mended

    def cells(self, row: Node) -> list[str]:
        if not re.search(r"\|( ?#[^|]*)?$", self.lines[line_of(row) - 1]):
            raise self.error("the row must end with '|'", row)
        return [cell["value"] for cell in row["cells"]]

    def _parsed(self) -> Node:
        parser, matcher = Parser(), TokenMatcher()
        parser.stop_at_first_error = True
        try:
            document: Node = parser.parse(self.text, matcher)
        finally:
            self.language = Language(matcher.dialect_name)
        if "feature" not in document:
            raise InputError(Phrase("error.no-scenario"), Place(self.file))
        feature: Node = document["feature"]
        return feature

    def _stumbling_block(self, error: ParserException) -> BadLine:
        if error.location["line"] > len(self.lines):
            return BadLine("the file ends too soon: after a tag, or inside a doc string")
        line = self.lines[error.location["line"] - 1]
        complaint = str(error).partition("): ")[2]
        if not complaint.startswith("expected"):
            cause = shortened(complaint[:1].lower() + complaint[1:])
            return BadLine(cause, "" if line.startswith("|") else None)
        if "#FeatureLine" in complaint.partition(", got")[0]:
            return self._no_feature(line)
        return _unexpected(line, self.language)

    def _no_feature(self, line: str) -> BadLine:
        heading, _, title = line.partition(":")
        for code in languages():
            if code in DIALECTS and heading in Language(code).keywords("feature"):
                return BadLine(f"'{heading}:' needs the first line '# language: {code}'")
        meant = nearest(heading, self.language.keywords("feature"))
        expected = meant or self.language.keyword("feature")
        cause = f"expected '{expected}:' before anything else, not {quoted(line)}"
        return BadLine(cause, meant and f"{meant}:{title}")

    def _slips_in_prose(self, node: Node) -> Iterator[tuple[int, BadLine]]:
        """Slips are sought under this heading and all below it. Each comes with its line."""
        number = line_of(node)
        for line in filter(None, node["description"].split("\n")):
            number = self.lines.index(line, number) + 1
            if slip := _in_prose(line, self.language):
                yield number, slip
        children = (each for child in node.get("children", ()) for each in child.values())
        for below in (*children, *node.get("examples", ())):
            yield from self._slips_in_prose(below)


def _unexpected(line: str, language: Language) -> BadLine:
    """The line is no comment, and cannot be prose where it stands."""
    if line.startswith((*language.headings, *(f"{word} " for word in language.step_words), "|")):
        return BadLine(f"{quoted(line)} is out of place here")
    return _no_keyword(line, language)


def _in_prose(line: str, language: Language) -> BadLine | None:
    """Whatever follows a heading and has no keyword is a description to the parser."""
    if line.startswith(("|", '"""', "```")):
        return BadLine("a table or a doc string is out of place here")
    for word in language.step_words:
        if line.startswith(f"{word} "):
            is_step = keywords_for(language, line.removeprefix(word))
            return BadLine("this step is in no scenario") if is_step else None
    first, _, rest = line.partition(" ")
    heading, colon, _ = line.partition(":")
    if _is_slip(first, language.keywords(Keyword.GIVEN), language):
        return _no_keyword(line, language)
    if colon and _is_slip(heading + colon, language.headings, language):
        return _no_keyword(line, language)
    if keywords := keywords_for(language, line):
        cause = f"{quoted(line)} reads as a step, but has no {language.given_when_or_then}"
        return BadLine(cause, f"{language.keyword(keywords[0])} {line}")
    return _no_keyword(line, language) if keywords_for(language, rest) else None


def _no_keyword(line: str, language: Language) -> BadLine:
    cause = f"{quoted(line)} begins with no keyword"
    heading, colon, title = line.partition(":")
    if colon and (meant := nearest(heading + colon, language.headings)):
        return BadLine(f"{cause}; did you mean '{meant}'?", meant + title)
    first, _, rest = line.partition(" ")
    fitting = [language.keyword(keyword) for keyword in keywords_for(language, rest)]
    meant = nearest(first, [*language.step_words, *language.headings])
    if meant := meant or next(iter(fitting), None):
        is_likely = fitting or _is_slip(first, [meant], language)
        return BadLine(f"{cause}; did you mean '{meant}'?", f"{meant} {rest}" if is_likely else "")
    return BadLine(f"{cause}; a comment begins with #", "")


def _is_slip(word: str, keywords: list[str], language: Language) -> bool:
    """A slip is a keyword but for its case, a letter too many or few, or two swapped."""

    def variants(text: str) -> set[str]:
        text = text.lower()
        return {text[:cut] + text[cut + 1 :] for cut in range(len(text) + 1)}

    return word.lower() not in language.words("no-slips") and any(
        abs(len(word) - len(keyword)) <= 1 and variants(word) & variants(keyword)
        for keyword in keywords
    )
