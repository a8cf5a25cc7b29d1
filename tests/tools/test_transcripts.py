import pytest

from hahn_ref.words import Voice, languages
from hahn_ref.words.voice import BLANK
from tools import transcripts

each_language = pytest.mark.parametrize("lang", languages())


@each_language
def test_every_text_can_be_said_with_every_kind_of_value(lang):
    assert not [line for line in transcripts.every_text(lang) if BLANK.search(line)]


def test_a_text_comes_once_for_each_wording():
    lines = [line.strip() for line in transcripts.every_text("en")]
    after = lines[lines.index("told.exchanges") + 1 : lines.index("told.empties-stock")]
    assert after == [
        "Boris exchanges 1 card.",
        "Anna exchanges 2 cards.",
        "You exchange 5 cards.",
        "Anna exchanges 21 cards.",
    ]


@each_language
def test_the_evening_is_typed_to_its_settlement_in_plain_mode(lang):
    # Boris is 2 points behind Anna in the first match and 9 in the second, at 10 a point.
    voice = Voice(lang)
    debt = {"payer": voice("names.1"), "payee": voice("names.0"), "amount": 11000}
    assert voice("evening.settlement.pays", **debt) in transcripts.evening(lang)
