"""The builder finds whatever legal play can reach, and calls nothing else impossible."""

from dataclasses import replace
from random import Random

import pytest

from hahn_ref.game import STANDARD, Play
from hahn_ref.script import search as searching
from hahn_ref.script.builder import build
from hahn_ref.script.position import Impossible, Position
from hahn_ref.script.search import search
from hahn_ref.suite.sources import read_cases
from hahn_ref.text.errors import InputError
from tools.strength.positions import leads_to, played_position

HEARTS = ("AH", "KH", "QH", "JH", "10H")
FIVE_HEARTS = Position(
    5,
    dealer=0,
    trump="H",
    hands={seat: (card,) for seat, card in enumerate(HEARTS)},
    winners=(4, 3, 2, 1),
    passed=[],
)
FEATURE = """\
@trick-winner
Feature: Positions
  @mine/case-{number}
  Scenario: One
    Given A, B, C, D and E sit at the table
    And A is the dealer
    And hearts are trumps
{givens}
    Then B is to lead
"""
FIVE_HEARTS_GIVEN = (
    *(f"{name} holds {hand}" for name, hand in zip("ABCDE", HEARTS, strict=True)),
    "the tricks so far have gone to E, D, C, B",
)


def found(position, reading=STANDARD):
    start, moves = search(position, [reading])
    return [*build(start, Random(0), [reading]), *moves]


def read(folder, givens, number=0):
    path = folder / "mine.feature"
    steps = "\n".join(f"    And {given}" for given in givens)
    path.write_text(FEATURE.format(number=number, givens=steps), encoding="utf-8")
    return read_cases([path])


def test_positions_from_random_play_are_found_without_a_lucky_draft():
    for seed in range(120):
        position, reading = played_position(seed)
        assert leads_to(found(position, reading), position, reading), seed


def test_a_position_that_few_deals_lead_to_is_found():
    assert leads_to(found(FIVE_HEARTS), FIVE_HEARTS, STANDARD)


def test_it_is_built_under_an_id_that_has_no_luck(tmp_path):
    assert [case.id for case in read(tmp_path, FIVE_HEARTS_GIVEN, 3)] == ["mine/case-3"]


@pytest.mark.parametrize("number", range(2))
def test_unnamed_tricks_do_not_go_to_one_who_would_have_won_by_them(tmp_path, number):
    scores = "the scores before the deal are A 1, B 9, C 1, D 1, E 1"
    assert read(tmp_path, [scores, "it is trick 4", "B is to lead"], number)


def test_a_low_card_may_be_excused_by_a_high_one_that_is_not_named():
    """With a trump and no higher spade, seat 2 would have had to trump."""
    reading = STANDARD.changed({"cannot_beat": "trump", "beat_when_trumped": "free"})
    trick = (Play(0, "KS"), Play(1, "6H"), Play(2, "7S"))
    position = Position(4, 3, "H", {2: ("9H",)}, trick, passed=[])
    start, _ = search(position, [reading])
    assert "AS" in start.hands[2]
    with pytest.raises(Impossible, match="seat 2 may not play 7S"):
        search(replace(position, stock=("AS",)), [reading])


@pytest.mark.parametrize(
    ("details", "reason"),
    [
        ({"hands": {0: ("AH",)}, "winners": (0, None, None, 1)}, "trick 1 cannot have gone to"),
        ({"hands": {0: ("AH",)}, "turned": "AH"}, "the turned AH is the dealer's card"),
        ({"winners": (None, 1), "most_tricks": {0: 0, 1: 1, 2: 0}}, "trick 1 cannot have gone"),
    ],
)
def test_what_is_impossible_is_shown_to_be(details, reason):
    with pytest.raises(Impossible, match=reason):
        search(Position(3, 2, "H", **details), [STANDARD])


def test_a_search_that_gives_up_does_not_say_impossible(tmp_path, monkeypatch):
    monkeypatch.setattr(searching, "_PATIENCE", (1,))
    with pytest.raises(InputError, match="nor a proof") as raised:
        read(tmp_path, FIVE_HEARTS_GIVEN, 3)
    assert "cannot come about" not in str(raised.value)
