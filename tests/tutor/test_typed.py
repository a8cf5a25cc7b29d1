import re

import pytest

from hahn_ref.game import DECK
from hahn_ref.words import CardStyle, Voice, languages
from hahn_tutor.pages.page import (
    Amount,
    Choose,
    Command,
    Names,
    Number,
    Option,
    Page,
    PickCards,
    Reply,
)
from hahn_tutor.typed import KEYS, NotUnderstood, understand
from hahn_tutor.voice import TutorVoice

HAND = ("AC", "10H", "QH", "7S", "QS")
CARD = PickCards("", HAND)
DISCARDS = PickCards("", HAND, many=True)
MARKED = PickCards("", HAND, many=True, is_move=False)
NAMES = Choose("", [Option("Anna"), Option("Boris"), Option("Böse")], many=True)


@pytest.mark.parametrize(
    ("ask", "line", "reply"),
    [
        *[(CARD, line, Reply(cards=("QS",))) for line in ("5", "qs", "D♠", " Pik  Dame ")],
        (CARD, "queen of spades", Reply(cards=("QS",))),
        (CARD, "Herz 10", Reply(cards=("10H",))),
        (CARD, "6d", Reply(cards=("6D",))),  # not in the hand: that is for the engine to say
        *[(CARD, line, Reply(passes=True)) for line in ("p", "Pass", "passen", "passe")],
        *[(CARD, line, Reply(Command.WHY)) for line in ("w", "why", "WARUM")],
        *[(CARD, line, Reply(Command.BACK)) for line in ("back", "zurück", "zurueck")],
        (CARD, "q", Reply(Command.QUIT)),
        *[(DISCARDS, line, Reply()) for line in ("0", "none", "keine", "keep")],
        *[(DISCARDS, line, Reply(cards=("AC", "7S"))) for line in ("1 4", "14", "1,4,1", "ac 4")],
        (DISCARDS, "Pik 7 und Herz Dame", Reply(cards=("7S", "QH"))),
        (NAMES, "boris, 1", Reply(chosen=(0, 1))),
        (NAMES, "boese", Reply(chosen=(2,))),
        (Number(""), "190", Reply(number=190)),
        *[(Amount("", 999), line, Reply(number=50)) for line in ("0.5", "0,50")],
        (Names("", 2, 5), "Anna Lena\tMax", Reply(names=("Anna Lena", "Max"))),
        (Names("", 2, 5), "back", Reply(names=("back",))),
        (Names("", 2, 5), "/back", Reply(Command.BACK)),
    ],
)
def test_a_typed_line_is_understood(ask, line, reply):
    assert (
        understand(line, Page("", ask=ask, commands=[Command.WHY, Command.BACK]), TutorVoice())
        == reply
    )


@pytest.mark.parametrize(
    ("ask", "line"),
    [
        *[(CARD, line) for line in ("", "6", "1 2", "2c", "th", "undo", "\x1b[2J", "9" * 10**5)],
        *[(DISCARDS, line) for line in ("", ",")],
        *[(MARKED, line) for line in ("", "pass")],
        *[(NAMES, line) for line in ("", "0", "4", "b", "²")],
        *[(Number(""), line) for line in ("", "-1", "1.5", "²", "9" * 5000)],
    ],
    ids=lambda value: repr(value)[:12],
)
def test_a_line_that_is_no_answer_gets_a_short_harmless_message(ask, line):
    with pytest.raises(NotUnderstood) as error:
        understand(line, Page("", ask=ask), TutorVoice())
    assert str(error.value).isprintable()
    assert len(str(error.value)) < 130


def test_no_key_that_acts_at_once_begins_the_name_of_a_card():
    names = [Voice(lang, CardStyle.SPELT).card(card) for lang in languages() for card in DECK]
    words = {word for name in names for word in re.split("[ -]", name.lower())} - {"of", "the"}
    without_cards = (Command.QUIT, Command.DISPUTE, Command.CHANGE)
    keys = {KEYS[command] for command in Command if command not in without_cards}
    assert not keys & {word[0] for word in words}


@pytest.mark.parametrize("line", ["hint", "Tipp", "coach"])
def test_in_a_match_a_hint_is_the_coach(line):
    page = Page("", ask=CARD, commands=[Command.COACH])
    assert understand(line, page, TutorVoice()) == Reply(Command.COACH)


def test_a_command_that_is_not_on_offer_is_not_taken_for_a_card():
    with pytest.raises(NotUnderstood, match="'undo' does nothing on this page"):
        understand("undo", Page("", ask=CARD), TutorVoice())
