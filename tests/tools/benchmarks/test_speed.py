import re
import shutil
import sys

import pytest

from tools.benchmarks import speed


@pytest.mark.skipif(sys.platform == "win32", reason="it measures with wait4")
@pytest.mark.skipif(not shutil.which("node"), reason="there is no Node to run the engine")
def test_the_benchmarks_give_figures(capsys):
    """Whether they are good is not a test's business. `check` is left out for its length."""
    speed.main(["--only", "start", "--only", "fuzz", "--only", "play", "--effort", "0.01"])
    assert (
        len(re.findall(r"\d  at (least|most) [\d.]+: (met|MISSED)", capsys.readouterr().out)) >= 5
    )
