"""Flags that several commands share."""

import argparse
from collections.abc import Callable

from hahn_ref.game import OPTION_VALUES
from hahn_ref.words import ENGLISH, languages


def add_set(parser: argparse.ArgumentParser, purpose: str) -> None:
    """`--set`, whose values `parse_settings` reads."""
    options = ", ".join(f"{option}={'|'.join(values)}" for option, values in OPTION_VALUES.items())
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="OPTION=VALUE",
        help=f"{purpose}; may be repeated ({options})",
    )


def add_waive(parser: argparse.ArgumentParser) -> None:
    """`--waive`, whose values `parse_rules` reads."""
    parser.add_argument(
        "--waive",
        action="append",
        default=[],
        metavar="RULE",
        help="the engine departs from this rule on purpose; may be repeated",
    )


def add_lang(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lang", choices=languages(), default=ENGLISH, help="the language (default: %(default)s)"
    )


def add_number(
    parser: argparse.ArgumentParser, flag: str, default: int, least: int, most: int | None, use: str
) -> None:
    kind, told = whole_number(least, most), f"{use} (default: %(default)s)"
    parser.add_argument(flag, type=kind, default=default, metavar="N", help=told)


def whole_number(least: int, most: int | None = None) -> Callable[[str], int]:
    """An argparse type."""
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
