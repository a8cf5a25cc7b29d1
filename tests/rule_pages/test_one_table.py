"""`hahn rules --set`: nothing is said that is false at that table."""

import re

import pytest

from hahn_ref.game import STANDARD
from hahn_ref.rule_pages.examples import at_table, is_played_at
from hahn_ref.suite.sources import written_cases

HOUSE = ("--set", "start=15", "--set", "crow=10")


@pytest.fixture
def said(hahn):
    def said(*arguments):
        status, out, _ = hahn(*arguments)
        assert status == 0
        return " ".join(out.split())

    return said


def case_called(name):
    return next(case for case in written_cases() if case.id == name)


@pytest.mark.parametrize("lang", ["en", "de"])
def test_the_standard_numbers_are_named_only_as_the_source_s(said, lang):
    book = said("rules", *HOUSE, "--lang", lang)
    assert re.findall(r"\w+ \w+ 25\b", book) in (["source has 25"], ["Quelle steht 25"])
    assert not re.search(r"puts five|(bringt|schreibt) fünf", book)


def test_examples_are_played_with_the_house_numbers(said):
    crow = said("rules", "crow", *HOUSE)
    assert "puts 10 points on" in crow
    # Three tricks, two tricks and none, from 15.
    assert "Scores Anna 12, Boris 13, Clara 25" in crow
    assert "Scores Anna 15, Boris 15" in said("rules", "start-score", *HOUSE)


def test_only_the_rulings_of_that_reading_are_given(said):
    book = said("rules", "--set", "pass=deal")
    assert "This table plays pass=deal," in book
    assert "Our ruling, with pass=deal: A pass is" in book
    assert "Our ruling, with pass=card" not in book
    assert "pass=deal (at this table):" in book


def test_without_set_no_table_is_spoken_of(said):
    book = said("rules")
    assert "this table" not in book.lower()
    assert "with pass=card:" in book
    assert "with pass=deal:" in book


def test_the_examples_of_a_rule_are_from_that_table(said):
    assert "Reading pass=card" not in said("rules", "pass", "--set", "pass=deal")


def test_a_rule_that_the_table_has_no_use_for_says_so_and_is_shown_at_another(said):
    walkover = said("rules", "walkover", "--set", "pass=card")
    assert "does not come into play at this table" in walkover
    assert "Reading pass=deal" in walkover


def test_discards_come_back_with_a_reshuffle(said):
    assert "never come back" in said("rules", "exchange", "--set", "short_stock=limit")
    assert "never come back" not in said("rules", "exchange", "--set", "short_stock=reshuffle")


def test_an_item_lists_the_cases_that_hold_there(said):
    item = said("rules", "S16", *HOUSE)
    assert "crow/no-trick," not in item
    assert "hahn check --rule S16 --set start=15 --set crow=10" in item


def test_a_case_whose_course_the_numbers_change_keeps_the_standard_ones():
    one_point = STANDARD.changed({"start": 1})
    case = at_table(case_called("crow/no-trick"), one_point)
    assert (case.requires, is_played_at(case, one_point)) == ({"start": "25"}, False)


def test_explain_names_the_table_and_decides_as_ever(said):
    turn = ("explain", "--trump", "H", "--trick", "9S", "--hand", "KS 7S")
    assert said(*turn, *HOUSE).replace("Reading start=15 crow=10 ", "") == said(*turn)


def test_a_bad_number_is_refused(hahn):
    status, out, err = hahn("rules", "--set", "start=0")
    assert (status, out) == (2, "")
    assert "start" in err
