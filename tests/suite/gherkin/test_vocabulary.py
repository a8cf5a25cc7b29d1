"""The table of phrases: without overlaps, and the same as in the docs."""

import re
from inspect import signature
from pathlib import Path

import pytest

from hahn_ref.suite.gherkin import TRIALS, meanings
from hahn_ref.suite.gherkin.language import Keyword, Language, patterns, wordings
from hahn_ref.suite.gherkin.scenarios import MAX_CASES, MAX_STEPS, scenarios_in
from hahn_ref.suite.gherkin.syntax import MAX_CHARACTERS, MAX_LINE_LENGTH, MAX_LINES
from hahn_ref.suite.gherkin.vocabulary import SLOTS, find, phrases
from hahn_ref.suite.sources import feature_files
from hahn_ref.words import languages

PAGE = (Path(__file__).parents[3] / "docs" / "gherkin.md").read_text("utf-8")


def first_column(heading):
    section = re.search(rf"^#+ {heading}\n(.*?)^#", PAGE, re.MULTILINE | re.DOTALL)[1]
    cells = re.findall(r"^\| (`.*?`) \|", section, re.MULTILINE)
    return [code.replace("\\|", "|") for cell in cells for code in re.findall("`(.*?)`", cell)]


@pytest.mark.parametrize("keyword", Keyword)
def test_the_docs_list_every_phrase(keyword):
    assert sorted(first_column(keyword.title())) == sorted(dict(patterns("en", keyword)))


def test_the_docs_list_every_slot():
    assert sorted(first_column("Vocabulary")) == sorted(f"{{{slot}}}" for slot in SLOTS)


def test_the_docs_state_the_limits():
    stated = " ".join(PAGE.split())
    assert f"{MAX_CHARACTERS:,} characters, {MAX_LINES:,} lines and {MAX_CASES:,} cases" in stated
    assert f"a line {MAX_LINE_LENGTH:,} characters; a scenario {MAX_STEPS} steps" in stated


@pytest.mark.parametrize("lang", languages())
def test_no_step_matches_two_phrases(lang):
    steps = {
        (sentence.keyword, sentence.text)
        for path in feature_files(lang)
        for scenario in scenarios_in(path)
        for sentence in scenario.sentences
    }
    for keyword, text in steps:
        fitting = [each for each in phrases(Language(lang), keyword) if each.regex.fullmatch(text)]
        assert len(fitting) == 1, text


@pytest.mark.parametrize("lang", languages())
@pytest.mark.parametrize("keyword", Keyword)
def test_every_wording_is_found_as_its_meaning(lang, keyword):
    values = {"scores": "Anna 3", "rule": "turn", "number": "2", "numbers": "2", "times": "2"}
    values |= {slot: "9♠" if "card" in slot else "Anna" for slot in SLOTS if slot not in values}
    for pattern, meaning in patterns(lang, keyword):
        for wording in wordings(pattern):
            assert find(Language(lang), keyword, wording.format(**values)).meaning == meaning


@pytest.mark.parametrize("lang", languages())
@pytest.mark.parametrize("keyword", Keyword)
def test_every_phrase_fills_the_arguments_of_its_meaning(lang, keyword):
    for phrase in phrases(Language(lang), keyword):
        values = {slot.argument: None for slot in phrase.slots}
        assert len(values) == len(phrase.slots), phrase.pattern
        if keyword is Keyword.THEN and phrase.meaning in meanings.STATE_SHOWS:
            signature(meanings.STATE_SHOWS[phrase.meaning]).bind(**values)
        elif not any(phrase.meaning in steps for steps in TRIALS):
            signature(getattr(meanings, phrase.meaning)).bind("story", **values)
