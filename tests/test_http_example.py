"""docs/examples/http. The guide runs some cases on it too."""

import shutil
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[1] / "docs" / "examples"


def test_the_adapter_is_the_starter_filled_in(hahn):
    starter = hahn("adapter", "--lang", "python").out
    protocol = starter[starter.index("# The protocol, which needs no change.") :]
    assert (EXAMPLES / "http/adapter.py").read_text("utf-8").endswith(protocol)


@pytest.mark.sweep
@pytest.mark.skipif(not shutil.which("node"), reason="there is no Node to run the server")
def test_a_mistake_behind_the_server_is_found(hahn, tmp_path):
    for name in ("http", "javascript"):
        shutil.copytree(EXAMPLES / name, tmp_path / name)
    check = ["check", "--only", "must-beat/*", "--", sys.executable, tmp_path / "http/adapter.py"]
    assert hahn(*check).status == 0

    game = tmp_path / "javascript/game.js"
    faulty = game.read_text("utf-8").replace("above(trick, led)", "above(trick.slice(0, 1), led)")
    game.write_text(faulty, "utf-8")
    ran = hahn(*check)
    assert ran.status == 1
    assert "Likeliest rule at fault: must-beat" in ran.out
