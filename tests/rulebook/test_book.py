import re

import pytest

from hahn_ref.game import OPTION_VALUES, STANDARD, Rule
from hahn_ref.rulebook import book, texts
from hahn_ref.rulebook.phrase import listed

RULES = book.rules().values()
SETTINGS = {f"{option}={value}" for option, values in OPTION_VALUES.items() for value in values}
PHRASES = [
    *(text.statement for text in RULES if text.statement),
    *(ruling.text for text in RULES for ruling in text.rulings),
    *(note.text for note in book.notes().values()),
    *(option.reason for option in book.options().values()),
    *(meaning for option in book.options().values() for meaning in option.values.values()),
    *(term.meaning for term in book.terms()),
    *book.source_items().values(),
]


def names_in(text):
    return set(re.findall(r"`([a-z_=-]+)`", text))


def test_every_rule_is_there_once_in_the_engines_order():
    assert [text.rule for chapter in book.chapters() for text in chapter.rules] == list(Rule)


def test_the_source_has_26_items_and_each_has_a_rule():
    items = [f"H{n}" for n in range(1, 6)] + [f"S{n}" for n in range(1, 22)]
    assert list(book.source_items()) == items
    assert {item for text in RULES for item in text.source} == set(items)


def test_a_statement_has_a_source_and_a_rule_without_one_is_a_ruling():
    for text in RULES:
        assert bool(text.statement) == bool(text.source), text.rule
        assert text.statement or text.rulings, text.rule


def test_every_value_of_every_option_has_a_ruling():
    ruled = {f"{o}={v}" for text in RULES for each in text.rulings for o, v in each.when.items()}
    assert SETTINGS - ruled == {"cannot_beat=follow"}  # which is the statements as they stand


def test_options_and_values_are_in_the_engines_order():
    in_book = [(option, tuple(text.values)) for option, text in book.options().items()]
    assert in_book == list(OPTION_VALUES.items())


def test_notes_follow_chapters_that_exist():
    chapters = {chapter.name for chapter in book.chapters()}
    assert {note.after for note in book.notes().values()} <= {None, *chapters}


def test_the_text_names_only_rules_and_options_that_exist():
    for phrase in PHRASES:
        assert names_in(phrase.en) <= {*Rule, *OPTION_VALUES, *SETTINGS}, phrase.en


def test_both_languages_have_the_same_names_and_numbers():
    for english, german in PHRASES:
        assert english != german
        assert names_in(english) == names_in(german), english
        assert set(re.findall(r"\d+", english)) == set(re.findall(r"\d+", german)), english


@pytest.mark.parametrize(("lang", "mark"), [("en", "Our ruling"), ("de", "Unsere Festlegung")])
def test_a_rule_in_words_is_one_plain_paragraph_with_each_ruling_marked(lang, mark):
    for text in RULES:
        words = texts.rule_in_words(text.rule, lang)
        assert words.count(mark) == len(text.rulings)
        assert words.startswith(mark) == (not text.source)
        assert words.endswith(".")
        assert not re.search(r"[\n`]", words)


def test_a_rule_in_words_can_keep_to_one_reading():
    reading = STANDARD.changed({"finish": "deal"})
    words = texts.rule_in_words(Rule.WIN, options=reading)
    assert "with finish=deal:" in words
    assert "finish=trick" not in words


def test_a_rule_that_the_reading_lacks_is_still_stated():
    assert texts.rule_in_words(Rule.WALKOVER, options=STANDARD).startswith(
        "Our ruling, with pass=deal:"
    )


def test_titles_and_options_in_words():
    assert texts.rule_title(Rule.MUST_BEAT) == "Go higher"
    assert texts.rule_title(Rule.MUST_BEAT, "de") == "Überbieten"
    assert "sit out" in texts.value_in_words("pass", "deal")


@pytest.mark.parametrize(
    ("words", "english"), [("", ""), ("a", "a"), ("ab", "a and b"), ("abc", "a, b and c")]
)
def test_listing(words, english):
    assert listed(list(words), "en") == english
    assert listed(list(words), "de") == english.replace("and", "und")
