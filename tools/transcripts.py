"""Writes out a language for a proofreader: python -m tools.transcripts ru FOLDER

The transcripts are what the plain mode prints, with what was typed. texts.txt has every text of
the catalogue, once for each kind of value that changes its wording.
"""

import argparse
import io
import tempfile
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from random import Random
from unittest.mock import patch

from hahn_ref.game import STANDARD, SUITS, Options
from hahn_ref.words import CardStyle, Person, Voice, catalogue, languages
from hahn_ref.words.voice import BLANK
from hahn_tutor.activities.tutor import route_of
from hahn_tutor.driver import Driver
from hahn_tutor.pages.page import Amount, Choose, Command, Number, PickCards
from hahn_tutor.plain import run_plain
from hahn_tutor.teaching.drills import DRILLS
from hahn_tutor.teaching.lesson import lessons
from hahn_tutor.typed import KEYS, PASS_KEY, TerminalVoice
from tools.course_length import ANSWERS, at_the_menu

Typist = Callable[[Driver], Iterator[str]]  # who looks at the page before typing each line

# The lines of an evening. One that is a key of the catalogue is typed as the language words it.
EVENING = """
    names.0 names.1 names.2 | setup.start | names.0 | 3 2 | 3 3 3 | 3 2 0 | 2p 2 1 | u | i
    | c | evening.change.rename | names.2 | names.4 | 1 0 0 | c | evening.change.correct | 1 | 5 0 0
    | u | z | | evening.another-table | setup.start | names.1 | 4 0pp 1
    | d | cards.suit.H | 10S QS | 7S KS 6H | | c | evening.change.break-off | evening.change.settled
    | evening.enough
"""

SHORT = Options(start=6)  # for a match of a few deals
NUMBERS = (1, 2, 5, 21)
CARDS = ("JC", "QD", "AH", "7S")
PEOPLE = ("who", "passer")
NEVER_YOU = ("evening.", "ask.know.", "plain.hand", "play.thinks", "replay.to-move")
NOT_SENTENCES = {"cards", "language", "search", "spelling", "steps"}


def transcript(lang: str, route: str, typist: Typist, reading: Options = STANDARD) -> str:
    voice = TerminalVoice.of(lang, is_plain=True)
    with tempfile.TemporaryDirectory() as folder, redirect_stdout(io.StringIO()) as printed:
        driver = at_the_menu(Path(folder), voice)
        with driver.tutor.playing_by(reading), patch("sys.stdin", _Keyboard(driver, typist)):
            driver.open(route)
            run_plain(driver, voice)
    return printed.getvalue()


class _Keyboard:
    """The keyboard echoes each line, as a terminal does."""

    def __init__(self, driver: Driver, typist: Typist) -> None:
        self._lines = typist(driver)

    def isatty(self) -> bool:
        return False

    def readline(self) -> str:
        if (line := next(self._lines, None)) is None:
            return ""
        print(line, end="")
        return f"{line}\n"


def _right_answers(_: Driver) -> Iterator[str]:
    return iter(ANSWERS)


def _guesser(driver: Driver, most: int = 200) -> Iterator[str]:
    """The guesser makes mistakes and asks for help, until the activity is over."""
    rng = Random(driver.page.route)
    helps = {Command.HINT, Command.SOLUTION, Command.COACH, Command.MORE, Command.GRADE}
    for _ in range(most):
        page = driver.page
        if page.is_front or page.ask.question == driver.tutor.voice("tutor.what-next"):
            return
        wants_help = helps & {*page.commands} and rng.random() < 0.5
        yield KEYS[Command.HINT] if wants_help else _guess(driver, rng)


def _guess(driver: Driver, rng: Random) -> str:
    match driver.page.ask:
        case PickCards(hand=hand, many=many):
            places = rng.sample(range(1, len(hand) + 1), rng.randint(1, len(hand)) if many else 1)
            passes = driver.page.offers_pass and rng.random() < 0.1
            return PASS_KEY if passes else " ".join(map(str, places))
        case Choose(options=options):
            return str(rng.randint(1, len(options)))
        case Number() | Amount():
            return str(rng.randint(0, 5))
    return ""


def _score_keeper(driver: Driver) -> Iterator[str]:
    for line in EVENING.split("|"):
        words = (driver.tutor.voice(word) if catalogue.has(word) else word for word in line.split())
        yield " ".join(words)


def every_text(lang: str) -> Iterator[str]:
    """A blank that takes another text shows its own name."""
    voice = Voice(lang, CardStyle.SPELT)
    woman, man = Person(voice("names.0")), Person(voice("names.1"))
    you = Person(voice("tutor.you"), is_you=True)
    for topic in sorted(catalogue.topics(lang).keys() - NOT_SENTENCES):
        for key, text in catalogue.topic(lang, topic).items():
            people = [man, woman, man if key.startswith(NEVER_YOU) else you, woman]
            samples = (_values(text, turn, people) for turn in range(len(NUMBERS)))
            yield key
            yield from dict.fromkeys(f"    {voice(key, **values)}" for values in samples)


def _values(text: str, turn: int, people: list[Person]) -> dict[str, object]:
    blanks = sorted(BLANK.finditer(text), key=lambda blank: bool(blank["kind"]))
    kinds = {blank["name"]: blank["kind"] or "" for blank in blanks}
    return {name: _value(name, kind, turn, people) for name, kind in kinds.items()}


def _value(name: str, kind: str, turn: int, people: list[Person]) -> object:
    number = NUMBERS[turn]
    several = slice(turn, turn + (1 if number % 10 == 1 else 2))  # as the number would have it
    if kind in ("series", "list"):
        return people[several] if name in PEOPLE else [f"<{name}>" for _ in CARDS[several]]
    if name in PEOPLE:
        return people[turn]
    if kind in ("card", "bare-card"):
        return CARDS[turn]
    if kind in ("cards", "either-card", "run"):
        return CARDS[several]
    if kind.endswith("suit"):
        return SUITS[turn]
    if kind in ("decimal", "signed", "percent"):
        return number / 25
    if kind == "money":
        return number * 50
    return number if kind else f"<{name}>"


def evening(lang: str) -> str:
    return transcript(lang, "table?stake=10", _score_keeper, SHORT)


def files(lang: str) -> Iterator[tuple[str, str]]:
    def guessed(routes: list[str], most: int) -> str:
        return "".join(transcript(lang, route, partial(_guesser, most=most)) for route in routes)

    yield "texts", "\n".join(every_text(lang))
    yield "course", transcript(lang, "", _right_answers)
    yield "lessons", guessed([route_of("lesson", lesson.id) for lesson in lessons()], 100)
    yield "drills", guessed([route_of("drill", rule) for rule in DRILLS], 6)
    yield "match", transcript(lang, "play/3?seed=1&coach=yes", _guesser, SHORT)
    yield "puzzles", guessed(["puzzle/easy/1", "puzzle/medium/2"], 30)
    yield "evening", evening(lang)


def write(lang: str, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files(lang):
        (folder / f"{name}.txt").write_text(f"{text}\n", "utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lang", choices=languages())
    parser.add_argument("folder", type=Path)
    write(**vars(parser.parse_args()))
