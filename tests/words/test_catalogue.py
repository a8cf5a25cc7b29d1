"""Every language says all that English says, with the same blanks."""

import re

import pytest
import yaml

from hahn_ref.game import DECK, SUITS
from hahn_ref.suite.provenance import in_a_feature
from hahn_ref.suite.sources import written_entries
from hahn_ref.words import ENGLISH, languages
from hahn_ref.words.catalogue import FOLDER, TITLES, names_under, text, topic, topics
from hahn_ref.words.voice import BLANK, KINDS

TRANSLATIONS = languages()[1:]
# Here each language picks from the blanks on offer.
SHAPES = ("cards.card.", "cards.marked-suit.", "table.suit-without-symbol")
FORMS = "cards.forms"  # each language has its own
PEOPLE = ("who", "passer")  # these blanks hold a player; any other with a choice holds a number


def texts(lang):
    entries = (topic(lang, name).items() for name in topics(lang).keys() - {TITLES})
    return {key: words for each in entries for key, words in each if not key.startswith(FORMS)}


def blanks(words):
    return {blank["name"] for blank in BLANK.finditer(words)}


def test_english_comes_first():
    assert languages()[0] == ENGLISH
    assert "de" in TRANSLATIONS


@pytest.mark.parametrize("lang", TRANSLATIONS)
def test_the_keys_are_the_same(lang):
    assert texts(lang).keys() == texts(ENGLISH).keys()


@pytest.mark.parametrize("lang", TRANSLATIONS)
def test_each_case_has_its_title_either_from_a_twin_or_from_the_list(lang):
    without_a_twin = {case.id for case in written_entries() if not in_a_feature(case, lang)}
    assert set(names_under(TITLES, lang)) == without_a_twin


def test_a_title_from_the_list_is_shown(hahn):
    assert "- Die Punkte können unbegrenzt steigen" in hahn("rules", "S16", "--lang", "de").out


@pytest.mark.parametrize("lang", TRANSLATIONS)
def test_the_blanks_are_the_same(lang):
    for key, english in texts(ENGLISH).items():
        if not key.startswith(SHAPES):
            assert blanks(text(lang, key)) == blanks(english), key


@pytest.mark.parametrize("lang", languages())
def test_no_two_files_have_one_name(lang):
    assert sorted(file.stem for file in (FOLDER / lang).rglob("*.yaml")) == sorted(topics(lang))


@pytest.mark.parametrize("lang", languages())
def test_no_key_is_written_twice(lang):
    def check(node):
        if isinstance(node, yaml.MappingNode):
            keys = [key.value for key, _ in node.value]
            assert len(keys) == len(set(keys)), node.start_mark
            for _, value in node.value:
                check(value)

    for file in topics(lang).values():
        with file.open(encoding="utf-8") as stream:
            check(yaml.compose(stream, getattr(yaml, "CBaseLoader", yaml.BaseLoader)))


@pytest.mark.parametrize("lang", languages())
def test_every_blank_is_well_formed(lang):
    plurals = len(text(lang, "language.plurals").split())
    for key, words in texts(lang).items():
        assert not re.search(r"\{\w+[!:}]", BLANK.sub("", words)), key
        for blank in BLANK.finditer(words):
            kind = blank["kind"] or ""
            if "|" in kind:
                assert len(kind.split("|")) == (2 if blank["name"] in PEOPLE else plurals), key
            else:
                assert not kind or kind in KINDS, key
            assert blank["form"] in (None, *names_under(FORMS, lang)), key
            assert blank["name"] in (*DECK, *SUITS) or blank["name"].islower(), key


@pytest.mark.parametrize("lang", languages())
def test_a_form_changes_all_suits_or_none_and_all_ranks_or_none(lang):
    for form in names_under(FORMS, lang):
        for part in names_under(f"{FORMS}.{form}", lang):
            assert part in ("suit", "one-of", "rank-name")
            assert names_under(f"{FORMS}.{form}.{part}", lang) == names_under(f"cards.{part}")


@pytest.mark.parametrize("lang", languages())
def test_every_number_has_a_plural_form(lang):
    patterns = text(lang, "language.plurals").split()
    for number in range(-5, 125):
        assert any(re.fullmatch(pattern, str(number)) for pattern in patterns), number


def test_names_come_in_the_order_written():
    assert names_under("cards.suit") == ["C", "D", "H", "S"]
    assert names_under("options.pass") == ["title", "reason", "values"]


def test_every_key_that_the_code_spells_out_is_there():
    root, keys = FOLDER.parents[1], texts(ENGLISH)
    known = {*keys, *(key.rsplit(".", cut)[0] for key in keys for cut in (1, 2))}
    key = re.compile(rf'"((?:{"|".join(topics(ENGLISH))})\.(?!yaml|html|json|txt)[\w.-]+)"')
    for folder in ("hahn_ref", "tutor"):
        for file in (root / folder).rglob("*.py"):
            assert set(key.findall(file.read_text("utf-8"))) <= known, file
