import shutil
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hahn_ref.game import DECK
from hahn_ref.text.errors import InputError
from hahn_ref.text.notation import how_read, parse_card, parse_cards, parse_suit
from hahn_ref.text.screen import fitted
from hahn_ref.words import CardStyle, Voice, capital, catalogue, languages


@pytest.mark.parametrize(
    "text",
    ["10H", "10h", "10♥", "♥10", "H10", "10♡", "10♥\ufe0f", " 10 H ", "ten of hearts", "Herz-Zehn"],
)
def test_one_card_in_many_spellings(text):
    assert parse_card(text) == "10H"


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ("D♠", "QS"),
        ("♦D", "QD"),
        ("B♣", "JC"),
        ("Pik-Ass", "AS"),
        ("PikA", "AS"),
        ("Pi-K", "KS"),
        ("ad", "AD"),
        ("DK", "KD"),
    ],
)
def test_german_ranks_and_english_suits_do_not_get_mixed_up(text, card):
    assert parse_card(text) == card


@pytest.mark.parametrize("text", ["6C 10H AS", "6C,10H,AS", " 6c, 10♥ ,\t♠A, ", "6C\n10H\u00a0AS"])
def test_cards_between_spaces_or_commas(text):
    assert parse_cards(text) == ("6C", "10H", "AS")


VOICES = [
    Voice(lang, style, form=form)
    for lang in languages()
    for style in CardStyle
    for form in ("", *catalogue.names_under("cards.forms", lang))
]


def as_shown(text, voice):
    """A terminal that lacks the suit symbols may lack the language's letters too."""
    return {text} if voice.style is CardStyle.SYMBOLS else {text, fitted(text, "ascii")}


@pytest.mark.parametrize("voice", VOICES, ids=lambda v: f"{v.lang}-{v.style}-{v.form}")
def test_every_card_and_suit_reads_back_as_it_is_shown(voice):
    for card in DECK:
        for text in as_shown(voice.bare_card(card), voice):
            assert parse_card(text) == card, text
        for text in as_shown(voice.suit(card[-1]), voice) | {voice.one_of_suit(card[-1])}:
            assert parse_suit(text) == card[-1], text


@settings(derandomize=True, max_examples=300)
@given(
    st.sampled_from(VOICES),
    st.sampled_from([Voice.run, Voice.cards, Voice.either_card]),
    st.lists(st.sampled_from(DECK), min_size=1, max_size=6),
    st.sampled_from([str, capital, str.upper, str.lower]),
)
def test_whatever_is_printed_as_cards_reads_as_those_cards(voice, wording, cards, case):
    for text in as_shown(wording(voice, cards), voice):
        assert parse_cards(case(text)) == tuple(cards), text


def test_the_cards_of_a_new_language_can_be_typed(tmp_path):
    for lang in ("en", "xx"):
        shutil.copytree(catalogue.FOLDER / "en", tmp_path / lang)
    cards = tmp_path / "xx" / "cards.yaml"
    english = cards.read_text("utf-8")
    cards.write_text(english.replace("spades", "picche").replace("queen", "donna"), "utf-8")
    program = f"""
import pathlib, hahn_ref.words.catalogue as catalogue
from hahn_ref.text.notation import parse_card
catalogue.FOLDER = pathlib.Path({str(tmp_path)!r})
print(parse_card("Donna-Picche"))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "QS\n"


def test_how_cards_are_shown():
    cards = ["QS", "10H"]
    assert [Voice().run(cards), Voice("en", CardStyle.LETTERS).run(cards)] == ["Q♠ 10♥", "QS 10H"]
    assert Voice("de").run(cards) == "D♠ 10♥"
    assert Voice("de", CardStyle.LETTERS).run(cards) == "Pik-D Herz-10"


@pytest.mark.parametrize("text", ["TH", "th", "T♥", "♥T"])
@pytest.mark.parametrize("foreign", [True, False])
def test_t_is_refused_with_the_reason(text, foreign):
    with pytest.raises(InputError, match=r"ten in English but the ace .* write 10H or AH"):
        parse_card(text, foreign=foreign)


def test_a_card_of_a_larger_pack_is_read_only_on_request():
    assert parse_card("2♣", foreign=True) == "2C"
    with pytest.raises(InputError, match="'2♣' is not in the deck"):
        parse_card("2♣")


@pytest.mark.parametrize("text", ["", "10", "H", "1H", "11H", "10X", "10H10S", f"6C{' ' * 50}7C"])
def test_what_is_not_a_card(text):
    with pytest.raises(InputError, match="is not a card; write a rank"):
        parse_card(text)


def test_a_huge_word_gets_a_short_error():
    with pytest.raises(InputError) as error:
        parse_card("6" * 1_000_000)
    assert len(str(error.value)) < 200


def test_suits():
    assert [parse_suit(text) for text in ("c", "♦\ufe0f", " Hearts", "Pik")] == list("CDHS")
    with pytest.raises(InputError, match="'X' is not a suit"):
        parse_suit("X")


@given(st.text() | st.text("0126JQKATBDCHSdh♣♥\ufe0f -,\x1b", max_size=8))
def test_any_text_is_cards_or_a_clear_error(text):
    try:
        assert set(parse_cards(text)) <= set(DECK)
    except InputError as error:
        assert str(error).isprintable()  # noqa: PT017 (either outcome is right)


@pytest.mark.parametrize(
    ("text", "advice"), [("DS", "QS or, in German, Pik-D"), ("DD", "QD"), ("BH", "JH")]
)
def test_half_german_cards_are_refused_with_both_spellings(text, advice):
    with pytest.raises(InputError, match=f"is not a card; write {advice}"):
        parse_card(text)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("Pik Dame, Karo Bube", "QS JD"),
        ("Herz 10 Pik-As Kreuz As", "10H AS AC"),
        ("the king of spades and the 7 of hearts", "KS 7H"),
        ("AS Herz 10 und die Pik 7", "AS 10H 7S"),
        ("♥ 10; 6 ♣", "10H 6C"),
    ],
)
def test_cards_as_people_say_them(text, cards):
    assert parse_cards(text) == tuple(cards.split())


@pytest.mark.parametrize(
    ("text", "error"),
    [("6C Herz 5", "'Herz 5' is not in the deck"), ("Herz 11, 6C", "'Herz 11' is not a card")],
)
def test_the_error_quotes_the_whole_card(text, error):
    with pytest.raises(InputError, match=error):
        parse_cards(text)


def test_only_kd_and_dk_are_other_cards_to_a_german():
    short = [word for card in DECK for word in (card, card[-1] + card[:-1])]
    assert [word for word in short if how_read(word, Voice("de"))] == ["KD", "DK"]
    assert how_read(" ".join(short), Voice("en")) == ""
