"""Several commands share these flags."""

import argparse
import sys
from collections.abc import Callable

from hahn_ref.cli.console import is_terminal
from hahn_ref.game import OPTION_VALUES
from hahn_ref.words import ENGLISH, languages
from hahn_ref.words.catalogue import locale_language


def add_set(parser: argparse.ArgumentParser, purpose: str) -> None:
    """`parse_settings` reads the values of `--set`."""
    options = ", ".join(f"{option}={'|'.join(values)}" for option, values in OPTION_VALUES.items())
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="OPTION=VALUE",
        help=f"{purpose}; may be repeated ({options})",
    )


def add_waive(parser: argparse.ArgumentParser) -> None:
    """`parse_rules` reads the values of `--waive`."""
    parser.add_argument(
        "--waive",
        action="append",
        default=[],
        metavar="RULE",
        help="the engine departs from this rule on purpose; may be repeated",
    )


def add_lang(parser: argparse.ArgumentParser) -> None:
    """A script gets English whatever its locale, so that it can rely on what it reads."""
    parser.add_argument(
        "--lang",
        choices=languages(),
        default=locale_language() if is_terminal(sys.stdout) else ENGLISH,
        help="the language (default: at a terminal the system's, else English)",
    )


def add_number(
    parser: argparse.ArgumentParser, flag: str, default: int, least: int, most: int | None, use: str
) -> None:
    kind, told = whole_number(least, most), f"{use} (default: %(default)s)"
    parser.add_argument(flag, type=kind, default=default, metavar="N", help=told)


def whole_number(least: int, most: int | None = None) -> Callable[[str], int]:
    """This makes an argparse type."""
    wanted = f"a whole number from {least}" + ("" if most is None else f" to {most}")

    def convert(text: str) -> int:
        try:
            number = int(text)
        except ValueError:
            number = least - 1
        if number < least or (most is not None and number > most):
            raise argparse.ArgumentTypeError(f"must be {wanted}, not {text!a}")
        return number

    return convert
