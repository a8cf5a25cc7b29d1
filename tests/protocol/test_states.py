"""The schema and the manual list the fields of a state. Both must follow the one table."""

import json
import re
from pathlib import Path

import pytest

from hahn_ref.game import Phase
from hahn_ref.game.fields import FIELDS, OMITTABLE, STATE, Shape, omitted

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/protocol.md").read_text("utf-8")
DEFINITIONS = json.loads((ROOT / "hahn_ref/protocol/reply.schema.json").read_bytes())["$defs"]

IN_A_SCHEMA = {
    Shape.PHASE: list(Phase),
    Shape.SUIT: list("CDHS"),
    Shape.FLAG: "boolean",
    Shape.NUMBER: "integer",
    Shape.SEAT: "#/$defs/seat",
    Shape.SEATS: ["#/$defs/seat"],
    Shape.NUMBERS: ["integer"],
    Shape.CARDS: "#/$defs/cards",
    Shape.CARDS_IN_ORDER: "#/$defs/cards",
    Shape.HANDS: ["#/$defs/cards"],
}


def kind_of(schema):
    if "items" in schema:
        return [kind_of(schema["items"])]
    return schema.get("$ref") or schema.get("enum") or schema["type"]


@pytest.mark.parametrize("phase", Phase)
def test_the_reply_schema_has_each_field_in_its_phases_and_shape(phase):
    state = DEFINITIONS["state"]
    parts = [state] + [
        part["then"]
        for part in state["allOf"]
        if phase in part["if"]["properties"]["phase"]["enum"]
    ]
    described = {name: schema for part in parts for name, schema in part["properties"].items()}
    del described["refused"], described["view"]
    assert {name: kind_of(schema) for name, schema in described.items()} == {
        name: IN_A_SCHEMA[field.shape] for name, field in FIELDS[phase].items()
    }
    required = {name for part in parts for name in part.get("required", ())}
    assert required == set(FIELDS[phase]) - set(omitted(OMITTABLE, phase))


def test_the_manual_has_each_field_in_its_phases():
    table = MANUAL[MANUAL.index("| field | `deal` |") :].partition("\n\n")[0]
    heading, _, *rows = (
        [cell.strip(" `") for cell in line.split("|")[1:6]] for line in table.splitlines()
    )
    listed = [
        (name, tuple(phase for phase, mark in zip(heading[1:], marks, strict=True) if mark))
        for name, *marks in rows
    ]
    assert dict(listed) == {name: field.phases for name, field in STATE.items()}


def test_both_name_the_fields_that_an_engine_may_omit():
    assert DEFINITIONS["hello"]["properties"]["omits"]["items"]["enum"] == list(OMITTABLE)
    [row] = re.findall(r"^\| `omits` \|(.*)", MANUAL, re.MULTILINE)
    assert re.findall(r"`(\w+)`", row) == list(OMITTABLE)
