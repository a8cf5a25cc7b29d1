"""What the steps of one scenario have said so far."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple, TypeAlias

from hahn_ref.game import Card, Cards, Match, Rule, Seat, Step, Suit
from hahn_ref.game.events import Moment
from hahn_ref.script.case import Attempt, Expect, Line
from hahn_ref.suite.gherkin.language import Keyword, Language
from hahn_ref.text.errors import InputError, Place, unknown


@dataclass
class Rehearsal:
    """The reference's match, as far as the script has come."""

    match: Match
    last: Moment | None = None
    """The latest step that was taken."""
    restock: Cards = ()
    """The discards, if they have been shuffled for the next exchange."""


class Later(NamedTuple):
    """Lines that turn on cards which the scenario leaves open, and so must wait for the deck.

    The table moves on with each line that is yielded.
    """

    lines: Callable[[Rehearsal], Iterable[Line]]
    line: int


ScriptItem: TypeAlias = Line | Later


@dataclass
class Story:
    file: str
    requires: Mapping[str, str]
    rng: Random
    language: Language
    line: int = 0
    """Of the step that is being read."""
    stated: dict[str, int] = field(default_factory=dict)
    """The line of each fact that may be stated only once."""

    names: tuple[str, ...] = ()
    dealer: Seat = 0
    stake: int = 1
    scores: dict[Seat, int] = field(default_factory=dict)
    passes: dict[Seat, int] = field(default_factory=dict)
    setup_refused: bool = False

    deal_line: int | None = None
    """Of the last step that describes the deal. Without one, no cards have been dealt."""
    just_dealt: bool = False
    trump: Suit | None = None
    turned: Card | None = None
    stock: Cards = ()
    hands: dict[Seat, Cards] = field(default_factory=dict)
    whole_hands: dict[Seat, int] = field(default_factory=dict)
    """The seats whose every card is stated, each with the line that does it."""

    tricks_line: int | None = None
    """Of the last step that puts the deal past the exchange."""
    sitting_out: set[Seat] = field(default_factory=set)
    trick_number: int | None = None
    winners: tuple[Seat | None, ...] = ()
    passed: set[tuple[int, Seat]] = field(default_factory=set)
    leader: Seat | None = None
    laid: list[Attempt] = field(default_factory=list)

    script: list[ScriptItem] = field(default_factory=list)
    """What follows the Givens."""

    def error(self, cause: str, line: int | None = None) -> InputError:
        return InputError(cause, Place(self.file, line or self.line))

    def seat_of(self, name: str) -> Seat:
        if name not in self.names:
            raise unknown("player", name, self.names)
        return self.names.index(name)

    def once(self, fact: str) -> None:
        if fact in self.stated:
            raise self.error(f"{fact} is already stated on line {self.stated[fact]}")
        self.stated[fact] = self.line

    def place(self, cards: Cards) -> None:
        for card in cards:
            self.once(f"the place of {card}")

    def in_the_deal(self) -> None:
        self.deal_line = self.line

    def in_the_tricks(self) -> None:
        self.deal_line = self.tricks_line = self.line

    def needs(self, option: str, value: str) -> None:
        if self.requires.get(option) != value:
            raise self.error(f"this step needs the tag @{option}={value}")

    def lacks_whole_hand(self, seat: Seat) -> InputError:
        name = self.names[seat]
        example = self.given("whole_hand", player=name, cards="...")
        return self.error(f"this depends on {name}'s whole hand; add {example}")

    def given(self, meaning: str, **slots: str) -> str:
        """A step to suggest."""
        return self.language.example(Keyword.GIVEN, meaning, **slots)

    def attempt(self, step: Step, refused: Rule | bool = False) -> None:
        self.script.append(Attempt(step, refused, self.line))

    def expect(self, **fields: Any) -> None:
        for name, value in fields.items():
            if isinstance(value, dict):
                fields[name] = self.by_seat(value)
        self.script.append(Expect(fields, self.line))

    def later(self, lines: Callable[[Rehearsal], Iterable[Line]]) -> None:
        self.script.append(Later(lines, self.line))

    def by_seat(self, values: Mapping[Seat, Any]) -> list[Any]:
        """None, which stands for any value, for the seats left out."""
        return [values.get(seat) for seat in range(len(self.names))]
