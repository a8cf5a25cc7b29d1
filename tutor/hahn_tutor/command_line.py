"""The commands and flags of `hahn-tutor`."""

import argparse
from typing import Any

from hahn_ref import __version__
from hahn_ref.cli.arguments import (
    add_number,
    add_set,
    output_folder,
    paths_checked,
    stored_path,
    whole_number,
)
from hahn_ref.game import HOUSE_NUMBERS, TABLE_SIZES
from hahn_ref.words import capital, languages
from hahn_tutor.players import LEVELS
from hahn_tutor.puzzles.making import GRADES
from hahn_tutor.teaching.game import MAX_SEED, MAX_STAKE, Terms

_PROGRAM = "hahn-tutor"
_SIMULATE = "play matches between computer players, and compare readings"
_WEB = "open the tutor in a browser, or write it as a site"
_PORT = 8436  # always the same, as a browser keeps what is stored by address


def run(arguments: list[str]) -> int:
    # The shared flags may stand on either side of the command, so they are taken out first.
    flags, others = _shared_flags().parse_known_args(arguments)

    # Each side is loaded only when it is needed, so that the other starts quickly.
    if others[:1] == ["simulate"]:
        from hahn_tutor.simulate import command

        arguments.remove("simulate")
        parser = simulate_parser()
        args = parser.parse_args(arguments)
        with paths_checked(parser, args):
            return command.run(args)

    if others[:1] == ["web"]:
        from hahn_tutor.web import command as web

        arguments.remove("web")
        parser = web_parser()
        args = parser.parse_args(arguments)
        with paths_checked(parser, args):
            web.run(args)
        return 0

    parser = tutor_parser()
    args = argparse.Namespace(**vars(parser.parse_args(others)) | vars(flags))

    from hahn_tutor.launch import launch

    with paths_checked(parser, args):
        launch(args)
    return 0


def simulate_parser() -> argparse.ArgumentParser:
    from hahn_tutor.simulate import command

    parser = _parser(f"{_PROGRAM} simulate", command.__doc__)
    command.configure(parser)
    return parser


def web_parser() -> argparse.ArgumentParser:
    parser = _parser(f"{_PROGRAM} web", f"{capital(_WEB)}. Building it needs Node.js and npm.")
    add_number(parser, "--port", _PORT, 0, 65535, "where to serve it; 0 takes any that is free")
    parser.add_argument("--no-open", action="store_true", help="only print the address")
    parser.add_argument(
        "--out",
        type=output_folder,
        metavar="DIR",
        help="write the site as static files for any host, and serve nothing",
    )
    return parser


def _parser(program: str, description: str | None, **more: Any) -> argparse.ArgumentParser:
    return argparse.ArgumentParser(
        prog=program,
        description=description,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,  # an abbreviation would break when a flag is added
        **more,
    )


def tutor_parser() -> argparse.ArgumentParser:
    shared = _shared_flags()
    description = "Learn the card game Hahn. Without a command, a menu opens."
    parser = _parser(_PROGRAM, description, parents=[shared])
    parser.add_argument("--version", action="version", version=f"{_PROGRAM} {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", dest="command")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(
            name,
            help=summary,
            description=f"{capital(summary)}.",
            parents=[shared],
            allow_abbrev=False,
        )

    command("course", "learn the rules in five minutes, by playing")
    command("lesson", "take a lesson").add_argument(
        "lesson", nargs="?", metavar="LESSON", help="its number or name (default: choose)"
    )
    command("drill", "practise a rule on endless positions").add_argument(
        "rule", nargs="?", metavar="RULE", help="its id, such as must-beat (default: all, mixed)"
    )
    command("review", "practise the rules that you got wrong")
    command("progress", "show your mastery of each rule")
    _add_terms(command("play", "play a match against the computer"))
    command("resume", "go on with the latest unfinished match").add_argument(
        "file",
        nargs="?",
        type=stored_path,
        metavar="FILE",
        help="a copy of a match.yaml, which is then kept up to date",
    )
    command("replay", "step through a scenario or a log, with explanations").add_argument(
        "scenario",
        metavar="CASE-ID|FILE",
        help="a case of the suite, a .yaml, .feature or .jsonl file",
    )
    command("puzzle", "find the one best move, with all cards shown").add_argument(
        "--grade", choices=list(GRADES), help="how hard (default: choose); --seed is its number"
    )
    table = command("table", "keep the score for an evening with real cards")
    table.add_argument("names", nargs="*", metavar="NAME", help="the players, clockwise")
    stake = "the price of a point, such as 0.50 (default: the last table's, or 1)"
    table.add_argument("--stake", metavar="AMOUNT", help=stake)
    command("settings", "choose what is remembered: name, language, house rules, opponents")
    commands.add_parser("web", help=_WEB)
    commands.add_parser("simulate", help=_SIMULATE)
    return parser


def _shared_flags() -> argparse.ArgumentParser:
    parser = _parser(_PROGRAM, None, add_help=False)
    add = parser.add_argument
    add("--lang", choices=languages(), help="the language (default: as in the settings)")
    add("--plain", action="store_true", help="line by line, as for a screen reader or a pipe")
    add("--ascii", action="store_true", help="use no suit symbols, and nothing else beyond ASCII")
    add(
        "--data-dir",
        type=stored_path,
        metavar="FOLDER",
        help="where progress is kept (default: your data folder)",
    )
    add("--seed", type=whole_number(0, MAX_SEED), metavar="N", help="for the same cards again")
    add_set(parser, "a house rule, for all but the lessons, or start=N or crow=N")
    return parser


def _add_terms(parser: argparse.ArgumentParser) -> None:
    usual = Terms(seed=0)
    fewest, most = min(TABLE_SIZES), max(TABLE_SIZES)
    add_number(parser, "--players", usual.players, fewest, most, "how many, you included")
    parser.add_argument(
        "--points",
        type=whole_number(min(HOUSE_NUMBERS["start"]), max(HOUSE_NUMBERS["start"])),
        metavar="N",
        help="the starting score, as with --set start=N; a low one makes a short match",
    )
    add_number(parser, "--stake", usual.stake, 0, MAX_STAKE, "the price of a point")
    parser.add_argument(
        "--level",
        choices=list(LEVELS),
        help="how the opponents play: at random, by rules of thumb, or by looking ahead "
        f"(default: as in the settings, at first {usual.level})",
    )
    parser.add_argument(
        "--tutor-mode", action="store_true", help="the coach speaks up before a clearly bad move"
    )
