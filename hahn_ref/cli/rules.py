"""Show the rules of the game, one rule or option with examples, or an item of the source text.

hahn rules
hahn rules must-beat
hahn rules S13
hahn rules cannot_beat --lang de
"""

import argparse

from hahn_ref.cli.arguments import add_lang
from hahn_ref.cli.console import standard_output
from hahn_ref.game import OPTION_VALUES, Rule
from hahn_ref.rule_pages.terminal import all_rules, one_item, one_option, one_rule
from hahn_ref.rulebook.outline import source_items
from hahn_ref.text.errors import InputError, nearest, unknown
from hahn_ref.words import CardStyle, Voice


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "id", nargs="?", metavar="ID", help="a rule, an option or an item; without it, all rules"
    )
    add_lang(parser)


def run(args: argparse.Namespace) -> int:
    screen = standard_output()
    voice = Voice(args.lang, CardStyle.short(symbols=screen.symbols))
    if args.id is None:
        lines = all_rules(voice, screen)
    elif args.id.upper() in source_items():
        lines = one_item(args.id.upper(), voice, screen)
    elif (name := _known(args.id)) in list(Rule):
        # `pass` and `overtrump` name an option too, which is shown with the rule.
        lines = one_rule(Rule(name), voice, screen)
    else:
        lines = one_option(name, voice, screen)
    print("\n".join(lines).rstrip())
    return 0


def _known(word: str) -> str:
    names = [*Rule, *OPTION_VALUES, *source_items()]
    if word.lower() in names:
        return word.lower()
    error = unknown("rule or option", word, names)
    if nearest(word, names):
        raise error
    raise InputError(f"{error.cause}; `hahn rules` shows them all")
