"""A story is what the steps of one scenario have said so far."""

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
    """The script is rehearsed on a match of the reference, which has come this far."""

    match: Match
    last: Moment | None = None
    """This step was the latest to be taken."""
    restock: Cards = ()
    """These discards have been shuffled for the next exchange."""


class Later(NamedTuple):
    """Some lines turn on cards which the scenario leaves open, and so must wait for the deck.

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
    """The step on this line is being read."""
    stated: dict[str, int] = field(default_factory=dict)
    """A fact that may be stated only once has its line here."""

    names: tuple[str, ...] = ()
    dealer: Seat = 0
    stake: int = 1
    scores: dict[Seat, int] = field(default_factory=dict)
    passes: dict[Seat, int] = field(default_factory=dict)
    setup_refused: bool = False

    deal_line: int | None = None
    """The last step that describes the deal is on this line. Without one, nothing is dealt."""
    just_dealt: bool = False
    trump: Suit | None = None
    turned: Card | None = None
    stock: Cards = ()
    hands: dict[Seat, Cards] = field(default_factory=dict)
    whole_hands: dict[Seat, int] = field(default_factory=dict)
    """Every card of these seats is stated, each on the given line."""

    tricks_line: int | None = None
    """The last step that puts the deal past the exchange is on this line."""
    sitting_out: set[Seat] = field(default_factory=set)
    trick_number: int | None = None
    winners: tuple[Seat | None, ...] = ()
    passed: set[tuple[int, Seat]] = field(default_factory=set)
    leader: Seat | None = None
    laid: list[Attempt] = field(default_factory=list)

    script: list[ScriptItem] = field(default_factory=list)
    """The script follows the Givens."""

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
        """A message can suggest this step."""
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
        """The seats left out get None, which stands for any value."""
        return [values.get(seat) for seat in range(len(self.names))]
