import io
import sys

import pytest

from hahn_ref.words import CardStyle
from hahn_tutor.activities import matches
from hahn_tutor.plain import run_plain
from hahn_tutor.store.store import Kept
from hahn_tutor.teaching.game import Game, Terms
from hahn_tutor.typed import TerminalVoice
from hahn_tutor.voice import TutorVoice
from tests.tutor.learner import driving, new_tutor


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("help", "Which cards do you discard? Type"),
        ("Hilfe", "Type hand to hear your cards"),
        ("score", "You: 25 points, 0 tricks"),
        ("hand", "You hold 1: "),
        ("hint", "The coach's advice"),
        ("", "or 0 to keep all"),
    ],
)
def test_what_people_type_in_a_match_is_not_taken_for_a_move(
    line, answer, tmp_path, monkeypatch, capsys
):
    tutor = new_tutor(tmp_path)
    tutor.voice = TutorVoice("en", CardStyle.SPELT)
    monkeypatch.setattr(sys, "stdin", io.StringIO(f"{line}\n"))
    driver = driving(tutor, matches.resume(tutor, Kept(Game.begin(Terms(3)))))
    run_plain(driver, TerminalVoice.of("en", is_plain=True))
    said = capsys.readouterr().out.split("> ")[1]
    assert answer in said
    assert "is no card" not in said


def test_spelt_out_the_cards_of_a_list_are_kept_apart():
    said = TutorVoice("en", CardStyle.SPELT).run(["7D", "AD"])
    assert said == "the 7 of diamonds, the ace of diamonds"
