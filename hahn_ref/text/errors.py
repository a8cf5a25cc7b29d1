"""Bad input, reported with its place and its cause."""

from collections.abc import Iterable
from typing import NamedTuple

from hahn_ref.text.safe import printable, quoted

# A longer list than this no longer helps to find the word that was meant.
_MOST_CHOICES_SHOWN = 12


class Place(NamedTuple):
    file: str
    line: int | None = None

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"


class InputError(ValueError):
    """The user's to mend: commands print it without a traceback, and exit with status 2."""

    def __init__(self, cause: str, place: Place | None = None) -> None:
        super().__init__(cause, place)
        self.cause = cause
        self.place = place

    def at(self, place: Place) -> "InputError":
        """The same error, at `place` unless it already has one."""
        return InputError(self.cause, self.place or place)

    def __str__(self) -> str:
        cause = "\n".join(map(printable, self.cause.split("\n")))
        return f"{printable(str(self.place))}: {cause}" if self.place else cause


def nearest(word: str, choices: Iterable[str]) -> str | None:
    # Late: they are slow to load, and needed only on errors.
    from difflib import get_close_matches
    from unicodedata import normalize

    by_lower_case = {choice.lower(): choice for choice in choices}
    typed = normalize("NFKC", word[:200]).lower()  # full-width letters become plain ones
    matches = get_close_matches(typed, by_lower_case, n=1, cutoff=0.55)
    return by_lower_case[matches[0]] if matches else None


def unknown(kind: str, word: str, choices: Iterable[str], place: Place | None = None) -> InputError:
    """For a word that is none of the choices: names the nearest, or else all if they are few."""
    choices = list(choices)
    cause = f"unknown {kind} {quoted(word)}"
    if meant := nearest(word, choices):
        cause += f"; did you mean '{meant}'?"
    elif 0 < len(choices) <= _MOST_CHOICES_SHOWN:
        cause += f"; expected one of: {', '.join(choices)}"
    return InputError(cause, place)
