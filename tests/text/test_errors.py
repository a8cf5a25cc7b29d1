import pickle
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hahn_ref.text.errors import InputError, Place, unknown
from hahn_ref.text.safe import printable, quoted
from hahn_ref.words import Phrase, Voice


def test_an_error_begins_with_what_is_known_of_its_place():
    assert str(InputError("bad")) == "bad"
    assert str(InputError("bad", Place("a.yaml"))) == "a.yaml: bad"
    assert str(InputError("bad", Place("a.yaml", 7))) == "a.yaml:7: bad"


def test_the_first_place_stays():
    assert InputError("bad").at(Place("inner", 1)).at(Place("outer", 2)).place == ("inner", 1)


def test_an_error_can_cross_to_another_process():
    assert str(pickle.loads(pickle.dumps(InputError("bad", Place("f", 1))))) == "f:1: bad"


def test_neither_a_files_name_nor_its_text_can_steer_the_terminal():
    assert str(InputError("\x1b[2J", Place("a\nb\x07", 1))) == r"a\nb\x07:1: \x1b[2J"


@pytest.mark.parametrize(
    ("word", "choices", "advice"),
    [
        ("SEAT", ["seat", "stake"], "; did you mean 'seat'?"),
        ("ｓｅａｔ", ["seat", "stake"], "; did you mean 'seat'?"),
        ("must_beat", ["must-trump", "must-beat"], "; did you mean 'must-beat'?"),
        ("xyz", ["seat", "stake"], "; expected one of: seat, stake"),
        ("xyz", list("abcdefghijklm"), ""),
        ("xyz", [], ""),
    ],
)
def test_an_unknown_word_gets_the_nearest_or_a_short_list(word, choices, advice):
    assert str(unknown("key", word, choices)) == f"unknown key '{word}'{advice}"


def test_an_error_with_a_key_is_english_until_it_is_said_in_another_voice():
    error = unknown("value", "dael", ["card", "deal"], option="pass").at(Place("f", 1))
    error = pickle.loads(pickle.dumps(error))
    assert str(error) == "f:1: unknown value of pass: 'dael'; did you mean 'deal'?"
    assert error.said(Voice("de")) == "f:1: unbekannter Wert für pass: 'dael'; meintest du 'deal'?"


def test_a_value_stays_text_in_any_voice():
    error = InputError(Phrase("error.unreadable", why="\x1b[2J{why}"))
    assert error.said(Voice("de")) == r"nicht lesbar (\x1b[2J{why})"


def test_a_long_text_is_quoted_in_part():
    assert quoted("König ♠") == "'König ♠'"
    assert quoted("x" * 1000) == f"'{'x' * 77}...'"


@given(st.text(st.characters()))
def test_any_text_becomes_printable_and_then_stays_as_it_is(text):
    assert re.sub("(?<=[^\0-\x7f])[\u200c\u200d]", "", printable(text)).isprintable()
    assert printable(printable(text)) == printable(text)


def test_a_joiner_stays_only_where_it_spells():
    assert printable("علی\u200cرضا\x1b") == "علی\u200cرضا\\x1b"
    assert printable("👩\u200d🌾") == "👩\u200d🌾"
    assert printable("QS\u200c") == "QS\\u200c"
