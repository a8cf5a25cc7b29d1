"""The full screen without a terminal: keys in, lines out."""

from functools import partial
from random import Random

import pytest

from hahn_ref.game import Options, Rule, readings
from hahn_ref.words import languages
from hahn_tutor.activities import matches, practice
from hahn_tutor.activities.home import home
from hahn_tutor.activities.lessons import take_lessons
from hahn_tutor.activities.replay import replay_any
from hahn_tutor.pages.page import Proceed, Reply, Wait
from hahn_tutor.screen.lines import paragraph, width_of
from hahn_tutor.screen.window import Window
from hahn_tutor.store.store import Kept
from hahn_tutor.teaching.game import Game, Terms
from hahn_tutor.teaching.lesson import course
from hahn_tutor.typed import TerminalVoice
from hahn_tutor.voice import TutorVoice
from tests.tutor.activities.test_course import ANSWERS
from tests.tutor.activities.test_lessons import BY_ID, GUIDED, answers_to
from tests.tutor.learner import driving, new_tutor

KEYS = [*"1234567890 pwrugqsh", "enter", "enter", "enter", "enter", "escape", "backspace"]
KEYS += ["left", "right", "up", "down", "pageup", "pagedown"]


class Screen:
    def __init__(self, folder, begin, size=(80, 24), lang="en", encoding="utf-8"):
        self.voice, self.tutor = TerminalVoice.of(lang, encoding), new_tutor(folder)
        self.tutor.voice = TutorVoice(lang, self.voice.style)
        self.driver = driving(self.tutor, begin(self.tutor))
        self.window = Window(self.driver, self.voice, *size)
        self.press()

    @property
    def rows(self):
        return ["".join(text for _, text in line).rstrip() for line in self.window.lines()]

    @property
    def text(self):
        return " ".join(" ".join(self.rows).split())

    @property
    def page(self):
        return self.driver.draft

    def press(self, *keys):
        for key in keys:
            self.window.press(key)
            self.settle()
        return self.settle()

    def settle(self):
        while isinstance(self.page.ask, Wait):
            self.window.work()
        return self

    def assert_fits(self):
        rows = self.rows
        assert len(rows) == self.window.height, "\n".join(rows)
        assert max(map(width_of, rows)) <= self.window.width, "\n".join(rows)


def lesson(name):
    return lambda tutor: take_lessons(tutor, BY_ID[name])


def a_match(**options):
    return lambda tutor: matches.resume(
        tutor, Kept(Game.begin(Terms(3, options=Options(**options))))
    )


def course_after(steps, folder, size=(80, 24), lang="en"):
    screen = Screen(folder, partial(take_lessons, lesson=course()), size, lang)
    for answer in ANSWERS[:steps]:
        read_on(screen).press(*answer, "enter")
    return read_on(screen)


def read_on(screen):
    while isinstance(screen.page.ask, Proceed):
        screen.press("enter")
    return screen


@pytest.mark.parametrize("lang", languages())
def test_at_80_by_24_no_step_of_a_lesson_needs_scrolling(lang, tmp_path):
    guided = [(each, answers_to(each, lang)) for each in GUIDED]
    for each, answers in [(course(), ANSWERS), *guided]:
        screen = Screen(tmp_path, partial(take_lessons, lesson=each), lang=lang)
        answers = [*answers, None]
        while answers:
            screen.assert_fits()
            assert "…" not in screen.text, "something is cut off"
            assert all(note.text in screen.text for note in screen.page.notes), screen.text
            answer = "" if isinstance(screen.page.ask, Proceed) else answers.pop(0)
            screen.press(*[] if answer is None else [*answer, "enter"])
        assert screen.tutor.progress.lesson(each.id).solved == each.questions, each.id


@pytest.mark.parametrize(
    ("size", "lang", "encoding"),
    [
        ((80, 24), "de", "ascii"),
        ((40, 12), "en", "utf-8"),
        ((40, 12), "de", "ascii"),
        ((40, 12), "de", "utf-8"),
        ((60, 20), "de", "latin-1"),
        ((40, 12), "ru", "utf-8"),
        ((80, 24), "ru", "cp866"),
        ((200, 60), "en", "utf-8"),
    ],
)
def test_whatever_is_pressed_the_page_fits_and_shows_its_keys(size, lang, encoding, tmp_path):
    rng = Random(f"{size} {lang}")
    five = Game.begin(Terms(1, 5, options=Options(pass_="deal", finish="deal"), level="random"))
    for begin in (home, lambda tutor: home(tutor, matches.resume(tutor, Kept(five)))):
        screen = Screen(tmp_path, begin, size, lang, encoding)
        for key in rng.choices([key for key in KEYS if key != "q"], k=80):
            screen.press(key).assert_fits()
            "".join(screen.rows).encode(encoding)
            assert "Esc" in screen.text or screen.page.is_front


@pytest.mark.parametrize("size", [(1, 1), (10, 3), (20, 6), (3, 40)])
def test_a_window_that_is_too_small_does_no_harm(size, tmp_path):
    screen = Screen(tmp_path, lesson("beating"), size).press(*"qh", "enter")
    assert screen.rows
    screen.window.width, screen.window.height = 80, 24
    assert "Right!" in screen.text


@pytest.mark.parametrize(
    "keys",
    [
        ["3"],
        ["right", "right"],
        ["left"] * 4,
        [*"qh"],
        [*"Herz Dame"],
        [*"13"],
        [*"x", "backspace", "3"],
    ],
)
def test_a_card_is_chosen_by_number_arrows_or_name(keys, tmp_path):
    assert "Right! Q♥" in Screen(tmp_path, lesson("beating")).press(*keys, "enter").text


@pytest.mark.parametrize(
    "keys",
    [[*"124"], [" ", "right", " ", "right", "right", " "], [*"12343"], [*"18d 7s"], [*"1 2 4"]],
)
def test_several_cards_are_marked_by_number_space_or_name(keys, tmp_path):
    screen = Screen(tmp_path, lesson("exchange")).press("2", "enter")
    assert screen.page.ask.hand == ("6C", "8D", "KH", "7S", "AS")
    assert "Right!" in screen.press(*keys, "enter").text


def test_a_ten_can_be_typed_where_1_marks_a_card(tmp_path):
    screen = Screen(tmp_path, lesson("highest-trump")).press(*"ks", "enter")
    read_on(screen).press(*"1234", "enter")
    assert "Lesson passed" in read_on(read_on(screen).press(*"10s", "enter")).text


def test_enter_without_a_mark_is_no_wrong_answer(tmp_path):
    screen = Screen(tmp_path, lesson("trumps")).press("enter")
    assert "Mark your answer first" in screen.text
    assert "1-5 mark" in screen.text
    assert screen.tutor.progress.rules == {}


def test_a_wrong_answer_shows_its_verdict_and_the_next_try_is_fresh(tmp_path):
    screen = Screen(tmp_path, lesson("trumps")).press("3", "enter")
    assert "more trumps" in screen.text
    assert "Right!" in screen.press(*"34", "enter").text
    screen = Screen(tmp_path, lesson("trumping")).press(*"145", "enter")
    assert (screen.text.count("✗ no"), screen.text.count("● yes")) == (1, 0)
    assert "Right!" in screen.press(*"45", "enter").text


def test_enter_pressed_twice_does_not_forfeit_the_exchange(tmp_path):
    screen = Screen(tmp_path, a_match())
    assert "0 keep all" in screen.press("enter", "enter").text
    assert "You keep all five cards." in screen.press("2", "0", "enter").text


def test_a_refusal_marks_only_cards_that_may_be_played(tmp_path):
    screen = Screen(tmp_path, lesson("beating")).press(*"js", "enter")
    assert screen.page.table.marks == {"JS": "refused", "QH": "binding", "10H": "binding"}


def test_marks_outlast_a_look_at_the_rule(tmp_path):
    screen = Screen(tmp_path, lesson("trumps")).press("3", "4", "r", "escape", "?", "enter")
    assert "Right!" in screen.text


def test_in_a_small_window_enter_turns_to_the_rest_of_the_text_first(tmp_path):
    screen = Screen(tmp_path, lesson("tricks"), (40, 12))
    page, seen = screen.page, []
    words = " ".join(note.text for note in page.notes).split()
    assert "↓ more" in screen.text
    while screen.page is page:
        seen += screen.text.split()
        screen.press("enter")
    assert set(words) <= set(seen)


def test_the_keys_to_answer_wait_until_the_new_rule_has_been_in_sight(tmp_path):
    screen = course_after(0, tmp_path, (40, 12), "de")
    assert "vom Talon" not in screen.text
    assert screen.rows[-2] == "Enter weiterlesen"
    assert "vom Talon" in screen.press("enter").text
    assert screen.rows[-2] == "1-5 markieren   0 alle behalten"


def test_in_a_small_window_the_news_is_scrolled_into_sight(tmp_path):
    assert "8♥ is too low" in Screen(tmp_path, lesson("beating"), (40, 12)).press("2", "enter").text


def test_a_long_menu_follows_the_cursor(tmp_path):
    screen = Screen(tmp_path, home, (40, 12)).press("2", "enter", "2", "enter", "1", "5")
    assert "▸15 The short course" in screen.text
    assert "▸ 1 Cards and tricks" in screen.press("down").text


def test_in_a_small_window_the_names_of_a_replay_stay_apart(tmp_path):
    game = Game.begin(Terms(4, 5), dealer=3)
    screen = Screen(tmp_path, lambda tutor: replay_any(tutor, [game.as_case("a")]), (40, 12))
    assert "3 Dmi…° 4 Elena" in screen.text


def test_a_refusal_marks_the_binding_cards_on_the_table_and_in_the_hand(tmp_path):
    screen = Screen(tmp_path, lesson("beating")).press("2", "enter")
    assert screen.text.count("!duty") == 2
    screen.window.width, screen.window.height = 40, 12
    assert "[10♥!]★" in screen.text
    assert "[Q♥!]" in screen.text


@pytest.mark.parametrize(("lang", "words"), [("en", "sat out sat out"), ("de", "aus aus")])
def test_in_a_small_window_the_words_of_neighbours_stay_apart(lang, words, tmp_path):
    five = Game.begin(Terms(4, 5, options=Options(pass_="deal")))
    screen = Screen(tmp_path, lambda tutor: matches.resume(tutor, Kept(five)), (40, 12), lang)
    assert words in screen.press("0", "enter").text


@pytest.mark.parametrize("rule", [Rule.CROW, Rule.WALKOVER, Rule.FOLLOW_SUIT, Rule.HIDDEN_CARDS])
def test_in_a_small_window_a_complaint_pushes_no_key_off_the_screen(rule, tmp_path):
    screen = Screen(tmp_path, lambda tutor: practice.drill(tutor, rule), (40, 12), "de")
    for _ in range(3):
        screen.press(*"zz", "enter").assert_fits()
        assert screen.window.controls.complaint in screen.text
        screen.press(*"???").window.reply(Reply())


def test_a_number_beyond_the_hand_is_told_which_there_are(tmp_path):
    screen = Screen(tmp_path, lesson("beating")).press("6", "enter")
    assert "Name a card, or give its number from 1 to 5." in screen.text


def test_house_rules_that_do_not_fit_beside_the_table_are_not_dropped_in_silence(tmp_path):
    game = Game.begin(Terms(1, options=list(readings())[-1]))
    screen = Screen(tmp_path, lambda tutor: matches.resume(tutor, Kept(game)))
    assert "…" in screen.text
    assert "° dealer" in screen.text


def test_a_number_keeps_its_per_cent_sign():
    rows = ["".join(text for _, text in line) for line in paragraph("von 6 % auf", "", 6)]
    assert rows == ["von", "6 %", "auf"]


def test_the_p_of_pik_does_not_leave_the_cursor_on_the_pass(tmp_path):
    screen = Screen(tmp_path, a_match(pass_="deal"), lang="de")
    assert screen.press("right", "p").window.controls.on_pass
    absent = next(rank for rank in "6789" if f"{rank}S" not in screen.page.ask.hand)
    screen.press(*f"ik {absent}", "enter")
    assert "nicht auf der Hand" in screen.text
    assert screen.window.controls.cursor == 1


def test_the_pass_is_offered_only_when_it_is_the_time_for_it(tmp_path):
    assert "0 keep all p pass" in Screen(tmp_path / "deal", a_match(pass_="deal")).text
    screen = Screen(tmp_path, a_match())
    assert "pass" not in screen.text.split()
    assert "You may not pass in the exchange" in screen.press("p", "enter").text
    assert "▲ 1 ▲" in screen.text


@pytest.mark.parametrize(("lang", "keys"), [("en", "play p pass"), ("de", "spielen p passen")])
def test_the_step_that_teaches_passing_names_its_key(lang, keys, tmp_path):
    assert keys in course_after(12, tmp_path, lang=lang).text


def test_in_a_small_german_window_points_and_passes_have_different_letters(tmp_path):
    assert "25P 0St 2p " in Screen(tmp_path, a_match(), (40, 12), "de").text
    assert "25 0St 2p " in course_after(13, tmp_path, (40, 12), "de").text
