"""Options and house numbers, as the tutor's files hold them."""

from collections.abc import Mapping

from hahn_ref.game import HOUSE_NUMBERS, STANDARD, Options
from hahn_ref.script.scenario_reader import required_options
from hahn_ref.text.yaml_tree import Node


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
