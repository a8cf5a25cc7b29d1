"""The code in this clone, and that of an earlier commit to time it against."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
RELEASE = "7093f77"

_HAHN = "import sys; from hahn_ref.cli import main; sys.exit(main())"  # as the installed script


class Version(NamedTuple):
    name: str
    folder: Path

    @property
    def javascript_engine(self):
        return ["node", self.folder / "docs/examples/javascript/engine.js"]

    @property
    def surroundings(self):
        """For a subprocess, so that it imports this version. The tools are always today's."""
        environment = {**os.environ, "PYTHONPATH": f"{self.folder}{os.pathsep}{ROOT}"}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package has its bytecode
        return {"cwd": self.folder, "env": environment}

    def seconds_for(self, command, given=b""):
        start = time.perf_counter()
        subprocess.run(
            command, input=given, stdout=subprocess.DEVNULL, check=True, **self.surroundings
        )
        return time.perf_counter() - start

    def hahn(self, *arguments, given=b""):
        """Runs the command, and gives the seconds that it took."""
        return self.seconds_for([sys.executable, "-c", _HAHN, *arguments], given)


TODAY = Version("this clone", ROOT)


@contextmanager
def unpacked(commit):
    """It runs on the libraries of this environment."""
    parts = ["hahn_ref", "features", "scenarios", "docs/examples"]
    archive = subprocess.run(["git", "archive", commit, *parts], cwd=ROOT, capture_output=True)
    if archive.returncode:
        raise SystemExit(f"--against {commit}: {archive.stderr.decode(errors='replace').strip()}")
    with TemporaryDirectory() as folder:
        subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
        yield Version(commit, Path(folder))
