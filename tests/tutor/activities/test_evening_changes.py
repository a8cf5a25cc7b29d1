"""An evening in which things go wrong. The sums are worked out from the rules."""

import pytest

from hahn_tutor.activities.score_keeping import keep_score
from tests.tutor.activities.test_score_keeping import come_back, sit_down, standing
from tests.tutor.learner import Learner, new_tutor


def test_an_evening_in_which_things_go_wrong(tmp_path):
    keeper = sit_down(tmp_path, 3, start=6).type("3 2 0", "2 2 1", "change", "rename", "Jo", "Joe")
    keeper.type("1 0 0", "change", "correct", "1", "3 1 1")
    assert "Deal 1 is now 3 1 1. It was 3 2 0." in keeper.text
    assert "Joe pays Ute 40 (4 points at 10)." in keeper.text
    keeper.tutor.flagged.clear()
    keeper.type("3", "players", "someone joins", "Eva", "Ute")
    assert "a player may sit out the deal" in keeper.text
    keeper.type("players", "someone leaves", "Max", "players", "someone changes", "Ute", "Joe")
    keeper.type("stake", "0,50", "start", "Eva", "4 - 1")
    assert keeper.page.sheet.names == ("Eva", "Joe", "Ute")
    assert "Eva +3.50, Joe -2, Ute -1.50" in keeper.type("change", "break").text
    assert come_back(tmp_path).type("").page.title == "Deal 2: Joe deals"
    assert keeper.type("settle", "no").page.to_share.splitlines() == [
        "Hahn, 2 matches: Ute +68.50, Max -30, Joe -42, Eva +3.50.",
        "Max pays Ute 26.50.",
        "Max pays Eva 3.50.",
        "Joe pays Ute 42.",
        "Match 2 is broken off and settled by the points as they stand, "
        "by the table's own agreement.",
    ]
    assert keeper.page.to_share.splitlines() == [note.text for note in keeper.page.notes]


def test_later_deals_that_no_longer_fit_are_named_and_kept(tmp_path):
    keeper = sit_down(tmp_path, 3, pass_="deal").type("3 1 1", "4 - 1", "4 - 1", "1 2 2")
    keeper.type("change", "correct", "1", "4 - 1")
    for each in (keeper, come_back(tmp_path).type("")):
        assert "Deal 3 of match 1 (4 - 1) does not fit: Max has too few passes left" in each.text
        assert "not counted for now: deals 3 and 4." in each.text
    assert standing(keeper.type("3 1 1"))[0] == "13 22 20"
    assert "Taken back: the correction of deal 3" in keeper.type("undo").text
    assert standing(keeper.type("undo"))[0] == "13 22 20"


def test_a_correction_in_an_earlier_match_moves_the_accounts(tmp_path):
    keeper = sit_down(tmp_path, 2, start=6).type("1 4", "5 0", "yes", "Ute", "3 2")
    keeper.type("change", "correct", "1", "1", "9 9")
    assert "That makes 18 tricks" in keeper.text
    assert keeper.type("0 5").page.title == "Match 1. Deal 3: Ute deals"
    assert "The evening so far: Ute -50, Max +50." in keeper.type("1 4", "0 2").text
    assert keeper.page.title == "Deal 2: Max deals"


def test_a_match_that_is_left_out_can_be_taken_up_again(tmp_path):
    keeper = sit_down(tmp_path, 2, "de").type("3 2", "ändern", "die partie", "nicht", "nein")
    assert "Niemand schuldet etwas. Partie 1 ist abgebrochen und wird nicht" in keeper.text
    assert keeper.type("back", "undo").page.title == "Runde 2: Max gibt"


def test_one_person_under_two_names_gets_one_account_after_asking(tmp_path):
    keeper = sit_down(tmp_path, 2, start=5).type("5 0", "3", "players", "name", "ute, Maks", "", "")
    keeper.type("0 5", "change", "rename", "Maks", "Ute")
    assert "Two players are called" in keeper.text
    assert "Ute 0, Max -100, Maks +100" in keeper.type("max", "no").text
    assert "so far: Ute 0, Max 0." in keeper.type("change", "rename", "Maks", "max", "yes").text


def test_the_stake_of_a_match_is_corrected(tmp_path):
    keeper = sit_down(tmp_path, 2, "de", start=5).type("5 0", "c", "bedingungen", "einsatz", ",05")
    assert "Max zahlt 0,50 an Ute (10 Punkte zu 0,05)." in keeper.type("").text


def test_a_new_table_starts_from_the_last_but_for_the_flags(tutor):
    tutor(
        "table",
        "Ute",
        "Max",
        "--stake",
        "0,50",
        "--set",
        "start=7",
        "--set",
        "crow=2",
        typed="\n\n",
    )
    out = tutor("table", "--set", "crow=3", typed="2\n\n\nMax\n").out
    assert "Stake: 0.50 a point. Everyone starts with 7 points. Crowing adds 3 points." in out
    assert "Deal 1: Max deals" in out
    assert "'0.505' is no stake" in tutor("table", "--stake", "0.505").err


@pytest.mark.parametrize(("flags", "sits_out"), [((), True), (("--set", "pass=card"), False)])
def test_four_sit_out_unless_a_flag_says_otherwise(flags, sits_out, tutor):
    out = tutor("table", *"ABCD", *flags, typed="\n\n3 2 - 0\n").out
    assert ("a player may sit out the deal" in out) == ("Deal 2" in out) == sits_out
    assert ("may never end" in out) != sits_out
    assert "=" not in out


@pytest.mark.parametrize(
    ("words", "names"),
    [
        (["Smith, J", "Doe, A"], "Smith, J: 25 points, 2 passes left. Doe, A: 25"),
        (["Smith, J; Doe, A"], "Smith, J: 25 points, 2 passes left. Doe, A: 25"),
        (["Ute,", "Max"], "Ute: 25 points, 2 passes left. Max: 25"),
        (["علی\u200cرضا", "Max"], "علی\u200cرضا: 25"),
    ],
)
def test_names_on_the_command_line(words, names, tutor):
    assert names in tutor("table", *words, typed="\n\n").out


def test_a_p_on_the_sheet_is_explained(tmp_path):
    assert "Each p on the sheet is a pass" in sit_down(tmp_path).type("3 2 0p 0").text


def test_a_persian_name_is_spelt_right_in_an_error(tmp_path):
    tutor, name = new_tutor(tmp_path), "علی\u200cرضا"
    learner = Learner(tutor, keep_score(tutor)).type(f"{name}, {name}")
    assert f"Two players are called {name};" in learner.text


def a_table_of_four(folder):
    tutor = new_tutor(folder)
    return Learner(tutor, keep_score(tutor)).type("Ute, Max, Eva, Jan", "", "")


def test_a_late_correction_does_not_tell_an_old_deal_as_news(tmp_path):
    learner = a_table_of_four(tmp_path).type("3 2 0 0", "2 1 1 1", "c", "correct", "1", "2 3 0 0")
    assert "Deal 1 is now 2 3 0 0." in learner.text
    assert "crow" not in learner.text
    assert "Jan crows" in learner.type("c", "correct", "2", "2 2 1 0").text


def test_who_has_sat_out_twice_is_told_what_follows(tmp_path):
    learner = a_table_of_four(tmp_path).type("3 1 1 -", "3 1 1 -")
    assert "Jan has no pass left, and so cannot sit out the next deal." in learner.text


def test_the_example_of_names_does_not_run_into_the_last_tables(tutor):
    tutor("table", "Ute", "Max", typed="\n\n")
    out = tutor("table", typed="2\n").out
    assert "Enter alone takes Ute and Max. Put commas between them: Anna, Boris, Clara\n" in out
