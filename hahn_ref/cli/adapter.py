"""Write a starter adapter: the protocol loop is done, and the calls into your engine are marked."""

import argparse
import re
from importlib.resources import files
from pathlib import Path

from hahn_ref.cli.arguments import check_new, new_file_or_folder
from hahn_ref.text.files import STDOUT, write_text
from hahn_ref.text.safe import command_line, path_word

# By language: the file's usual name, and what runs it.
_STARTERS = {
    "python": ("adapter.py", "python"),
    "javascript": ("adapter.js", "node"),
    "java": ("Adapter.java", "java"),
}
_THE_WIRE = r"(?m)^(?=.* The wire, which)"  # from this line on, both kinds of starter are the same


def _starter(name: str) -> str:
    return files("hahn_ref.protocol").joinpath("starters", f"{name}.txt").read_text("utf-8")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lang", dest="language", required=True, choices=_STARTERS, help="your engine's language"
    )
    parser.add_argument(
        "--functions", action="store_true", help="for legal, winner and score, and no whole match"
    )
    parser.add_argument(
        "--out",
        type=new_file_or_folder,
        default=STDOUT,
        metavar="PATH",
        help="a new file, or a folder to put it in (default: standard output)",
    )


def run(args: argparse.Namespace) -> int:
    name, runner = _STARTERS[args.language]
    text = _starter(name)
    if args.functions:
        text = _starter(f"functions{Path(name).suffix}") + re.split(_THE_WIRE, text)[-1]
    if args.out == STDOUT:
        write_text(STDOUT, text)
        return 0
    path = args.out / name if args.out.is_dir() else args.out
    check_new(path)
    write_text(path, text.replace(f"{runner} {name}", f"{runner} {path.name}"))
    doctor = command_line(["hahn", "doctor", "--", runner, path_word(path)])
    print(f"Wrote {path}. Fill in its TODOs, guided by:\n{doctor}")
    return 0
