"""Choosing puzzles, one after another."""

from contextlib import suppress
from functools import partial

from hahn_ref.text.notation import departures
from hahn_ref.text.safe import command_line
from hahn_tutor.activities import forms
from hahn_tutor.activities.solving import Solving
from hahn_tutor.activities.tutor import Back, Tutor, in_background
from hahn_tutor.pages.page import Choose, Dialogue, Note, Option, Page, Tone
from hahn_tutor.puzzles.grades import GRADES
from hahn_tutor.puzzles.making import make_puzzle
from hahn_tutor.teaching.game import MAX_SEED

_FRESH_SEEDS = range(1, 100_000)  # short enough to tell somebody


def take_puzzles(tutor: Tutor, grade: str | None = None, seed: int | None = None) -> Dialogue[None]:
    return _one_after_another(tutor, grade, seed) if grade else _choose(tutor, seed)


def _choose(tutor: Tutor, seed: int | None) -> Dialogue[None]:
    voice, grades, place = tutor.voice, list(GRADES), 0
    options = [
        Option(voice(f"puzzle.choice.{name}"), voice(f"puzzle.detail.{name}"))
        for name in (*grades, "seed")
    ]
    page = Page(voice("puzzle.menu"))
    while True:
        which = voice("puzzle.which" if seed is None else "puzzle.which-of", seed=seed)
        menu = Choose(which, options, suggested=place)
        reply = yield from tutor.show(Page(page.title, [Note(voice("puzzle.about"))], ask=menu))
        with suppress(Back):
            if reply.chosen[0] < len(grades):
                place, first, seed = reply.chosen[0], seed, None
                yield from _one_after_another(tutor, grades[place], first)
            else:
                seeds = range(MAX_SEED + 1)
                seed = yield from forms.number(tutor, page, voice("puzzle.which-seed"), seeds)


def _one_after_another(tutor: Tutor, grade: str, seed: int | None) -> Dialogue[None]:
    """From that seed on. Each is made while the learner thinks about the one before."""
    voice, make = tutor.voice, partial(make_puzzle, grade=grade, reading=tutor.reading)
    seed = tutor.rng.choice(_FRESH_SEEDS) if seed is None else seed
    making = in_background(partial(make, seed))
    assumed = [Note(voice("puzzle.assumed"), Tone.QUIET)]
    while True:
        title = voice("puzzle.title", seed=seed, grade=voice(f"puzzle.grade.{grade}"))
        puzzle = yield from tutor.awaiting(making, Page(title), voice("puzzle.making"))
        opening = [Note(voice("puzzle.task", seed=seed)), *assumed]
        again = Note(voice("puzzle.again", command=_command(tutor, grade, seed)), Tone.QUIET)
        seed, assumed = (seed + 1) % (MAX_SEED + 1), []
        making = in_background(partial(make, seed))
        yield from Solving(tutor, puzzle, title).solve(opening, [again])


def _command(tutor: Tutor, grade: str, seed: int) -> str:
    """With the house rules, and with flags that override those in the learner's settings."""
    rules = departures(tutor.reading) | departures(tutor.reading, tutor.settings.reading)
    words = ["hahn-tutor", "puzzle", "--grade", grade, "--seed", str(seed)]
    for name, value in rules.items():
        words += ["--set", f"{name}={value}"]
    return command_line(words)
