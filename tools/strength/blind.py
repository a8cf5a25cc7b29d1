"""Plants each mistake of blind.yaml in the JavaScript engine, and runs `hahn check` on it.

Their author saw the rules, the protocol and that engine, but nothing of the suite.
"""

import argparse
import json
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

EXAMPLE = Path(__file__).parents[2] / "docs/examples/javascript"
MISTAKES = {
    mistake["name"]: mistake
    for mistake in yaml.safe_load(Path(__file__).with_name("blind.yaml").read_text("utf-8"))
}


def plant(mistake, folder):
    shutil.copytree(EXAMPLE, folder, dirs_exist_ok=True)
    for edit in mistake["edits"]:
        file = folder / edit["file"]
        before, after = file.read_text("utf-8").split(edit["old"])
        file.write_text(before + edit["new"] + after, "utf-8")
    return ["node", str(folder / "engine.js")]


def outcome(mistake):
    with TemporaryDirectory() as folder:
        engine = plant(mistake, Path(folder))
        check = [sys.executable, "-m", "hahn_ref", "check", "--fail-fast", "--json", "-"]
        report = json.loads(subprocess.run([*check, "--", *engine], capture_output=True).stdout)
    for case in report["cases"]:
        if case["status"] in ("failed", "error"):
            return "caught", case["id"]
    return ("warned", report["warnings"][0]["id"]) if report["warnings"] else ("missed", "")


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="python -m tools.strength.blind", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="MISTAKE", help="only these (default: all)")
    names, tally = parser.parse_args(arguments).names or MISTAKES, Counter()
    if strangers := set(names) - set(MISTAKES):
        parser.error(f"blind.yaml has no mistake {min(strangers)}")
    for name in names:
        what, case = outcome(MISTAKES[name])
        tally[what] += 1
        print(f"{what:6}  {name}  {case}", flush=True)
    print(", ".join(f"{count} {what}" for what, count in tally.most_common()))


if __name__ == "__main__":
    main()
