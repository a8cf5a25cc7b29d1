"""Say which cards of a hand may be played, whether the player may pass, and why.

  hahn explain --trump H --trick "9S QS" --hand "10S KS 7S AD 6H"

Write a card as 10H, with its suit symbol, or in words: ten of hearts, Herz 10.
"""

import argparse
import codecs
import sys

from hahn_ref.cli.arguments import add_lang, add_set, whole_number
from hahn_ref.cli.console import standard_output
from hahn_ref.game import (
    HAND_SIZE,
    PASS_LIMIT,
    TABLE_SIZES,
    TRICKS_A_DEAL,
    Cards,
    Options,
    Situation,
)
from hahn_ref.rule_pages.turn import verdicts_as_json, verdicts_as_text
from hahn_ref.text.errors import InputError, Place
from hahn_ref.text.notation import how_read, parse_cards, parse_settings, parse_suit
from hahn_ref.words import CardStyle, Phrase, Voice

_MOST_IN_TRICK = max(TABLE_SIZES) - 1  # before the last player's turn


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--trump", required=True, metavar="SUIT", help="the trump suit: C, D, H or S, or its name"
    )
    parser.add_argument(
        "--hand",
        required=True,
        action="extend",
        nargs="+",
        metavar="CARDS",
        help=f"the cards of the player whose turn it is, 1 to {HAND_SIZE}",
    )
    parser.add_argument(
        "--trick",
        action="extend",
        nargs="*",
        default=[],
        metavar="CARDS",
        help="the cards already in the trick, the lead first; without them, the player leads",
    )
    parser.add_argument(
        "--trick-number",
        type=whole_number(1, TRICKS_A_DEAL),
        default=1,
        metavar="N",
        help="which trick of the deal this is (default: %(default)s)",
    )
    parser.add_argument(
        "--passes",
        type=whole_number(0, PASS_LIMIT),
        default=0,
        metavar="N",
        help="how many passes the player has used (default: %(default)s)",
    )
    add_set(parser, "play by another value of an option")
    add_lang(parser)
    parser.add_argument("--json", action="store_true", help="print JSON instead of text")


def run(args: argparse.Namespace) -> int:
    situation, screen = _situation(args), standard_output()
    if remark := how_read(" ".join([*args.trick, *args.hand]), Voice(args.lang)):
        print(*screen.wrapped(remark), "", sep="\n", file=sys.stderr if args.json else sys.stdout)
    if args.json:
        import json  # late: this command is to start quickly

        # JSON is read as UTF-8, so in any other encoding it keeps to ASCII and its escapes.
        escaped = codecs.lookup(screen.encoding).name != "utf-8"
        answer = verdicts_as_json(situation, Voice(args.lang))
        print(json.dumps(answer, indent=2, ensure_ascii=escaped))
    else:
        voice = Voice(args.lang, CardStyle.short(symbols=screen.symbols))
        print("\n".join(verdicts_as_text(situation, voice, screen)))
    return 0


def _situation(args: argparse.Namespace) -> Situation:
    try:
        trump = parse_suit(args.trump)
    except InputError as error:
        raise error.at(Place("--trump")) from None
    hand, trick = _cards("--hand", args.hand), _cards("--trick", args.trick)
    if not 1 <= len(hand) <= HAND_SIZE:
        cause = Phrase("error.hand-size", most=HAND_SIZE, count=len(hand))
        raise InputError(cause, Place("--hand"))
    if len(trick) > _MOST_IN_TRICK:
        cause = Phrase("error.trick-size", most=_MOST_IN_TRICK, count=len(trick))
        raise InputError(cause, Place("--trick"))
    for card in hand:
        if card in trick:
            raise InputError(Phrase("error.held-and-played", card=card))
    options = Options.from_dict(parse_settings(args.set))
    return Situation(trump, hand, trick, args.trick_number, args.passes, options)


def _cards(flag: str, words: list[str]) -> Cards:
    try:
        cards = parse_cards(" ".join(words))
    except InputError as error:
        raise error.at(Place(flag)) from None
    for place, card in enumerate(cards):
        if card in cards[:place]:
            raise InputError(Phrase("error.card-twice", card=card), Place(flag))
    return cards
