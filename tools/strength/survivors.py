"""The written reasons why some mutants outlive the suite, from survivors.yaml."""

import re
from pathlib import Path
from typing import NamedTuple

import yaml

KINDS = ("equivalent", "unreachable")
FILE = Path(__file__).with_suffix(".yaml")


class Excuse(NamedTuple):
    kind: str
    reason: str
    place: str
    change: str | None  # None for all mutants of the statements there that no case runs


def one_line(lines):
    """Without comments, so that rewording one leaves the reasons as they are."""
    return " ".join(word for line in lines for word in line.partition(" # ")[0].split())


def marked(before, old, new, after):
    return f"{before}«{old} → {new}»{after}"


def original(change):
    return re.sub(r"«(.*?) → .*»", r"\1", change)


def read_excuses(path=FILE):
    for entry in yaml.safe_load(path.read_text("utf-8")):
        [kind] = [kind for kind in KINDS if kind in entry]
        for place in entry.get("never run", ()):
            yield Excuse(kind, entry[kind], place, None)
        for line in entry.get("mutants", "").splitlines():
            yield Excuse(kind, entry[kind], *line.split(": ", 1))


def matched(survivors, never_run, excuses):
    """Each mutant with its excuse or None, and the excuses that are left over.

    Where a function has the same line twice, each of the two mutants needs its own excuse.
    """
    unused, pairs = list(excuses), []
    for mutant in survivors:
        excuse = next((e for e in unused if e[2:] == (mutant.place, mutant.change)), None)
        pairs.append((mutant, excuse))
        if excuse:
            unused.remove(excuse)
    by_place = {excuse.place: excuse for excuse in unused if excuse.change is None}
    pairs += [(mutant, by_place.get(mutant.place)) for mutant in never_run]
    used = {excuse for _, excuse in pairs[len(survivors) :]}
    return pairs, [excuse for excuse in unused if excuse not in used]
