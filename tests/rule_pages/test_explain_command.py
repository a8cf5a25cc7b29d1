import json
import os
import shlex
import subprocess
import sys

import pytest

from hahn_ref.game import Situation
from hahn_ref.rule_pages.turn import verdicts_as_text
from hahn_ref.text.screen import Screen
from hahn_ref.words import Voice

ARGUMENT = '--trump H --trick "9S QS" --hand "10S KS 7S AD 6H"'


@pytest.fixture
def explain(hahn, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    return lambda arguments: hahn("explain", *shlex.split(arguments))


def in_encoding(encoding, arguments):
    command = [sys.executable, "-m", "hahn_ref", "explain", *shlex.split(arguments)]
    environment = {**os.environ, "PYTHONIOENCODING": encoding, "COLUMNS": "100"}
    return subprocess.check_output(command, env=environment).decode(encoding)


def test_it_draws_the_table_and_rules_on_each_card_and_on_passing(explain):
    status, out, _ = explain('--trump H --trick "9S QS" --hand "KS 7S" --trick-number 4 --passes 2')
    assert status == 0
    assert out.splitlines() == [
        "Trumps     hearts ♥",
        "Trick 4    9♠ Q♠",
        "Your hand  K♠ 7♠",
        "",
        "K♠    allowed (must-beat)",
        "      K♠ follows suit and goes above Q♠, the best spade so far.",
        "7♠    not allowed (must-beat)",
        "      7♠ is too low: Q♠ is the best spade so far, and you hold K♠.",
        "Pass  not allowed (pass-limit)",
        "      You may not pass: you have used both passes for this deal.",
        "",
        "You must play K♠.",
    ]


@pytest.mark.parametrize(
    ("arguments", "last_line"),
    [
        (ARGUMENT, "You may play K♠, or pass."),
        (f"{ARGUMENT} --lang de", "Du darfst K♠ spielen oder passen."),
        ("--trump H --hand 6C 7C 8C", "You may play 6♣, 7♣ or 8♣."),
        ("--trump H --hand AH 6C --trick ''", "You must play A♥."),
        ("--trump H --hand AH 6C --set ace_lead=first_trick", "You must play A♥."),
        ("--trump H --hand AH 6C --set ace_lead=first_trick --trick-number 2", "6♣ or A♥."),
    ],
)
def test_it_ends_with_the_answer(explain, arguments, last_line):
    assert explain(arguments).out.endswith(last_line + "\n")


def test_it_names_a_reading_that_is_not_the_standard(explain):
    assert "Reading    pass=deal\n" in explain(f"{ARGUMENT} --set pass=deal --set finish=trick").out


def test_json(explain):
    answer = json.loads(explain(f"{ARGUMENT} --json").out)
    assert list(answer) == ["legal", "cards", "pass"]
    assert answer["legal"] == ["KS"]
    assert {card: (each["legal"], each["rule"]) for card, each in answer["cards"].items()} == {
        "10S": (False, "must-beat"),
        "KS": (True, "must-beat"),
        "7S": (False, "must-beat"),
        "AD": (False, "follow-suit"),
        "6H": (False, "follow-suit"),
    }
    assert answer["cards"]["7S"]["why"].startswith("7♠ is too low: Q♠")
    assert answer["pass"].keys() == {"legal", "rule", "why"}
    assert answer["pass"]["legal"] is True


def test_cards_read_the_same_however_they_are_written(explain):
    assert explain("--trump ♥ --trick ♠9,q♠ --hand 10s, ks 7♠ --hand Ad,6h") == explain(ARGUMENT)


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ("--trump H --hand 6C,6c", "--hand: 6C is there twice"),
        ("--trump H --hand 6C --trick 7C 7♣", "--trick: 7C is there twice"),
        ("--trump H --hand 6C --trick 6C", "6C is in both --hand and --trick"),
        ("--trump H --hand 6C 7C 8C 9C 10C JC", "--hand: a hand has 1 to 5 cards, not 6"),
        ("--trump H --hand ''", "--hand: a hand has 1 to 5 cards, not 0"),
        ("--trump H --hand AS --trick 6C 7C 8C 9C 10C", "--trick: at most 4 cards"),
        ("--trump H --hand TH", "--hand: 'TH': T is the ten in English but the ace"),
        ("--trump H --hand AS --trick 2C", "--trick: '2C' is not in the deck"),
        ("--trump X --hand AS", "--trump: 'X' is not a suit"),
        ("--trump H --hand AS --trick-number 6", "must be a whole number from 1 to 5"),
        ("--trump H --hand AS --passes 3", "must be a whole number from 0 to 2"),
        ("--trump H --hand AS --set pas=deal", "did you mean 'pass'?"),
        ("--hand AS", "required: --trump"),
    ],
)
def test_an_impossible_table_is_refused(explain, arguments, error):
    status, out, err = explain(arguments)
    assert (status, out) == (2, "")
    assert error in err


@pytest.mark.parametrize(("encoding", "highest"), [("ascii", "hoechste"), ("cp1252", "höchste")])
def test_without_suit_symbols_it_uses_letters(encoding, highest):
    out = in_encoding(encoding, f"{ARGUMENT} --lang de")
    assert f"Pik-7 ist zu niedrig: Pik-D ist bisher das {highest} Pik, und du hast Pik-K." in out
    assert "\\" not in out


def test_json_is_the_same_in_any_encoding(explain):
    arguments = f"{ARGUMENT} --lang de --json"
    out = in_encoding("cp1252", arguments)
    assert out.isascii()
    assert json.loads(out) == json.loads(explain(arguments).out)


def test_colour_goes_with_the_words_and_does_not_replace_them():
    out = "\n".join(verdicts_as_text(Situation("H", ("AH",)), Voice(), Screen(colour=True)))
    assert "\x1b[32mallowed\x1b[0m (ace-lead)" in out
    assert "\x1b[31mnot allowed\x1b[0m (pass)" in out


def test_it_loads_nothing_slow():
    program = (
        "import sys; from hahn_ref.cli import main; from hahn_ref.words.catalogue import topic;"
        "main(['explain', '--trump', 'H', '--hand', 'AS']);"
        "print(topic.cache_info().currsize, *sys.modules, file=sys.stderr)"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    topics_read, *loaded = done.stderr.decode().split()
    assert "hahn_ref.rulebook.explain" in loaded
    assert not {*loaded} & {"gherkin", "hahn_ref.suite", "hahn_ref.rulebook.outline"}
    assert int(topics_read) <= len(["language", "cards", "explain", "turn"])
