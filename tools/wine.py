"""Run tests/test_windows.py with Windows' own Python, under Wine, on a wheel of this clone.

It needs wine, micromamba and uv. The first run takes some minutes to put Python and a Wine prefix
into FOLDER, and later runs use them again.
"""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parent.parent
PYTHON = "3.11"


def main(argv=None):
    parser = argparse.ArgumentParser(prog="python -m tools.wine", description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="where the set-up is kept")
    parser.add_argument("-k", default="", metavar="WORDS", help="only these tests, as for pytest")
    args = parser.parse_args(argv)
    if missing := [tool for tool in ("wine", "micromamba", "uv") if not shutil.which(tool)]:
        parser.error(f"install {' and '.join(missing)} first")

    python, prefix = args.folder.absolute() / "win", args.folder.absolute() / "prefix"
    folders = (python, python / "Scripts", python / "Library/bin")
    programs = ";".join(str(PureWindowsPath("Z:", folder)) for folder in folders)
    os.environ.update(WINEPREFIX=str(prefix), WINEPATH=programs, WINEDEBUG="-all")
    set_up(python, prefix)
    with TemporaryDirectory() as scratch:
        install(python, Path(scratch))
        shutil.copy(ROOT / "tests/test_windows.py", scratch)
        return wine("python", "-m", "pytest", "-v", "--tb=short", "-k", args.k, cwd=scratch)


def set_up(python, prefix):
    if not python.exists():
        windows = ["--platform", "win-64", "-c", "conda-forge", f"python={PYTHON}"]
        subprocess.run(["micromamba", "create", "-y", "-p", python, *windows], check=True)
        for name in ("lib", "bin"):  # made for Linux; under Wine, lib would hide Lib
            shutil.rmtree(python / name, ignore_errors=True)
    if not prefix.exists():
        wine("wineboot", "-i")
        wine("winecfg", "-v", "win10")
    if not (python / "Lib/site-packages/pip").exists():
        wine("python", "-m", "ensurepip")


def install(python, scratch):
    """uv fetches what Hahn needs. Hahn itself is left to Windows' pip, which makes hahn.exe."""
    target = ["--python-platform", "windows", "--python-version", PYTHON]
    target += ["--target", python / "Lib/site-packages"]
    needs = ["-r", ROOT / "pyproject.toml", "--extra", "pytest"]
    subprocess.run(["uv", "pip", "install", "-q", *target, *needs], check=True)
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "-d", scratch]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    [wheel] = scratch.glob("*.whl")
    alone = ["--no-index", "--no-deps", "--no-compile", "--force-reinstall"]
    if wine("python", "-m", "pip", "install", "-q", *alone, wheel.name, cwd=scratch):
        sys.exit("the wheel could not be installed")


def wine(*command, cwd=None):
    """Through pipes, since Python under Wine cannot take over every kind of standard stream."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    done = subprocess.run(["wine", *command], cwd=cwd, **pipes)
    print(done.stdout.decode(errors="replace"), end="", flush=True)
    return done.returncode


if __name__ == "__main__":
    sys.exit(main())
