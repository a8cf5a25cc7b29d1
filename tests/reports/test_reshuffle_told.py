"""Where the discards come back, an example and a failure say so."""

import pytest

from hahn_ref.rule_pages.story import story
from hahn_ref.suite.sources import read_cases
from hahn_ref.words import Voice

SCENARIO = """
id: short
title: The third player draws discards
rules: [stock-limit]
requires: {short_stock: reshuffle}
setup: {players: 5, dealer: 4}
steps:
  - deal:
      hands: [6C 7C 8C 9C 10C, 6D 7D 8D 9D 10D, 6H 7H 8H 9H 10H, JC QC KC AC JD, QD KD AD JH 6S]
      stock: QH KH AH 7S 8S 9S 10S JS QS KS AS
  - {seat: 0, exchange: 6C 7C 8C 9C 10C}
  - {seat: 1, exchange: 6D 7D 8D 9D 10D}
  - {seat: 2, exchange: 6H 7H, restock: 9D 6C 7C 8C 9C 10C 6D 7D 8D 10D}
  - expect: {stock: 9}
"""


@pytest.mark.parametrize(("lang", "words"), [("en", "put under it"), ("de", "gemischt darunter")])
def test_an_example_tells_the_reshuffle(lang, words, tmp_path):
    (file := tmp_path / "short.yaml").write_text(SCENARIO)
    [case] = read_cases([file])
    assert f"{words}: 9♦ 6♣" in str(story(case, Voice(lang)))


def test_a_failure_at_a_reshuffle_tells_it(tmp_path, hahn):
    (file := tmp_path / "short.yaml").write_text(SCENARIO.replace("{stock: 9}", "{stock: 0}"))
    told = " ".join(hahn("check", file).out.split())
    assert "earlier discards are shuffled and put under it" in told
    assert "Seat 2 draws A" in told
