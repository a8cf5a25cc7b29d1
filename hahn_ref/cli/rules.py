"""Show the rules of the game, or one rule or option with examples from the suite.

hahn rules
hahn rules must-beat
hahn rules cannot_beat --lang de
"""

import argparse
from collections.abc import Iterator

from hahn_ref.cli.arguments import add_lang
from hahn_ref.cli.console import standard_output
from hahn_ref.game import OPTION_VALUES, Rule
from hahn_ref.rule_pages.document import option_blocks, rule_blocks
from hahn_ref.rule_pages.examples import examples_of_option, examples_of_rule
from hahn_ref.rule_pages.screens import (
    around_option,
    around_rule,
    examples_as_text,
    whole_rulebook,
)
from hahn_ref.suite.sources import written_cases
from hahn_ref.text.errors import InputError, nearest, unknown
from hahn_ref.text.screen import Screen
from hahn_ref.words import CardStyle, Voice


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "id", nargs="?", metavar="ID", help="a rule's id or an option's name; without it, all"
    )
    add_lang(parser)


def run(args: argparse.Namespace) -> int:
    screen = standard_output()
    if args.id is None:
        lines = screen.markdown(whole_rulebook(args.lang))
    else:
        lines = _with_examples(
            _known(args.id),
            Voice(args.lang, CardStyle.SYMBOLS if screen.symbols else CardStyle.LETTERS),
            screen,
        )
    print("\n".join(lines).rstrip())
    return 0


def _with_examples(name: str, voice: Voice, screen: Screen) -> Iterator[str]:
    lang, cases = voice.lang, written_cases()
    # `pass` and `overtrump` name an option too, which is shown with the rule.
    if name in list(Rule):
        rule = Rule(name)
        text, more = rule_blocks(rule, lang, level=2), around_rule(rule, lang)
        examples = examples_of_rule(rule, cases)
    else:
        text, more = option_blocks(name, lang, level=2), around_option(name, lang)
        examples = examples_of_option(name, cases)
    yield from screen.markdown(text)
    yield from examples_as_text(name, examples, voice, screen)
    yield from screen.markdown(more)


def _known(word: str) -> str:
    names = [*Rule, *OPTION_VALUES]
    if word.lower() in names:
        return word.lower()
    error = unknown("rule or option", word, names)
    if nearest(word, names):
        raise error
    raise InputError(f"{error.cause}; `hahn rules` shows them all")
