import io
import re
import sys
from pathlib import Path

import pytest

from hahn_ref.cli import main
from hahn_ref.game import OPTION_VALUES, Rule
from hahn_ref.game.events import Moment
from hahn_ref.rule_pages.examples import course_of, examples_of_option, examples_of_rule
from hahn_ref.rulebook.outline import rule_title
from hahn_ref.suite.sources import written_cases
from hahn_ref.words import Voice

ROOT = Path(__file__).parents[2]
NOT_SCRIPTS = {Rule.SHUFFLE, Rule.FIRST_DEALER, Rule.HIDDEN_CARDS}


@pytest.fixture(autouse=True)
def _columns(monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")


@pytest.mark.parametrize("lang", ["en", "de"])
def test_without_an_id_it_shows_every_rule_and_option_as_plain_text(hahn, lang):
    status, out, _ = hahn("rules", "--lang", lang)
    assert status == 0
    for name in (*Rule, *OPTION_VALUES):
        assert f"\n{name} (" in out
    assert not re.search(r"`|\*\*|\]\(|<a |^#", out, re.M)


@pytest.mark.parametrize("name", dict.fromkeys([*map(str, Rule), *OPTION_VALUES]))
def test_each_rule_and_option_comes_with_cases_that_can_be_found(hahn, name):
    status, out, _ = hahn("rules", name)
    assert status == 0
    assert max(map(len, out.splitlines())) < 80
    places = re.findall(r"(\S+),\s+in\s+((?:features|scenarios)/\S+):(\d+)", out)
    assert bool(places) == (name not in NOT_SCRIPTS)
    lines = {case.id: case.place.line for case in written_cases()}
    for case, file, line in places:
        assert (ROOT / file).is_file()
        assert lines[case] == int(line)


def test_a_rule_with_its_rulings_marked_and_a_card_allowed_and_one_refused(hahn):
    out = hahn("rules", "MUST-BEAT").out
    assert out.startswith("Go higher\n=========\n\nmust-beat (source: S13;")
    for part in ("- Our ruling: ", "  Allowed  ", "  Not allowed  ", "The order of duties"):
        assert part in out


def test_in_german_no_english_is_left_but_ids(hahn):
    for rule in (Rule.MUST_BEAT, Rule.PASS, Rule.PAYMENT):
        out = hahn("rules", rule, "--lang", "de").out
        assert out.startswith(rule_title(rule, Voice("de")))
        assert not re.search(r"\s(the|and|is|with|of)\s", out)


def test_a_rule_that_can_be_broken_is_shown_both_ways():
    def refuses(example):
        if example.turn:
            return not example.turn.verdict.legal
        moments = [each for each in course_of(example.case) if isinstance(each, Moment)]
        return example.case.setup_refused or any(moment.refused for moment in moments)

    broken = {getattr(line, "refused", None) for case in written_cases() for line in case.script}
    for rule in {Rule.PLAYERS, *Rule} & broken:
        assert list(map(refuses, examples_of_rule(rule, written_cases())[:2])) == [False, True]


@pytest.mark.parametrize("option", OPTION_VALUES)
def test_an_option_is_shown_under_each_value(option):
    examples = examples_of_option(option, written_cases())
    assert tuple(example.case.requires[option] for example in examples) == OPTION_VALUES[option]


@pytest.mark.parametrize(
    ("word", "hint"),
    [("must_beet", "'must-beat'?"), ("cannot-beet", "'cannot_beat'?"), ("xyzzy", "`hahn rules`")],
)
def test_an_unknown_id_gets_a_hint(hahn, word, hint):
    status, out, err = hahn("rules", word)
    assert (status, out) == (2, "")
    assert f"unknown rule or option '{word}'" in err
    assert hint in err


@pytest.mark.parametrize(("columns", "widest"), [(45, 44), (300, 100)])
def test_it_wraps_to_the_terminal(hahn, monkeypatch, columns, widest):
    monkeypatch.setenv("COLUMNS", str(columns))
    assert max(map(len, hahn("rules").out.splitlines())) == widest


@pytest.mark.parametrize("arguments", ["", "--lang de", "rank", "pass --lang de", "trump_lead"])
def test_in_ascii_nothing_is_garbled(monkeypatch, arguments):
    written = io.BytesIO()
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(written, "ascii"))
    assert main(["rules", *arguments.split()]) == 0
    assert len(written.getvalue()) > 500
    assert b"\\" not in written.getvalue()
