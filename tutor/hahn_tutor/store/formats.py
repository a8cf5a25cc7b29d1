"""What the formats of the tutor's files have in common."""

from collections.abc import Collection, Mapping

import yaml

from hahn_ref.game import HOUSE_NUMBERS, STANDARD, Options
from hahn_ref.script.scenario_reader import required_options
from hahn_ref.text.errors import InputError, Place
from hahn_ref.text.yaml_tree import Node, parse_documents
from hahn_ref.words import Phrase


def yaml_text(content: Mapping[str, object]) -> str:
    return yaml.safe_dump(content, sort_keys=False, default_flow_style=None, allow_unicode=True)


def versioned(
    text: str, file: str, newest: int, keys: Collection[str], optional: Collection[str] = ()
) -> dict[str, Node]:
    return document(text, file, newest).fields(("format", *keys), optional)


def document(text: str, file: str, newest: int) -> Node:
    """The file must have one YAML document, in a format that this release knows."""
    documents = parse_documents(text, file)
    if len(documents) != 1:
        reason = Phrase("error.several-documents" if documents else "error.empty")
        raise InputError(reason, Place(file))
    documents[0].check_format(newest)
    return documents[0]


def reading_entries(reading: Options) -> dict[str, object]:
    return {"options": reading.as_dict(), "house": reading.house}


def reading_in(keys: Mapping[str, Node]) -> Options:
    """Whatever is left out is standard."""
    options = required_options(keys["options"]) if "options" in keys else {}
    house = keys["house"].fields(optional=HOUSE_NUMBERS) if "house" in keys else {}
    numbers = {name: house_number(name, node) for name, node in house.items()}
    return STANDARD.changed({**options, **numbers})


def house_number(name: str, node: Node) -> int:
    return node.number(min(HOUSE_NUMBERS[name]), max(HOUSE_NUMBERS[name]))
