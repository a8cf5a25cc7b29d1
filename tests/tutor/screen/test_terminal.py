"""The real program on a pseudo-terminal."""

import re
import signal
import sys
import time

import pytest

from tests.tutor.learner import new_tutor

if sys.platform == "win32":
    pytest.skip("Windows has no pseudo-terminals", allow_module_level=True)

from tools import course_length
from tools import tutor_picture as picture
from tools.terminal import DOWN, ENTER, ESCAPE, RIGHT, Terminal

LEAVE_THE_ALTERNATE_SCREEN, SHOW_THE_CURSOR = b"\x1b[?1049l", b"\x1b[?25h"


@pytest.fixture
def start(tmp_path):
    return lambda *arguments, **more: Terminal("--data-dir", tmp_path, *arguments, **more)


def test_a_newcomer_passes_the_short_course(start):
    with start() as terminal:
        terminal.shows("Welcome!", "Start learning").press(ENTER)
        terminal.shows("wins the match", "rooster").press(ENTER)
        terminal.shows("The short course", "Trumps: ♥ hearts", "Stock 21").press("13", ENTER)
        terminal.shows("You draw").press("queen of spades", ENTER)
        terminal.shows("Trick 1/5", "★ takes it").press(ENTER)
        terminal.shows("go higher", "★ winning").press("1", ENTER)
        terminal.shows("8♣ is too low", "✗ no", "!duty").press("w")
        terminal.shows("Your cards, one by one", "✓ yes").press(ESCAPE)
        terminal.shows("Which card do you play?").press(RIGHT, ENTER)
        terminal.shows("Your trick", "You 24 1")
        for answer in course_length.ANSWERS[6:]:
            terminal.press(answer, ENTER)
        terminal.shows("You know these without help").press(DOWN, DOWN, DOWN, ENTER)
        terminal.shows("Go on learning", "Lesson 1: Cards and tricks").press("q")
        assert terminal.exit_status() == 0


@pytest.mark.parametrize("way_out", ["\x03", "\x04", signal.SIGTERM])
def test_leaving_saves_progress_and_restores_the_terminal(way_out, start, tmp_path):
    with start("lesson", "4") as terminal:
        terminal.shows("Which card").press("3", ENTER).shows("Right!")
        assert terminal.modes != terminal.modes_before
        before = len(terminal.output)
        (terminal.press if isinstance(way_out, str) else terminal.process.send_signal)(way_out)
        assert terminal.exit_status() == 0
        assert terminal.modes == terminal.modes_before
        assert LEAVE_THE_ALTERNATE_SCREEN in terminal.output[before:]
        assert SHOW_THE_CURSOR in terminal.output[before:]
        assert b"Traceback" not in terminal.output
    assert new_tutor(tmp_path).progress.lesson("beating").solved == {0}


def test_keys_that_only_begin_as_escape_does_leave_no_deal(start):
    with start("lesson", "4") as terminal:
        terminal.shows("Which card")
        for key in ("\x1b[1;3D", "\x1bb", "\x1b\x1b[D", "\x1bOl"):  # with Alt; the keypad's comma
            terminal.press(key)
            time.sleep(0.15)  # or the next would count as the rest of this one
        terminal.press("\x1bOr\x1bOM").shows("8♥ is too low")  # the keypad's 2 and Enter
        terminal.press(ESCAPE).shows("What would you like to do?")


def test_it_is_usable_at_40_by_12_and_right_after_a_resize(start):
    with start("lesson", "4", size=(40, 12), LC_ALL="de_DE.UTF-8", PYTHONUTF8="1") as terminal:
        terminal.shows("Lektion 4", "[10♥]★", "3[D♥]", "Esc zurück").press("Herz 8", ENTER)
        terminal.shows("8♥ ist zu niedrig").resize(80, 24)
        terminal.shows("8♥ ist zu niedrig", "╭─────╮", "Punkte Stiche Passen", "Strg-C")
        terminal.resize(40, 12).shows("3[D♥!]").press("Herz Dame", ENTER).shows("Richtig!")
        assert "╭" not in terminal.text


def test_without_symbols_and_colour_nothing_is_lost(start):
    with start("lesson", "4", NO_COLOR="1", PYTHONIOENCODING="ascii") as terminal:
        terminal.shows("+-----+", "#=====#", "led * winning").press("2", ENTER)
        terminal.shows("x 8H is too low", "x no", "!duty")
        assert terminal.output.isascii()
        codes = b";".join(re.findall(rb"\x1b\[([\d;]*)m", terminal.output)).split(b";")
        assert set(codes) <= {b"", b"0", b"1", b"7"}  # plain, bold and reverse


def test_the_screen_lives_while_the_coach_and_the_opponents_think(start):
    with start("play", "--seed", 5, "--players", 2, "--level", "search") as terminal:
        terminal.shows("Which cards do you discard?").press("?", "m", "?")  # called off once
        terminal.shows("The coach's advice", "Best: exchange").press("?")
        terminal.shows("risk of crowing").press(ESCAPE)
        terminal.shows("Which cards do you discard?").press("0", ENTER)
        terminal.shows("The exchange is over").press("u")
        terminal.shows("taken back").press("1", "2", ENTER, "\x03")
        assert terminal.exit_status() == 0
        assert b"Traceback" not in terminal.output


def test_at_the_table_neither_a_name_nor_a_paste_takes_a_deal_back(start):
    with start("table", "Ute", "Max", "Jo") as terminal:
        terminal.shows("Stake").press(ENTER).shows("Who deals").press("Max", ENTER, "320", ENTER)
        terminal.shows("Deal 2").press("Ute 3 Max 2 Jo 0", ENTER).shows("'ute' is not a number")
        terminal.press("\x1b[200~u\n\x1b[201~", ENTER).shows("'u' is not a number", "Deal 2")


def test_plain_mode_on_a_terminal_writes_no_control_sequence(start):
    with start("--plain", "lesson", "4") as terminal:
        terminal.shows("Which card do you play?").press("3", ENTER).shows("Right!").press("\x04")
        assert terminal.exit_status() == 0
        assert b"\x1b" not in terminal.output


def test_the_picture_in_the_docs_shows_todays_screen(tmp_path):
    drawn = picture.svg(picture.scene(tmp_path))
    assert drawn == picture.PICTURE.read_text("utf-8"), "run python -m tools.tutor_picture"


def test_a_fault_in_a_key_handler_ends_with_status_70(start, tmp_path):
    breaking = "from hahn_tutor.screen.window import Window\nWindow.press = None\n"
    (tmp_path / "sitecustomize.py").write_text(breaking)
    with start(PYTHONPATH=str(tmp_path)) as terminal:
        terminal.shows("Welcome!").press(ENTER).shows("a fault in Hahn itself")
        assert terminal.process.wait(10) == 70
