"""The trace, from each item of the source to its rules and cases, and back."""

import json
import re
from pathlib import Path

import pytest

from hahn_ref.game import Rule
from hahn_ref.protocol.reference import ReferenceEngine
from hahn_ref.rulebook import outline
from hahn_ref.suite.checks import CHECKS
from hahn_ref.suite.provenance import cases_of, items_of, rules_of
from hahn_ref.suite.sources import written_entries
from hahn_ref.testing import check_engine
from hahn_ref.words.catalogue import topic

SCHEMA = Path(__file__).parents[2] / "hahn_ref/suite/scenario.schema.json"
SCENARIOS = [entry for entry in written_entries() if entry.place.file.endswith(".feature")]


@pytest.mark.parametrize("item", outline.source_items())
def test_every_item_has_a_rule_and_a_scenario_in_the_features(item):
    assert rules_of(item)
    assert any(entry in SCENARIOS for entry in cases_of(item))


def test_every_rule_has_a_scenario_and_has_items_just_if_it_has_a_statement():
    assert {entry.rules[0] for entry in SCENARIOS} == set(Rule)
    assert [rule for rule in Rule if bool(items_of(rule)) != outline.is_stated(rule)] == []


def test_every_written_case_says_where_it_comes_from():
    assert [entry.id for entry in written_entries() if not entry.source] == []


def test_a_case_names_only_items_of_its_rules():
    stated_by = {rule: items_of(rule) for rule in Rule}
    for entry in written_entries():
        items = {item for rule in entry.rules for item in stated_by[rule]}
        assert set(entry.source) <= {*items, outline.RULING}, entry.id


def test_what_turns_on_an_option_or_on_a_rule_of_ours_is_tagged_as_our_ruling():
    for entry in written_entries():
        if getattr(entry, "requires", None) or not outline.is_stated(entry.rules[0]):
            assert outline.RULING in entry.source, entry.id


def test_the_rulebook_cites_only_items_that_exist():
    texts = " ".join(text for name in ("options", "notes") for text in topic("en", name).values())
    assert set(re.findall(r"\b[HS]\d+\b", texts)) <= set(outline.source_items())


def test_the_schema_offers_every_item():
    schema = json.loads(SCHEMA.read_text("utf-8"))
    assert schema["definitions"]["source"]["enum"] == outline.sources()


def test_a_check_has_the_same_title_in_its_scenario():
    titles = {check.id: check.title for check in CHECKS}
    stated = {entry.id: entry.title for entry in SCENARIOS if entry.id in titles}
    assert len(stated) == 4
    assert stated.items() <= titles.items()


def test_an_item_is_shown_with_its_words_our_reading_its_rules_and_its_cases(hahn):
    status, out, _ = hahn("rules", "s13")
    assert status == 0
    for part in ("ältere Werte", "Our reading: Go higher", "must-trump (source: S13", "not duck"):
        assert part in out
    assert "highest-trump/" not in out


def test_an_item_selects_its_cases(hahn):
    status, out, _ = hahn("check", "--rule", "S20", "--json", "-")
    results = [(case["id"], case["status"]) for case in json.loads(out)["cases"]]
    assert (status, results) == (0, [("payment/ten-points-at-ten", "passed")])


class DealerByFavour(ReferenceEngine):
    def answer(self, request):
        reply = super().answer(request)
        return {**reply, "dealers": [0] * request["count"]} if "dealers" in reply else reply


def test_the_scenario_of_the_lot_really_runs():
    path = cases_of("S1")[0].place.file
    report = check_engine(DealerByFavour(), paths=[path], rules=["S1"]).as_json()
    failed = [case["id"] for case in report["cases"] if case["status"] != "passed"]
    assert failed == ["check/first-dealer"]
