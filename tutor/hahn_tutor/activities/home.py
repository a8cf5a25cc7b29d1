"""The first page, from which all else is reached."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from hahn_ref.game import Rule
from hahn_ref.rulebook.outline import chapters, in_brief, rule_title
from hahn_tutor.activities import lessons, matches, practice, puzzles, settings
from hahn_tutor.activities.score_keeping import keep_score
from hahn_tutor.activities.steps import lesson_title
from hahn_tutor.activities.tutor import Back, Tutor, at, route_of
from hahn_tutor.pages.draft import Dialogue, DraftPage
from hahn_tutor.pages.page import Choose, Command, Note, Option, Tone
from hahn_tutor.store.progress import Progress
from hahn_tutor.voice import TutorVoice

_Entry = tuple[Option, Callable[[], Dialogue[None]]]

_COMMANDS = (Command.SETTINGS, Command.LANGUAGE, Command.QUIT)


def home(tutor: Tutor, first: Dialogue[None] | None = None) -> Dialogue[None]:
    with suppress(Back):
        yield from first or ()
    while True:
        voice, entries = tutor.voice, list(_entries(tutor))
        again = voice("settings.greeting", name=voice.name) if voice.name else voice("home.again")
        welcome = Note(voice("home.welcome") if tutor.progress == Progress() else again)
        menu = Choose(voice("home.which"), [option for option, _ in entries], suggested=0)
        page = DraftPage(voice("home.title"), [welcome], None, menu, _COMMANDS, is_front=True)
        reply = yield from tutor.show(page)
        with suppress(Back):
            if reply.command is Command.SETTINGS:
                yield from settings.change_settings(tutor)
            elif reply.command is Command.LANGUAGE:
                yield from settings.choose_language(tutor)
            else:
                yield from entries[reply.chosen[0]][1]()


def _entries(tutor: Tutor) -> Iterator[_Entry]:
    voice = tutor.voice
    if unfinished := matches.unfinished_matches(tutor):
        option = _option("resume", voice, number=unfinished[0].value.goes_on_in)
        yield option, lambda: matches.resume_one_of(tutor, unfinished)
    else:
        yield from _next_lesson(tutor)
    yield _option("learn", voice), lambda: learn(tutor)
    yield _option("play", voice), lambda: matches.set_up_match(tutor)
    option = Option(voice("puzzle.menu"), voice("puzzle.detail.menu"), topic="puzzles")
    yield option, lambda: puzzles.take_puzzles(tutor)
    option = Option(voice("evening.title"), voice("evening.detail"), topic="score")
    yield option, lambda: keep_score(tutor)
    yield _option("rules", voice), lambda: browse_rules(tutor)


def _option(name: str, voice: TutorVoice, **values: object) -> Option:
    return Option(voice(f"home.{name}"), voice(f"home.detail.{name}", **values), topic=name)


def _next_lesson(tutor: Tutor) -> Iterator[_Entry]:
    if lesson := lessons.next_lesson(tutor.progress):
        label = tutor.voice("home.go-on" if tutor.progress.lessons else "home.begin")
        option = Option(label, lesson_title(lesson, tutor.voice), topic="go-on")
        yield option, lambda: lessons.go_on(tutor, lesson)


@at("learn")
def learn(tutor: Tutor) -> Dialogue[None]:
    voice = tutor.voice
    while True:
        weak = len(practice.weak_rules(tutor.progress))
        entries: list[_Entry] = [
            *_next_lesson(tutor),
            (_option("lessons", voice), lambda: lessons.choose_lesson(tutor)),
            (_option("drills", voice), lambda: practice.mixed_drill(tutor)),
            (_option("review", voice, count=weak), lambda: practice.review(tutor)),
            (_option("progress", voice), lambda: practice.show_progress(tutor)),
        ]
        menu = Choose(voice("home.which"), [option for option, _ in entries], suggested=0)
        reply = yield from tutor.show(DraftPage(voice("home.learn"), ask=menu))
        with suppress(Back):
            yield from entries[reply.chosen[0]][1]()


@at("rules")
def browse_rules(tutor: Tutor, rule: Rule | None = None) -> Dialogue[None]:
    """If a rule is given, it opens first."""
    voice, listed = tutor.voice, [None, *Rule]
    options = [
        Option(rule_title(each, voice) if each else voice("home.browse.all")) for each in listed
    ]
    while True:
        if rule:
            tutor.route = route_of("rules", rule)
            yield from tutor.open_rules([rule], None)
        tutor.route = "rules"
        menu = Choose(voice("home.browse.which"), options, suggested=listed.index(rule))
        rule = listed[(yield from tutor.show(DraftPage(voice("home.rules"), ask=menu))).chosen[0]]
        if not rule:
            yield from tutor.aside(DraftPage(voice("home.browse.all"), [*_in_brief(voice)]))


def _in_brief(voice: TutorVoice) -> Iterator[Note]:
    """These are the words of the printed sheet, for the learner's own table."""
    for chapter, rules in chapters().items():
        if keys := [key for rule in rules for key in in_brief(rule, voice.reading)]:
            yield Note(voice(f"chapters.{chapter}"), Tone.HEADING)
            yield Note(" ".join(map(voice, keys)))
