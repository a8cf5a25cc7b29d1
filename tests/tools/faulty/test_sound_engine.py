"""The sound engine agrees with the reference, and is what it declares."""

import io
import json

import pytest

from hahn_ref.protocol.reference import ReferenceEngine
from tools.faulty import Engine
from tools.faulty.__main__ import main
from tools.faulty.random_play import random_run
from tools.faulty.showing import differ
from tools.faulty.sound.cards import DECK

DEAL = {"do": "deal", "deck": list(DECK)}
PASS = {"do": "pass", "seat": 0}


def run(*steps, players=2, **options):
    setup = {"players": players, "dealer": players - 1, "stake": 1, "options": options}
    return {"id": 1, "cmd": "run", "setup": setup, "steps": list(steps)}


def disagreements(seeds):
    ours, reference = Engine(), ReferenceEngine()
    return [
        seed
        for seed in seeds
        if differ(ours.answer(random_run(seed)), reference.answer(random_run(seed)))
    ]


def test_it_agrees_with_the_reference_in_random_play():
    assert disagreements(range(150)) == []


def test_it_plays_its_usual_value_when_none_is_asked_for():
    engine = Engine(options={"pass": ["deal", "card"]})
    assert engine.answer(run(DEAL, PASS))["states"][-1]["scores"] == [25, 20]


def test_it_can_play_another_reading_than_it_declares():
    engine = Engine(options={}, plays={"pass": "deal"})
    assert engine.answer({"id": 0, "cmd": "hello"})["options"] == {}
    assert engine.answer(run(DEAL, PASS, **{"pass": "card"}))["states"][-1]["scores"] == [25, 20]


def test_it_gives_no_more_than_it_declares():
    state = Engine(capabilities=[], omits=["may_pass"]).answer(run(DEAL, PASS))["states"][-1]
    assert state["refused"] is True
    assert "may_pass" not in state


@pytest.mark.parametrize(
    "asked",
    [
        run(finish="deal"),
        run(players=3),
        run() | {"view": 0},
        run({"do": "pass", "seat": 2}),
        run({"do": "knock"}),
        {"id": 1, "cmd": "shuffle", "players": 2, "count": 1},
        {"id": 1, "cmd": "run"},
    ],
)
def test_what_is_malformed_or_was_not_declared_is_an_error(asked):
    reply = Engine(options={}, capabilities=[], players=[2]).answer(asked)
    assert reply.keys() == {"id", "error"}


def test_its_shuffle_is_seeded():
    request = {"id": 1, "cmd": "shuffle", "players": 3, "count": 30}
    reply = Engine().answer(request)
    assert reply == Engine().answer(request) != Engine(seed=1).answer(request)
    assert [sorted(deck) for deck in reply["decks"]] == [sorted(DECK)] * 30
    assert set(reply["dealers"]) == {0, 1, 2}


def test_a_fault_is_served_on_standard_input_and_output(monkeypatch, capsys):
    lines = ['{"id":0,"cmd":"hello"}', "junk", json.dumps(run(players=5))]
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(lines)))
    main(["refuses-five", "--options", "pass=deal,card", "--capabilities"])
    hello, junk, five = map(json.loads, capsys.readouterr().out.splitlines())
    assert (hello["options"], hello["capabilities"]) == ({"pass": ["deal", "card"]}, [])
    assert junk["id"] is None
    assert five == {"id": 1, "refused": True}
