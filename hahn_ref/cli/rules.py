"""Show the rules of the game, one rule or option with examples, or an item of the source text.

hahn rules
hahn rules must-beat
hahn rules S13
hahn rules Farbe bedienen
hahn rules cannot_beat --lang de
"""

import argparse

from hahn_ref.cli.arguments import add_lang
from hahn_ref.cli.console import standard_output
from hahn_ref.game import Rule
from hahn_ref.rule_pages.terminal import all_rules, one_item, one_option, one_rule
from hahn_ref.rulebook.names import id_called, id_meant
from hahn_ref.rulebook.outline import source_items
from hahn_ref.text.errors import InputError, nearest, unknown
from hahn_ref.words import CardStyle, Phrase, Voice


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "id", nargs="*", metavar="ID", help="a rule, an option or an item; without it, all rules"
    )
    add_lang(parser)


def run(args: argparse.Namespace) -> int:
    screen = standard_output()
    voice = Voice(args.lang, CardStyle.short(symbols=screen.symbols))
    asked = " ".join(args.id)
    if not asked:
        lines = all_rules(voice, screen)
    elif asked.upper() in source_items():
        lines = one_item(asked.upper(), voice, screen)
    elif (name := _known(asked)) in list(Rule):
        # `pass` and `overtrump` name an option too, which is shown with the rule.
        lines = one_rule(Rule(name), voice, screen)
    else:
        lines = one_option(name, voice, screen)
    print("\n".join(lines).rstrip())
    return 0


def _known(name: str) -> str:
    if found := id_called(name):
        return found
    cause = unknown("rule or option", name, ()).reason
    if meant := id_meant(name) or nearest(name, source_items()):
        raise InputError(Phrase("error.meant", cause=cause, word=meant))
    raise InputError(Phrase("error.no-rule", cause=cause))
