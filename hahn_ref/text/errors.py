"""Bad input is reported with its place and its cause, and several mistakes in one run."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from hahn_ref.text.safe import printable, quoted
from hahn_ref.words import Phrase, Voice, catalogue

# A longer list than this no longer helps to find the word that was meant.
_MOST_CHOICES_SHOWN = 12


class Place(NamedTuple):
    file: str
    line: int | None = None

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"


class InputError(ValueError):
    """The user must mend this. Commands print it without a traceback, and exit with status 2.

    What a player can meet is a `Phrase`. What only authors of engines and cases meet is English.
    """

    def __init__(self, reason: Phrase | str, place: Place | None = None) -> None:
        super().__init__(reason, place)
        self.reason = reason
        self.place = place

    @property
    def cause(self) -> str:
        """The cause is said in English, and without the place."""
        return Voice().say(self.reason)

    def at(self, place: Place) -> "InputError":
        """The error gets this place, unless it already has one."""
        return InputError(self.reason, self.place or place)

    def said(self, voice: Voice) -> str:
        cause = "\n".join(map(printable, voice.say(self.reason).split("\n")))
        return f"{printable(str(self.place))}: {cause}" if self.place else cause

    def __str__(self) -> str:
        return self.said(Voice())


def nearest(word: str, choices: Iterable[str], least: float = 0.55) -> str | None:
    """The choice most like the word is given, if it has the `least` likeness, from 0 to 1."""
    # Late: they are slow to load, and needed only on errors.
    from difflib import get_close_matches
    from unicodedata import normalize

    by_lower_case = {choice.lower(): choice for choice in choices}
    typed = normalize("NFKC", word[:200]).lower()  # full-width letters become plain ones
    matches = get_close_matches(typed, by_lower_case, n=1, cutoff=least)
    return by_lower_case[matches[0]] if matches else None


def unknown(
    kind: str, word: str, choices: Iterable[str], place: Place | None = None, **values: object
) -> InputError:
    """The word is none of the choices. The error names the nearest, or all if they are few."""
    choices = list(choices)
    key = f"error.unknown.{kind if catalogue.has(f'error.unknown.{kind}') else 'other'}"
    reason = Phrase(key, kind=kind, word=quoted(word), **values)
    if meant := nearest(word, choices):
        reason = Phrase("error.meant", cause=reason, word=meant)
    elif 0 < len(choices) <= _MOST_CHOICES_SHOWN:
        reason = Phrase("error.choices", cause=reason, words=", ".join(choices))
    return InputError(reason, place)


MOST_MISTAKES = 50  # finding what was meant takes time, and nobody reads a longer list


class InputErrors(InputError):
    """Several errors are raised as one, whose cause and place are those of the first."""

    def __init__(self, errors: Sequence[InputError]) -> None:
        super().__init__(errors[0].reason, errors[0].place)
        self.errors = errors

    def said(self, voice: Voice) -> str:
        key = "error.too-many-mistakes" if len(self.errors) >= MOST_MISTAKES else "error.mistakes"
        heading = voice(key, count=len(self.errors))
        return "\n".join([heading, *(error.said(voice) for error in self.errors)])


def each_of(error: InputError) -> Sequence[InputError]:
    return error.errors if isinstance(error, InputErrors) else [error]


class Mistakes:
    """This context manager raises at its end whatever has been noted."""

    def __init__(self) -> None:
        self._found: dict[str, InputError] = {}  # by its words, so that none is said twice

    def __len__(self) -> int:
        return len(self._found)

    def __enter__(self) -> "Mistakes":
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        if isinstance(error, InputError):
            self.note(error)
        elif error:
            return
        if self._found:
            raise self._together() from None

    def note(self, error: InputError) -> None:
        for each in each_of(error):
            if len(self) < MOST_MISTAKES:
                self._found.setdefault(str(each), each)
        if len(self) == MOST_MISTAKES:
            raise self._together() from None

    @contextmanager
    def noted(self) -> Iterator[None]:
        """A mistake ends this block, and the reading goes on after it."""
        try:
            yield
        except InputError as error:
            self.note(error)

    def _together(self) -> InputError:
        def position(error: InputError) -> tuple[str, int]:
            file, line = error.place or Place("")
            return file, line or 0

        errors = sorted(self._found.values(), key=position)
        return errors[0] if len(errors) == 1 else InputErrors(errors)
