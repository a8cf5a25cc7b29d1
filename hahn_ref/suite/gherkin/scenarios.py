"""A feature is unfolded: Backgrounds are put in, tags handed down, and outlines filled in.

Tags give a case's id (@must-beat/best-so-far), its rules (@must-beat), its options (@pass=deal) and
its source (@S13, @ruling). Any other tag is the user's own, unless it is nearly one of ours.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple, TypeVar

from hahn_ref.game import HOUSE_NUMBERS, OPTION_VALUES, Rule
from hahn_ref.rulebook.outline import sources
from hahn_ref.script.case import ID_PATTERN
from hahn_ref.suite.gherkin.language import Keyword, Language
from hahn_ref.suite.gherkin.syntax import FeatureFile, Node, line_of
from hahn_ref.text.errors import InputError, Mistakes, Place, nearest, unknown
from hahn_ref.text.files import read_text
from hahn_ref.text.notation import parse_settings
from hahn_ref.text.safe import quoted

T = TypeVar("T")

_SETTINGS = [f"{option}={value}" for option, values in OPTION_VALUES.items() for value in values]
_NEAR_MISS = 0.75  # @rnak is this like @rank, while @wip is less like @win, and @smoke like @stake


@dataclass(frozen=True, slots=True)
class Tags:
    """A scenario has its own tags, and those of the blocks that it stands in."""

    id: str | None = None
    rules: tuple[Rule, ...] = ()
    settings: tuple[str, ...] = ()
    source: tuple[str, ...] = ()
    own: tuple[str, ...] = ()

    @property
    def requires(self) -> dict[str, str]:
        return parse_settings(self.settings)

    def and_those_of(self, node: Node, source: FeatureFile, mistakes: Mistakes) -> "Tags":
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
            return replace(self, id=_checked_id(tag))
        if "=" in tag and tag.partition("=")[0] in (*OPTION_VALUES, *HOUSE_NUMBERS):
            parse_settings([*self.settings, tag], house=False)
            return replace(self, settings=_with(tag, self.settings))
        if tag in list(Rule):
            return replace(self, rules=_with(Rule(tag), self.rules))
        if tag in sources():
            return replace(self, source=_with(tag, self.source))
        _refuse_a_near_miss(tag)
        return replace(self, own=_with(tag, self.own))


def _checked_id(text: str) -> str:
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
    cause = f"unknown tag {quoted('@' + tag)}"
    if re.fullmatch(r"[HShs]-?\d+", tag) and tag.upper() not in sources():
        raise InputError(f"{cause}; the source has the items H1 to H5 and S1 to S21")
    if meant := _meant_by(tag):
        raise InputError(f"{cause}; did you mean '@{meant}'?")


def _meant_by(tag: str) -> str | None:
    """The tag may be a slip for one of ours."""
    if meant := _slip_for(tag, [*Rule, *sources(), *_SETTINGS]):
        return meant
    if option := _slip_for(tag.partition("=")[0], list(OPTION_VALUES)):
        values = [setting for setting in _SETTINGS if setting.startswith(f"{option}=")]
        return nearest(tag, values, least=0)
    return None


def _slip_for(word: str, choices: list[str]) -> str | None:
    as_long = (choice for choice in choices if abs(len(choice) - len(word)) <= 1)
    return nearest(word, as_long, least=_NEAR_MISS)


MAX_STEP_LENGTH = 1_000  # with the placeholders filled in
PLACEHOLDER = re.compile(r"<([^<>]+)>")


class Sentence(NamedTuple):
    """A sentence is a step of a scenario, which is not the same as a step of the game."""

    keyword: Keyword
    text: str
    line: int
    written: str
    """This text still has its placeholders."""


@dataclass(frozen=True, slots=True)
class Scenario:
    id: str
    name: str
    """The rows of an outline share this name."""
    title: str
    tags: Tags
    sentences: tuple[Sentence, ...]
    place: Place
    language: Language
    is_whole: bool
    """This is false if a step with a mistake has been left out."""
    row: str | None = None


def row_name(language: Language, row: Mapping[str, str]) -> str | None:
    return _cell(language, row, "name-column")


def _rows_of(
    outline: Scenario, examples: Node, source: FeatureFile, mistakes: Mistakes
) -> Iterator[Scenario]:
    outline = replace(outline, tags=outline.tags.and_those_of(examples, source, mistakes))
    if not examples["tableBody"]:
        cause = f"the {examples['keyword']} have no rows below a row of headings"
        raise source.error(cause, examples)
    columns = source.cells(examples["tableHeader"])
    outline = _fillable(outline, columns, mistakes)
    _check_columns(outline, columns, source.place(examples["tableHeader"]), mistakes)
    for node in examples["tableBody"]:
        try:
            row = dict(zip(columns, source.cells(node), strict=True))
            yield _filled_in(outline, row, source.place(node))
        except InputError as error:
            mistakes.note(error.at(source.place(node)))


def _cell(language: Language, row: Mapping[str, str], column: str) -> str | None:
    """The English heading counts first, so that a placeholder may have the other as its name."""
    return next((row[word] for word in reversed(language.words(column)) if word in row), None)


def _fillable(scenario: Scenario, columns: list[str], mistakes: Mistakes) -> Scenario:
    """A step is left out if it has a placeholder that is no column."""

    def can_be_filled(text: str, line: int | None) -> bool:
        strays = [name for name in PLACEHOLDER.findall(text) if name not in columns]
        for name in strays:
            mistakes.note(unknown("placeholder", name, columns, Place(scenario.place.file, line)))
        return not strays

    can_be_filled(scenario.name, scenario.place.line)
    kept = tuple(each for each in scenario.sentences if can_be_filled(each.text, each.line))
    is_whole = scenario.is_whole and kept == scenario.sentences
    return replace(scenario, sentences=kept, is_whole=is_whole)


def _check_columns(outline: Scenario, columns: list[str], place: Place, mistakes: Mistakes) -> None:
    names, notes = outline.language.words("name-column"), outline.language.words("note-column")
    if set(names).isdisjoint(columns):
        cause = f"the rows need a column '{names[0]}', which gives each its id"
        raise InputError(cause, place)
    used = {name for each in outline.sentences for name in PLACEHOLDER.findall(each.text)}
    for column in columns:
        if columns.count(column) > 1:
            raise InputError(f"the column {quoted(column)} is there twice", place)
        if outline.is_whole and column not in (*used, *names, *notes):
            cause = f"no step uses the column {quoted(column)}; call remarks '{notes[0]}'"
            mistakes.note(InputError(cause, place))


def _filled_in(outline: Scenario, row: Mapping[str, str], place: Place) -> Scenario:
    def fill(text: str) -> str:
        filled = PLACEHOLDER.sub(lambda found: row.get(found[1], ""), text)
        if len(filled) > MAX_STEP_LENGTH:
            raise InputError(f"the row makes a step of over {MAX_STEP_LENGTH:,} characters")
        return filled

    if not (name := row_name(outline.language, row)):
        raise InputError("the row has no name, from which to make its id")
    title = fill(outline.name)
    if title == outline.name:
        title += f": {_cell(outline.language, row, 'note-column') or name}"
    return replace(
        outline,
        id=_checked_id(f"{outline.id}/{name}"),
        title=" ".join(title.split()),
        sentences=tuple(each._replace(text=fill(each.text)) for each in outline.sentences),
        place=place,
        row=name,
    )


MAX_CASES = 1_000  # in one file
MAX_STEPS = 100  # in one scenario, with its Backgrounds

_KEYWORDS = {"Context": Keyword.GIVEN, "Action": Keyword.WHEN, "Outcome": Keyword.THEN}


def scenarios_in(path: Path, encoding: str | None = None) -> list[Scenario]:
    with Mistakes() as mistakes:
        return unfolded(path, encoding, mistakes)


def unfolded(path: Path, encoding: str | None, mistakes: Mistakes) -> list[Scenario]:
    """A scenario with a mistake is among them if it can be, so that its steps get read too."""
    source = FeatureFile(read_text(path, encoding), str(path))
    scenarios: list[Scenario] = []
    by_id: dict[str, Scenario] = {}
    for scenario in _Unfolding(source, mistakes).block(source.feature(mistakes), Tags(), ()):
        if (first := by_id.setdefault(scenario.id, scenario)) is not scenario and scenario.tags.id:
            cause = f"the id '{scenario.id}' is already used on line {first.place.line}"
            mistakes.note(InputError(cause, scenario.place))
        if len(scenarios) == MAX_CASES:
            raise InputError(f"over the limit of {MAX_CASES:,} cases in a file", scenario.place)
        scenarios.append(scenario)
    return scenarios


class _Unfolding:
    def __init__(self, source: FeatureFile, mistakes: Mistakes) -> None:
        self.source, self.mistakes = source, mistakes
        self.name_lines: dict[str, int] = {}

    def note(self, cause: str, node: Node) -> None:
        self.mistakes.note(self.source.error(cause, node))

    def word(self, kind: str) -> str:
        return self.source.language.keyword(kind)

    def block(self, node: Node, tags: Tags, background: tuple[Sentence, ...]) -> Iterator[Scenario]:
        """A block is a Feature or a Rule."""
        tags = tags.and_those_of(node, self.source, self.mistakes)
        for child in node["children"]:
            with self.mistakes.noted():
                if "background" in child:
                    background += self.sentences(child["background"], only_givens=True)
                elif "rule" in child:
                    yield from self.block(child["rule"], tags, background)
                else:
                    yield from self.scenario(child["scenario"], tags, background)
        if all("background" in child for child in node["children"]):
            self.note(f"the {node['keyword']} holds no scenario", node)

    def sentences(self, node: Node, *, only_givens: bool = False) -> tuple[Sentence, ...]:
        """Steps that are out of order are left out."""
        if not node["steps"]:
            raise self.source.error(f"the {node['keyword']} has no steps", node)
        if (first := node["steps"][0])["keywordType"] not in _KEYWORDS:
            found, wanted = first["keyword"].strip(), self.source.language.given_when_or_then
            self.note(f"begin with {wanted}, not {quoted(found)}", first)
        given, last = self.word(Keyword.GIVEN), Keyword.GIVEN
        sentences = []
        for step in node["steps"]:
            self.refuse_an_argument(step)
            keyword = _KEYWORDS.get(step["keywordType"], last)
            if only_givens and keyword is not Keyword.GIVEN:
                cause = (
                    f"a {node['keyword']} holds only {given}s, and this is a {self.word(keyword)}"
                )
                self.note(cause, step)
            elif keyword is Keyword.GIVEN and last is not Keyword.GIVEN:
                self.note(f"a {given} cannot follow a {self.word(last)}", step)
            else:
                sentences.append(Sentence(keyword, step["text"], line_of(step), step["text"]))
                last = keyword
        return tuple(sentences)

    def refuse_an_argument(self, step: Node) -> None:
        if "docString" in step:
            self.note("no step takes a doc string", step["docString"])
        if "dataTable" in step:
            cause = f"no step takes a table; is '{self.word('examples')}:' missing above it?"
            self.note(cause, step["dataTable"])

    def scenario(
        self, node: Node, tags: Tags, background: tuple[Sentence, ...]
    ) -> Iterator[Scenario]:
        tags = tags.and_those_of(node, self.source, self.mistakes)
        self.check_name_and_tags(node, tags)
        own = self.sentences(node)
        if len(background + own) > MAX_STEPS:
            raise self.source.error(f"over the limit of {MAX_STEPS} steps in a scenario", node)
        is_whole = len(own) == len(node["steps"])
        if is_whole and not any(sentence.keyword is Keyword.THEN for sentence in own):
            self.note(f"the scenario checks nothing; add a {self.word(Keyword.THEN)}", node)
        scenario = Scenario(
            id=tags.id or "unnamed",
            name=node["name"],
            title=node["name"],
            tags=tags,
            sentences=background + own,
            place=self.source.place(node),
            language=self.source.language,
            is_whole=is_whole,
        )
        for examples in node["examples"]:
            with self.mistakes.noted():
                yield from _rows_of(scenario, examples, self.source, self.mistakes)
        if not node["examples"] and not any("dataTable" in step for step in node["steps"]):
            if node["keyword"] in self.source.language.keywords("scenarioOutline"):
                raise self.source.error(f"the outline has no {self.word('examples')}", node)
            yield _fillable(scenario, [], self.mistakes)

    def check_name_and_tags(self, node: Node, tags: Tags) -> None:
        if not node["name"]:
            self.note("the scenario has no name", node)
        elif (first := self.name_lines.setdefault(node["name"], line_of(node))) != line_of(node):
            self.note(f"the scenario on line {first} has the same name", node)
        if not tags.id:
            cause = "the scenario has no id; give it a tag with a slash, such as @mine/first-case"
            self.note(cause, node)
        if not tags.rules:
            cause = "the scenario names no rule; give it or its Rule a tag such as @must-beat"
            self.note(cause, node)
