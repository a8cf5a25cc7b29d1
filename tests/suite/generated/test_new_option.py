"""A new option needs no new cases, and is kept from engines that have not heard of it."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]


@pytest.fixture(scope="module")
def later():
    """What a Hahn with one more option does, on a Python that has changed all it may."""
    program = [sys.executable, "-m", "tests.suite.generated.in_the_future"]
    ran = subprocess.run(program, cwd=ROOT, stdout=subprocess.PIPE, check=True)
    return json.loads(ran.stdout)


def test_the_families_try_its_other_value(later):
    families = "deal-end duties exchange match match-end passing refusals reshuffle"
    assert later["families"] == families.split()
    assert later["steps"] > 1000


def test_it_is_sent_only_to_an_engine_that_lists_it(later):
    assert later["sent"] == {"": [None], "old": ["old"], "new old": ["new", "old"]}


def test_it_is_exported_only_when_it_is_set(later):
    assert later["exported"] == {"": [None], "old": ["old"], "new": ["new"]}
