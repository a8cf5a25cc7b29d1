"""The score sheet and the settings on the full screen."""

import pytest

from hahn_ref.words import languages
from hahn_tutor.activities.score_keeping import keep_score
from hahn_tutor.activities.settings import change_settings
from hahn_tutor.screen.lines import width_of
from tests.tutor.screen.test_window import Screen

NAMES = "Quentin Maximilian Ruhl, Ute, Max, Rudi, Zoe"


def enter(screen, *lines):
    for line in lines:
        screen.press(*line).assert_fits()
        screen.press("enter").assert_fits()
    return screen


@pytest.mark.parametrize("lang", languages())
@pytest.mark.parametrize("size", [(40, 12), (80, 24)])
def test_an_evening_of_five_fits(size, lang, tmp_path):
    screen = enter(Screen(tmp_path, keep_score, size, lang), NAMES, "3", "10", "1", "2")
    enter(screen, "5 - 0 0 0", "9 9 9 9 9", *["5 0 0 0 0"] * 3)
    assert "5 40 45 45 45" in screen.text
    enter(screen, "d", "h", "qs", "ks 7s")
    assert screen.voice.card("KS") in screen.rows[1] + screen.rows[2]
    screen.press("escape", "z", "enter").assert_fits()
    assert "10 35 40 40 40" in screen.press("escape", "u", "enter").text
    assert "0 45 50 50 50" in enter(screen, "50000", "50000").text


def test_columns_stay_in_line_under_wide_letters(tmp_path):
    screen = enter(Screen(tmp_path, keep_score, (40, 12)), "山田太郎左衛門, 李, Ute", "", "")
    assert len({width_of(row) for row in screen.rows[1:4]}) == 1


@pytest.mark.parametrize("lang", languages())
def test_a_name_may_begin_with_a_commands_key(lang, tmp_path):
    screen = enter(Screen(tmp_path, change_settings, (40, 12), lang), "1", "Quentin", "4", "7")
    assert screen.tutor.settings.name == "Quentin"


def test_sentences_with_wide_letters_are_wrapped_by_columns(tmp_path):
    def begin(tutor):
        tutor.reading = tutor.reading.changed({"start": 2})
        return keep_score(tutor, ("山田太郎", "佐藤花子", "鈴木一郎"), 1000)

    screen = enter(Screen(tmp_path, begin, (40, 24)), "", "1", "2 0 0")
    assert "佐藤花子 pays 山田太郎 20 (2 points at 10)." in screen.text


@pytest.mark.parametrize("pasted", ["Anna Lena\tMax", "Anna\u00a0Lena\r\nMax\r\n"])
def test_each_pasted_cell_or_line_is_one_name(pasted, tmp_path):
    screen = Screen(tmp_path, keep_score)
    screen.window.paste(pasted)
    assert enter(screen, "", "", "").page.sheet.names == ("Anna Lena", "Max")


@pytest.mark.parametrize("lang", languages())
def test_changes_and_the_settlement_fit_the_smallest_screen(lang, tmp_path):
    screen = enter(Screen(tmp_path, keep_score, (40, 12), lang), NAMES, "", "1", *["3 2 0 0 0"] * 2)
    enter(screen, "c", "1", "1", "2 3 0 0 0", "c", "2", "1", "Q", "c", "4", "2", "2")
    debt = {"payer": "Rudi", "payee": "Ute", "amount": 1500}
    assert screen.voice("evening.settlement.pays", **debt) in screen.text
