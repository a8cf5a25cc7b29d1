import pytest

from hahn_ref.rule_pages.story import story
from hahn_ref.suite.sources import read_cases, written_cases
from hahn_ref.words import Voice

LAST_DEAL = """
id: last-deal
title: Anna takes every trick, and the match
rules: [payment]
requires: {pass: card}
setup: {players: 3, dealer: 2, stake: 10, scores: [5, 8, 8]}
steps:
  - deal:
      hands: [AC KC QC JC 6S, 6D 7D 8D 9D 10D, 6H 7H 8H 9H 6C]
      stock: 10C
  - {seat: 0, exchange: 6S}
  - {seat: 1, exchange: []}
  - {seat: 2, exchange: []}
  - {seat: 0, play: KC, refused: ace-lead}
  - {seat: 0, trick: AC 6D 6C}
  - expect: {turn: 0, tricks: [1, 0, 0]}
  - {seat: 0, play: KC}
  - {seat: 1, pass: true}
  - {seat: 2, play: 6H}
  - {seat: 0, trick: QC 7D 7H}
  - {seat: 0, trick: JC 8D 8H}
  - {seat: 0, trick: 10C 9D 9H}
  - expect: {payments: [260, -130, -130], roosters: [1, 2]}
"""
WALKOVER = """
id: walkover
title: Clara is left alone
rules: [walkover]
requires: {pass: deal}
setup: {players: 3, dealer: 2}
steps:
  - {deal: {deck: 6C 6C}, refused: deck}
  - deal:
      hands: [AC KC QC JC 6S, 6D 7D 8D 9D 10D, 6H 7H 8H 9H QH]
  - {seat: 0, pass: true}
  - {seat: 1, pass: true}
  - expect: {scores: [25, 25, 20], dealer: 0}
"""


@pytest.fixture
def tell(tmp_path):
    def told(scenario, lang):
        (tmp_path / "case.yaml").write_text(scenario)
        return story(read_cases([tmp_path])[0], Voice(lang))

    return told


def test_the_end_of_a_match(tell):
    assert tell(LAST_DEAL, "en") == [
        ("Table", "Anna, Boris and Clara, clockwise."),
        ("Stake", "10 a point."),
        ("Scores", "Anna 5, Boris 8, Clara 8"),
        ("Deal", "Clara deals and turns up 6♣, so clubs are trumps."),
        ("Exchange", "Anna discards 6♠ and draws 10♣. Boris and Clara stand pat."),
        (
            "Not allowed",
            'Anna tries to play K♣ (ace-lead): "You may not lead K♣: you hold the trump ace, A♣, '
            'and must lead it."',
        ),
        ("Trick 1", "Anna A♣, Boris 6♦, Clara 6♣. Anna takes it."),
        ("Tricks", "Anna 1, Boris 0, Clara 0"),
        ("Now", "Anna is to lead."),
        ("Trick 2", "Anna K♣, Boris passes, Clara 6♥. Anna takes it."),
        ("Trick 3", "Anna Q♣, Boris 7♦, Clara 7♥. Anna takes it."),
        ("Trick 4", "Anna J♣, Boris 8♦, Clara 8♥. Anna takes it."),
        ("Trick 5", "Anna 10♣, Boris 9♦, Clara 9♥. Anna takes it."),
        ("No trick", "Boris and Clara crow."),
        ("End", "Anna wins the match."),
        ("Payment", "Anna +260, Boris -130, Clara -130"),
        ("Now", "Boris and Clara are the roosters."),
    ]


def test_a_walkover_in_german(tell):
    assert tell(WALKOVER, "de") == [
        ("Tisch", "Anna, Boris und Clara, im Uhrzeigersinn."),
        ("Verboten", "Clara will geben (deck): „Das Blatt hat 6♣ zu viel.“"),
        ("Geben", "Clara gibt und deckt D♥ auf; Herz ist Trumpf."),
        ("Tausch", "Anna und Boris setzen aus."),
        ("Kampflos", "Clara bleibt allein übrig und bekommt die Stiche."),
        ("Punkte", "Anna 25, Boris 25, Clara 20"),
        ("Jetzt", "Anna ist mit Geben dran."),
    ]


def test_any_written_case_can_be_told_with_each_refusal_in_it():
    for case in written_cases():
        refusals = sum(bool(getattr(line, "refused", False)) for line in case.script)
        labels = [label for label, _ in story(case, Voice())]
        assert labels.count("Not allowed") == refusals + case.setup_refused, case.id
