"""The protocol's schemas list the options and their values as the game has them."""

import json
from pathlib import Path

from hahn_ref.game import OPTION_VALUES

FOLDER = Path(__file__).parents[2] / "hahn_ref/protocol"


def options_in(file, definition):
    schema = json.loads((FOLDER / file).read_bytes())
    return schema["$defs"][definition]["properties"]["options"]["properties"]


def test_a_request_has_one_value_of_each():
    listed = options_in("request.schema.json", "setup")
    assert {option: tuple(value["enum"]) for option, value in listed.items()} == OPTION_VALUES


def test_a_hello_has_some_values_of_each():
    listed = options_in("reply.schema.json", "hello")
    assert {option: tuple(it["items"]["enum"]) for option, it in listed.items()} == OPTION_VALUES
