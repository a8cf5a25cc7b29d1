"""YAML is read as a tree of text in which every value knows its line.

It is built from the parser's events. PyYAML's own loaders would turn `no` into False and `010`
into 8, let a repeated key win silently, forget line numbers, and crash or hang on deep nesting
and alias bombs.
"""

import re
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import NamedTuple, TypeAlias

import yaml

from hahn_ref.text.errors import InputError, Place, nearest, unknown
from hahn_ref.text.files import read_text
from hahn_ref.text.safe import quoted
from hahn_ref.words import Phrase

MAX_DEPTH = 20
MAX_VALUES = 200_000  # in one document
MAX_ALIASED = 200_000  # characters that a file's aliases stand for, with one more for each value

_TOO_DEEP = f"nested deeper than the limit of {MAX_DEPTH} levels"
_DOCUMENT = Phrase("error.document")
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_Value: TypeAlias = "str | list[Node] | dict[str, Node]"


class Node(NamedTuple):
    """A node is a value of a YAML file. Reading it as what it is not raises an `InputError`."""

    value: _Value
    place: Place
    name: Phrase | str = _DOCUMENT  # what to call it in an error

    def error(self, reason: Phrase | str) -> InputError:
        return InputError(reason, self.place)

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self._must_be("single")
        return self.value

    def number(self, least: int | None = None, most: int | None = None) -> int:
        if not re.fullmatch(r"[+-]?[0-9]{1,15}", self.text().strip()):
            raise self._must_be("number")
        number = int(self.text())
        if (least is not None and number < least) or (most is not None and number > most):
            raise self._must_be("from" if most is None else "between", least=least, most=most)
        return number

    def flag(self) -> bool:
        word = self.text().lower()
        if word not in ("true", "yes", "false", "no"):
            raise self._must_be("flag")
        return word in ("true", "yes")

    def choice(self, kind: str, choices: Collection[str], **values: object) -> str:
        if self.text() not in choices:
            raise unknown(kind, self.text(), choices, self.place, **values)
        return self.text()

    def parsed(self, parse: Callable[[str], str]) -> str:
        try:
            return parse(self.text())
        except InputError as error:
            raise error.at(self.place) from None

    def items(self) -> list["Node"]:
        if not isinstance(self.value, list):
            raise self._must_be("list")
        return self.value

    def entries(self) -> dict[str, "Node"]:
        if not isinstance(self.value, dict):
            raise self._must_be("mapping")
        return self.value

    def fields(
        self, required: Collection[str] = (), optional: Collection[str] = (), kind: str = "key"
    ) -> dict[str, "Node"]:
        """The mapping must have all the required keys, and no others but the optional ones."""
        entries = self.entries()
        for key, node in entries.items():
            if key not in required and key not in optional:
                raise _unknown_key(kind, key, node, [*required, *optional])
        for key in required:
            if key not in entries:
                raise self.error(Phrase("error.no-key", name=self.name, word=key))
        return entries

    def check_format(self, newest: int) -> None:
        """This check comes first, since a newer format may have keys that are unknown here."""
        if (version := self.entries().get("format")) and version.number(1) > newest:
            raise version.error(Phrase("error.newer", number=version.number()))

    def _must_be(self, wanted: str, **bounds: int | None) -> InputError:
        found: Phrase | str
        if isinstance(self.value, str):
            found = quoted(self.value) if self.value else Phrase("error.found.empty")
        else:
            found = Phrase(f"error.found.{'list' if isinstance(self.value, list) else 'mapping'}")
        return self.error(Phrase(f"error.must-be.{wanted}", name=self.name, found=found, **bounds))


def _unknown_key(kind: str, key: str, node: Node, keys: list[str]) -> InputError:
    if node.value == "" and not nearest(key.partition(":")[0], keys):
        hint = "if it goes on from the value before it, put that list in [ ]"
    elif node.value == "" and ":" in key:
        hint = "put a space after the colon"
    else:
        return unknown(kind, key, keys, node.place)
    return node.error(f"unknown {kind} {quoted(key)}, without a value; {hint}")


def read_documents(path: Path) -> list[Node]:
    """The file must be one of Hahn's own."""
    return parse_documents(read_text(path, "utf-8"), str(path))


def parse_documents(text: str, file: str) -> list[Node]:
    """Empty documents are left out."""
    try:
        documents = list(_Builder(yaml.parse(text, Loader=_Loader), file).documents())
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, file) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(0, text.find(chr(error.character)))) + 1
        cause = f"the character U+{error.character:04X} is not allowed in YAML"
        raise InputError(cause, Place(file, line)) from None
    except InputError:
        raise
    except (ValueError, OverflowError) as error:  # an escape that is no character: "\UFFFFFFFF"
        raise InputError(Phrase("error.yaml", why=error), Place(file)) from None
    return [document for document in documents if document.value != ""]


def _syntax_error(error: yaml.MarkedYAMLError, text: str, file: str) -> InputError:
    line = error.problem_mark.line if error.problem_mark else 0
    why, place = str(error.problem), Place(file, line + 1)
    if "nesting depth" in why:  # libyaml reads ahead, and can meet its own far higher limit first
        return InputError(_TOO_DEEP, place)
    if error.context and error.context_mark and error.context_mark.line != line:
        why += f" ({error.context} from line {error.context_mark.line + 1})"
    source = "".join(text.split("\n")[line : line + 1])
    if re.match(r" *\t", source):
        why += "; indent with spaces, not tabs"
    elif source.startswith("```"):
        why += "; remove the ``` lines, which are Markdown's"
    elif "mapping values are not allowed" in why:
        why += "; check the indentation, and put a text that holds ': ' in quotes"
    return InputError(Phrase("error.yaml", why=why), place)


class _Builder:
    def __init__(self, events: Iterator[yaml.Event], file: str) -> None:
        self._events = events
        self._file = file
        self._anchors: dict[str, tuple[_Value, int]] = {}
        self._values = 0  # in this document
        self._size = 0  # of the file so far, were its aliases written out
        self._aliased = 0  # the aliases' share of that

    def documents(self) -> Iterator[Node]:
        for event in self._events:
            if isinstance(event, yaml.DocumentStartEvent):
                self._anchors, self._values = {}, 0
                yield self._node(next(self._events), _DOCUMENT, depth=0)

    def _node(
        self, event: yaml.Event, name: Phrase | str, depth: int, place: Place | None = None
    ) -> Node:
        place = place or Place(self._file, event.start_mark.line + 1 if event.start_mark else None)
        if depth > MAX_DEPTH:
            raise InputError(_TOO_DEEP, place)
        self._values += 1
        if self._values > MAX_VALUES:
            raise InputError(f"the document is over the limit of {MAX_VALUES:,} values", place)
        if isinstance(event, yaml.AliasEvent):
            return Node(self._alias(str(event.anchor), place), place, name)
        size_before = self._size
        value = self._value(event, name, depth)
        self._size += 1 + (len(value) if isinstance(value, str) else 0)
        if anchor := getattr(event, "anchor", None):
            self._anchors[anchor] = value, self._size - size_before
        return Node(value, place, name)

    def _alias(self, anchor: str, place: Place) -> _Value:
        if anchor not in self._anchors:
            raise unknown("alias", anchor, self._anchors, place)
        value, size = self._anchors[anchor]
        self._size += size
        self._aliased += size
        if self._aliased > MAX_ALIASED:
            cause = f"the aliases stand for more than the limit of {MAX_ALIASED:,} characters"
            raise InputError(cause, place)
        return value

    def _value(self, event: yaml.Event, name: Phrase | str, depth: int) -> _Value:
        if isinstance(event, yaml.ScalarEvent):
            return str(event.value)
        if isinstance(event, yaml.SequenceStartEvent):
            item_name = Phrase("error.item", name=name)
            return [self._node(item, item_name, depth + 1) for item in self._until_end()]
        entries: dict[str, Node] = {}
        for key_event in self._until_end():
            key_node = self._node(key_event, "a key", depth + 1)
            key = key_node.text()
            if key in entries:
                cause = f"the key {quoted(key)} is already on line {entries[key].place.line}"
                if depth == 0 and key == next(iter(entries)):
                    cause += "; put a line of --- between documents"
                raise key_node.error(cause)
            entries[key] = self._node(next(self._events), quoted(key), depth + 1, key_node.place)
        return entries

    def _until_end(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event
