"""Puzzles, proved again by a search that skips nothing and remembers nothing."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from hahn_ref.game import STANDARD, Options, Pass, Play, readings
from hahn_tutor.players.thumb import rule_of_thumb
from hahn_tutor.puzzles.making import GRADES, PuzzleTurn, make_puzzle
from hahn_tutor.work import finished

SITTING_OUT = Options(pass_="deal")


@cache
def made(seed, grade, reading):
    return finished(make_puzzle(seed, grade, reading))


def sure_tricks(match, until=5):
    if sum(match.tricks) == until:
        return match.tricks[0]
    results = [sure_tricks(match.apply(move), until) for move in match.legal_moves()]
    return max(results) if match.turn == 0 else min(results)


def outcomes(match, until=5):
    return {move: sure_tricks(match.apply(move), until) for move in match.legal_moves()}


def assert_proved(puzzle):
    others = outcomes(puzzle.match)
    assert puzzle.match.turn == 0
    assert others.pop(puzzle.answer) == puzzle.goal
    assert others, "the move is forced"
    assert max(others.values()) < puzzle.goal


def foresight(puzzle):
    played = sum(puzzle.match.tricks)
    for until in range(played + 1, 6):
        others = outcomes(puzzle.match, until)
        if others.pop(puzzle.answer) > max(others.values()):
            break
    return until - played


@pytest.mark.parametrize("reading", [STANDARD, SITTING_OUT], ids=["card", "deal"])
@pytest.mark.parametrize("grade", GRADES)
def test_one_move_alone_reaches_the_goal(grade, reading):
    for seed in range(2):
        assert_proved(made(seed, grade, reading))


@pytest.mark.sweep
@pytest.mark.parametrize("grade", GRADES)
def test_so_it_is_under_any_reading(grade):
    for seed, reading in enumerate(Random(grade).sample(list(readings()), 6)):
        puzzle = finished(make_puzzle(seed, grade, reading))
        assert puzzle.match.options == reading
        assert_proved(puzzle)


@pytest.mark.parametrize(
    ("grade", "tricks"), [("easy", {2, 3}), ("medium", {3, 4, 5}), ("hard", {4, 5})]
)
def test_a_harder_grade_takes_more_foresight(grade, tricks):
    assert {foresight(made(seed, grade, STANDARD)) for seed in range(2)} <= tricks


def test_a_hard_puzzle_has_a_trap_and_a_choice():
    for seed in range(2):
        puzzle = made(seed, "hard", STANDARD)
        assert rule_of_thumb(puzzle.match.view(0)) != puzzle.answer
        assert len(puzzle.match.legal_moves()) >= 3


def test_there_are_both_goals_all_tables_and_passes_for_answers():
    puzzles = [made(seed, "easy", STANDARD) for seed in range(8)]
    assert {puzzle.goal == 1 for puzzle in puzzles} == {True, False}
    assert {puzzle.match.players for puzzle in puzzles} == {2, 3, 4}
    assert {type(puzzle.answer) for puzzle in puzzles} == {Play, Pass}


@pytest.mark.parametrize(
    ("grade", "seed", "hands"),
    [
        ("easy", 0, "9C 8H AH KS / 6C 8C QS AS / 10D QH"),
        ("easy", 1, "AD 6S JS / 8S QS"),
        ("medium", 0, "10C 6H 10H 9S JS / 10D 8H QH / 6C JD AD JH"),
        ("medium", 1, "9C AD 7H 6S / QH QS AS"),
        ("hard", 0, "9D AD QS KS AS / 6C 9C 10D 7H"),
        ("hard", 1, "QC 6D KD QH / QD 6H 8H 9H QS / JC 7H 10H KH JS"),
    ],
)
def test_a_seed_that_was_shared_goes_on_giving_the_same_cards(grade, seed, hands):
    assert " / ".join(map(" ".join, made(seed, grade, STANDARD).match.hands)) == hands


@pytest.mark.parametrize("start", [1, 6, 1000])
def test_house_numbers_change_the_points_and_not_the_cards(start):
    usual, puzzle = (
        made(1, "easy", each) for each in (STANDARD, replace(STANDARD, start=start, crow=0))
    )
    assert (puzzle.match.hands, puzzle.answer) == (usual.match.hands, usual.answer)
    assert puzzle.match.scores[0] + puzzle.match.tricks[0] == max(start, 6)
    assert_proved(puzzle)


@pytest.mark.parametrize("grade", GRADES)
def test_a_refutation_is_best_play_by_both_sides_until_the_goal_is_out_of_reach(grade):
    puzzle = made(1, grade, STANDARD)
    turn = finished(PuzzleTurn.of(puzzle, puzzle.match))
    assert turn.solution == puzzle.answer
    assert len(turn.winners) == turn.missing
    assert {*turn.wrong_moves, puzzle.answer} == set(puzzle.match.legal_moves())
    for move in turn.wrong_moves:
        line = turn.lines[move]
        assert len({sure_tricks(scene.after) for scene in line}) == 1
        tricks = line[-1].after.tricks
        assert tricks[0] + 5 - sum(tricks) == puzzle.goal - 1
