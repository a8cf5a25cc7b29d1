"""Show the rules of the game, one rule or option with examples, or an item of the source text.

hahn rules
hahn rules must-beat
hahn rules S13
hahn rules Farbe bedienen
hahn rules cannot_beat --lang de
hahn rules crow --set pass=deal --set crow=10
hahn rules --html rules.html
hahn rules --sheet table.html --set start=15
"""

import argparse

from hahn_ref.cli.arguments import add_lang, add_set, report_file
from hahn_ref.cli.console import standard_output
from hahn_ref.game import STANDARD, Options, Rule
from hahn_ref.rule_pages.html_pages import sheet, specification
from hahn_ref.rule_pages.terminal import Printout
from hahn_ref.rulebook.outline import id_called, id_meant, source_items
from hahn_ref.text.errors import InputError, nearest, unknown
from hahn_ref.text.files import sealed, write_output
from hahn_ref.text.notation import parse_settings
from hahn_ref.text.safe import quoted
from hahn_ref.words import CardStyle, Phrase, Voice


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "id", nargs="*", metavar="ID", help="a rule, an option or an item; without it, all rules"
    )
    parser.add_argument(
        "--html",
        type=report_file,
        metavar="FILE",
        help="write the whole specification as one web page, with every scenario drawn",
    )
    parser.add_argument(
        "--sheet",
        type=report_file,
        metavar="FILE",
        help="write a web page to print: the rules of one table, and a score sheet",
    )
    add_set(parser, "keep to a table with this option, or house number (start=15, crow=10)")
    add_lang(parser)


def run(args: argparse.Namespace) -> int:
    reading = STANDARD.changed(parse_settings(args.set))
    if args.html or args.sheet:
        _write_pages(args, Voice(args.lang, reading=reading))
    else:
        _print(args, reading)
    return 0


def _write_pages(args: argparse.Namespace, voice: Voice) -> None:
    if args.id:
        raise InputError(Phrase("page.no-id", word=quoted(" ".join(args.id))))
    for path, page in ((args.html, specification), (args.sheet, sheet)):
        if path:
            write_output(path, sealed(page(voice)))


def _print(args: argparse.Namespace, reading: Options) -> None:
    screen = standard_output()
    voice = Voice(args.lang, CardStyle.short(symbols=screen.symbols), reading=reading)
    printout = Printout(voice, screen, one_table=bool(args.set))
    asked = " ".join(args.id)
    if not asked:
        lines = printout.all_rules()
    elif asked.upper() in source_items():
        lines = printout.one_item(asked.upper())
    elif (name := _known(asked)) in list(Rule):
        # `pass` and `overtrump` name an option too, which is shown with the rule.
        lines = printout.one_rule(Rule(name))
    else:
        lines = printout.one_option(name)
    print("\n".join(lines).rstrip())


def _known(name: str) -> str:
    if found := id_called(name):
        return found
    cause = unknown("rule or option", name, ()).reason
    if meant := id_meant(name) or nearest(name, source_items()):
        raise InputError(Phrase("error.meant", cause=cause, word=meant))
    raise InputError(Phrase("error.no-rule", cause=cause))
