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
from hahn_tutor.activities.tutor import Back, Tutor, at, route_of
from hahn_tutor.pages.draft import Dialogue, DraftPage
from hahn_tutor.pages.page import Choose, Command, Note, Option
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
        page = DraftPage(voice("home.title"), [welcome], None, menu, [Command.QUIT], is_front=True)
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
    yield entry("rules"), lambda: browse_rules(tutor)
    other = replace(voice, lang=matches.next_after(voice.lang, languages()))
    option = Option(other("language.name"), other("home.detail.language"))
    yield option, lambda: _switch_language(tutor, other.lang)
    # Scripts choose by number, so a further entry goes at the end.
    option = Option(voice("puzzle.menu"), voice("puzzle.detail.menu"))
    yield option, lambda: puzzles.take_puzzles(tutor)
    yield Option(voice("evening.title"), voice("evening.detail")), lambda: keep_score(tutor)
    option = Option(voice("settings.title"), voice("settings.detail"))
    yield option, lambda: settings.change_settings(tutor)


@at("rules")
def browse_rules(tutor: Tutor, rule: Rule | None = None) -> Dialogue[None]:
    """If a rule is given, it opens first."""
    voice, rules = tutor.voice, list(Rule)
    options = [Option(rule_title(each, voice), each) for each in rules]
    while True:
        if rule:
            tutor.route = route_of("rules", rule)
            yield from tutor.open_rules([rule], None)
        tutor.route = "rules"
        menu = Choose(voice("home.browse.which"), options, suggested=rules.index(rule or rules[0]))
        rule = rules[(yield from tutor.show(DraftPage(voice("home.rules"), ask=menu))).chosen[0]]


def _switch_language(tutor: Tutor, lang: str) -> Dialogue[None]:
    tutor.switch_language(lang)
    yield from ()
