"""How long does a puzzle take to make, and do the grades differ? python -m tools.benchmarks.puzzles

Times are processor seconds, and "idea" is the share whose solution ends with one. The last two
columns are the puzzles that are solved to the end, with no wrong try, by random moves and by rules
of thumb.
"""

import argparse
from functools import partial
from random import Random
from statistics import mean, median
from time import process_time

from hahn_ref.cli.arguments import add_number, add_set
from hahn_ref.game import STANDARD, Options, Pass
from hahn_ref.text.notation import parse_settings
from hahn_tutor.players import LEVELS
from hahn_tutor.puzzles.ideas import idea_of
from hahn_tutor.puzzles.making import GRADES, Puzzle, make_puzzle
from hahn_tutor.teaching.scene import LEARNER
from hahn_tutor.work import finished

ROW = "{:8}{:>8}{:>8}{:>8}{:>10}{:>8}{:>8}{:>8}{:>8}"


def is_solved(puzzle: Puzzle, level: str, rng: Random) -> bool:
    match = puzzle.match
    while match.turn is not None:
        if match.turn == LEARNER:
            match = match.apply(finished(LEVELS[level](match.view(LEARNER), rng)))
        else:
            match = match.apply(puzzle.proof.best_move(match))
    return match.tricks[LEARNER] >= puzzle.goal


def has_idea(puzzle: Puzzle) -> bool:
    line = puzzle.proof.line(puzzle.match, puzzle.answer)
    played = [scene for scene in line if scene.before.tricks[LEARNER] < puzzle.goal]
    return idea_of(puzzle, played) is not None


def row(grade: str, count: int, reading: Options) -> str:
    puzzles, times = [], []
    for seed in range(count):
        began = process_time()
        puzzles.append(finished(make_puzzle(seed, grade, reading)))
        times.append(process_time() - began)
    shares = [
        lambda puzzle: puzzle.goal == 1,
        lambda puzzle: isinstance(puzzle.answer, Pass),
        has_idea,
        partial(is_solved, level="random", rng=Random(0)),
        partial(is_solved, level="rules", rng=Random(0)),
    ]
    seconds = [f"{figure(times):.2f}" for figure in (median, mean, max)]
    return ROW.format(grade, *seconds, *(f"{mean(map(has, puzzles)):.0%}" for has in shares))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_number(parser, "--puzzles", 50, 1, None, "of each grade")
    add_set(parser, "a house rule")
    args = parser.parse_args()
    reading = STANDARD.changed(parse_settings(args.set))
    print(
        ROW.format("grade", "median", "mean", "most", "crowing", "pass", "idea", "random", "thumb")
    )
    for grade in GRADES:
        print(row(grade, args.puzzles, reading), flush=True)


if __name__ == "__main__":
    main()
