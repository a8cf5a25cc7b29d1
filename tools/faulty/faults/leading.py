"""Faults in who leads, what is led and who acts next."""

from tools.faulty.fault import Kind, fault
from tools.faulty.sound.cards import of_suit
from tools.faulty.table import Table


@fault("first-lead", Kind.SEAT)
class DealerLeadsFirst(Table):
    """The turn stays with the dealer when the exchange ends."""

    def first_leader(self):
        return self.dealer if self.dealer in self.in_play() else super().first_leader()


@fault("first-lead", Kind.SEAT, requires={"pass": "deal"})
class FirstLeadSkipsOnlyOne(Table):
    """One seat that sits out is passed over for the first lead, but not a second."""

    def first_leader(self):
        seat = self.left_of(self.dealer)
        return self.left_of(seat) if seat in self.sitting_out else seat


@fault("winner-leads", Kind.SEAT)
class LeadGoesRound(Table):
    """The lead moves to the left, whoever took the trick."""

    def next_leader(self, taker):
        return self.next_in_play(self.laid_by[0])


@fault("winner-leads", Kind.ONE_CASE, narrow=True)
class SeatZeroDoesNotLeadLastTrick(Table):
    """Seat 0 is taken for nobody after the fourth trick, and the old leader leads."""

    def next_leader(self, taker):
        return (taker or self.laid_by[0]) if self.trick_number() == 4 else taker


@fault("free-lead", Kind.DUTY)
class TrumpsMustBeBroken(Table):
    """As in Spades, a trump may not be led until one has been played."""

    def leader_duties(self):
        return [*super().leader_duties(), "free-lead"]

    def free_lead(self, cards):
        broken = of_suit(self.trump, self.played)
        return [card for card in cards if broken or card[-1] != self.trump]


@fault("free-lead", Kind.DUTY, also=("highest-trump",))
class LeaderOwesHighestTrump(Table):
    """A leader who chooses a trump must choose their highest."""

    def leader_duties(self):
        return [*super().leader_duties(), "free-lead"]

    def free_lead(self, cards):
        return [c for c in cards if c[-1] != self.trump] + self.highest_trump(cards)


@fault("free-lead", Kind.DUTY, also=("ace-lead",), requires={"ace_lead": "always"})
class KingInheritsAceLead(Table):
    """Once the trump ace is played, the king must be led in its place."""

    def ace_lead(self, cards):
        top = "K" if "A" + self.trump in self.played else "A"
        return [card for card in cards if card == top + self.trump]


@fault("ace-lead", Kind.DUTY)
class AceNeedNotBeLed(Table):
    """The duty is missing."""

    def leader_duties(self):
        return []


@fault("ace-lead", Kind.ONE_CASE, requires={"ace_lead": "always"}, narrow=True)
class AceLeadLapsesInFourthTrick(Table):
    """With two cards left, the leader is free."""

    def leader_duties(self):
        return [] if self.trick_number() == 4 else super().leader_duties()


@fault("ace-lead", Kind.TURNED_TRUMP, narrow=True)
class TurnedAceNeedNotBeLed(Table):
    """The turned card is kept apart from the hand, where the search for the ace misses it."""

    def ace_lead(self, cards):
        return [card for card in super().ace_lead(cards) if card != self.turned]


@fault("ace-lead", Kind.LINGERING, narrow=True)
class DrawnAceNeedNotBeLed(Table):
    """Who holds the ace is noted at the deal, before the exchange."""

    dealt = ()

    def do_deal(self, step):
        self.dealt = step.cards[: 5 * self.players]
        super().do_deal(step)

    def ace_lead(self, cards):
        return [card for card in super().ace_lead(cards) if card in self.dealt]


@fault("ace-lead", Kind.LINGERING, requires={"ace_lead": "first_trick"}, narrow=True)
class FirstTrickOfMatchOnly(Table):
    """The first trick is taken to be that of the match, not of each deal."""

    def leader_duties(self):
        lapsed = self.options["ace_lead"] == "first_trick" and self.deal_number > 1
        return [] if lapsed else super().leader_duties()


@fault("turn", Kind.SEAT)
class PlayGoesToTheRight(Table):
    """The tricks go round the other way."""

    def next_to_act(self):
        seats = self.in_play()
        return max((seat for seat in seats if seat < self.turn), default=seats[-1])


@fault("turn", Kind.SEAT, also=("pass",), requires={"pass": "deal"})
class TurnSkipsOnlyOne(Table):
    """Of two neighbours who sit out, the second is asked for a card."""

    def next_to_act(self):
        seat = self.left_of(self.turn)
        return self.left_of(seat) if seat in self.sitting_out else seat
