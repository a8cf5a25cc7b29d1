"""Known-failure lists name cases, so a released id stays, and keeps its meaning."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from hahn_ref.protocol.messages import Hello
from hahn_ref.script.case import ID_PATTERN
from hahn_ref.suite.generated import generated_cases
from tests.suite.generated import released

ROOT = Path(__file__).parents[3]


@pytest.fixture(scope="module")
def later():
    """What a Hahn with one more option does, on a Python that has changed all it may."""
    program = [sys.executable, "-m", "tests.suite.generated.in_the_future"]
    ran = subprocess.run(program, cwd=ROOT, stdout=subprocess.PIPE, check=True)
    return json.loads(ran.stdout)


def test_released_ids_stay():
    """Add cases as a new family, and leave these as they are."""
    assert released.ids_in("released_ids.txt") <= released.of_ids(released.three_engines())
    mixed = released.cases_for(released.MIXED, (2, 5))
    assert released.ids_in("released_ids_mixed.txt") <= released.of_ids(mixed)


def test_ids_are_unique_and_fit_a_known_failure_list():
    ids = [case.id for case in generated_cases(Hello("any"))]
    assert len(set(ids)) == len(ids)
    assert all(re.fullmatch(ID_PATTERN, case_id) for case_id in ids)


def test_released_ids_and_scripts_outlast_a_new_option_and_a_new_python(later):
    assert released.ids_in("released_ids.txt") <= set(later["ids"])
    assert later["scripts"] == "dd48cdc4e6204e13"


def test_a_later_option_adds_cases_of_every_kind_beside_the_old(later):
    assert later["lost"] == []
    assert all(case_id.startswith("generated/made_up=new/") for case_id in later["added"])
    assert len(set(later["added"])) == len(later["added"])
    for family in ("exchange", "ranks", "duties", "passing", "refusals", "match-end", "match"):
        assert any(f"/{family}/" in case_id for case_id in later["added"])


def test_a_later_option_is_sent_only_to_an_engine_that_lists_it(later):
    assert later["sent"] == {"": [None], "old": ["old"], "new old": ["new", "old"]}


def test_a_later_option_is_exported_only_when_it_is_set(later):
    assert later["exported"] == {"": [None], "old": ["old"], "new": ["new"]}
