"""The tutor on a Russian keyboard, and on a terminal that has no Cyrillic."""

import pytest

from hahn_ref.game import DECK
from hahn_ref.game.tally import Count
from hahn_ref.text.notation import parse_card
from hahn_ref.words import CardStyle, Voice, languages
from hahn_tutor.pages.page import Choose, Command, Option, Page, PickCards, Reply, TricksTaken
from hahn_tutor.screen.controls import Controls
from hahn_tutor.screen.lines import SHORT, face, small_face
from hahn_tutor.typed import KEYS, TerminalVoice, understand
from tests.tutor.screen.test_window import Screen, lesson

SAME_KEY = dict(zip("qwertyuiopasdfghjklzxcvbnm?", "йцукенгшщзфывапролдячсмить?", strict=True))
CARD = PickCards("", DECK)
YES_OR_NO = Choose("", [Option("Да"), Option("Нет"), Option("Ещё раз")])


def typing(text, ask=CARD, commands=tuple(Command), encoding="utf-8"):
    """The reply comes with the keys that were still to be pressed."""
    page = Page("", ask=ask, commands=[*commands], lang="ru")
    controls = Controls(page, TerminalVoice.of("ru", encoding))
    for pressed, key in enumerate(text, 1):
        if reply := controls.press(key):
            return reply, text[pressed:]
    return controls.enter(), "Enter"


@pytest.mark.parametrize("command", Command)
def test_every_key_works_in_both_modes(command):
    letter = SAME_KEY[KEYS[command]]
    assert typing(letter, commands=[command])[0] == Reply(command)
    assert typing(letter.upper(), Page("").ask, [command]) == (Reply(command), "")
    assert understand(letter, Page("", ask=CARD, commands=[command]), Voice("ru")) == Reply(command)


def test_a_key_that_begins_no_answer_acts_at_once():
    assert typing("ц") == (Reply(Command.WHY), "")
    assert typing("г", commands=[Command.UNDO]) == (Reply(Command.UNDO), "")


def test_no_key_swallows_the_beginning_of_a_card():
    names = [Voice("ru", style).card(card) for style in CardStyle for card in DECK]
    names += ["пиковая дама", "червовый туз", "трефовая семерка", "крести 7", "вини 6", "Кп", "Вч"]
    for name in names:
        assert typing(name) == (Reply(cards=(parse_card(name),)), "Enter"), name


def test_nor_that_of_a_card_in_latin_letters():
    assert typing("valet pik", encoding="ascii") == (Reply(cards=("JS",)), "Enter")


@pytest.mark.parametrize("command", [Command.WHY, Command.RULE, Command.HINT, Command.UNDO])
def test_a_command_may_be_typed_as_its_word(command):
    assert typing(Voice("ru")(f"command.{command}"))[0] == Reply(command)


@pytest.mark.parametrize("text", ["з", "р", "пас"])
def test_passing(text):
    assert typing(text) == (Reply(passes=True), "Enter")


@pytest.mark.parametrize(("text", "place"), [("да", 0), ("д", 0), ("НЕТ", 1), ("еще", 2)])
def test_options(text, place):
    assert typing(text, YES_OR_NO) == (Reply(chosen=(place,)), "Enter")


@pytest.mark.parametrize("line", ["5 0п", "5 0з", "50Р"])
def test_a_pass_on_the_score_sheet(line):
    ask = TricksTaken("", ("Анна", "Борис"), 5, (2, 2), sits_out=False, needs_passes=True)
    assert typing(line, ask)[0] == Reply(counts=(Count(5), Count(0, 1)))


def test_the_foot_says_what_enter_does_after_a_key_that_waits(tmp_path):
    screen = Screen(tmp_path, lesson("beating"), lang="ru").press("к")
    assert f"> к Enter {Voice('ru')('command.rule')}" in screen.text
    assert "> король Enter " + Voice("ru")("keys.answer") in screen.press(*"ороль").text


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
def test_a_terminal_without_cyrillic_gets_latin_letters(tmp_path, size):
    screen = Screen(tmp_path, lesson("beating"), size, "ru", "ascii")
    screen.assert_fits()
    assert screen.text.isascii()
    assert "??" not in screen.text


@pytest.mark.parametrize("lang", languages())
@pytest.mark.parametrize("encoding", ["utf-8", "cp866", "ascii"])
def test_a_face_keeps_its_width_and_the_smallest_can_be_typed(lang, encoding):
    voice = TerminalVoice.of(lang, encoding)
    for card in DECK:
        assert {len(voice.fit(row)) for row in face(card, SHORT + 2, voice)} == {5}
        if not (small := voice.fit(small_face(card, voice))).endswith("T"):  # which is refused
            assert parse_card(small) == card


def test_the_plain_mode(tutor, tmp_path):
    def said(folder, typed):
        arguments = ("--lang", "ru", "--data-dir", tmp_path / folder, "lesson", "beating")
        return tutor(*arguments, typed=typed).out

    assert said("ru", "8ч\nц\n\nд\nдаму червей\nй\n\n") == said("en", "8h\nw\n\nl\nqh\nq\n\n")
