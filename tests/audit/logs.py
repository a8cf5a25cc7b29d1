"""Small logs, written out line by line."""

import json
from random import Random

from hahn_ref.testing import audit_log
from tools.faulty.engine import OPTIONS
from tools.faulty.logs import Style, logged_match
from tools.faulty.table import Table

STANDARD = {option: values[0] for option, values in OPTIONS.items()}


def start(players=3, dealer=2, **more):
    return {"do": "start", "players": players, "dealer": dealer, **more}


def deal(*hands, turned, **more):
    return {"do": "deal", "hands": [hand.split() for hand in hands], "turned": turned, **more}


def exchange(seat, cards="", drawn=None, **more):
    draws = {} if drawn is None else {"drawn": drawn.split()}
    return {"do": "exchange", "seat": seat, "cards": cards.split(), **draws, **more}


def play(seat, card, **more):
    return {"do": "play", "seat": seat, "card": card, **more}


def trick(leader, cards):
    return [play((leader + place) % 3, card) for place, card in enumerate(cards.split())]


# Hearts are trumps. Seat 2 takes every trick, and the others crow.
HANDS = ("9S 6D 7D 8D AC", "QS 6C 7C 8C 9C", "10S KS 7S AD 6H")
OPENING = [start(), deal(*HANDS, turned="6H"), exchange(0), exchange(1), exchange(2)]
TRICKS = [
    *trick(0, "9S QS KS"),  # lines 6 to 8
    *trick(2, "AD 6D 6C"),
    *trick(2, "10S 7D 7C"),
]
WHOLE_DEAL = [*OPENING, *TRICKS, *trick(2, "7S 8D 8C"), *trick(2, "6H AC 9C")]

# The same cards, a seat further on.
NEXT_DEAL = [deal(HANDS[2], *HANDS[:2], turned="6H"), exchange(1), exchange(2), exchange(0)]
TOO_LOW_IN_NEXT_DEAL = [*NEXT_DEAL, *trick(1, "9S QS 7S")]


def changed(events, line, **fields):
    return [{**event, **fields} if at == line else event for at, event in enumerate(events, 1)]


def found_in(events, **arguments):
    findings = audit_log(events, **arguments).as_json()["findings"]
    return [(finding["line"], finding["rule"]) for finding in findings]


def as_text(events):
    return "".join(json.dumps(event, ensure_ascii=False) + "\n" for event in events)


def played(seed, players, style=Style("hands", False, 0), deals=4, table=Table, **options):  # noqa: B008
    """By the second engine. The log does not say under which options."""
    setup = {"players": players, "dealer": 0, "stake": 1}
    return list(logged_match(table(setup, STANDARD | options), setup, Random(seed), style, deals))
