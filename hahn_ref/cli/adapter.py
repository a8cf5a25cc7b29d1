"""Write a starter adapter: the protocol loop is done, and the calls into your engine are marked."""

import argparse
from importlib.resources import files

from hahn_ref.cli.arguments import check_new, new_file_or_folder
from hahn_ref.text.files import STDOUT, write_text
from hahn_ref.text.safe import command_line, path_word

# By language: the file's usual name, and what runs it.
_STARTERS = {
    "python": ("adapter.py", "python"),
    "javascript": ("adapter.js", "node"),
    "java": ("Adapter.java", "java"),
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lang", dest="language", required=True, choices=_STARTERS, help="your engine's language"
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
    text = files("hahn_ref.protocol").joinpath("starters", f"{name}.txt").read_text("utf-8")
    if args.out == STDOUT:
        write_text(STDOUT, text)
        return 0
    path = args.out / name if args.out.is_dir() else args.out
    check_new(path)
    write_text(path, text.replace(f"{runner} {name}", f"{runner} {path.name}"))
    doctor = command_line(["hahn", "doctor", "--", runner, path_word(path)])
    print(f"Wrote {path}. Fill in its TODOs, guided by:\n{doctor}")
    return 0
