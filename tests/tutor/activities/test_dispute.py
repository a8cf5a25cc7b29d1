"""The ruling on a turn at a real table."""

import pytest

from hahn_tutor.pages.page import Tone
from tests.tutor.activities.test_score_keeping import sit_down


def ruling(folder, *lines, **options):
    return sit_down(folder, **options).type("d", *lines)


def test_each_card_is_ruled_on_and_the_sheet_comes_back(tmp_path):
    keeper = ruling(tmp_path, "hearts", "9s queen of spades", "10s, king of spades, 7s, ad")
    assert keeper.text.startswith("You must play K♠. Trumps: hearts ♥. Trick: 9♠ Q♠. Hand: 10♠ K♠")
    allowed = [note.tone is Tone.ALLOWED for note in keeper.page.notes[2:]]
    assert allowed == [False, True, False, False, True]  # the last is the pass
    assert keeper.type("").page.title == "Deal 1: Ute deals"


@pytest.mark.parametrize(
    ("options", "trick", "hand", "verdict"),
    [
        ({}, "KS", "7S 6H", "You must play 7♠."),
        ({"cannot_beat": "trump"}, "KS", "7S 6H", "You must play 6♥."),
        ({}, "", "AH 7S", "You must play A♥."),
        ({"ace_lead": "first_trick"}, "", "AH 7S", "You may play A♥ or 7♠."),
        ({"ace_lead": "first_trick"}, "", "AH 7S 8S 9S 10S", "You must play A♥."),
        ({}, "KS 6H", "", "6♥ takes this trick."),
    ],
)
def test_the_ruling_is_by_the_rules_of_the_table(options, trick, hand, verdict, tmp_path):
    assert ruling(tmp_path, "h", trick, hand, **options).text.startswith(verdict)


def test_a_full_trick_needs_no_hand(tmp_path):
    assert ruling(tmp_path, "h", "7S KS AD 8S").text.startswith("K♠ takes this trick.")


def test_cards_are_taken_as_germans_say_them(tmp_path):
    keeper = ruling(tmp_path, "Kreuz", "Herz 10", "Herz-As, Pik Dame", lang="de")
    assert keeper.text.startswith("Du musst A♥ spielen.")


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["x"], "'x' is not a suit"),
        (["h", "6S 7S 8S 9S 10S"], "5 cards, and there can be 4 at most"),
        (["h", "6S", "7S 6S"], "6♠ is there twice"),
        ([""], "Type your answer first"),
        (["h", "", ""], "Type your answer first"),
    ],
)
def test_what_cannot_be_is_asked_for_again(lines, cause, tmp_path):
    assert cause in ruling(tmp_path, *lines).text
