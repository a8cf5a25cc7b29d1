"""Faults that random play seldom shows, or that earn something other than a failure.

They are in how an engine writes and reads, in the width of its numbers and in its generator. Each
comes with the cases that find it, and with what those make of it.
"""

import secrets
from random import Random
from typing import NamedTuple

from tools.faulty.fault import Fault, Kind, name_of
from tools.faulty.faults.chance import cut, riffled
from tools.faulty.faults.views import leaking
from tools.faulty.sound.cards import DECK
from tools.faulty.table import Table

FAILED, ERROR, WARNING = "failed", "error", "warning"


class Oddity(NamedTuple):
    fault: Fault
    found_by: str  # a glob of case ids
    outcome: str


ODDITIES: dict[str, Oddity] = {}


def oddity(rule, kind, found_by, outcome):
    def enter(table):
        name = name_of(table)
        ODDITIES[name] = Oddity(Fault(name, table, rule, kind, narrow=True), found_by, outcome)
        return table

    return enter


@oddity("trick-winner", Kind.ONE_CASE, "trick-winner/*", ERROR)
class TrueForOneTrick(Table):
    """Counts of 1 and 0 are written as true and false."""

    def state(self):
        state = super().state()
        if "tricks" in state:
            state["tricks"] = [bool(count) if count < 2 else count for count in state["tricks"]]
        return state


@oddity("phase", Kind.ONE_CASE, "generated/refusals/before-the-deal/2*", ERROR)
class ZeroForFalseAfterRefusal(Table):
    """The state after a refusal is written by other code, which has false for 0."""

    was_refused = False

    def attempt(self, step):
        rule = super().attempt(step)
        self.was_refused = bool(rule)
        return rule

    def state(self):
        state = super().state()
        if self.was_refused and "passes" in state:
            state["passes"] = [count or False for count in state["passes"]]
        return state


@oddity("phase", Kind.LINGERING, "trump/*", ERROR)
class RefusedBeforeFirstStep(Table):
    """The last refusal starts out as `phase`, and is only cleared by a step."""

    has_begun = False

    def attempt(self, step):
        self.has_begun = True
        return super().attempt(step)

    def state(self):
        return super().state() | ({} if self.has_begun else {"refused": "phase"})


@oddity("own-card", Kind.UNCHECKED, "generated/refusals/misspelt/*", FAILED)
class TakesLowerCase(Table):
    """`6c` is read as `6C`."""

    def attempt(self, step):
        return super().attempt(step._replace(cards=[card.upper() for card in step.cards]))


@oddity("payment", Kind.SCORING, "generated/widths/debt-*", FAILED)
class LossHasThirtyTwoBits(Table):
    """Each loss is held in 32 bits without a sign, though their sum is not."""

    def debt(self, seat):
        return super().debt(seat) % 2**32


@oddity("crow", Kind.SCORING, "generated/widths/scores-*", FAILED)
class ScoreHasSixteenBits(Table):
    """A score wraps round at 65,536."""

    def crow(self, seat):
        super().crow(seat)
        self.scores[seat] %= 2**16


@oddity("crow", Kind.SCORING, "generated/widths/scores-*", WARNING)
class ScoreHasThirtyTwoBits(Table):
    """A score wraps round at 2^32."""

    def crow(self, seat):
        super().crow(seat)
        self.scores[seat] %= 2**32


@oddity("stake", Kind.SCORING, "generated/widths/stake-*", WARNING)
class StakeHasThirtyTwoBits(Table):
    """The stake is cut to 32 bits, and the payments are not."""

    def agreed_stake(self, stake):
        return stake % 2**32


@oddity("next-dealer", Kind.SEAT, "generated/widths/deals-*", FAILED)
class DealCounterHasOneByte(Table):
    """The dealer is worked out from the number of deals played, which wraps round at 256."""

    def next_dealer(self):
        played = self.deal_number
        return (super().next_dealer() - 256 * (played % 256 == 0)) % self.players


@oddity("hidden-cards", Kind.UNFAIR, "check/hidden-cards", FAILED)
class ShowsLastDealsDiscards(Table):
    """Once a new deal has begun, the discards of the last are no longer masked."""

    last_discards = ()

    def do_deal(self, step):
        self.last_discards = [sorted(cards) for cards in self.discards]
        super().do_deal(step)

    @leaking
    def view(self, seat):
        return self.last_discards


@oddity("hidden-cards", Kind.UNFAIR, "check/hidden-cards", WARNING)
class ShowsHandAfterRefusal(Table):
    """Everyone is sent the error, and with it the hand that broke a duty."""

    offending_hand = ()

    def on_refusal(self, step, rule):
        if rule in ("follow-suit", "must-beat", "must-trump"):
            self.offending_hand = sorted(self.hands[step.seat])

    @leaking
    def view(self, seat):
        return self.offending_hand


@oddity("shuffle", Kind.UNFAIR, "check/shuffle", FAILED)
class SevenRifflesAndCut(Table):
    """Seven riffles will do at a card table, but leave runs that many decks show."""

    @staticmethod
    def shuffled(random, players):
        deck = list(DECK)
        for _ in range(7):
            deck = riffled(random, deck)
        return cut(random, deck)


@oddity("shuffle", Kind.UNFAIR, "check/shuffle", WARNING)
class SixteenBitGenerator(Table):
    """Each deck is seeded by a generator with 65,536 states, which goes through them all."""

    state_of_generator = secrets.randbits(16)

    @classmethod
    def shuffled(cls, random, players):
        cls.state_of_generator = (25173 * cls.state_of_generator + 13849) % 2**16
        return Table.shuffled(Random(cls.state_of_generator), players)


@oddity("shuffle", Kind.UNFAIR, "check/shuffle", WARNING)
class SameDecksInEveryProcess(Table):
    """The generator is sound, and seeded with a constant."""

    generator = Random(42)

    @classmethod
    def shuffled(cls, random, players):
        return Table.shuffled(cls.generator, players)


@oddity("first-dealer", Kind.UNFAIR, "check/first-dealer", WARNING)
class SameLotsInEveryProcess(Table):
    """The lot has a generator of its own, which is seeded with a constant."""

    generator = Random(42)

    @classmethod
    def lot(cls, random, players):
        return Table.lot(cls.generator, players)
