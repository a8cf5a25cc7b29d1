"""A page, the things that it may ask, and the reply. All of it is plain data.

A card is its id, such as QS. The bundle of front-end words has its face and its spoken name.
"""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from itertools import count
from typing import TypeAlias

from hahn_ref.game import Card, Cards, Rule, Seat, Suit
from hahn_ref.game.tally import Count
from hahn_ref.words import ENGLISH

HUNDREDTHS = 100  # in a whole amount

_new_id = count(1).__next__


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


@dataclass(frozen=True, slots=True)
class Note:
    """A note is a paragraph. One that is carried over to the next page keeps its id."""

    text: str
    tone: Tone = Tone.PLAIN
    terms: tuple[str, ...] = ()  # words that it introduces
    rule: Rule | None = None  # that it rests on
    id: int = field(default_factory=_new_id)
    lasts: bool = False  # every page has it until its cause is gone


class Command(StrEnum):
    WHY = auto()
    RULE = auto()
    HINT = auto()
    SOLUTION = auto()
    COACH = auto()
    MORE = auto()
    GRADE = auto()
    CHANGE = auto()
    DISPUTE = auto()
    LAST_TRICK = "last-trick"
    SHEET = auto()
    UNDO = auto()
    REDO = auto()
    PREVIOUS = auto()
    JUMP = auto()
    SAVE = auto()
    SETTINGS = auto()
    LANGUAGE = auto()
    BACK = auto()
    QUIT = auto()


class Mark(StrEnum):
    """A mark points something out about a card of the hand. One in the trick can only bind."""

    ALLOWED = auto()
    REFUSED = auto()
    BINDING = auto()
    TRUMP = auto()
    DRAWN = auto()
    ADVISED = auto()  # to be played
    DISCARD = auto()  # advised to be given up


@dataclass(frozen=True, slots=True)
class Chair:
    """A chair is one player's place at the table."""

    seat: Seat
    name: str
    is_viewer: bool
    deals: bool
    is_to_move: bool
    card: Card | None  # played to the trick or, in the exchange, turned up
    binds: bool  # that card sets the duty which the learner has just broken
    doing: str  # a word or two, such as "led" or "sits out"
    winning: str  # how to say that this card is the best, or nothing if it is not
    points: int
    tricks: int
    passes_left: int
    held: int  # how many cards
    hand: Cards  # if it lies open
    spoken_score: str
    spoken_hand: str  # if it lies open


@dataclass(frozen=True, slots=True)
class Tabletop:
    """The tabletop is all that one player sees of a deal."""

    chairs: list[Chair]  # clockwise, the learner last
    order: tuple[Seat, ...]  # in which they act in this trick or exchange
    taken_by: Seat | None  # if the trick is finished and still lying there
    hand: Cards
    holder: str  # of that hand, as a sentence would name them
    is_yours: bool
    marks: dict[Card, Mark]
    playable: Cards | None  # if a card is to be played; it gives away the answer in a lesson
    trump: Suit | None
    turned: Card | None
    stock: int
    stage: str  # such as "Trick 2/5"
    house_rules: str
    shows_points: bool  # a newcomer sees no points or passes until they have been taught
    shows_passes: bool
    spoken: list[str]  # all but the viewer's hand, in sentences for a screen reader

    @property
    def has_open_hands(self) -> bool:
        return any(chair.hand for chair in self.chairs)


@dataclass(frozen=True, slots=True)
class SheetRow:
    label: str
    cells: list[str]  # one for each player
    brief: str = ""  # the label where room is short, if it has a shorter one


@dataclass(frozen=True, slots=True)
class Sheet:
    names: tuple[str, ...]
    deals: list[SheetRow]  # the earliest give way when room is short
    standing: list[SheetRow]
    spoken: str  # the standing in sentences, for a screen reader


def signed(points: int) -> str:
    return f"{points:+}" if points else "0"


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    detail: str = ""
    meter: tuple[int, int] | None = None  # so many out of so many
    topic: str = ""  # such as "puzzles", in no language; a front end may have a picture for it


@dataclass(frozen=True, slots=True)
class DisputedTurn:
    """The parts are asked for in this order. One that is not known yet is None."""

    trump: Suit | None = None
    trick: Cards | None = None  # the lead first
    hand: Cards | None = None  # of the next player; without cards, the trick's taker is named

    @property
    def next_part(self) -> str:
        if not self.trump:
            return "trumps"
        if self.trick is None:
            return "trick"
        return "hand" if self.trick else "leader"


@dataclass(frozen=True)
class Asking:
    """What is asked again, as after a hint, keeps its id, so that a half-made answer can stay."""

    question: str
    id: int = field(default_factory=_new_id, kw_only=True)


@dataclass(frozen=True)
class Proceed(Asking):
    """The reply is empty."""

    question: str = ""


@dataclass(frozen=True)
class PickCards(Asking):
    """The reply has `cards`, or `passes`."""

    hand: Cards
    many: bool = False
    is_move: bool = True  # then passing may be tried too, and picking no card is standing pat
    time_to_pass: bool = False  # for whoever has a pass left


@dataclass(frozen=True)
class Choose(Asking):
    """The reply has the places of those `chosen`."""

    options: list[Option]
    many: bool = False
    suggested: int | None = None
    has_names: bool = False  # then the labels are people's names, which may be any word


@dataclass(frozen=True)
class Number(Asking):
    """The reply has a whole `number`."""

    least: int = 0
    most: int | None = None


@dataclass(frozen=True)
class Amount(Asking):
    """The reply has a sum of money as its `number`. That and the limits are in hundredths."""

    most: int
    step: int = 1


@dataclass(frozen=True)
class Text(Asking):
    """The reply has a `text`, which may be any word."""


@dataclass(frozen=True)
class Names(Asking):
    """The reply has the players' `names`, clockwise."""

    least: int
    most: int
    suggested: tuple[str, ...] = ()


@dataclass(frozen=True)
class TricksTaken(Asking):
    """The reply has `counts`: for each player the tricks, and the passes or that they sat out."""

    names: tuple[str, ...]
    total: int  # of the tricks in a whole deal
    passes_left: tuple[int, ...]
    sits_out: bool  # a pass is for the whole deal
    needs_passes: bool  # they count beyond this deal, so they must be noted


@dataclass(frozen=True)
class DescribeTurn(Asking):
    """The reply has the `turn` with at least the next part filled in, or with all at once."""

    so_far: DisputedTurn
    most_in_trick: int
    most_in_hand: int


@dataclass(frozen=True)
class Wait(Asking):
    """The driver turns the page when its work is done, unless a command comes first."""


Ask: TypeAlias = (
    Proceed
    | PickCards
    | Choose
    | Number
    | Amount
    | Text
    | Names
    | TricksTaken
    | DescribeTurn
    | Wait
)


@dataclass(frozen=True, slots=True)
class Page:
    title: str
    notes: list[Note] = field(default_factory=list)
    table: Tabletop | None = None
    ask: Ask = field(default_factory=Proceed)
    commands: list[Command] = field(default_factory=list)
    step: tuple[int, int] | None = None  # which of how many
    is_front: bool = False  # the first page of all, which has room for a banner
    sheet: Sheet | None = None  # in place of a table
    to_share: str = ""  # what the notes say, as a text to copy or to send to a chat
    offers_pass: bool = False  # where it does not, a pass is refused with the reason
    lang: str = ENGLISH
    route: str = ""  # from which the driver can start this activity again
    has_link: bool = False  # the route opens the same for anyone, and so is worth sharing


@dataclass(frozen=True, slots=True)
class Reply:
    """A reply is a command, or else the answer to what was asked."""

    command: Command | None = None
    cards: Cards = ()
    passes: bool = False
    chosen: tuple[int, ...] = ()  # options by their place, from 0, in rising order
    number: int = 0
    text: str = ""
    names: tuple[str, ...] = ()
    counts: tuple[Count, ...] = ()
    turn: DisputedTurn | None = None
    remark: str = ""  # how the front end read a doubtful word, to be said on the next page
