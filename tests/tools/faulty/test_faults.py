"""The faults cover every kind and rule, each can show, and narrowing confines them."""

import inspect

import pytest

from hahn_ref.game import Rule
from hahn_ref.judge.results import Slip
from tools.faulty import FAULTS, Engine, Kind, fault_named, narrowed_faults, witness
from tools.faulty.engine import OPTIONS
from tools.faulty.narrowing import CONDITIONS
from tools.faulty.random_play import random_run
from tools.faulty.showing import differ, may_show

RULES = {rule.value for rule in Rule}


def test_every_kind_of_mistake_is_made():
    assert {fault.kind for fault in FAULTS.values()} == set(Kind)


def test_every_rule_is_broken():
    assert {fault.rule for fault in FAULTS.values()} == RULES


def test_every_fault_is_described_in_known_terms():
    for fault in FAULTS.values():
        assert inspect.getdoc(fault.table), fault.name
        assert set(fault.also) <= {*RULES, *Slip} - {fault.rule}, fault.name
        assert all(value in OPTIONS[option] for option, value in fault.requires.items())


def test_every_fault_can_show():
    assert [name for name, fault in FAULTS.items() if not witness(fault)] == []


def test_a_narrowed_fault_errs_only_where_its_conditions_hold():
    fault = fault_named("need-not-trump@trump-S@trick-2")
    request = witness(fault)
    replies = (engine.answer(request)["states"] for engine in (Engine(), fault.engine()))
    sound, faulty = next(pair for pair in zip(*replies, strict=True) if pair[0] != pair[1])
    assert (sound["trump"], sum(sound["tricks"])) == ("S", 1)
    assert set(sound["legal"]) < set(faulty["legal"])


@pytest.mark.parametrize(
    "name", ["beats-the-lead@place-2", "need-not-trump@seat-4@players-3", "only-one-crows@trick-1"]
)
def test_a_vacuous_fault_has_no_witness(name):
    assert witness(fault_named(name), matches=20) is None


@pytest.mark.parametrize("broad", ["last-trump-lingers", "refused-card-counts-as-acting"])
def test_no_match_that_shows_a_fault_is_ruled_out_unplayed(broad):
    shown = [
        (fault, seed)
        for fault in narrowed_faults(1, [FAULTS[broad]])
        for seed in range(3)
        if differ(fault.engine().answer(random_run(seed)), Engine().answer(random_run(seed)))
    ]
    assert shown
    assert all(may_show(fault, seed) for fault, seed in shown)


def test_narrowed_faults_are_named_for_their_conditions():
    broad = [FAULTS["beats-the-lead"]]
    assert len(list(narrowed_faults(1, broad))) == len(CONDITIONS)
    names = {fault.name for fault in narrowed_faults(2, broad)}
    assert "beats-the-lead@trump-S@trick-3" in names
    assert "beats-the-lead@trump-C@trump-S" not in names


def test_narrowing_to_an_option_value_requires_it():
    fault = fault_named("leader-may-pass@finish-deal")
    assert (fault.rule, fault.requires) == ("pass", {"pass": "card", "finish": "deal"})
