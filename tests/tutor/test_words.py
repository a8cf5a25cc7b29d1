import re
from pathlib import Path
from string import Formatter

import pytest

import hahn_tutor
from hahn_ref.game import DECK
from hahn_ref.text.charset import fitted
from hahn_tutor.pages import Choose, Command, Number, Option, Page, PickCards, Reply
from hahn_tutor.pages.typed import Puzzled, understand
from hahn_tutor.words import Voice, phrases

PACKAGE = Path(hahn_tutor.__file__).parent
HAND = ("AC", "10H", "QH", "7S", "QS")
CARD = PickCards("", HAND)
DISCARDS = PickCards("", HAND, many=True)
MARKED = PickCards("", HAND, many=True, is_move=False)
NAMES = Choose("", [Option("Anna"), Option("Boris"), Option("Böse")], many=True)


@pytest.mark.parametrize("folder", ["words", "coach"])
def test_both_languages_fill_in_the_same_blanks(folder):
    def blanks(text):
        return {name for _, name, _, _ in Formatter().parse(text) if name}

    for key, text in phrases(PACKAGE / folder).items():
        assert blanks(text["en"]) == blanks(text["de"]), key


def test_to_trump_has_one_word_in_german():
    for file in PACKAGE.glob("*/*.yaml"):
        assert not re.search("trumpfen|getrumpft|trumpfst", file.read_text("utf-8")), file


def test_every_phrase_that_the_code_names_exists():
    source = "".join(file.read_text("utf-8") for file in PACKAGE.rglob("*.py"))
    assert set(re.findall(r'voice\(\s*"([^"]+)"', source)) <= set(phrases())


def test_every_text_has_a_stand_in_for_ascii():
    for file in PACKAGE.glob("*/*.yaml"):
        assert "?" not in fitted(file.read_text("utf-8").replace("?", ""), "ascii"), file


def test_cards_are_spelt_out_for_reading_aloud():
    assert Voice("en").spoken("Q♠ beats 10♠.") == "The queen of spades beats the 10 of spades."
    assert Voice("de").spoken("D♠ schlägt B♠.") == "Pik-Dame schlägt Pik-Bube."


@pytest.mark.parametrize(
    ("ask", "line", "reply"),
    [
        *[(CARD, line, Reply(cards=("QS",))) for line in ("5", "qs", "D♠", " Pik  Dame ")],
        (CARD, "queen of spades", Reply(cards=("QS",))),
        (CARD, "Herz 10", Reply(cards=("10H",))),
        (CARD, "6d", Reply(cards=("6D",))),  # not in the hand: that is for the engine to say
        *[(CARD, line, Reply(passes=True)) for line in ("p", "Pass", "passen", "passe")],
        *[(CARD, line, Reply(Command.WHY)) for line in ("w", "why", "WARUM")],
        *[(CARD, line, Reply(Command.BACK)) for line in ("back", "zurück", "zurueck")],
        (CARD, "q", Reply(Command.QUIT)),
        *[(DISCARDS, line, Reply()) for line in ("", "none", "keine", "keep")],
        *[(DISCARDS, line, Reply(cards=("AC", "7S"))) for line in ("1 4", "14", "1,4,1", "ac 4")],
        (DISCARDS, "Pik 7 und Herz Dame", Reply(cards=("7S", "QH"))),
        (NAMES, "boris, 1", Reply(chosen=(0, 1))),
        (NAMES, "boese", Reply(chosen=(2,))),
        (Number(""), "190", Reply(number=190)),
    ],
)
def test_a_typed_line_is_understood(ask, line, reply):
    assert (
        understand(line, Page("", ask=ask, commands=[Command.WHY, Command.BACK]), Voice()) == reply
    )


@pytest.mark.parametrize(
    ("ask", "line"),
    [
        *[(CARD, line) for line in ("", "6", "1 2", "2c", "th", "undo", "\x1b[2J", "9" * 10**5)],
        *[(MARKED, line) for line in ("", "pass")],
        *[(NAMES, line) for line in ("", "0", "4", "b", "²")],
        *[(Number(""), line) for line in ("", "-1", "1.5", "²", "9" * 5000)],
    ],
    ids=lambda value: repr(value)[:12],
)
def test_a_line_that_is_no_answer_gets_a_short_harmless_message(ask, line):
    with pytest.raises(Puzzled) as puzzled:
        understand(line, Page("", ask=ask), Voice())
    assert str(puzzled.value).isprintable()
    assert len(str(puzzled.value)) < 130


def test_no_key_that_acts_at_once_begins_the_name_of_a_card():
    names = [Voice(lang).spoken(Voice(lang).card(card)) for lang in ("en", "de") for card in DECK]
    words = {word for name in names for word in re.split("[ -]", name.lower())} - {"of", "the"}
    keys = {command.key for command in Command if command is not Command.QUIT}
    assert not keys & {word[0] for word in words}
