"""Positions for the tests of the players and the coach."""

from random import Random

from hahn_ref.game import (
    DECK,
    TABLE_SIZES,
    Exchange,
    Match,
    Options,
    Pass,
    Play,
    readings,
)
from tools.positions import dealt, moments


def deals_of_every_reading(seed):
    """One deal for each reading, at any table, often with passes spent and the end in sight."""
    rng = Random(seed)
    for options in readings():
        players = rng.choice(TABLE_SIZES)
        scores = [rng.choice([1, 2, 3, 8, 25, 25]) for _ in range(players)]
        passes = [rng.choice([0, 0, 1, 2]) for _ in range(players)]
        yield list(moments(dealt(rng, players, options, scores=scores, passes=passes), rng))


def stacked(*hands, stock="", scores=None, **options):
    """Just dealt. Seat 0 begins; the last seat deals, and the last card of its hand is turned."""
    top = [card for cards in zip(*map(str.split, hands), strict=True) for card in cards]
    top += stock.split()
    start = Match.start(
        len(hands), len(hands) - 1, options=Options.from_dict(options), scores=scores
    )
    return start.deal(top + [card for card in DECK if card not in top])


def moves_of(match, script):
    """A script is cards to play, "pass", "-" to keep all, and exchanges such as "-6C,7C"."""
    for word in script.split():
        if word.startswith("-"):
            move = Exchange(match.turn, tuple(filter(None, word[1:].split(","))))
        else:
            move = Pass(match.turn) if word == "pass" else Play(match.turn, word)
        match = match.apply(move)
        yield move


def after(match, script):
    for move in moves_of(match, script):
        match = match.apply(move)
    return match


def view_after(match, script=""):
    match = after(match, script)
    return match.view(match.turn)
