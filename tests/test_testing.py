"""`check_engine`, the way in for an engine written in Python."""

import pytest

from hahn_ref.testing import check_engine
from tools.faulty import FAULTS, Engine


def test_a_sound_engine_is_ok():
    found = check_engine(Engine(), only="crow/*", options={"finish": "deal"})
    assert (found.ok, bool(found), found.verdict) == (True, True, "partial")
    assert found.as_json()["readings_covered"]["finish"] == ["deal"]


def test_a_faulty_engine_gets_the_report():
    found = check_engine(FAULTS["only-one-crows"].engine(), rules=["crow"], fail_fast=True)
    assert (bool(found), found.verdict) == (False, "not conformant")
    assert "Likeliest rule at fault: crow" in str(found)


def test_an_exception_is_that_cases_error():
    class Raising(Engine):
        def answer(self, request):
            return super().answer(request) if request["cmd"] == "hello" else {}["oops"]

    found = check_engine(Raising(), only="crow/*")
    assert {case["status"] for case in found.as_json()["cases"]} == {"error"}
    assert "KeyError: 'oops'" in str(found)


def test_states_that_share_a_list_get_a_hint():
    class Sharing(Engine):
        def answer(self, request):
            reply = super().answer(request)
            for state in reply.get("states", []):
                state["scores"] = reply["states"][-1]["scores"]
            return reply

    found = check_engine(Sharing(), only="generated/ranks/plain/7C-*")
    assert "Do the states share one list" in " ".join(str(found).split())


def test_a_bad_argument_is_a_value_error():
    with pytest.raises(ValueError, match="did you mean 'crow'"):
        check_engine(Engine(), rules=["crows"])
