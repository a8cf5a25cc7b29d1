"""The table of phrases: without overlaps, and the same as in the docs."""

import re
from inspect import signature
from pathlib import Path

import pytest

from hahn_ref.suite.gherkin import givens, moves, thens, trials
from hahn_ref.suite.gherkin.phrases import SLOTS
from hahn_ref.suite.gherkin.scenarios import MAX_CASES, MAX_STEPS, scenarios_in
from hahn_ref.suite.gherkin.syntax import MAX_CHARACTERS, MAX_LINE_LENGTH, MAX_LINES
from hahn_ref.suite.gherkin.vocabulary import PHRASES
from tests.suite.gherkin.samples import FEATURES

PAGE = (Path(__file__).parents[3] / "docs" / "gherkin.md").read_text("utf-8")


def first_column(heading):
    section = re.search(rf"^#+ {heading}\n(.*?)^#", PAGE, re.MULTILINE | re.DOTALL)[1]
    cells = re.findall(r"^\| (`.*?`) \|", section, re.MULTILINE)
    return [code.replace("\\|", "|") for cell in cells for code in re.findall("`(.*?)`", cell)]


@pytest.mark.parametrize("keyword", PHRASES)
def test_the_docs_list_every_phrase(keyword):
    assert first_column(keyword) == [phrase.pattern for phrase in PHRASES[keyword]]


def test_the_docs_list_every_slot():
    assert sorted(first_column("Vocabulary")) == sorted(f"{{{slot}}}" for slot in SLOTS)


def test_the_docs_state_the_limits():
    stated = " ".join(PAGE.split())
    assert f"{MAX_CHARACTERS:,} characters, {MAX_LINES:,} lines and {MAX_CASES:,} cases" in stated
    assert f"a line {MAX_LINE_LENGTH:,} characters; a scenario {MAX_STEPS} steps" in stated


def test_no_step_matches_two_phrases():
    steps = {
        (keyword, text)
        for path in FEATURES.glob("*.feature")
        for scenario in scenarios_in(path)
        for keyword, text, _ in scenario.sentences
    }
    for keyword, text in steps:
        assert len([each for each in PHRASES[keyword] if each.regex.fullmatch(text)]) == 1, text


@pytest.mark.parametrize("keyword", PHRASES)
def test_every_phrase_fills_the_arguments_of_its_meaning(keyword):
    for phrase in PHRASES[keyword]:
        values = {slot.argument: None for slot in phrase.slots}
        assert len(values) == len(phrase.slots), phrase.pattern
        if keyword == "Then" and phrase.meaning in thens.STATE_SHOWS:
            signature(thens.STATE_SHOWS[phrase.meaning]).bind(**values)
        elif phrase.meaning not in trials.MEANINGS:
            [module] = [each for each in (givens, moves, thens) if hasattr(each, phrase.meaning)]
            signature(getattr(module, phrase.meaning)).bind("story", **values)
