"""The written reasons why some mutants outlive the suite, from survivors.yaml."""

from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

import yaml

KINDS = ("equivalent", "beyond the protocol")
FILE = Path(__file__).with_suffix(".yaml")


class Excuse(NamedTuple):
    kind: str
    reason: str
    place: str  # a pattern, such as "moves.*"
    only_if_never_run: bool = False

    def covers(self, place, never_run):
        return fnmatchcase(place, self.place) and (never_run or not self.only_if_never_run)


def read_excuses(path=FILE):
    for entry in yaml.safe_load(path.read_text("utf-8")):
        [kind] = [kind for kind in KINDS if kind in entry]
        for key in ("in", "never run"):
            for place in entry.get(key, ()):
                yield Excuse(kind, entry[kind], place, only_if_never_run=key == "never run")


def excuse_for(place, never_run, excuses):
    return next((excuse for excuse in excuses if excuse.covers(place, never_run)), None)
