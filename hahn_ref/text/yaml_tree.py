"""YAML as a tree of text in which every value knows its line.

It is built from the parser's events. PyYAML's own loaders would turn `no` into False and `010`
into 8, let a repeated key win silently, forget line numbers, and crash or hang on deep nesting
and alias bombs.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

import yaml

from hahn_ref.text.errors import InputError, Place, unknown
from hahn_ref.text.files import read_text
from hahn_ref.text.safe import quoted

MAX_DEPTH = 20
MAX_VALUES = 200_000  # in one document, with an alias counted as all that it stands for

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_Value: TypeAlias = "str | list[Node] | dict[str, Node]"


@dataclass(frozen=True, slots=True)
class Node:
    """A value of a YAML file. Each way to read it raises an `InputError` if it is not that."""

    value: _Value
    place: Place
    name: str = "the document"  # what to call it in an error

    def error(self, cause: str) -> InputError:
        return InputError(cause, self.place)

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self._not_a("a single value")
        return self.value

    def number(self, least: int | None = None, most: int | None = None) -> int:
        if not re.fullmatch(r"[+-]?[0-9]{1,15}", self.text().strip()):
            raise self._not_a("a whole number of at most 15 digits")
        number = int(self.text())
        if (least is not None and number < least) or (most is not None and number > most):
            bounds = [f"from {least}"] * (least is not None) + [f"to {most}"] * (most is not None)
            raise self._not_a(f"a number {' '.join(bounds)}")
        return number

    def flag(self) -> bool:
        word = self.text().lower()
        if word not in ("true", "yes", "false", "no"):
            raise self._not_a("true or false")
        return word in ("true", "yes")

    def choice(self, kind: str, choices: Collection[str]) -> str:
        if self.text() not in choices:
            raise unknown(kind, self.text(), choices, self.place)
        return self.text()

    def items(self) -> list["Node"]:
        if not isinstance(self.value, list):
            raise self._not_a("a list")
        return self.value

    def entries(self) -> dict[str, "Node"]:
        if not isinstance(self.value, dict):
            raise self._not_a("a mapping of keys to values")
        return self.value

    def fields(
        self, required: Collection[str] = (), optional: Collection[str] = (), kind: str = "key"
    ) -> dict[str, "Node"]:
        """A mapping with all the required keys, and no others but the optional ones."""
        entries = self.entries()
        for key, node in entries.items():
            if key not in required and key not in optional:
                raise unknown(kind, key, [*required, *optional], node.place)
        for key in required:
            if key not in entries:
                raise self.error(f"{self.name} lacks the {kind} '{key}'")
        return entries

    def _not_a(self, wanted: str) -> InputError:
        if isinstance(self.value, str):
            found = quoted(self.value) if self.value else "empty"
        else:
            found = "a list" if isinstance(self.value, list) else "a mapping"
        return self.error(f"{self.name} must be {wanted}, but is {found}")


def read_documents(path: Path) -> list[Node]:
    return parse_documents(read_text(path), str(path))


def parse_documents(text: str, file: str) -> list[Node]:
    """The documents that are not empty."""
    try:
        events = yaml.parse(text, Loader=_Loader)
        documents = [
            _Document(events, file).root()
            for event in events
            if isinstance(event, yaml.DocumentStartEvent)
        ]
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, file) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(0, text.find(chr(error.character)))) + 1
        cause = f"the character U+{error.character:04X} is not allowed in YAML"
        raise InputError(cause, Place(file, line)) from None
    except ValueError as error:  # an escape that is no character, such as "\UFFFFFFFF"
        if isinstance(error, InputError):
            raise
        raise InputError(f"not valid YAML: {error}", Place(file)) from None
    return [document for document in documents if document.value != ""]


def _syntax_error(error: yaml.MarkedYAMLError, text: str, file: str) -> InputError:
    line = error.problem_mark.line if error.problem_mark else 0
    cause = f"not valid YAML: {error.problem}"
    if error.context and error.context_mark and error.context_mark.line != line:
        cause += f" ({error.context} from line {error.context_mark.line + 1})"
    if re.match(r" *\t", "".join(text.split("\n")[line : line + 1])):
        cause += "; indent with spaces, not tabs"
    elif "mapping values are not allowed" in cause:
        cause += "; check the indentation, and put a text that holds ': ' in quotes"
    return InputError(cause, Place(file, line + 1))


class _Document:
    def __init__(self, events: Iterator[yaml.Event], file: str) -> None:
        self._events = events
        self._file = file
        self._anchors: dict[str, tuple[_Value, int]] = {}
        self._size = 0

    def root(self) -> Node:
        return self._node(next(self._events), "the document", depth=0)

    def _node(self, event: yaml.Event, name: str, depth: int, place: Place | None = None) -> Node:
        place = place or Place(self._file, event.start_mark.line + 1 if event.start_mark else None)
        if depth > MAX_DEPTH:
            raise InputError(f"nested deeper than the limit of {MAX_DEPTH} levels", place)
        size_before = self._size
        self._size += 1
        value = self._value(event, name, depth, place)
        if self._size > MAX_VALUES:
            raise InputError(f"over the limit of {MAX_VALUES:,} values, aliases written out", place)
        if not isinstance(event, yaml.AliasEvent) and (anchor := getattr(event, "anchor", None)):
            self._anchors[anchor] = value, self._size - size_before
        return Node(value, place, name)

    def _value(self, event: yaml.Event, name: str, depth: int, place: Place) -> _Value:
        if isinstance(event, yaml.ScalarEvent):
            return str(event.value)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise unknown("alias", str(event.anchor), self._anchors, place)
            value, size = self._anchors[event.anchor]
            self._size += size
            return value
        if isinstance(event, yaml.SequenceStartEvent):
            return [self._node(item, f"an item of {name}", depth + 1) for item in self._until_end()]
        entries: dict[str, Node] = {}
        for key_event in self._until_end():
            key = self._node(key_event, "a key", depth + 1)
            if key.text() in entries:
                first = entries[key.text()].place.line
                raise key.error(f"the key {quoted(key.text())} is already on line {first}")
            value_event = next(self._events)
            entries[key.text()] = self._node(value_event, quoted(key.text()), depth + 1, key.place)
        return entries

    def _until_end(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event
