import gc
import os
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from hahn_ref.cli import main
from tests.browser import browser, visit  # noqa: F401 (fixtures)

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

gc.set_threshold(100_000, 50, 100)  # the cached suites are large, and hold no garbage

# Subprocesses find this environment's `hahn`, `hahn-tutor` and `python`, activated or not.
os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])

# Tests start many Pythons, and each would compile the whole package anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def hahn(capsys):
    """Runs the `hahn` command in this process."""

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Ran(status, *capsys.readouterr())

    return run
