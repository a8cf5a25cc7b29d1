"""Cards and rules as people say them, and the language of a terminal."""

import json

import pytest

from hahn_ref.cli import arguments, main
from hahn_ref.game import OPTION_VALUES, Rule
from hahn_ref.rulebook.outline import id_called
from hahn_ref.words import Voice, languages


def said(capsys, *words, status=0):
    assert main(words) == status
    return "".join(capsys.readouterr())


def test_explain_takes_cards_of_several_words(capsys):
    words = ["--trump", "Herz", "--trick", "Pik 9, Pik Dame", "--hand", "Herz 10", "Pik-As"]
    answer = json.loads(said(capsys, "explain", *words, "king of spades", "--json"))
    assert list(answer["cards"]) == ["10H", "AS", "KS"]
    assert answer["legal"] == ["KS", "AS"]


def test_a_german_is_told_how_a_short_form_was_read(capsys):
    words = ["explain", "--trump", "H", "--hand", "KD 7S"]
    assert "KD ist hier Karo-König" in said(capsys, *words, "--lang", "de")
    assert "KD" not in said(capsys, *words)


def test_errors_are_in_the_language_asked_for(capsys):
    words = ["explain", "--trump", "H", "--hand", "Herz 11", "--lang", "de"]
    assert "'Herz 11' ist keine Karte" in said(capsys, *words, status=2)
    words = ["explain", "--trump", "H", "--hand", "9S 9S", "--lang", "de"]
    assert "steht zweimal da" in said(capsys, *words, status=2)


def test_an_id_is_never_taken_for_another():
    ids = [*Rule, *OPTION_VALUES]
    assert [*map(id_called, ids)] == ids


@pytest.mark.parametrize("lang", languages())
def test_every_rule_answers_to_its_title(lang):
    assert [id_called(Voice(lang)(f"rules.{rule}.title")) for rule in Rule] == list(Rule)


@pytest.mark.parametrize(
    ("name", "rule"),
    [("Farbe bedienen", "follow-suit"), ("kraehen", "crow"), ("Hahn", "rooster")],
)
def test_rules_answer_to_their_german_names(capsys, name, rule):
    assert said(capsys, "rules", *name.split()) == said(capsys, "rules", rule)


def test_a_slip_in_a_german_name_is_pointed_out(capsys):
    assert "did you mean 'must-beat'" in said(capsys, "rules", "Stichzwnag", status=2)


@pytest.mark.parametrize(("at_a_terminal", "title"), [(True, "Krähen"), (False, "Crowing")])
def test_the_locale_counts_at_a_terminal_only(capsys, monkeypatch, at_a_terminal, title):
    monkeypatch.setenv("LANGUAGE", "de_DE")
    monkeypatch.setattr(arguments, "is_terminal", lambda _: at_a_terminal)
    assert said(capsys, "rules", "crow").startswith(title)
