import re
from itertools import repeat

import pytest

from hahn_ref.game import STANDARD, Options
from hahn_tutor.activities import puzzles
from hahn_tutor.activities.home import home
from hahn_tutor.pages.page import Command, PickCards, Reply, Wait
from hahn_tutor.store.progress import PuzzleName, PuzzleRecord
from hahn_tutor.store.settings import Settings
from hahn_tutor.teaching.verdicts import reply_of
from hahn_tutor.work import at_once
from tests.tutor.learner import Learner, new_tutor
from tests.tutor.puzzles.test_making import made, outcomes


@pytest.fixture(autouse=True)
def made_once(monkeypatch):
    monkeypatch.setattr(
        puzzles, "make_puzzle", lambda seed, grade, reading: at_once(made(seed, grade, reading))
    )


def solver(folder, grade="easy", seed=1, **more):
    """In easy puzzle 1, spades are trumps. You lead from AD 6S JS, and Anna has 8S QS."""
    tutor = new_tutor(folder, **more)
    return Learner(tutor, home(tutor, puzzles.take_puzzles(tutor, grade, seed)))


def is_asked(learner):
    return isinstance(learner.page.ask, PickCards)


@pytest.mark.parametrize("grade", ["easy", "medium", "hard"])
def test_the_solution_is_played_out_and_the_next_puzzle_follows(grade, tmp_path):
    learner = solver(tmp_path, grade, seed=0)
    puzzle = made(0, grade, learner.tutor.reading)
    match = puzzle.match
    while "Solved!" not in learner.text:
        if not is_asked(learner):
            learner.type("")
            continue
        while match.hands != learner.page.table.open_hands or match.turn != 0:
            match = match.apply(puzzle.proof.best_move(match))
        results = outcomes(match)
        move = max(results, key=results.get)
        match = match.apply(move)
        learner.send(reply_of(move))
    assert learner.view.tricks[0] == puzzle.goal
    assert learner.type("").page.title == f"Puzzle 1, {grade}"


def test_a_wrong_try_is_refuted_trick_by_trick_and_taken_back(tmp_path):
    learner = solver(tmp_path)
    first = learner.page
    assert "see what happens if you play" in learner.type("JS").text
    assert "Anna takes the trick" in learner.text
    learner.until(is_asked)
    assert "Too few tricks are left" in learner.pages[-2].notes[-1].text
    assert all(page.table.lingers and page.table.open_hands for page in learner.pages[1:-1])
    assert learner.page.table == first.table
    assert "Right!" in learner.type("6S").text


@pytest.mark.parametrize("word", ["back", "skip"])
def test_a_refutation_can_be_cut_short(word, tmp_path):
    assert "taken back" in solver(tmp_path).type("JS", word).text


def test_a_refuted_crow_counts_the_house_number(tmp_path):
    learner = solver(tmp_path, seed=0, reading=Options(start=15, crow=10))
    assert learner.page.ask.question == "How do you avoid crowing?"
    learner.type("pass").until(lambda _: "Back to your move?" in learner.text)
    assert "You took no trick and crow: 10 points more, which makes 25." in learner.text


def test_an_illegal_try_gets_the_usual_explanation_beside_all_the_hands(tmp_path):
    learner = solver(tmp_path, seed=0).type("9C")
    assert "trump" in learner.page.notes[0].text
    assert learner.page.table.marks["9C"] == "refused"
    assert learner.page.table.open_hands == learner.pages[0].table.open_hands


@pytest.mark.parametrize(("lang", "end"), [("en", "with some help"), ("de", "mit etwas Hilfe")])
def test_hints_lead_to_the_solution_and_that_to_the_end(lang, end, tmp_path):
    learner = solver(tmp_path, lang=lang).type("?", "?")
    assert [note.tone for note in learner.page.notes[-2:]] == ["hint", "hint"]
    assert Command.SOLUTION in learner.page.commands
    for _ in range(12):
        if end not in learner.text:
            learner.type("?" if is_asked(learner) else "")
    assert end in learner.text


def test_the_menu_finds_a_puzzle_by_its_number(tmp_path):
    tutor = new_tutor(tmp_path)
    learner = Learner(tutor, home(tutor)).type("puzzles", "by number", "1", "easy")
    assert learner.page.table == solver(tmp_path).page.table
    assert learner.type("skip").page.title == "Puzzle 2, easy"
    assert learner.type("back").page.ask.question == "Which puzzles?"


def test_one_can_leave_while_a_puzzle_is_being_made(tmp_path, monkeypatch):
    monkeypatch.setattr(puzzles, "make_puzzle", lambda *_, **__: (each for each in repeat(None)))
    tutor = new_tutor(tmp_path)
    dialogue = home(tutor, puzzles.take_puzzles(tutor, "hard"))
    assert isinstance(next(dialogue).ask, Wait)
    assert dialogue.send(Reply(Command.BACK)).is_front
    assert not tutor.worker.is_busy


@pytest.mark.parametrize(
    ("remembered", "played", "named"),
    [("card", "deal", "sitting out"), ("deal", "card", "passing a trick")],
)
def test_the_end_says_in_words_how_to_get_the_same_puzzle_back(
    remembered, played, named, tutor, tmp_path
):
    settings = new_tutor(tmp_path / "hahn")
    settings.remember(lambda _: Settings(rules={"pass": remembered}))
    first = tutor("puzzle", "--grade", "easy", "--set", f"pass={played}", typed="?\n\n" * 9).out
    seed = re.search(rf"choose it by number: (\d+), easy\. House rules: {named}\.", first)[1]
    assert "--" not in first
    settings.remember(lambda _: Settings(rules={"pass": played}))
    again = tutor("puzzle", typed=f"by number\n{seed}\neasy\n").out
    assert first.startswith(again[again.index(f"\nPuzzle {seed}, easy") :].rstrip())


def test_the_plain_mode_says_every_hand_and_says_it_again_when_asked(tutor):
    out = tutor("puzzle", "--seed", 1, typed="easy\nhand\n").out
    assert out.count("Anna holds 8 of spades, queen of spades.") == 2
    assert out.count("You hold 1: ace of diamonds, 2: 6 of spades, 3: jack of spades.") == 2


def at_own_grade(folder, **more):
    tutor = new_tutor(folder, **more)
    return Learner(tutor, home(tutor, puzzles.take_puzzles(tutor))).type("")


def name_of(learner):
    seed, grade = learner.page.title.removeprefix("Puzzle ").split(", ")
    return PuzzleName(int(seed), grade, learner.tutor.reading)


def solve(learner):
    """Returns the text of the last page, and goes on to the next puzzle."""
    puzzle = made(*name_of(learner))
    for scene in puzzle.proof.line(puzzle.match, puzzle.answer):
        if scene.before.turn == 0 and scene.before.tricks[0] < puzzle.goal:
            learner.until(is_asked).send(reply_of(scene.step))
    text = learner.until(lambda _: "Solved" in learner.text).text
    learner.type("")
    return text


def test_a_solution_ends_with_its_idea_or_with_none(tmp_path):
    learner = solver(tmp_path, seed=0)
    assert "idea" not in solve(learner)
    assert "2 in a row. The idea: You drew out Q♠" in solve(learner)


def test_five_solved_puzzles_move_the_learner_up_and_that_is_remembered(tmp_path):
    learner = at_own_grade(tmp_path)
    endings = [solve(learner) for _ in range(5)]
    assert ["You move up a grade: medium." in text for text in endings] == [False] * 4 + [True]
    assert name_of(learner).grade == name_of(at_own_grade(tmp_path)).grade == "medium"
    assert "Solved so far: 5. In a row: 5." in learner.type("back").text


@pytest.mark.parametrize("slip", ["JS", "?", "skip"])
def test_a_slip_ends_the_streak_at_once_and_the_puzzle_comes_back_after_three(slip, tmp_path):
    learner = solver(tmp_path, seed=0)
    solve(learner)
    learner.type(slip)
    learner = at_own_grade(tmp_path)
    assert learner.tutor.progress.puzzles.streak == 0
    for _ in range(3):
        assert name_of(learner).seed != 1
        solve(learner)
    assert "No. 1 is back" in learner.text
    assert "4 in a row" in solve(learner)
    assert not learner.tutor.progress.puzzles.missed


def test_new_puzzles_still_come_when_all_are_missed(tmp_path):
    learner = at_own_grade(tmp_path)
    are_back = ["is back" in learner.type("skip").text for _ in range(7)]
    assert are_back == [False, False, False, True, False, True, False]


def test_numbered_puzzles_follow_on_whatever_was_missed_or_solved(tmp_path):
    solve(solver(tmp_path, seed=3))
    learner = solver(tmp_path, seed=0)
    assert [name_of(learner.type("skip")).seed for _ in range(5)] == [1, 2, 3, 4, 5]


def test_a_puzzle_solved_twice_counts_once_and_leaving_is_no_slip(tmp_path):
    for _ in range(2):
        solve(learner := solver(tmp_path))
        learner.type("back")
    assert new_tutor(tmp_path).progress.puzzles == PuzzleRecord({"easy": {1}}, {}, streak=1)


def test_a_missed_puzzle_comes_back_only_under_its_own_rules():
    name = PuzzleName(1, "easy", Options(pass_="deal"))
    record = PuzzleRecord(missed={name: 0})
    assert record.due(["easy"], name.reading) == name
    assert record.due(["easy"], STANDARD) is record.due(["hard"], name.reading) is None


def test_two_tutors_keep_each_others_results(tmp_path):
    one, other, third = (solver(tmp_path, seed=seed) for seed in (0, 2, 1))
    third.type("JS")
    solve(one)
    solve(other)
    missed = {PuzzleName(1, "easy", STANDARD): 1}
    assert new_tutor(tmp_path).progress.puzzles == PuzzleRecord({"easy": {0, 2}}, missed, streak=2)
