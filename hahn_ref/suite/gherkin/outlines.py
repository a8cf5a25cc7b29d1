"""A scenario as it is written, and as each row of its Examples fills it in."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from hahn_ref.suite.gherkin.language import Keyword, Language
from hahn_ref.suite.gherkin.syntax import Node, Source
from hahn_ref.suite.gherkin.tags import Tags, checked_id
from hahn_ref.text.errors import InputError, Place, unknown
from hahn_ref.text.mistakes import Mistakes
from hahn_ref.text.safe import quoted

MAX_STEP_LENGTH = 1_000  # with the placeholders filled in
PLACEHOLDER = re.compile(r"<([^<>]+)>")


class Sentence(NamedTuple):
    """A step of a scenario, which is not the same as a step of the game."""

    keyword: Keyword
    text: str
    line: int
    written: str
    """With its placeholders."""


@dataclass(frozen=True, slots=True)
class Scenario:
    id: str
    name: str
    """As written: the rows of an outline share it."""
    title: str
    tags: Tags
    sentences: tuple[Sentence, ...]
    place: Place
    language: Language
    is_whole: bool
    """If not, a step with a mistake has been left out."""
    row: str | None = None


def row_name(language: Language, row: Mapping[str, str]) -> str | None:
    return _cell(language, row, "name-column")


def without_rows(scenario: Scenario, mistakes: Mistakes) -> Scenario:
    return _fillable(scenario, [], mistakes)


def rows_of(
    outline: Scenario, examples: Node, source: Source, mistakes: Mistakes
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
    """Less the steps with a placeholder that is no column."""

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
        id=checked_id(f"{outline.id}/{name}"),
        title=" ".join(title.split()),
        sentences=tuple(each._replace(text=fill(each.text)) for each in outline.sentences),
        place=place,
        row=name,
    )
