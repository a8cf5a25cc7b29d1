import re

import pytest

from hahn_ref.game import OPTION_VALUES, STANDARD, Rule
from hahn_ref.rulebook import outline
from hahn_ref.words import ENGLISH, Voice, languages
from hahn_ref.words.catalogue import names_under, text, topic

SETTINGS = {f"{option}={value}" for option, values in OPTION_VALUES.items() for value in values}
PROSE = [
    key
    for name in ("rules", "notes", "options", "glossary", "source")
    for key in topic(ENGLISH, name)
    if not key.endswith((".title", ".word")) and not key.startswith("glossary.mistranslations")
]


def names_in(words):
    return set(re.findall(r"`([a-z_=-]+)`", words))


def test_every_rule_is_there_once_in_the_engines_order():
    assert [rule for rules in outline.chapters().values() for rule in rules] == list(Rule)
    assert names_under("rules") == list(Rule)
    assert names_under("chapters") == list(outline.chapters())


def test_the_source_has_26_items_and_each_has_a_few_words_to_find_it_by():
    items = [f"H{n}" for n in range(1, 6)] + [f"S{n}" for n in range(1, 22)]
    assert names_under("source") == list(outline.source_items()) == items
    assert {len(words.split()) for words in outline.source_items().values()} == {2, 3}


def test_a_rule_without_a_statement_is_a_ruling():
    for rule in Rule:
        assert outline.is_stated(rule) or outline.rulings(rule), rule


def test_every_value_of_every_option_has_a_ruling():
    rulings = [ruling for rule in Rule for ruling in outline.rulings(rule)]
    ruled = {f"{option}={value}" for each in rulings for option, value in each.when.items()}
    assert SETTINGS - ruled == {"cannot_beat=follow"}  # which is the statements as they stand


def test_options_and_values_are_in_the_engines_order():
    in_book = [(name, (*names_under(f"options.{name}.values"),)) for name in names_under("options")]
    assert in_book == list(OPTION_VALUES.items())


def test_notes_follow_chapters_that_exist():
    following = {note for chapter in outline.chapters() for note in outline.notes_after(chapter)}
    placed_by_name = {"game", "origin", "notation", "options", "mistranslations", "cases"}
    assert following == set(names_under("notes")) - placed_by_name


def test_the_text_names_only_rules_and_options_that_exist():
    for key in PROSE:
        assert names_in(text(ENGLISH, key)) <= {*Rule, *OPTION_VALUES, *SETTINGS}, key


@pytest.mark.parametrize("lang", languages()[1:])
def test_a_translation_has_the_same_names_and_numbers(lang):
    for key in PROSE:
        english, translated = text(ENGLISH, key), text(lang, key)
        assert english != translated
        assert names_in(english) == names_in(translated), key
        assert set(re.findall(r"\d+", english)) == set(re.findall(r"\d+", translated)), key


@pytest.mark.parametrize(("lang", "mark"), [("en", "Our ruling"), ("de", "Unsere Festlegung")])
def test_a_rule_in_words_is_one_plain_paragraph_with_each_ruling_marked(lang, mark):
    for rule in Rule:
        words = outline.rule_in_words(rule, Voice(lang))
        assert words.count(mark) == len(outline.rulings(rule))
        assert words.startswith(mark) == (not outline.is_stated(rule))
        assert words.endswith(".")
        assert not re.search(r"[\n`]", words)


def test_a_rule_in_words_can_keep_to_one_reading():
    reading = STANDARD.changed({"finish": "deal"})
    words = outline.rule_in_words(Rule.WIN, Voice(), options=reading)
    assert "with finish=deal:" in words
    assert "finish=trick" not in words


def test_a_rule_that_the_reading_lacks_is_still_stated():
    assert outline.rule_in_words(Rule.WALKOVER, Voice(), options=STANDARD).startswith(
        "Our ruling, with pass=deal:"
    )


def test_titles_and_options_in_words():
    assert outline.rule_title(Rule.MUST_BEAT, Voice()) == "Go higher"
    assert outline.rule_title(Rule.MUST_BEAT, Voice("de")) == "Überbieten"
    assert "sit out" in outline.value_in_words("pass", "deal", Voice())
