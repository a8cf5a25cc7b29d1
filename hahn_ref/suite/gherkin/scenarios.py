"""A feature unfolded: Backgrounds put in, tags handed down, a scenario for each row of examples."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from hahn_ref.suite.gherkin.phrases import Keyword
from hahn_ref.suite.gherkin.syntax import Node, Source, line_of
from hahn_ref.suite.gherkin.tags import Tags, checked_id
from hahn_ref.text.errors import InputError, Place, unknown
from hahn_ref.text.files import read_text
from hahn_ref.text.safe import quoted

MAX_CASES = 1_000  # in one file
MAX_STEPS = 100  # in one scenario, with its Backgrounds
MAX_STEP_LENGTH = 1_000  # with the placeholders filled in

NAME_COLUMN = "case"
NOTE_COLUMN = "note"

_KEYWORDS = {"Context": Keyword.GIVEN, "Action": Keyword.WHEN, "Outcome": Keyword.THEN}
_PLACEHOLDER = re.compile(r"<([^<>]+)>")


class Sentence(NamedTuple):
    """A step of a scenario, which is not the same as a step of the game."""

    keyword: Keyword
    text: str
    line: int


@dataclass(frozen=True, slots=True)
class Scenario:
    id: str
    name: str
    """As written: the rows of an outline share it."""
    title: str
    tags: Tags
    sentences: tuple[Sentence, ...]
    place: Place
    row: str | None = None


def scenarios_in(path: Path, encoding: str | None = None) -> list[Scenario]:
    source = Source(read_text(path, encoding), str(path))
    scenarios: dict[str, Scenario] = {}
    for scenario in _Unfolding(source).block(source.feature(), Tags(), ()):
        if first := scenarios.get(scenario.id):
            cause = f"the id '{scenario.id}' is already used on line {first.place.line}"
            raise InputError(cause, scenario.place)
        if len(scenarios) == MAX_CASES:
            raise InputError(f"over the limit of {MAX_CASES:,} cases in a file", scenario.place)
        scenarios[scenario.id] = scenario
    return list(scenarios.values())


class _Unfolding:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.name_lines: dict[str, int] = {}

    def block(self, node: Node, tags: Tags, background: tuple[Sentence, ...]) -> Iterator[Scenario]:
        """A Feature or a Rule."""
        self.source.check_description(node)
        tags = tags.and_those_of(node, self.source)
        for child in node["children"]:
            if "background" in child:
                background += self.background(child["background"])
            elif "rule" in child:
                yield from self.block(child["rule"], tags, background)
            else:
                yield from self.scenario(child["scenario"], tags, background)
        if all("background" in child for child in node["children"]):
            raise self.source.error(f"the {node['keyword']} holds no scenario", node)

    def background(self, node: Node) -> tuple[Sentence, ...]:
        sentences = self.sentences(node)
        for keyword, _, line in sentences:
            if keyword is not Keyword.GIVEN:
                cause = f"a Background holds only Givens, and this is a {keyword}"
                raise InputError(cause, Place(self.source.file, line))
        return sentences

    def sentences(self, node: Node) -> tuple[Sentence, ...]:
        self.source.check_description(node)
        if not node["steps"]:
            raise self.source.error(f"the {node['keyword']} has no steps", node)
        sentences: list[Sentence] = []
        for step in node["steps"]:
            for key, kind in (("dataTable", "table"), ("docString", "doc string")):
                if key in step:
                    hint = "; is 'Examples:' missing above it?" * (key == "dataTable")
                    raise self.source.error(f"no step takes a {kind}{hint}", step[key])
            last = sentences[-1].keyword if sentences else None
            if not (keyword := _KEYWORDS.get(step["keywordType"], last)):
                found = quoted(step["keyword"].strip())
                raise self.source.error(f"begin with Given, When or Then, not {found}", step)
            if keyword is Keyword.GIVEN and last not in (None, Keyword.GIVEN):
                raise self.source.error(f"a Given cannot follow a {last}", step)
            sentences.append(Sentence(keyword, step["text"], line_of(step)))
        return tuple(sentences)

    def scenario(
        self, node: Node, tags: Tags, background: tuple[Sentence, ...]
    ) -> Iterator[Scenario]:
        name, tags = self.name_of(node), tags.and_those_of(node, self.source)
        sentences = background + self.sentences(node)
        if len(sentences) > MAX_STEPS:
            raise self.source.error(f"over the limit of {MAX_STEPS} steps in a scenario", node)
        if not any(sentence.keyword is Keyword.THEN for sentence in sentences):
            raise self.source.error("the scenario checks nothing; add a Then", node)
        if not tags.id:
            cause = "the scenario has no id; give it a tag with a slash, such as @mine/first-case"
            raise self.source.error(cause, node)
        if not tags.rules:
            cause = "the scenario names no rule; give it or its Rule a tag such as @must-beat"
            raise self.source.error(cause, node)
        plain = Scenario(tags.id, name, name, tags, sentences, self.source.place(node))
        for examples in node["examples"]:
            yield from self.rows(examples, plain)
        if not node["examples"]:
            if node["keyword"].endswith(("Outline", "Template")):
                raise self.source.error("the outline has no Examples", node)
            self.used_columns(plain, [])
            yield plain

    def name_of(self, node: Node) -> str:
        name: str = node["name"]
        if not name:
            raise self.source.error("the scenario has no name", node)
        if (first := self.name_lines.setdefault(name, line_of(node))) != line_of(node):
            raise self.source.error(f"the scenario on line {first} has the same name", node)
        return name

    def rows(self, examples: Node, outline: Scenario) -> Iterator[Scenario]:
        self.source.check_description(examples)
        if not examples["tableBody"]:
            raise self.source.error("the Examples have no rows below a row of headings", examples)
        tags = outline.tags.and_those_of(examples, self.source)
        columns = self.columns(examples["tableHeader"], outline)
        for node in examples["tableBody"]:
            row = dict(zip(columns, self.source.cells(node), strict=True))
            try:
                yield _filled_in(outline, row, tags, self.source.place(node))
            except InputError as error:
                raise error.at(self.source.place(node)) from None

    def columns(self, header: Node, outline: Scenario) -> list[str]:
        columns = self.source.cells(header)
        used = self.used_columns(outline, columns)
        if NAME_COLUMN not in columns:
            cause = f"the Examples need a column '{NAME_COLUMN}', which gives each row its id"
            raise self.source.error(cause, header)
        for column in columns:
            if columns.count(column) > 1:
                raise self.source.error(f"the column {quoted(column)} is there twice", header)
            if column not in (*used, NAME_COLUMN, NOTE_COLUMN):
                cause = f"no step uses the column {quoted(column)}; call remarks '{NOTE_COLUMN}'"
                raise self.source.error(cause, header)
        return columns

    def used_columns(self, scenario: Scenario, columns: list[str]) -> set[str]:
        """Those that the steps use. A placeholder that is no column is an error."""
        texts = [(text, line) for _, text, line in scenario.sentences]
        for text, line in [(scenario.name, scenario.place.line), *texts]:
            for name in _PLACEHOLDER.findall(text):
                if name not in columns:
                    raise unknown("placeholder", name, columns, Place(self.source.file, line))
        return {name for text, _ in texts for name in _PLACEHOLDER.findall(text)}


def _filled_in(outline: Scenario, row: Mapping[str, str], tags: Tags, place: Place) -> Scenario:
    def fill(text: str) -> str:
        filled = _PLACEHOLDER.sub(lambda found: row[found[1]], text)
        if len(filled) > MAX_STEP_LENGTH:
            raise InputError(f"the row makes a step of over {MAX_STEP_LENGTH:,} characters")
        return filled

    if not (name := row[NAME_COLUMN]):
        raise InputError(f"the row has no name in the column '{NAME_COLUMN}'")
    title = fill(outline.name)
    if title == outline.name:
        title += f": {row.get(NOTE_COLUMN) or name}"
    sentences = tuple(each._replace(text=fill(each.text)) for each in outline.sentences)
    case_id = checked_id(f"{outline.id}/{name}")
    return Scenario(case_id, outline.name, " ".join(title.split()), tags, sentences, place, name)
