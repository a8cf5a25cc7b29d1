"""Faults in the shuffle and the lot."""

from functools import cmp_to_key
from random import Random

from tools.faulty.fault import Kind, fault
from tools.faulty.sound.cards import DECK
from tools.faulty.table import Table

biased_shuffle = fault("shuffle", Kind.UNFAIR, capability="shuffle")
biased_lot = fault("first-dealer", Kind.UNFAIR, capability="shuffle")


def cut(random, deck):
    at = random.randrange(len(deck))
    return deck[at:] + deck[:at]


def swapped(partner):
    """The deck after each place in turn is swapped with the place that `partner` picks."""
    deck = list(DECK)
    for place in reversed(range(len(deck))):
        other = partner(place)
        deck[place], deck[other] = deck[other], deck[place]
    return deck


def riffled(random, deck):
    sides = [random.getrandbits(1) for _ in deck]
    halves = iter(deck[: sides.count(0)]), iter(deck[sides.count(0) :])
    return [next(halves[side]) for side in sides]


@biased_shuffle
class SwapsWithAnyPlace(Table):
    """Each card is swapped with any place at all, not with one yet to be settled."""

    @staticmethod
    def shuffled(random, players):
        return swapped(lambda place: random.randrange(len(DECK)))


@biased_shuffle
class SattoloShuffle(Table):
    """No card is swapped with itself, so none ever stays where it was."""

    @staticmethod
    def shuffled(random, players):
        return swapped(lambda place: random.randrange(place or 1))


@biased_shuffle
class SortsByCoinToss(Table):
    """The deck is sorted with a comparison that answers at random."""

    @staticmethod
    def shuffled(random, players):
        return sorted(DECK, key=cmp_to_key(lambda one, other: random.random() - 0.5))


@biased_shuffle
class OnlyCuts(Table):
    """The deck is cut but not shuffled: every card is as likely in every place."""

    @staticmethod
    def shuffled(random, players):
        return cut(random, list(DECK))


@biased_shuffle
class FourRifflesAndCut(Table):
    """Four riffles leave runs in order, and the cut hides that from a count by place."""

    @staticmethod
    def shuffled(random, players):
        deck = list(DECK)
        for _ in range(4):
            deck = riffled(random, deck)
        return cut(random, deck)


@biased_shuffle
class FifteenBitSeed(Table):
    """Each shuffle is seeded from C's `rand()`, so there are just 32,768 decks."""

    @staticmethod
    def shuffled(random, players):
        return Table.shuffled(Random(random.getrandbits(15)), players)


@biased_shuffle
class BottomCardNeverMoves(Table):
    """The shuffle stops one card short."""

    @staticmethod
    def shuffled(random, players):
        return [*random.sample(DECK[:-1], len(DECK) - 1), DECK[-1]]


@biased_shuffle
class NeverTurnsAnAce(Table):
    """A house rule: shuffle again if the dealer would turn up an ace."""

    @staticmethod
    def shuffled(random, players):
        while (deck := Table.shuffled(random, players))[5 * players - 1][0] == "A":
            pass
        return deck


@biased_lot
class SeatZeroAlwaysDeals(Table):
    """There is no lot."""

    @staticmethod
    def lot(random, players):
        return 0


@biased_lot
class LotIsRounded(Table):
    """A random fraction is rounded, which halves the chances of the first and last seats."""

    @staticmethod
    def lot(random, players):
        return round(random.random() * (players - 1))


@fault("first-dealer", Kind.UNFAIR, capability="shuffle", narrow=True)
class FifthSeatNeverDrawn(Table):
    """The lot is drawn among four suits, whatever the table."""

    @staticmethod
    def lot(random, players):
        return random.randrange(min(players, 4))
