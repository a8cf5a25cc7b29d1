"""From the command line's arguments to a dialogue, held in the mode that suits the terminal."""

import io
import os
import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path
from random import Random

from hahn_ref.audit.cases import cases_in_log, is_log
from hahn_ref.cli.console import is_terminal, shows_colour
from hahn_ref.game import STANDARD, Options, Rule
from hahn_ref.rulebook.outline import id_called
from hahn_ref.script.case import Case
from hahn_ref.suite.sources import read_cases
from hahn_ref.text.errors import InputError, Place, nearest, unknown
from hahn_ref.text.notation import parse_settings
from hahn_ref.text.safe import quoted
from hahn_ref.words import CardStyle, Phrase, Voice
from hahn_ref.words.catalogue import locale_language
from hahn_tutor.activities import matches, practice, puzzles
from hahn_tutor.activities.home import home
from hahn_tutor.activities.lessons import choose_lesson, take_lessons
from hahn_tutor.activities.replay import replay_any
from hahn_tutor.activities.score_keeping import keep_score, unsaved_in_full
from hahn_tutor.activities.settings import change_settings
from hahn_tutor.activities.tutor import Tutor
from hahn_tutor.pages.names import parse_names
from hahn_tutor.pages.page import Dialogue
from hahn_tutor.plain import run_plain
from hahn_tutor.store.folder import data_folder
from hahn_tutor.teaching.drills import DRILLS
from hahn_tutor.teaching.game import MAX_SEED, Terms
from hahn_tutor.teaching.lesson import Lesson, course, lessons
from hahn_tutor.voice import TutorVoice


def launch(args: Namespace) -> None:
    if sys.stdout is None:
        raise InputError("standard output is closed")
    is_plain = args.plain or not _has_terminal()
    tutor = _tutor(args, is_plain=is_plain)
    try:
        try:
            _hold(tutor, _dialogue(tutor, args), is_plain=is_plain)
        finally:
            _leave(tutor)
        if unsaved := tutor.store.unsaved:
            raise unsaved[0].error
    except InputError as error:
        raise InputError(error.said(Voice(tutor.voice.lang))) from None


def _leave(tutor: Tutor) -> None:
    tutor.store.save_again()
    for line in unsaved_in_full(tutor):
        print(tutor.voice.fit(line))


def _tutor(args: Namespace, *, is_plain: bool) -> Tutor:
    encoding = "ascii" if args.ascii or _has_ascii_locale() else sys.stdout.encoding or "ascii"
    lang = locale_language()
    voice = (
        TutorVoice(lang, CardStyle.SPELT, encoding)
        if is_plain
        else TutorVoice.for_screen(lang, encoding)
    )
    folder = Path(os.path.expanduser(args.data_dir)) if args.data_dir else data_folder()  # noqa: PTH111
    tutor = Tutor(voice, folder, STANDARD, Random(args.seed))
    settings = tutor.settings
    tutor.voice = replace(voice, lang=args.lang or settings.lang or lang, name=settings.name)
    return tutor


def _dialogue(tutor: Tutor, args: Namespace) -> Dialogue[None]:
    if args.data_dir == "":  # as from a variable that is not set
        raise InputError(Phrase("error.no-folder"))
    points = [f"start={args.points}"] if vars(args).get("points") else []
    flags = parse_settings([*args.set, *points])
    if args.command == "replay":
        # A case means the same to everyone, whatever rules they have the tutor remember.
        tutor.reading = STANDARD.changed(flags)
        return replay_any(tutor, _cases(args.scenario, tutor.reading))
    tutor.reading = tutor.settings.reading.changed(flags)
    return home(tutor, _first_activity(tutor, args))


def _hold(tutor: Tutor, dialogue: Dialogue[None], *, is_plain: bool) -> None:
    if is_plain:
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        run_plain(tutor, dialogue)
    else:
        from hahn_tutor.screen.app import FullScreen  # late: prompt_toolkit is slow to load

        FullScreen(tutor, dialogue, colour=shows_colour(sys.stdout)).run()


def _has_ascii_locale() -> bool:
    """Python writes UTF-8 even then, unless it is told what to write."""
    is_told = os.environ.get("PYTHONUTF8") or os.environ.get("PYTHONIOENCODING")
    return os.environ.get("LC_ALL") in ("C", "POSIX") and not is_told


def _has_terminal() -> bool:
    both_ends = all(stream and is_terminal(stream) for stream in (sys.stdin, sys.stdout))
    return both_ends and os.environ.get("TERM") not in ("dumb", "unknown")


def _first_activity(tutor: Tutor, args: Namespace) -> Dialogue[None] | None:
    match args.command:
        case "course":
            return take_lessons(tutor, course())
        case "lesson":
            return (
                take_lessons(tutor, _lesson(args.lesson)) if args.lesson else choose_lesson(tutor)
            )
        case "drill" if args.rule:
            return practice.drill(tutor, _drilled_rule(args.rule))
        case "drill":
            return practice.mixed_drill(tutor)
        case "review":
            return practice.review(tutor)
        case "progress":
            return practice.show_progress(tutor)
        case "play":
            seed = tutor.rng.randint(0, MAX_SEED) if args.seed is None else args.seed
            table = (args.players, args.stake, tutor.reading, args.level or tutor.settings.level)
            return matches.new_match(tutor, Terms(seed, *table, args.tutor_mode))
        case "resume":
            return _resumed(tutor, args.file)
        case "puzzle":
            return puzzles.take_puzzles(tutor, args.grade, args.seed)
        case "table":
            names = parse_names(",".join(args.names)) if args.names else ()
            return keep_score(tutor, names, args.stake)
        case "settings":
            return change_settings(tutor)
    return None


def _lesson(word: str) -> Lesson:
    by_name = {lesson.id: lesson for lesson in lessons()}
    by_number = {str(lesson.number): lesson for lesson in lessons()}
    if found := by_name.get(word) or by_number.get(word.lstrip("0")):
        return found
    if nearest(word, by_name):
        raise unknown("lesson", word, by_name)
    raise InputError(Phrase("error.lesson-number", word=quoted(word), count=len(by_number)))


def _drilled_rule(word: str) -> Rule:
    word = id_called(word) or word
    if word in DRILLS:
        return Rule(word)
    if word in list(Rule):
        raise InputError(Phrase("error.no-drill", rule=word))
    raise unknown("rule", word, DRILLS)


def _resumed(tutor: Tutor, name: str | None) -> Dialogue[None]:
    shelf = tutor.store.matches
    if name:
        match = shelf.open(str(Path(name).absolute()))
    elif kept := matches.unfinished_matches(tutor) or [*shelf]:
        match = kept[0]
    else:
        match = shelf.open(shelf.first)  # if it is damaged, that is the error
    if not match:
        raise InputError(Phrase("error.no-match"), Place(name or shelf.folder.place(shelf.first)))
    return matches.resume(tutor, match)


def _cases(word: str, reading: Options) -> list[Case]:
    if is_log(Path(word)):
        return cases_in_log(Path(word), reading)
    if os.path.exists(word) or word.lower().endswith((".yaml", ".yml", ".feature")):  # noqa: PTH110
        return read_cases([Path(word)])

    from hahn_ref.suite.catalogue import case_with_id  # late: it loads the whole suite

    return [case_with_id(word, reading)]
