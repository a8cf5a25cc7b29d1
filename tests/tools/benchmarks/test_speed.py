import re
import shutil
import sys

import pytest

from tools.benchmarks import speed
from tools.benchmarks.versions import ROOT


@pytest.mark.skipif(sys.platform == "win32", reason="it measures with getrusage")
@pytest.mark.skipif(not shutil.which("node"), reason="there is no Node to run the engine")
@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="it compares with a commit")
@pytest.mark.sweep
def test_the_benchmarks_give_figures(capsys):
    """Whether they are good is not a test's business. `check` is left out for its length."""
    speed.main(["--only=start", "--only=fuzz", "--only=play", "--effort=0.01", "--against=HEAD"])
    out = capsys.readouterr().out
    assert len(re.findall(r"\d  at (least|most) [\d.]+: (met|MISSED)", out)) >= 6
    assert "speed, to HEAD" in out


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="it asks git for the commit")
def test_an_unknown_commit_is_named():
    with pytest.raises(SystemExit, match="--against nowhere: "):
        speed.main(["--against=nowhere"])
