from pathlib import Path

import pytest

import hahn_ref.game
from hahn_ref import Rule

FOLDER = Path(hahn_ref.game.__file__).parent
CODE = "".join(file.read_text("utf-8") for file in FOLDER.glob("*.py"))


@pytest.mark.parametrize("rule", Rule)
def test_a_reader_finds_each_rule_by_its_id(rule):
    assert f"`{rule}`" in CODE or f"Rule.{rule.name}" in CODE
