import io
import json
from importlib.resources import files
from random import Random

import pytest
from jsonschema import Draft202012Validator

from hahn_ref.game import DECK, OPTION_VALUES, STANDARD
from hahn_ref.game.fields import FIELDS, Setup
from hahn_ref.protocol import reference
from hahn_ref.protocol.messages import HELLO, Hello, run_request, shuffle_request
from hahn_ref.protocol.reference import ReferenceEngine
from hahn_ref.script.case import steps_of
from hahn_ref.script.random_play import RandomPlay, Tendencies


def served(*lines):
    replies = io.BytesIO()
    reference.serve(ReferenceEngine(0), io.BytesIO(b"\n".join(lines)), replies)
    return [json.loads(line) for line in replies.getvalue().splitlines()]


def run(**changes):
    request = {"id": 7, "cmd": "run", "setup": {"players": 2, "dealer": 0}, "steps": []}
    return json.dumps({**request, **changes}).encode()


def validator(name):
    schema = json.loads(files("hahn_ref.protocol").joinpath(f"{name}.schema.json").read_text())
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def test_hello_offers_everything():
    [hello] = served(b'{"id":0,"cmd":"hello","protocol":1}')
    assert hello["options"] == {option: list(values) for option, values in OPTION_VALUES.items()}
    assert (hello["protocol"], hello["capabilities"]) == (1, ["reasons", "shuffle", "view"])


@pytest.mark.parametrize(
    ("line", "number", "cause"),
    [
        (b"{", None, "unreadable"),
        (b"[1]", None, "not an object"),
        (b"\xff\xfe", None, "unreadable"),
        (b"[" * 100_000, None, "nested too deeply"),
        (b'{"id":NaN}', None, "NaN"),
        (b'{"id":7}', 7, "'cmd' must be a string"),
        (b'{"id":7,"cmd":"dance"}', 7, "unknown cmd 'dance'"),
        (b'{"id":7,"cmd":"shuffle","players":2,"count":1000000000}', 7, "'count' must be from"),
        (run(setup={"players": True}), 7, "'players' must be a whole number"),
        (run(setup={"players": 2, "dealer": 2}), 7, "'dealer' must be a seat from 0 to 1"),
        (run(setup={"players": 2, "dealer": 0, "scores": [0, 1]}), 7, "each from 1"),
        (run(setup={"players": 2, "dealer": 0, "options": {"pass": "no"}}), 7, "card or deal"),
        (run(steps=[{"do": "play", "seat": 5, "card": "AH"}]), 7, "'seat' must be a seat"),
        (run(steps=[{"do": "play", "seat": 0}]), 7, "'card' must be a string"),
        (run(steps=[{"do": "fold"}]), 7, "unknown step 'fold'"),
        (run(view=2), 7, "'view' must be a seat"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_request_gets_an_error_and_the_next_is_served(line, number, cause):
    error, after = served(line, run())
    assert (error["id"], cause in error["error"]) == (number, True)
    assert after["states"][0]["scores"] == [25, 25]


def test_a_line_over_the_limit_is_skipped_whole(monkeypatch):
    monkeypatch.setattr(reference, "MAX_LINE_BYTES", 200)
    error, after = served(b" " * 1000 + run(), run())
    assert "over the limit" in error["error"]
    assert "states" in after


def test_blank_lines_and_unknown_fields_are_ignored():
    [reply] = served(b"", b"\xef\xbb\xbf" + run(colour="red") + b"\r", b" ")
    assert reply["id"] == 7
    assert len(reply["states"]) == 1


def test_a_forbidden_table_gets_no_states():
    assert served(run(setup={"players": 6, "dealer": 0})) == [{"id": 7, "refused": "players"}]


def test_a_seed_fixes_the_shuffle():
    one, other = (ReferenceEngine(3).answer(shuffle_request(4, 2)) for _ in range(2))
    assert one == other
    assert sorted(one["decks"][0]) == sorted(DECK) != one["decks"][0] != one["decks"][1]


def test_all_messages_fit_their_schemas_and_states_have_just_their_fields():
    setup, reading = Setup(3, 1, 10, (2, 3, 2), (0, 1, 2)), STANDARD.changed({"finish": "deal"})
    play = RandomPlay(setup.start(reading), Random(1), Tendencies(0.3, 0.3, 0.3))
    play.deals(3)
    whole_match = run_request(setup, reading, steps_of(play.script), Hello(""), view=0)
    for request in (
        HELLO,
        whole_match,
        run_request(Setup(6), reading, [], Hello("")),
        shuffle_request(2, 2),
    ):
        validator("request").validate({"id": 1, **request})
        [reply] = served(json.dumps({"id": 1, **request}).encode())
        validator("reply").validate(reply)
    states = ReferenceEngine().answer(whole_match)["states"]
    assert {state["phase"] for state in states} == set(FIELDS)
    assert all(set(state) - {"view", "refused"} == set(FIELDS[state["phase"]]) for state in states)


@pytest.mark.parametrize(
    "reply",
    [
        {"id": 1},
        {"id": 1, "protocol": 1},
        {"id": 1, "states": [{"phase": "deal", "scores": [25, 25]}]},
        {"id": 1, "states": [{"phase": "over", "scores": [0, 2], "winner": 0, "roosters": 1}]},
    ],
)
def test_the_schema_refuses_a_bad_reply(reply):
    assert not validator("reply").is_valid(reply)
