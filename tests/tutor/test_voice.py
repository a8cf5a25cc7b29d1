import re
from pathlib import Path

import hahn_tutor
from hahn_ref.text.screen import fitted
from hahn_ref.words import CardStyle, Voice, catalogue

PACKAGE = Path(hahn_tutor.__file__).parent
TEXTS = [
    file
    for part in ("tutor", "coach", "lessons")
    for file in catalogue.FOLDER.glob(f"*/{part}/*.yaml")
]


def test_to_trump_has_one_word_in_german():
    for file in TEXTS:
        assert not re.search("trumpfen|getrumpft|trumpfst", file.read_text("utf-8")), file


def test_every_phrase_that_the_code_names_exists():
    source = "".join(file.read_text("utf-8") for file in PACKAGE.rglob("*.py"))
    keys = re.findall(r'(?:voice|Phrase)\(\s*"([^"]+)"', source)
    assert [key for key in keys if not catalogue.has(key)] == []


def test_every_text_has_a_stand_in_for_ascii():
    for file in TEXTS:
        assert "?" not in fitted(file.read_text("utf-8").replace("?", ""), "ascii"), file


def test_cards_are_spelt_out_for_reading_aloud():
    english, german = Voice("en", CardStyle.SPELT), Voice("de", CardStyle.SPELT)
    assert english("answer.likewise", cards=["QS", "10S"], count=2).startswith(
        "The queen of spades and the 10 of spades are allowed"
    )
    assert "auch Pik-Dame und Pik-Bube" in german("answer.likewise", cards=["QS", "JS"], count=2)
