"""One run reports all the mistakes in the files, and none that only follows from another."""

import re

from hahn_ref.text.errors import MOST_MISTAKES
from tests.suite.gherkin.samples import GOOD, scenario

YAML = """\
id: mine/one
title: ""
rules: [must-bet]
source: [S31]
setup: {players: 2, dealer: 0}
steps:
  - deal: {hands: [6C 7C 8C 9C 1C, 6D 7D 8D 9D 10D]}
  - stand_pat: all
  - {seat: 5, play: 6D}
  - expect: {scorse: [25, 25]}
---
id: mine/two
title: Two
rules: [deck]
setup: {players: 9, dealer: 0}
"""


def places(hahn, folder, **files):
    for name, text in files.items():
        (folder / name.replace("_", ".")).write_text(text, "utf-8")
    status, out, err = hahn("check", folder)
    assert (status, out) == (2, "")
    return [(name, int(line)) for name, line in re.findall(r"(\w+)\.\w+:(\d+): ", err)], err


def test_in_a_feature(hahn, tmp_path):
    slips = {
        "@must-beat\n": "@must-baet\n",
        "Given hearts are trumps\n      And": "Gven hearts are trumps\n      And",
        "led 9♠": "led 9X",
        "Boris holds": "Borris holds",
        "But Boris may": "Btu Boris may",
        "Boris plays <high>": "Boris lays <high>",
        "Clara plays 7♠": "Clara plays <low>",
    }
    text = GOOD
    for old, new in slips.items():
        text = text.replace(old, new)
    found, err = places(hahn, tmp_path, a_feature=text)
    assert [line for _, line in found] == [5, 10, 11, 12, 14, 20, 21]
    assert err.startswith("hahn: 7 mistakes:\n")


def test_in_yaml_and_in_every_file(hahn, tmp_path):
    impossible = scenario("Given it is trick 6; Then Anna has 25 points")
    found, _ = places(hahn, tmp_path, a_yaml=YAML, b_feature=impossible)
    assert found == [*(("a", line) for line in (2, 3, 4, 7, 9, 10, 15)), ("b", 5)]


def test_each_row_has_its_own(hahn, tmp_path):
    _, err = places(hahn, tmp_path, a_feature=GOOD.replace("10♠", "1♠").replace("A♠", "AX"))
    assert re.findall(r"in the row on line (\d+)", err) == ["26", "27"]


def test_the_reading_stops_at_the_limit(hahn, tmp_path):
    found, err = places(hahn, tmp_path, a_feature=scenario("Then Zoe has 25 points; " * 90))
    assert len(found) == MOST_MISTAKES
    assert "the reading stopped" in err
