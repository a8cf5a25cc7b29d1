import io
import sys
from random import Random

import pytest

from hahn_tutor import launch
from hahn_tutor.activities import coaching
from hahn_tutor.cli import main
from hahn_tutor.coach.thinking import Coach
from tests.conftest import Ran


@pytest.fixture(autouse=True)
def coach_playouts(monkeypatch):
    """The coach thinks ahead at every move, which at full effort would take most of the time."""

    def set_to(playouts):
        monkeypatch.setattr(coaching, "Coach", lambda seed: Coach(seed, playouts))

    set_to(20)
    return set_to


@pytest.fixture
def tutor(tmp_path, monkeypatch, capsys):
    """Runs `hahn-tutor`, with its data folder in tmp_path/hahn."""
    for name in ("LC_ALL", "PYTHONUTF8", "PYTHONIOENCODING"):
        monkeypatch.delenv(name, raising=False)
    # Without --seed the cards would differ from run to run, and a walkover changes the first page.
    chance = Random(1)
    monkeypatch.setattr(launch, "Random", lambda seed: chance if seed is None else Random(seed))

    def run(*arguments, typed=""):
        monkeypatch.setenv("LANGUAGE", "en")
        monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
        data = typed if isinstance(typed, bytes) else typed.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data), "utf-8"))
        try:
            status = main([*map(str, arguments)])
        except SystemExit as stop:
            status = stop.code
        return Ran(status, *capsys.readouterr())

    return run
