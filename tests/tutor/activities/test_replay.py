from pathlib import Path
from random import Random

import pytest

from hahn_ref.protocol.messages import Hello
from hahn_ref.suite.catalogue import generated_cases
from hahn_ref.suite.sources import read_cases, written_cases
from hahn_ref.words import languages
from hahn_tutor.activities.replay import replay_any
from hahn_tutor.pages.page import Tone
from hahn_tutor.teaching.game import Game, Terms
from hahn_tutor.work import finished
from tests.tutor.learner import Learner, new_tutor

WRONG = """\
id: mine/wrong
title: "Wrong \\e[31m thrice"
rules: [must-beat]
setup: {players: 2, dealer: 0}
steps:
  - deal: {hands: [7S KS 6C 7C 6H, QS AD KD QD JD]}
  - stand_pat: all
  - {seat: 0, play: KS, refused: turn}
  - {seat: 1, play: QS}
  - {seat: 0, play: 7S}
  - {seat: 0, play: KS, refused: true}
  - expect: {scores: [25, 24]}
"""


def replay(cases, folder, lang="en"):
    tutor = new_tutor(folder, lang)
    return Learner(tutor, replay_any(tutor, cases))


def test_built_in_cases_replay_to_their_end_in_agreement(tmp_path):
    rng = Random(1)
    written = [case for case in written_cases() if len(list(case.script)) < 60]
    refused_setups = [case for case in written if case.setup_refused]
    generated = rng.sample(list(generated_cases(Hello(""))), 15)
    for case in [*rng.sample(written, 80), *refused_setups, *generated]:
        pages = replay([case], tmp_path, rng.choice(languages())).to_the_end().pages
        assert not any(note.tone is Tone.WARNING for page in pages for note in page.notes), case.id
    assert not list(tmp_path.iterdir())


@pytest.fixture
def wrong(tmp_path):
    (tmp_path / "wrong.yaml").write_text(WRONG)
    return replay(read_cases([tmp_path / "wrong.yaml"]), tmp_path)


def test_a_failing_scenario_is_shown_beside_what_the_rules_say(wrong):
    assert "disagrees with the rules, first at step 7" in wrong.text
    wrong.type("skip")
    assert "Anna (seat 0) tries to play 7♠. 7♠ is too low" in wrong.text
    assert "But the scenario expects this to be allowed." in wrong.text
    wrong.type("")
    assert "Anna (seat 0) takes the trick" in wrong.text
    assert "But the scenario expects this to be refused." in wrong.text
    assert "expects scores to be [25, 24], but by the rules it is [24, 25]" in wrong.text
    assert "does not agree" in wrong.text


def test_a_step_that_is_rightly_refused_is_explained(wrong):
    wrong.type("", "", "", "")
    assert "It is not your turn" in wrong.text
    assert "rightly expects this to be refused under Taking turns (turn)" in wrong.text
    assert wrong.type("previous").page.step == (4, 8)


def test_a_title_cannot_steer_the_terminal(wrong):
    assert "Wrong \\x1b[31m thrice" in wrong.text


def test_a_refused_setup_that_the_rules_allow_is_pointed_out(tmp_path):
    scenario = "{id: a, title: A, rules: [players], setup: {players: 3, refused: players}}"
    (tmp_path / "a.yaml").write_text(scenario)
    assert "but the rules allow it" in replay(read_cases([tmp_path]), tmp_path).text


def test_an_expectation_about_a_turn_is_explained_from_that_players_hand(tmp_path):
    as_the_fuzzer_ends = WRONG.partition("  - {seat: 0, play: 7S}")[0] + "  - expect: {legal: KS}"
    (tmp_path / "a.yaml").write_text(as_the_fuzzer_ends)
    learner = replay(read_cases([tmp_path]), tmp_path).type("skip")
    assert learner.text.startswith("Anna (seat 0) is to move.")
    assert "7♠ is too low" in learner.text
    assert "As the scenario expects: legal [KS]." in learner.text


def test_of_several_scenarios_one_is_chosen(tmp_path):
    cases = written_cases()[:3]
    learner = replay(cases, tmp_path).type("2")
    assert learner.page.title == f"Replay: {cases[1].id}"
    assert len(learner.type("back").page.ask.options) == 3


def test_the_players_are_called_as_in_the_title_of_a_feature(tmp_path):
    case = next(case for case in written_cases() if case.title == "Boris may not duck")
    learner = replay([case], tmp_path).until(lambda learner: " tries to " in learner.text)
    assert learner.text.startswith("Boris (seat 1) tries to play")
    chairs = learner.page.table.chairs(learner.tutor.voice)
    assert [chair.name for chair in chairs[:2]] == ["0 Anna", "1 Boris"]


def test_in_ones_own_match_the_players_keep_their_names(tmp_path):
    game = Game.begin(Terms(1), dealer=0)
    game = game.after(game.next_deal())
    game = game.after(finished(game.opponents_move()))
    scenario, _ = new_tutor(tmp_path).store.export(game)
    learner = replay(read_cases([Path(scenario)]), tmp_path).type("")
    assert learner.text.startswith("You deal")
    assert "You hold" in learner.text
    assert learner.type("").text.startswith("Anna exchanges")
    chairs = learner.page.table.chairs(learner.tutor.voice)
    assert [chair.name for chair in chairs] == ["Anna", "Boris", "You"]
