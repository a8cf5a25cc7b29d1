"""Faults in a follower's duties."""

from tools.faulty.fault import Kind, fault
from tools.faulty.sound.cards import of_suit
from tools.faulty.table import Table


@fault("follow-suit", Kind.DUTY, also=("must-beat",))
class MayTrumpInsteadOfFollowing(Table):
    """A trump is always allowed, as in Jass."""

    def narrowings(self, hand):
        plain_lead = self.trick and self.suit_led() != self.trump
        trumps = of_suit(self.trump, hand) if plain_lead and self.follow_suit(hand) else []
        for rule, allowed in super().narrowings(hand):
            yield rule, allowed + [card for card in trumps if card not in allowed]


@fault("follow-suit", Kind.LINGERING)
class LastSuitLedLingers(Table):
    """The suit to follow is that of the trick before."""

    def follow_suit(self, cards):
        return of_suit((self.last_trick or self.trick)[0][-1], cards)


@fault("follow-suit", Kind.CARD_TO_BEAT)
class FollowsTheLastCard(Table):
    """The suit to follow is read from the top of the pile."""

    def follow_suit(self, cards):
        return of_suit(self.trick[-1][-1], cards)


@fault("follow-suit", Kind.ONE_CASE, narrow=True)
class DiamondsNeedNoFollowingLate(Table):
    """In the fourth trick, diamonds need not be followed."""

    def follow_suit(self, cards):
        lapsed = self.suit_led() == "D" and self.trick_number() == 4
        return [] if lapsed else super().follow_suit(cards)


@fault("follow-suit", Kind.UNCHECKED)
class RevokeAccepted(Table):
    """`legal` is right, but a card of the wrong suit is taken."""

    def check_duties(self, step):
        rule = super().check_duties(step)
        return rule != "follow-suit" and rule


@fault("must-beat", Kind.CARD_TO_BEAT)
class BeatsTheLead(Table):
    """It is enough to beat the card led."""

    def card_to_beat(self):
        return self.trick[0]


@fault("must-beat", Kind.CARD_TO_BEAT)
class BeatsTheLatest(Table):
    """It is enough to beat the latest card of the suit."""

    def card_to_beat(self):
        return of_suit(self.suit_led(), self.trick)[-1]


@fault("must-beat", Kind.CARD_TO_BEAT, narrow=True)
class BeatsFirstAndLatest(Table):
    """A best card in the middle of the trick is overlooked."""

    def card_to_beat(self):
        followed = of_suit(self.suit_led(), self.trick)
        return self.highest([followed[0], followed[-1]])


@fault("must-beat", Kind.CARD_TO_BEAT)
class BeatsRankOfAnySuit(Table):
    """The rank to beat is the highest in the trick, even that of a discard."""

    def card_to_beat(self):
        return self.highest(self.trick)[:-1] + self.suit_led()


@fault("must-beat", Kind.DUTY)
class MustBeatWithHighest(Table):
    """Of several cards that beat, only the highest is allowed."""

    def must_beat(self, cards):
        return sorted(super().must_beat(cards), key=self.height)[-1:]


@fault("must-beat", Kind.DUTY, requires={"beat_when_trumped": "required"})
class NoBeatingOnceTrumped(Table):
    """The duty lapses in a trumped trick, under either reading."""

    def must_beat(self, cards):
        lapsed = self.is_trumped() and self.suit_led() != self.trump
        return [] if lapsed else super().must_beat(cards)


@fault(
    "must-beat",
    Kind.DUTY,
    also=("highest-trump",),
    requires={"beat_when_trumped": "free", "trump_lead": "higher"},
    narrow=True,
)
class TrumpLeadCountsAsTrumped(Table):
    """The freedom of a trumped trick is also given when a trump is led."""

    def must_beat(self, cards):
        free = self.options["beat_when_trumped"] == "free" and self.is_trumped()
        return [] if free else super().must_beat(cards)


@fault("must-beat", Kind.ONE_CASE, requires={"pass": "card"}, narrow=True)
class NoBeatingBehindPass(Table):
    """A pass leaves a gap in the trick, and there is no card to beat behind it."""

    def must_beat(self, cards):
        return [] if self.acted > len(self.trick) else super().must_beat(cards)


@fault("must-beat", Kind.UNCHECKED, narrow=True)
class FifthPlayerMayDuck(Table):
    """`legal` is right, but a low card is taken from the last of five."""

    def check_duties(self, step):
        rule = super().check_duties(step)
        return not (rule == "must-beat" and self.acted == 4) and rule


@fault("must-trump", Kind.DUTY)
class NeedNotTrump(Table):
    """The duty is missing."""

    def must_trump(self, cards):
        return []


@fault("must-trump", Kind.DUTY)
class NeedNotUndertrump(Table):
    """A trump that cannot win may be kept."""

    def must_trump(self, cards):
        hopeless = self.is_trumped() and not self.overtrump(cards)
        return [] if hopeless else super().must_trump(cards)


@fault("must-trump", Kind.ONE_CASE, narrow=True)
class SixOfTrumpsOverlooked(Table):
    """The lowest rank counts as 0, which is taken for no trump at all."""

    def must_trump(self, cards):
        trumps = super().must_trump(cards)
        return trumps if any(map(self.height, trumps)) else []


@fault("must-trump", Kind.ONE_CASE, narrow=True)
class DealerNeedNotTrumpInSpades(Table):
    """The dealer is excused when spades are trumps."""

    def must_trump(self, cards):
        excused = self.turn == self.dealer and self.trump == "S"
        return [] if excused else super().must_trump(cards)


@fault("must-trump", Kind.CARD_TO_BEAT, requires={"cannot_beat": "trump"})
class TrumpsOnlyIfLeadUnbeatable(Table):
    """Whether a player can beat is measured against the lead, not the best card."""

    def trumps_instead(self, hand):
        return of_suit(self.trump, hand) and not self.above(self.trick[0], hand)


@fault(
    "must-trump",
    Kind.DUTY,
    requires={"cannot_beat": "trump", "beat_when_trumped": "free"},
    narrow=True,
)
class FreeBeatingCancelsTrumping(Table):
    """The two options are applied in the wrong order."""

    def trumps_instead(self, hand):
        free = self.options["beat_when_trumped"] == "free" and self.is_trumped()
        return not free and super().trumps_instead(hand)


@fault("overtrump", Kind.DUTY, requires={"overtrump": "free"})
class AlwaysOvertrumps(Table):
    """Overtrumping is required under either reading."""

    def trumping_duties(self):
        return ["must-trump", "overtrump"]


@fault("overtrump", Kind.CARD_TO_BEAT, requires={"overtrump": "required"})
class OvertrumpsTheFirstTrump(Table):
    """Of two trumps in the trick, the earlier is the one to beat."""

    def trump_to_beat(self):
        return next(iter(of_suit(self.trump, self.trick)), None)


@fault("free-discard", Kind.DUTY)
class DiscardMustOutrank(Table):
    """A player with neither suit nor trump must still play a higher rank if they can."""

    def duties(self, hand):
        void = self.trick and not self.follow_suit(hand) and not self.must_trump(hand)
        return ["free-discard"] if void else super().duties(hand)

    def free_discard(self, cards):
        return [card for card in cards if self.height(card) > self.height(self.card_to_beat())]


@fault("free-discard", Kind.UNCHECKED, narrow=True)
class AceCannotBeThrownAway(Table):
    """`legal` is right, but an ace is refused as a discard in the first trick."""

    def check_duties(self, step):
        rule = super().check_duties(step)
        if rule or step.do != "play" or not self.trick or self.trick_number() > 1:
            return rule
        card = step.cards[0]
        return card[0] == "A" and card[-1] not in (self.trump, self.suit_led()) and "follow-suit"


@fault("highest-trump", Kind.DUTY, requires={"trump_lead": "highest"})
class HighestTrumpOnlyIfItWins(Table):
    """A player who cannot win may play a low trump."""

    def highest_trump(self, cards):
        return super().highest_trump(self.overtrump(cards))


@fault("highest-trump", Kind.DUTY, also=("must-trump", "overtrump"))
class RuffsWithHighestTrump(Table):
    """The highest trump is also owed when trumping another suit."""

    def trumping_duties(self):
        return [*super().trumping_duties(), "highest-trump"]


@fault("highest-trump", Kind.LINGERING, requires={"trump_lead": "highest"}, narrow=True)
class HighestTrumpOwedOnce(Table):
    """The duty lapses when the trick before was led in trumps too."""

    def highest_trump(self, cards):
        return [] if of_suit(self.trump, self.last_trick[:1]) else super().highest_trump(cards)
