"""Random positions, for measuring and testing the tutor's players and coach."""

from hahn_ref.game import STANDARD, Match, shuffled_deck
from hahn_tutor.players import LEVELS
from hahn_tutor.work import finished


def dealt(rng, players, options=STANDARD, **sheet):
    start = Match.start(players, rng.randrange(players), options=options, **sheet)
    return start.deal(shuffled_deck(rng))


def moments(match, rng, levels=("random", "rules")):
    """The match before each move of the deal."""
    while match.turn is not None:
        yield match
        match = match.apply(finished(LEVELS[rng.choice(levels)](match.view(match.turn), rng)))
