"""What all activities share: the voice, the store, and the ways to show a page and to ask."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future, wait
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from random import Random
from threading import Thread
from typing import TypeVar

from hahn_ref.game import Match, Options, Rule, Seat
from hahn_ref.rulebook.outline import rule_in_words, rule_title
from hahn_ref.text.errors import InputError
from hahn_ref.words import capital
from hahn_ref.words.catalogue import locale_language
from hahn_tutor.pages.page import (
    Choose,
    Command,
    Dialogue,
    Note,
    Number,
    Option,
    Page,
    Proceed,
    Reply,
    Tone,
    Wait,
)
from hahn_tutor.store.folder import Folder
from hahn_tutor.store.progress import LessonRecord, Progress
from hahn_tutor.store.settings import Settings
from hahn_tutor.store.store import Store
from hahn_tutor.teaching.verdicts import every_card
from hahn_tutor.voice import TutorVoice

T = TypeVar("T")

_ORDER = list(Command).index
_AT_ONCE_SECONDS = 0.05  # work that is done by then needs no page to wait on


class Back(Exception):
    """The learner wants to go back to the menu that they came from."""


class Tutor:
    def __init__(self, voice: TutorVoice, folder: Path, reading: Options, rng: Random) -> None:
        self.voice = voice
        self.store = Store(Folder(folder))
        self.reading = reading
        self.rng = rng
        self.aids = 0  # how often the learner has looked something up

    @property
    def reading(self) -> Options:
        """The voice has it, so that what is said agrees with what is played."""
        return self.voice.reading

    @reading.setter
    def reading(self, reading: Options) -> None:
        self.voice = replace(self.voice, reading=reading)

    @contextmanager
    def playing_by(self, reading: Options) -> Iterator[None]:
        """For whatever has rules of its own, as a saved match has."""
        usual, self.reading = self.reading, reading
        try:
            yield
        finally:
            self.reading = usual

    @property
    def settings(self) -> Settings:
        return self.store.settings.read()

    def remember(self, change: Callable[[Settings], Settings]) -> None:
        self.store.settings.update(change)

    def switch_language(self, lang: str) -> None:
        self.remember(lambda settings: replace(settings, lang=lang))
        self.voice = replace(self.voice, lang=lang or locale_language())

    @property
    def progress(self) -> Progress:
        return self.store.progress.read()

    def record_answer(self, rule: Rule, is_right: bool) -> None:
        self.store.progress.update(lambda old: old.with_answer(rule, is_right))

    def record_lesson(self, name: str, record: LessonRecord) -> None:
        self.store.progress.update(lambda old: old.with_lesson(name, record))

    def forget_progress(self) -> None:
        self.store.progress.update(lambda _: Progress())

    def show(
        self, page: Page, rules: Sequence[Rule] = (), turn: Match | None = None
    ) -> Dialogue[Reply]:
        """Until it is answered. Offers to open the rules, and to explain each card of the turn."""
        offered = [Command.WHY] * bool(turn) + [Command.RULE] * bool(rules)
        leaves = [] if Command.QUIT in page.commands else [Command.BACK]
        page = replace(page, commands=sorted({*offered, *page.commands, *leaves}, key=_ORDER))
        while True:
            reply = yield self._with_warnings(page)
            self.store.save_again()
            if reply.command is Command.BACK:
                raise Back
            if reply.command is Command.RULE:
                yield from self.open_rules(rules, self._reading_on(page))
            elif reply.command is Command.WHY and turn:
                yield from self.explain_hand(turn, rules)
            else:
                return reply

    def open_rules(self, rules: Sequence[Rule], reading: Options | None) -> Dialogue[None]:
        voice, notes = replace(self.voice, reading=reading or self.reading), []
        for rule in dict.fromkeys(rules):
            notes.append(Note(f"{rule_title(rule, voice)} ({rule})", Tone.HEADING))
            notes.append(Note(rule_in_words(rule, voice, options=reading)))
        self.aids += 1
        yield from self.aside(Page(self.voice("tutor.title.rule"), notes))

    def explain_hand(self, turn: Match, rules: Sequence[Rule]) -> Dialogue[None]:
        assert turn.turn is not None
        notes, table = every_card(turn, turn.turn, self.voice)
        self.aids += 1
        yield from self.aside(Page(self.voice("tutor.title.why"), notes, table), rules)

    def aside(self, page: Page, rules: Sequence[Rule] = ()) -> Dialogue[None]:
        """A page to read and come back from."""
        with suppress(Back):
            yield from self.show(replace(page, ask=Proceed()), rules)

    def awaiting(self, work: Future[T], page: Page, doing: str) -> Dialogue[T]:
        """The page stays alive, and can be left, while the work goes on."""
        if not wait([work], _AT_ONCE_SECONDS).done:
            yield from self.show(replace(page, ask=Wait(doing, work), commands=()))
        return work.result()

    def _reading_on(self, page: Page) -> Options | None:
        """None where nothing is being played."""
        if page.table:
            return page.table.view.options
        return self.reading if page.sheet else None

    def _with_warnings(self, page: Page) -> Page:
        """What is not saved is said on every page. Any other trouble is said once."""
        store, voice = self.store, self.voice
        troubles = store.unsaved
        if not isinstance(page.ask, Wait):  # which may be gone before it is read
            troubles += store.troubles
            store.troubles.clear()
        texts = [
            voice(f"tutor.trouble.{kind}", error=error.said(voice)) for kind, error in troubles
        ]
        warnings = [Note(text, Tone.WARNING) for text in dict.fromkeys(texts)]
        return replace(page, notes=[*warnings, *page.notes])


def in_background(work: Callable[[], T]) -> Future[T]:
    """On a daemon thread, so that leaving the tutor never waits for it."""
    future: Future[T] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return future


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
