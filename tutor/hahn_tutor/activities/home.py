"""The first page, from which all else is reached."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from hahn_ref.game import Rule
from hahn_ref.rulebook.outline import rule_title
from hahn_ref.words import languages
from hahn_tutor.activities import lessons, matches, practice, puzzles, settings
from hahn_tutor.activities.score_keeping import keep_score
from hahn_tutor.activities.steps import lesson_title
from hahn_tutor.activities.tutor import Back, Tutor
from hahn_tutor.pages.page import Choose, Command, Dialogue, Note, Option, Page
from hahn_tutor.store.progress import Progress

_Activity = Callable[[], Dialogue[None]]


def home(tutor: Tutor, first: Dialogue[None] | None = None) -> Dialogue[None]:
    with suppress(Back):
        yield from first or ()
    while True:
        voice, entries = tutor.voice, list(_entries(tutor))
        again = voice("settings.greeting", name=voice.name) if voice.name else voice("home.again")
        welcome = Note(voice("home.welcome") if tutor.progress == Progress() else again)
        menu = Choose(voice("home.which"), [option for option, _ in entries], suggested=0)
        page = Page(voice("home.title"), [welcome], None, menu, [Command.QUIT], is_front=True)
        reply = yield from tutor.show(page)
        with suppress(Back):
            yield from entries[reply.chosen[0]][1]()


def _entries(tutor: Tutor) -> Iterator[tuple[Option, _Activity]]:
    voice, progress = tutor.voice, tutor.progress

    def entry(name: str, **values: object) -> Option:
        return Option(voice(f"home.{name}"), voice(f"home.detail.{name}", **values))

    if lesson := lessons.next_lesson(progress):
        label = voice("home.go-on" if progress.lessons else "home.begin")
        option = Option(label, lesson_title(lesson, voice))
        yield option, lambda: lessons.go_on(tutor, lesson)
    if unfinished := matches.unfinished_matches(tutor):
        option = entry("resume", number=unfinished[0].value.deals)
        yield option, lambda: matches.resume_one_of(tutor, unfinished)
    yield entry("play"), lambda: matches.set_up_match(tutor)
    yield entry("lessons"), lambda: lessons.choose_lesson(tutor)
    yield entry("drills"), lambda: practice.mixed_drill(tutor)
    yield entry("review", count=len(practice.weak_rules(progress))), lambda: practice.review(tutor)
    yield entry("progress"), lambda: practice.show_progress(tutor)
    yield entry("rules"), lambda: _browse_rules(tutor)
    other = replace(voice, lang=matches.next_after(voice.lang, languages()))
    option = Option(other("language.name"), other("home.detail.language"))
    yield option, lambda: _switch_language(tutor, other.lang)
    # Scripts choose by number, so a further entry goes at the end.
    option = Option(voice("puzzle.menu"), voice("puzzle.detail.menu"))
    yield option, lambda: puzzles.take_puzzles(tutor)
    yield Option(voice("evening.title"), voice("evening.detail")), lambda: keep_score(tutor)
    option = Option(voice("settings.title"), voice("settings.detail"))
    yield option, lambda: settings.change_settings(tutor)


def _browse_rules(tutor: Tutor) -> Dialogue[None]:
    voice, rules, place = tutor.voice, list(Rule), 0
    options = [Option(rule_title(rule, voice), rule) for rule in rules]
    while True:
        menu = Choose(voice("home.browse.which"), options, suggested=place)
        place = (yield from tutor.show(Page(voice("home.rules"), ask=menu))).chosen[0]
        yield from tutor.open_rules([rules[place]], None)


def _switch_language(tutor: Tutor, lang: str) -> Dialogue[None]:
    tutor.switch_language(lang)
    yield from ()
