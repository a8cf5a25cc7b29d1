"""From the command line's arguments to a dialogue, held in the mode that suits the terminal."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

from hahn_ref.audit.cases import cases_in_log, is_log
from hahn_ref.cli.console import is_terminal, shows_colour
from hahn_ref.game import STANDARD, Options
from hahn_ref.script.case import Case
from hahn_ref.suite.sources import read_cases
from hahn_ref.text.errors import InputError
from hahn_ref.text.notation import parse_settings
from hahn_ref.words import Phrase, Voice
from hahn_ref.words.catalogue import locale_language
from hahn_tutor.activities.replay import replay_any
from hahn_tutor.activities.tutor import Tutor
from hahn_tutor.disk import DiskFolder, data_folder
from hahn_tutor.driver import Driver
from hahn_tutor.evening import telling
from hahn_tutor.plain import run_plain
from hahn_tutor.store.store import Store
from hahn_tutor.teaching.game import Terms
from hahn_tutor.typed import TerminalVoice, names_in
from hahn_tutor.voice import TutorVoice
from hahn_tutor.work import Worker


def launch(args: Namespace) -> None:
    if sys.stdout is None:
        raise InputError("standard output is closed")
    is_plain = args.plain or not _has_terminal()
    encoding = "ascii" if args.ascii or _has_ascii_locale() else sys.stdout.encoding or "ascii"
    voice = TerminalVoice.of(locale_language(), encoding, is_plain=is_plain)
    tutor = _tutor(args, voice)
    driver = Driver(tutor)
    try:
        try:
            _start(driver, args)
            _hold(driver, voice, is_plain=is_plain)
        finally:
            tutor.store.save_again()
            for line in _unsaved_in_full(tutor):
                print(voice.fit(line))
        if unsaved := tutor.store.unsaved:
            raise unsaved[0].error
    except InputError as error:
        raise InputError(error.said(Voice(tutor.voice.lang))) from None


def _tutor(args: Namespace, voice: TerminalVoice) -> Tutor:
    folder = Path(os.path.expanduser(args.data_dir)) if args.data_dir else data_folder()  # noqa: PTH111
    store = Store(DiskFolder(folder))
    tutor = Tutor(TutorVoice(voice.lang, voice.style), store, Worker(), Random(args.seed))
    tutor.recall_settings()
    tutor.voice = replace(tutor.voice, lang=args.lang or tutor.voice.lang)
    return tutor


def _start(driver: Driver, args: Namespace) -> None:
    if args.data_dir == "":  # as from a variable that is not set
        raise InputError(Phrase("error.no-folder"))
    tutor, points = driver.tutor, [f"start={args.points}"] if vars(args).get("points") else []
    flags = parse_settings([*args.set, *points])
    # A case means the same to everyone, whatever rules they have the tutor remember.
    tutor.reading = (STANDARD if args.command == "replay" else tutor.reading).changed(flags)
    tutor.flagged = {*flags}
    match args.command:
        case "replay":
            driver.hold(replay_any(tutor, _cases(args.scenario, tutor.reading, tutor.voice.lang)))
        case "lesson" if args.lesson:
            driver.start("lesson", args.lesson)
        case "drill" if args.rule:
            driver.start("drill", args.rule)
        case "play" if not (flags or _names_terms(args)):
            driver.start("play")
        case "play":
            terms = {"seed": args.seed, "stake": args.stake, "level": args.level}
            driver.start("play", args.players, **terms, coach=args.tutor_mode or None)
        case "resume":
            driver.start("match", *[Path(args.file).absolute()] if args.file else [])
        case "puzzle":
            driver.start("puzzle", grade=args.grade, seed=args.seed)
        case "table":
            driver.start("table", *_names(args.names), stake=args.stake)
        case command:
            driver.start(command or "")


def _names(words: list[str]) -> Iterable[str]:
    """Each word is a name, with any comma inside it. A single word lists them all."""
    if len(words) == 1:
        return names_in(words[0])
    return filter(None, (word.strip(", ") for word in words))


def _names_terms(args: Namespace) -> bool:
    usual = Terms(seed=0)
    has_usual_table = (args.players, args.stake) == (usual.players, usual.stake)
    return args.seed is not None or args.level or args.tutor_mode or not has_usual_table


def _hold(driver: Driver, voice: TerminalVoice, *, is_plain: bool) -> None:
    if is_plain:
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        run_plain(driver, voice)
    else:
        from hahn_tutor.screen.app import FullScreen  # late: prompt_toolkit is slow to load

        FullScreen(driver, voice, colour=shows_colour(sys.stdout)).run()


def _unsaved_in_full(tutor: Tutor) -> Iterator[str]:
    """Yields the lines of each sheet and match that is not saved, to be read and copied."""
    voice, store = tutor.voice, tutor.store
    for sheet in store.evenings.unsaved:
        evening = sheet.value
        yield voice("tutor.leaving.sheet")
        yield telling.sheet(evening.current, voice).spoken
        yield from (note.text for note in telling.standing(evening, voice))
        if evening.current.is_open and evening.matches[1:]:
            yield telling.balance(evening, voice).text
        yield voice("tutor.leaving.sheet-file")
        yield f"\n{store.evenings.show(evening)}"
    for match in store.matches.unsaved:
        yield voice("tutor.leaving.match-file")
        yield f"\n{store.matches.show(match.value)}"


def _has_ascii_locale() -> bool:
    """Python writes UTF-8 even then, unless it is told what to write."""
    is_told = os.environ.get("PYTHONUTF8") or os.environ.get("PYTHONIOENCODING")
    return os.environ.get("LC_ALL") in ("C", "POSIX") and not is_told


def _has_terminal() -> bool:
    both_ends = all(stream and is_terminal(stream) for stream in (sys.stdin, sys.stdout))
    return both_ends and os.environ.get("TERM") not in ("dumb", "unknown")


def _cases(word: str, reading: Options, lang: str) -> list[Case]:
    if is_log(Path(word)):
        return cases_in_log(Path(word), reading)
    if os.path.exists(word) or word.lower().endswith((".yaml", ".yml", ".feature")):  # noqa: PTH110
        return read_cases([Path(word)])

    # These come late, because they load the whole suite.
    from hahn_ref.rule_pages.examples import title_of
    from hahn_ref.suite.catalogue import case_with_id

    case = case_with_id(word, reading)
    return [replace(case, title=title_of(case, lang) or case.title)]
