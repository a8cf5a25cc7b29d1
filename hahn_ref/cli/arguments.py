"""Several commands share these flags. The type of a flag says what is done with its path, as in

    parser.add_argument("--html", type=report_file, metavar="FILE")

and `paths_checked` judges all the paths together, before the command starts.
"""

import argparse
import os
import shutil
import sys
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from hahn_ref.cli.console import is_terminal
from hahn_ref.game import OPTION_VALUES
from hahn_ref.text.errors import InputError, Place
from hahn_ref.text.files import (
    STDOUT,
    check_folder,
    check_replaceable,
    check_writable,
    is_stream,
    real_path,
    standard_output_reserved,
)
from hahn_ref.words import ENGLISH, Phrase, languages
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


@dataclass(frozen=True)
class PathType:
    """This is an argparse type. A path without checks is an input."""

    checks: tuple[Callable[[Path], None], ...] = ()
    may_be_folder: bool = False
    may_be_stdout: bool = True
    may_be_engine_word: bool = True  # as it is judged again once the engine has run

    def __call__(self, text: str) -> Path:
        if text == "-" and not self.may_be_stdout:
            raise argparse.ArgumentTypeError("must be a folder, and - is standard output")
        if text.endswith(("/", os.sep)) and not self.may_be_folder:
            raise argparse.ArgumentTypeError(f"must be a file, and {text!a} names a folder")
        is_file_named_dash = Path(text) == STDOUT and text != "-"
        return Path(text).absolute() if is_file_named_dash else Path(text)


def _check_not_named_as_case(path: Path) -> None:
    """`--json my.yaml` is an easy slip, and the next run would read the report as a case."""
    if path.suffix.lower() in (".yaml", ".yml", ".feature"):
        cause = "is a name for cases, and a report would overwrite it; name another file"
        raise InputError(cause, Place(str(path)))


def _check_not_named_as_pdf(path: Path) -> None:
    if path.suffix.lower() == ".pdf":
        raise InputError(Phrase("error.no-pdf"), Place(str(path)))


def check_new(path: Path) -> None:
    if path.is_file():
        raise InputError("is already there, and was left as it is; name another", Place(str(path)))


def _check_file_or_folder(path: Path) -> None:
    (check_folder if os.path.isdir(path) else check_writable)(path)  # noqa: PTH112


input_path = PathType(may_be_folder=True)
output_file = PathType((check_writable, check_replaceable))
report_file = PathType((_check_not_named_as_case, _check_not_named_as_pdf, *output_file.checks))
trace_file = PathType(report_file.checks, may_be_engine_word=False)
# The command reads this one first, and refuses a strange one.
updated_file = PathType((check_writable,), may_be_engine_word=False)
output_folder = PathType((check_folder,), may_be_folder=True, may_be_stdout=False)
folder_or_stdout = PathType((check_folder,), may_be_folder=True)
new_file_or_folder = PathType((_check_file_or_folder, check_new), may_be_folder=True)


def stored_path(text: str) -> str:
    """The tutor's own files have this type. Its store guards them, and can go on without them."""
    if text == "-":
        raise argparse.ArgumentTypeError("must be read again later, and - is standard output")
    return text


class _Named(NamedTuple):
    path: Path
    by: str
    type: PathType = input_path


def paths_checked(
    parser: argparse.ArgumentParser, args: argparse.Namespace
) -> AbstractContextManager[object]:
    """The command runs inside this. If an output is `-`, all that is printed goes to stderr."""
    named = list(_named_paths(parser, args))
    inputs = [each for each in named if not each.type.checks]
    engine = _engine_parts(args.command) if parser.get_default("command") is not None else []
    outputs = [each for each in named if each.type.checks and each.path != STDOUT]
    for number, output in enumerate(outputs):
        for check in output.type.checks:
            check(output.path)
        others = inputs if output.type.may_be_engine_word else inputs + engine
        _check_apart(output, others, outputs[:number])

    to_stdout = [each.by for each in named if each.type.checks and each.path == STDOUT]
    prints_json = ["--json"] if getattr(args, "json", None) is True else []
    if len(rivals := to_stdout + prints_json) > 1:
        raise InputError(f"only one report can go to standard output, not {' and '.join(rivals)}")
    return standard_output_reserved() if to_stdout else nullcontext()


def _named_paths(parser: argparse.ArgumentParser, args: argparse.Namespace) -> Iterator[_Named]:
    for action in parser._actions:  # argparse has no public way to list them
        value = getattr(args, action.dest, None)
        if value and isinstance(action, argparse._SubParsersAction):
            yield from _named_paths(action.choices[value], args)
        elif value and isinstance(action.type, PathType):
            name = action.option_strings[-1] if action.option_strings else "an input"
            for path in value if isinstance(value, list) else [value]:
                yield _Named(path, name, action.type)


def _engine_parts(command: list[str]) -> list[_Named]:
    """The parts are each word, what follows = as in --log=FILE, and the program on the PATH."""
    words = [*command, *(word.partition("=")[2] for word in command)]
    words += filter(None, map(shutil.which, command[:1]))
    return [_Named(Path(word), "the engine's command") for word in words if word]


def _check_apart(output: _Named, inputs: list[_Named], earlier: list[_Named]) -> None:
    place = Place(str(output.path))
    if is_stream(output.path) or output.path.is_dir():
        return  # others may use it too
    for other in inputs + earlier:
        if _identity(other.path) == _identity(output.path):
            raise InputError(f"is also {_role(other)}; name another for {output.by}", place)
    for other in earlier:
        if _stands_in_the_way(output, other) or _stands_in_the_way(other, output):
            raise InputError(f"{other.by} and {output.by} need one path as file and folder", place)


def _role(named: _Named) -> str:
    return f"the path of {named.by}" if named.by.startswith("-") else f"named as {named.by}"


def _stands_in_the_way(file: _Named, other: _Named) -> bool:
    return not file.type.may_be_folder and real_path(file.path) in real_path(other.path).parents


def _identity(path: Path) -> Hashable:
    """Every name of a file has one identity: a link, another case, or - for standard input."""
    try:
        status = os.fstat(sys.stdin.fileno()) if path == STDOUT else path.stat()
    except OSError:
        return real_path(path)
    return status.st_dev, status.st_ino
