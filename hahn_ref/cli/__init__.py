"""The `hahn` command. Each subcommand is a module with `configure(parser)` and `run(args)`."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from hahn_ref import __version__
from hahn_ref.cli.arguments import paths_checked
from hahn_ref.cli.console import guarded
from hahn_ref.text.errors import InputError, unknown
from hahn_ref.words import ENGLISH, Voice

# Only the module of the command in hand is loaded, so that the quick ones start quickly.
COMMANDS = {
    "rules": "show the rules, or one rule with examples",
    "explain": "say which cards of a hand may be played, and why",
    "check": "run the conformance suite against an engine",
    "audit": "check the games in a log, with no adapter",
    "adapter": "write a starter adapter for your engine",
    "doctor": "check step by step that an engine speaks the protocol",
    "identify": "work out which reading of the rules an engine plays",
    "fuzz": "play random matches against the reference, and shrink the first difference",
    "export": "write the suite as JSON or as plain Gherkin",
    "engine": "serve the reference engine on standard input and output",
}


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    return guarded("hahn", lambda: _dispatch(arguments))


def _dispatch(arguments: list[str]) -> int:
    if not arguments or arguments[0].startswith("-"):
        overview = _overview()
        overview.parse_args(arguments)
        overview.print_help(sys.stderr)
        return 2
    name, *arguments = arguments
    if name not in COMMANDS:
        raise unknown("command", name, COMMANDS)
    parser = parser_of(name)

    # What follows -- is an engine's command line, and none of argparse's business.
    args = argparse.Namespace()
    if parser.get_default("command") is not None and "--" in arguments:
        split = arguments.index("--")
        arguments, args.command = arguments[:split], arguments[split + 1 :]
        if not args.command:
            parser.error("the engine's command is missing after --")
    parser.parse_intermixed_args(arguments, args)
    try:
        with paths_checked(parser, args):
            status: int = import_module(f"hahn_ref.cli.{name}").run(args)
    except InputError as error:
        voice = Voice(getattr(args, "lang", ENGLISH))
        raise InputError(error.said(voice)) from None
    return status


def parser_of(name: str) -> argparse.ArgumentParser:
    command = import_module(f"hahn_ref.cli.{name}")
    parser = argparse.ArgumentParser(
        prog=f"hahn {name}",
        description=command.__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,  # an abbreviation would break when a flag is added
    )
    command.configure(parser)
    return parser


def _overview() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="hahn",
        description="The rules of the card game Hahn, and a conformance suite for its engines.",
        epilog="`hahn COMMAND --help` says more. To learn the game, run `hahn-tutor`.",
    )
    parser.add_argument("--version", action="version", version=f"hahn {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    return parser
