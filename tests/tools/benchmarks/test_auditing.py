import sys

import pytest

from tools.benchmarks import auditing
from tools.benchmarks.versions import TODAY


@pytest.mark.sweep
@pytest.mark.skipif(sys.platform == "win32", reason="it measures with getrusage")
def test_the_benchmark_gives_figures(monkeypatch):
    """Whether they are good is not a test's business."""
    monkeypatch.setattr(auditing, "LINES", 200)
    figures = list(auditing.figures(0.1, TODAY))
    assert len([each for each in figures if each.value > 0 and (each.least or each.most)]) == 8
