"""An optional field that is null counts as left out."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "docs/examples/javascript/engine.js"
ENGINES = {"reference": [sys.executable, "-m", "hahn_ref", "engine"], "example": ["node", EXAMPLE]}
NULLS = [
    {"stake": None, "options": None, "scores": None, "passes": None},
    {"options": {"pass": None}},
]


@pytest.mark.parametrize("command", ENGINES.values(), ids=ENGINES)
def test_the_reply_is_as_without_it(command):
    if not shutil.which(command[0]):
        pytest.skip("needs Node")
    bare = {"id": 1, "cmd": "run", "setup": {"players": 2, "dealer": 0}, "steps": []}
    requests = [bare, *({**bare, "setup": bare["setup"] | each, "view": None} for each in NULLS)]
    lines = "\n".join(map(json.dumps, requests))
    ran = subprocess.run(command, input=lines, capture_output=True, text=True, check=True)
    plain, *others = map(json.loads, ran.stdout.splitlines())
    assert "states" in plain
    assert others == [plain] * len(NULLS)
