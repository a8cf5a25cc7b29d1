"""A page, the things it may ask, and the reply."""

from collections.abc import Generator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any, NamedTuple, TypeAlias, TypeVar

from hahn_ref.game import Cards
from hahn_tutor.pages.table import Table


class SheetRow(NamedTuple):
    label: str
    cells: Sequence[str]
    brief: str = ""  # the label on a narrow screen, if it has a shorter one


@dataclass(frozen=True, slots=True)
class Sheet:
    names: Sequence[str]
    deals: Sequence[SheetRow]  # the earliest give way when room is short
    standing: Sequence[SheetRow]
    spoken: str  # the standing in sentences, for the plain mode


def signed(points: int) -> str:
    return f"{points:+}" if points else "0"


class Tone(StrEnum):
    PLAIN = auto()
    QUIET = auto()
    HEADING = auto()
    RIGHT = auto()  # of an answer
    WRONG = auto()
    ALLOWED = auto()  # of a move
    REFUSED = auto()
    HINT = auto()
    WARNING = auto()


@dataclass(frozen=True, slots=True, eq=False)
class Note:
    """A paragraph. It equals only itself, so one that is carried over is known not to be news."""

    text: str
    tone: Tone = Tone.PLAIN
    terms: tuple[str, ...] = ()  # words that it introduces


class Command(StrEnum):
    WHY = auto()
    RULE = auto()
    HINT = auto()
    SOLUTION = auto()
    COACH = auto()
    GRADE = auto()
    DISPUTE = auto()
    LAST_TRICK = "last-trick"
    SHEET = auto()
    UNDO = auto()
    REDO = auto()
    PREVIOUS = auto()
    JUMP = auto()
    SAVE = auto()
    BACK = auto()
    QUIT = auto()

    @property
    def key(self) -> str:
        return _KEYS[self]


# No card's name begins with one of these letters, in either language, except for q and d.
# Those two act only on pages without cards.
_KEYS = {
    Command.WHY: "w",
    Command.RULE: "r",
    Command.HINT: "?",
    Command.SOLUTION: "?",
    Command.COACH: "?",
    Command.GRADE: "?",
    Command.DISPUTE: "d",
    Command.LAST_TRICK: "v",
    Command.SHEET: "z",
    Command.UNDO: "u",
    Command.REDO: "i",
    Command.PREVIOUS: "u",
    Command.JUMP: "g",
    Command.SAVE: "x",
    Command.BACK: "m",
    Command.QUIT: "q",
}


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    detail: str = ""
    meter: tuple[int, int] | None = None  # so many out of so many


@dataclass(frozen=True, slots=True)
class Proceed:
    question: str = ""


@dataclass(frozen=True, slots=True)
class PickCards:
    question: str
    hand: Cards
    many: bool = False
    is_move: bool = True  # then passing may be tried too, and picking no card is standing pat
    time_to_pass: bool = False  # for whoever has a pass left


@dataclass(frozen=True, slots=True)
class Choose:
    question: str
    options: Sequence[Option]
    many: bool = False
    suggested: int | None = None
    has_names: bool = False  # then the labels are people's names, which may be any word


@dataclass(frozen=True, slots=True)
class Number:
    question: str


@dataclass(frozen=True, slots=True)
class Text:
    """A line, which whoever asks will make sense of."""

    question: str
    is_name: bool = False  # then any word is the answer, even that of a command


@dataclass(frozen=True, slots=True)
class Wait:
    """The page answers itself when the work is done, unless a command comes first."""

    question: str
    work: Future[Any]


Ask: TypeAlias = Proceed | PickCards | Choose | Number | Text | Wait


@dataclass(frozen=True, slots=True)
class Page:
    title: str
    notes: Sequence[Note] = ()
    table: Table | None = None
    ask: Ask = Proceed()
    commands: Sequence[Command] = ()
    step: tuple[int, int] | None = None  # which of how many
    is_front: bool = False  # the first page of all, which has room for a banner
    sheet: Sheet | None = None  # in place of a table

    @property
    def has_picture(self) -> bool:
        return bool(self.table or self.sheet)

    @property
    def takes_words(self) -> bool:
        """What is typed here may begin with any letter, so a command's key waits for Enter."""
        if isinstance(self.ask, Choose):
            return self.ask.has_names or bool(self.sheet)
        return isinstance(self.ask, Text)

    @property
    def offers_pass(self) -> bool:
        """Where it is not offered, it may still be typed, and is then refused with the reason."""
        is_time = isinstance(self.ask, PickCards) and self.ask.time_to_pass
        return is_time and (not self.table or self.table.shows_passes)


@dataclass(frozen=True, slots=True)
class Reply:
    """A command, or else the answer to what was asked."""

    command: Command | None = None
    cards: Cards = ()
    passes: bool = False
    chosen: tuple[int, ...] = ()  # options by their place, from 0, in rising order
    number: int = 0
    text: str = ""
    remark: str = ""  # how a doubtful word was read


T = TypeVar("T")
Dialogue: TypeAlias = Generator[Page, Reply, T]


def next_page(dialogue: Dialogue[None], reply: Reply) -> Page:
    page = dialogue.send(reply)
    return replace(page, notes=[Note(reply.remark), *page.notes]) if reply.remark else page
