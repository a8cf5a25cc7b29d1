"""Each idea is checked as its sentence reads, by plain search and with none of the ideas' code."""

from random import Random

import pytest

from hahn_ref.game import STANDARD, Pass, Play, readings
from hahn_ref.words import Voice, languages
from hahn_tutor.puzzles.ideas import idea_of
from hahn_tutor.puzzles.making import GRADES
from hahn_tutor.teaching.scene import Scene
from tests.tutor.puzzles.test_making import made, outcomes

RANKS = ["6", "7", "8", "9", "10", "J", "Q", "K", "A"]


def solution(puzzle, rng=None):
    """With `rng`, the learner takes any of the moves that keep the goal, as a person may."""
    scenes = [Scene.of(puzzle.match, puzzle.answer)]
    while (match := scenes[-1].after).tricks[0] < puzzle.goal:
        move = puzzle.proof.best_move(match)
        if rng and match.turn == 0:
            move = rng.choice([m for m, tricks in outcomes(match).items() if tricks >= puzzle.goal])
        scenes.append(scenes[-1].then(move))
    return scenes


def cards_of(trick):
    return [move.card for move in trick.moves if move != Pass(move.seat)]


def beats(card, other, trump):
    if card[-1] == other[-1]:
        return RANKS.index(card[:-1]) > RANKS.index(other[:-1])
    return card[-1] == trump


def ends(match, tricks):
    """Every position that any play reaches when so many tricks are over."""
    if sum(match.tricks) == tricks:
        yield match
    else:
        for move in match.legal_moves():
            yield from ends(match.apply(move), tricks)


def is_sure(match, has_come_true, tricks=5):
    if sum(match.tricks) == tricks:
        return has_come_true(match)
    results = (is_sure(match.apply(move), has_come_true, tricks) for move in match.legal_moves())
    return any(results) if match.turn == 0 else all(results)


def won_with(match, card):
    tricks = match.view(0).finished
    return [trick for trick in tricks if trick.winner == 0 and Play(0, card) in trick.moves]


def check(puzzle, scenes, idea):
    start, end, goal = puzzle.match, scenes[-1].after, puzzle.goal
    before, trump = sum(start.tricks), start.view(0).trump
    first, *later = end.view(0).finished[before:]
    then = next(scene.after for scene in scenes if sum(scene.after.tricks) > before)
    others = {move: start.apply(move) for move in start.legal_moves() if move != puzzle.answer}
    name, card, drawn = idea.key.split(".")[-1], idea.values.get("card"), idea.values.get("drawn")
    if card:
        [won] = won_with(end, card)
        assert (won == first) == (name == "now")
    if drawn:
        assert first.moves[0] == puzzle.answer
        assert drawn in cards_of(first)[1:]

    match name:
        case "last-trump" | "draw-out":
            assert beats(drawn, card, trump)
            assert any(
                {card, drawn} <= {*cards_of(trick)} and trick.winner != 0
                for after in others.values()
                for last in ends(after, 5)
                for trick in last.view(0).finished
            )
            held = [c for move in first.moves if move.seat for c in then.hands[move.seat]]
            is_last = drawn[-1] == trump and all(c[-1] != trump for c in held)
            assert is_last == (name == "last-trump")
        case "void":
            suit = idea.values["suit"]
            assert [c for c in start.hands[0] if c[-1] == suit] == [puzzle.answer.card]
            assert cards_of(won)[0][-1] == suit != trump == card[-1]
        case "pass" | "keep":
            assert (puzzle.answer == Pass(0)) == (name == "pass")
            assert not is_sure(others[Play(0, card)], lambda m: won_with(m, card), before + 1)
        case "last-pass":
            assert [*others] == [Pass(0)]
            assert others[Pass(0)].passes[0] == 2
            [turn] = [scene.before for scene in scenes if scene.step == Pass(0)]
            assert [move for move, tricks in outcomes(turn).items() if tricks >= goal] == [Pass(0)]
        case "now":
            assert not any(is_sure(after, lambda m: won_with(m, card)) for after in others.values())
        case "off-lead":
            assert then.turn != 0
            assert later[0].winner == 0
            assert is_sure(then, lambda m: m.tricks[0] > then.tricks[0], before + 2)
        case "force":
            assert puzzle.answer.card[-1] != trump == drawn[-1] == card[-1]
        case _:
            pytest.fail(f"{name} has no check")
    for lang in languages():
        assert Voice(lang)("puzzle.the-idea", idea=idea).count(".") == 1


@pytest.mark.parametrize(
    ("grade", "seed", "sentence"),
    [
        # Anna has 8S QS, and must answer a trump lead with her highest. You have 6S JS.
        ("easy", 1, "You drew out Q♠, which could otherwise have beaten J♠."),
        # 9C is your only trump, and would have to go under the JC that is led.
        ("medium", 1, "Passing saved 9♣ for a later trick."),
        # Spades are led twice. If you pass, JS must follow the second time.
        ("medium", 6, "You first got rid of your last spade, and so could trump with 8♥."),
        # Anna has no heart, and her only trump is JC.
        ("hard", 34, "You drew the last of their trumps, so J♣ could no longer beat K♦."),
        # Anna takes 6H with the ace, and is left with 6S and 8C against your 7C and 9C.
        ("medium", 13, "You left the lead to the other side, and whatever came, you"),
    ],
)
def test_the_idea_is_said(grade, seed, sentence):
    puzzle = made(seed, grade, STANDARD)
    idea = idea_of(puzzle, scenes := solution(puzzle))
    assert Voice()(idea.key, **idea.values).startswith(sentence)
    check(puzzle, scenes, idea)


def test_where_no_idea_can_be_proved_there_is_none():
    puzzle = made(0, "easy", STANDARD)
    assert idea_of(puzzle, solution(puzzle)) is None


def checked(grade, seeds, reading=STANDARD):
    """The keys of the ideas that were found."""
    keys = []
    for seed in seeds:
        puzzle = made(seed, grade, reading)
        if idea := idea_of(puzzle, scenes := solution(puzzle, Random(seed))):
            check(puzzle, scenes, idea)
            keys.append(idea.key)
    return keys


def test_the_ideas_of_easy_puzzles_are_true():
    assert len(checked("easy", range(20))) >= 10


@pytest.mark.sweep
@pytest.mark.parametrize("grade", GRADES)
def test_so_they_are_in_every_grade_and_under_any_reading(grade):
    keys = checked(grade, range(8))
    for seed, reading in enumerate(Random(grade).sample(list(readings()), 10)):
        keys += checked(grade, [seed], reading)
    assert len(set(keys)) >= 3
