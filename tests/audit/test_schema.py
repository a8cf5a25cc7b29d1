import json
from importlib.resources import files

import pytest
from jsonschema import Draft202012Validator

from hahn_ref.game import HOUSE_NUMBERS, OPTION_VALUES
from hahn_ref.game.fields import STATE
from tests.audit.logs import Style, play, played, start

SCHEMA = json.loads(files("hahn_ref.audit").joinpath("log.schema.json").read_bytes())
VALIDATOR = Draft202012Validator(SCHEMA)


def test_it_lists_what_the_game_has():
    VALIDATOR.check_schema(SCHEMA)
    setup = SCHEMA["$defs"]["start"]["properties"]
    options, house = (setup[key]["properties"] for key in ("options", "house"))
    assert {name: tuple(filter(None, it["enum"])) for name, it in options.items()} == OPTION_VALUES
    assert {n: range(it["minimum"], it["maximum"] + 1) for n, it in house.items()} == HOUSE_NUMBERS
    assert SCHEMA["$defs"]["state"]["properties"].keys() == STATE.keys()


@pytest.mark.parametrize("form", ["deck", "hands"])
def test_it_takes_what_an_engine_logs(form):
    for event in played(2, 5, Style(form), deals=1, short_stock="reshuffle"):
        VALIDATOR.validate(event)


@pytest.mark.parametrize(
    "event",
    [
        {"do": "shuffle"},
        {"do": "deal", "hands": []},
        {"do": "play", "seat": 0},
        play("0", "9S"),
        play(0, "9S", state={"scores": 25}),
        start(options={"pass": "never"}),
    ],
    ids=str,
)
def test_it_refuses_a_malformed_event(event):
    assert not VALIDATOR.is_valid(event)
