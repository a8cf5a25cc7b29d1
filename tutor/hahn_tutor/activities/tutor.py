"""What all activities share: the voice, the store, and the ways to show a page and to ask."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import wraps
from random import Random
from typing import Concatenate, ParamSpec, TypeVar
from urllib.parse import parse_qsl, quote, unquote, urlencode

from hahn_ref.game import Match, Options, Rule, Seat
from hahn_ref.rulebook.outline import rule_for_players, rule_title
from hahn_ref.text.errors import InputError
from hahn_ref.words import capital, punctuated
from hahn_tutor.pages.draft import Dialogue, DraftPage
from hahn_tutor.pages.page import (
    HUNDREDTHS,
    Amount,
    Choose,
    Command,
    Note,
    Number,
    Option,
    Proceed,
    Reply,
    Tone,
    Wait,
)
from hahn_tutor.store.progress import LessonRecord, Progress
from hahn_tutor.store.settings import Settings
from hahn_tutor.store.store import Store
from hahn_tutor.teaching.verdicts import every_card
from hahn_tutor.voice import TutorVoice
from hahn_tutor.work import Work, Worker

T = TypeVar("T")
P = ParamSpec("P")

_ORDER = list(Command).index


class Back(Exception):
    """The learner wants to go back to the menu that they came from."""


class Tutor:
    def __init__(self, voice: TutorVoice, store: Store, worker: Worker, rng: Random) -> None:
        """The voice speaks the language of the locale or the browser, until another is chosen."""
        self.voice, self.store, self.worker, self.rng = voice, store, worker, rng
        self.aids = 0  # how often the learner has looked something up
        self.asides = 0  # that are open, each on top of the one before
        self.route = ""  # of the activity that is going on
        self.address: Callable[[str], str] | None = None  # makes a link of a route, in a browser
        self.flagged: set[str] = set()  # the house rules that were given for this run
        self._usual_lang = voice.lang

    def recall_settings(self) -> None:
        settings = self.settings
        lang = settings.lang or self._usual_lang
        self.voice = replace(self.voice, lang=lang, name=settings.name, reading=settings.reading)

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

    @property
    def chosen(self) -> set[str]:
        """These house rules are set by a flag or a setting, so no default may change them."""
        return {*self.flagged, *self.settings.rules}

    def remember(self, change: Callable[[Settings], Settings]) -> None:
        self.store.settings.update(change)

    def switch_language(self, lang: str) -> None:
        self.remember(lambda settings: replace(settings, lang=lang))
        self.voice = replace(self.voice, lang=lang or self._usual_lang)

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
        self, page: DraftPage, rules: Sequence[Rule] = (), turn: Match | None = None
    ) -> Dialogue[Reply]:
        """Until it is answered. Offers to open the rules, and to explain each card of the turn."""
        commands = {*page.commands}
        if turn:
            commands.add(Command.WHY)
        if rules:
            commands.add(Command.RULE)
        if Command.QUIT not in commands:
            commands.add(Command.BACK)
        page = replace(page, commands=sorted(commands, key=_ORDER))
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
            notes.append(Note(rule_title(rule, voice), Tone.HEADING, rule=rule))
            notes.append(Note(rule_for_players(rule, voice, options=reading), rule=rule))
        self.aids += 1
        yield from self.aside(DraftPage(self.voice("tutor.title.rule"), notes))

    def explain_hand(self, turn: Match, rules: Sequence[Rule]) -> Dialogue[None]:
        assert turn.turn is not None
        notes, table = every_card(turn, turn.turn, self.voice)
        self.aids += 1
        yield from self.aside(DraftPage(self.voice("tutor.title.why"), notes, table), rules)

    def aside(self, page: DraftPage, rules: Sequence[Rule] = ()) -> Dialogue[None]:
        """A page to read and come back from."""
        self.asides += 1
        try:
            with suppress(Back):
                yield from self.show(replace(page, ask=Proceed()), rules)
        finally:
            self.asides -= 1

    def awaiting(self, work: Work[T], page: DraftPage, doing: str) -> Dialogue[T]:
        """The page stays alive, and can be left, while the work goes on. Short work needs none."""
        with self.worker.doing(work) as job:
            self.worker.step()
            if not job.is_done:
                yield from self.show(replace(page, ask=Wait(doing), commands=(), job=job))
            return job.result

    def _reading_on(self, page: DraftPage) -> Options | None:
        """None where nothing is being played."""
        if page.table:
            return page.table.view.options
        return self.reading if page.sheet else None

    def _with_warnings(self, page: DraftPage) -> DraftPage:
        """What is not saved is said on every page. Any other trouble is said once."""
        store, voice = self.store, self.voice
        troubles = store.unsaved
        if not isinstance(page.ask, Wait):  # which may be gone before it is read
            troubles += store.troubles
            store.troubles.clear()
        texts = [
            voice(f"tutor.trouble.{kind}", error=punctuated(error.said(voice)))
            for kind, error in troubles
        ]
        warnings = [Note(text, Tone.WARNING) for text in dict.fromkeys(texts)]
        return replace(page, notes=[*warnings, *page.notes])


_Activity = Callable[Concatenate[Tutor, P], Dialogue[T]]


def at(route: str) -> Callable[[_Activity[P, T]], _Activity[P, T]]:
    """Gives the pages of an activity their route. It may set a closer one as `tutor.route`."""

    def decorate(activity: _Activity[P, T]) -> _Activity[P, T]:
        @wraps(activity)
        def routed(tutor: Tutor, /, *arguments: P.args, **named: P.kwargs) -> Dialogue[T]:
            before, tutor.route = tutor.route, route
            try:
                return (yield from activity(tutor, *arguments, **named))
            finally:
                tutor.route = before

        return routed

    return decorate


def route_of(*words: object, **named: str) -> str:
    """A route reads like `lesson/beating` or `puzzle/easy/7?pass=deal`."""
    path = "/".join(quote(str(word), safe="") for word in words)
    return f"{path}?{urlencode(named)}" if named else path


def parts_of(route: str) -> tuple[list[str], dict[str, str]]:
    path, _, query = route.partition("?")
    return [*map(unquote, path.strip("/").split("/"))], dict(parse_qsl(query))


def choice(
    tutor: Tutor,
    page: DraftPage,
    question: str,
    labels: Mapping[T, str],
    suggested: T | None = None,
) -> Dialogue[T]:
    values = list(labels)
    place = next((place for place, value in enumerate(values) if value == suggested), None)
    menu = Choose(question, [*map(Option, labels.values())], suggested=place)
    return values[(yield from tutor.show(replace(page, ask=menu))).chosen[0]]


def player(
    tutor: Tutor,
    page: DraftPage,
    question: str,
    names: Mapping[Seat, str],
    suggested: Seat | None = None,
) -> Dialogue[Seat]:
    """Asks for one of the players, by name or by number."""
    seats = list(names)
    place = None if suggested is None else seats.index(suggested)
    menu = Choose(question, [*map(Option, names.values())], suggested=place, has_names=True)
    return seats[(yield from tutor.show(replace(page, ask=menu))).chosen[0]]


def number(tutor: Tutor, page: DraftPage, question: str, allowed: range) -> Dialogue[int]:
    page = replace(page, ask=Number(question, allowed[0], allowed[-1]))
    while (given := (yield from tutor.show(page)).number) not in allowed:
        bounds = tutor.voice("settings.bounds", least=allowed[0], most=allowed[-1])
        page = replace(page, notes=[Note(bounds, Tone.WRONG)])
    return given


def amount(tutor: Tutor, page: DraftPage, ask: Amount) -> Dialogue[int]:
    """Returns it in hundredths."""
    page = replace(page, ask=ask)
    while not 0 <= (given := (yield from tutor.show(page)).number) <= ask.most:
        bounds = tutor.voice("settings.bounds", least=0, most=ask.most // HUNDREDTHS)
        page = replace(page, notes=[Note(bounds, Tone.WRONG)])
    return given


def accepted(tutor: Tutor, page: DraftPage, check: Callable[[Reply], T]) -> Dialogue[T]:
    """Asks again, and says why, for as long as `check` raises an `InputError`."""
    shown = page
    while True:
        reply = yield from tutor.show(shown)
        try:
            return check(reply)
        except InputError as error:
            shown = replace(page, notes=[*page.notes, complaint(tutor, error)])


def complaint(tutor: Tutor, error: InputError) -> Note:
    return Note(capital(punctuated(error.said(tutor.voice))), Tone.WRONG)
