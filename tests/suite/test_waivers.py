"""An engine that drops a rule on purpose is judged on all the others."""

import pytest

from hahn_ref.testing import check_engine
from tools.faulty import FAULTS, Engine
from tools.faulty.table import Table

SOME = ["must-*", "follow-suit/*", "ace-lead/*", "pass-limit/*", "stock-limit/*", "crow/*"]


def without(*rules, table=Table):
    class Lax(table):
        def narrowings(self, hand):
            return [(rule, cards) for rule, cards in super().narrowings(hand) if rule not in rules]

    return Lax


class NoPassLimit(Table):
    def has_pass_left(self, seat):
        return True


class NoStockLimit(Table):
    def max_exchange(self):
        return 5


def statuses(found):
    return {case["id"]: case["status"] for case in found.as_json()["cases"]}


@pytest.mark.parametrize("omits", [(), ("legal", "may_pass", "max_exchange")])
@pytest.mark.parametrize(
    ("rule", "table"),
    [
        ("must-beat", without("must-beat")),
        ("ace-lead", without("ace-lead")),
        ("pass-limit", NoPassLimit),
        ("stock-limit", NoStockLimit),
    ],
)
def test_a_waived_rule_costs_no_failure(rule, table, omits):
    engine = Engine(table, omits=omits)
    assert check_engine(engine, only=f"{rule}/*").as_json()["suspects"][0] == rule
    found = check_engine(engine, only=f"{rule}/*", waive=[rule])
    left_out = [case for case in found.as_json()["cases"] if case["status"] != "passed"]
    assert {case["message"] for case in left_out} <= {f"it turns on {rule}, which is waived"}
    assert found.as_json()["counts"]["passed"]
    assert found.verdict == "partial"
    assert f"{rule} is waived" in " ".join(str(found).split())


def test_another_mistake_in_the_same_case_is_still_found():
    engine = Engine(without("must-beat", "follow-suit"))
    report = check_engine(engine, only=SOME, waive=["must-beat"]).as_json()
    assert report["suspects"] == ["follow-suit"]
    assert report["waived"] == ["must-beat"]
    reruns = [case["rerun"] for case in report["cases"] if case["status"] == "failed"]
    assert all("waive=['must-beat']" in rerun for rerun in reruns)


def test_a_written_case_with_nothing_left_to_compare_does_not_apply():
    engine = FAULTS["only-one-crows"].engine()
    failing = statuses(check_engine(engine, only="crow/*"))
    waived = statuses(check_engine(engine, only="crow/*", waive="crow"))
    changed = {waived[case] for case, status in failing.items() if status == "failed"}
    assert "not applicable" in changed
    assert "failed" not in waived.values()
    assert all(waived[case] == status for case, status in failing.items() if status != "failed")


def test_a_waived_check_is_not_run():
    found = check_engine(Engine(), only=["check/shuffle", "crow/*"], waive="shuffle")
    assert statuses(found)["check/shuffle"] == "not applicable"
    assert found.as_json()["unchecked_rules"] == []


def test_an_unknown_rule_is_one_clear_error():
    with pytest.raises(ValueError, match=r"unknown rule 'must-bet'.*must-beat"):
        check_engine(Engine(), waive=["must-bet"])
