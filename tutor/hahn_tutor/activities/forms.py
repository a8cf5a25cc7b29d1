"""Asking for one value, until it is one that will do."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeVar

from hahn_ref.game import Seat
from hahn_ref.text.errors import InputError
from hahn_ref.words import capital
from hahn_tutor.activities.tutor import Tutor
from hahn_tutor.pages.page import Choose, Dialogue, Note, Number, Option, Page, Tone

T = TypeVar("T")


def choice(
    tutor: Tutor, page: Page, question: str, labels: Mapping[T, str], suggested: T | None = None
) -> Dialogue[T]:
    values = list(labels)
    place = next((place for place, value in enumerate(values) if value == suggested), None)
    menu = Choose(question, [*map(Option, labels.values())], suggested=place)
    return values[(yield from tutor.show(replace(page, ask=menu))).chosen[0]]


def player(
    tutor: Tutor,
    page: Page,
    question: str,
    names: Mapping[Seat, str],
    suggested: Seat | None = None,
) -> Dialogue[Seat]:
    """Asks for one of the players, by name or by number."""
    seats = list(names)
    place = None if suggested is None else seats.index(suggested)
    menu = Choose(question, [*map(Option, names.values())], suggested=place, has_names=True)
    return seats[(yield from tutor.show(replace(page, ask=menu))).chosen[0]]


def number(tutor: Tutor, page: Page, question: str, allowed: range) -> Dialogue[int]:
    page = replace(page, ask=Number(question))
    while (given := (yield from tutor.show(page)).number) not in allowed:
        bounds = tutor.voice("settings.bounds", least=allowed[0], most=allowed[-1])
        page = replace(page, notes=[Note(bounds, Tone.WRONG)])
    return given


def typed(tutor: Tutor, page: Page, parse: Callable[[str], T]) -> Dialogue[T]:
    """For a page that asks for a `Text`."""
    shown = page
    while True:
        reply = yield from tutor.show(shown)
        try:
            return parse(reply.text)
        except InputError as error:
            nothing = Note(tutor.voice("typed.nothing"), Tone.WRONG)
            note = complaint(tutor, error) if reply.text else nothing
            shown = replace(page, notes=[*page.notes, note])


def complaint(tutor: Tutor, error: InputError) -> Note:
    return Note(f"{capital(error.said(tutor.voice))}.", Tone.WRONG)
