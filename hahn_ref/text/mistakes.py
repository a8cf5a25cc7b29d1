"""All the mistakes in some files are gathered, so that one run reports them together."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from hahn_ref.text.errors import InputError, Place
from hahn_ref.words import Voice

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
