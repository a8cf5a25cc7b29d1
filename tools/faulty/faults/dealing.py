"""Faults in setting up and dealing."""

from tools.faulty.fault import Kind, fault
from tools.faulty.sound.cards import DECK
from tools.faulty.table import Table


@fault("deck", Kind.UNCHECKED)
class DeckOnlyCounted(Table):
    """Any 36 known cards make a deck, even with one of them twice."""

    def is_deck(self, cards):
        return len(cards) == len(DECK) and set(cards) <= set(DECK)


@fault("deck", Kind.UNCHECKED)
class DeckReadAsSet(Table):
    """A 37th card goes unnoticed if it repeats another."""

    def is_deck(self, cards):
        return set(cards) == set(DECK)


@fault("deck", Kind.UNCHECKED, narrow=True)
class LaterDecksTrusted(Table):
    """After the first deal, a deck may be a card short."""

    def is_deck(self, cards):
        short = len(cards) == len(set(cards) & set(DECK)) == len(DECK) - 1
        return super().is_deck(cards) or (short and self.deal_number > 1)


@fault("players", Kind.ONE_CASE, narrow=True)
class SeatsSix(Table):
    """Six may play, since the cards go round."""

    @staticmethod
    def seats_so_many(players):
        return 2 <= players <= 6


@fault("players", Kind.ONE_CASE, narrow=True)
class RefusesFive(Table):
    """The upper bound is taken as exclusive."""

    @staticmethod
    def seats_so_many(players):
        return players in range(2, 5)


@fault("start-score", Kind.ONE_CASE, narrow=True)
class FiveStartAtTwenty(Table):
    """Four starting scores are shared out, with one as the most."""

    def start_scores(self):
        return [min(self.start, 4 * self.start // self.players)] * self.players


@fault("stake", Kind.SCORING, also=("payment",), narrow=True)
class ZeroStakeMeansOne(Table):
    """A stake of 0 is taken for none given."""

    def agreed_stake(self, stake):
        return stake or 1


@fault("deal", Kind.SEAT)
class DealsFromSeatZero(Table):
    """The first card goes to seat 0, whoever deals."""

    def dealt_hands(self, deck):
        return [deck[seat : 5 * self.players : self.players] for seat in self.seats]


@fault("deal", Kind.ONE_CASE, narrow=True)
class DealsInPacketsToTwo(Table):
    """Two players get their five cards at once."""

    def dealt_hands(self, deck):
        if self.players > 2:
            return super().dealt_hands(deck)
        return [deck[5:10] if seat == self.dealer else deck[:5] for seat in self.seats]


@fault("deal", Kind.LINGERING)
class KeptCardsStayInHand(Table):
    """Cards left over after a pass or a walkover are still in the hand in the next deal."""

    def dealt_hands(self, deck):
        pairs = zip(super().dealt_hands(deck), self.hands, strict=True)
        return [new + [card for card in old if card not in new] for new, old in pairs]


@fault("trump", Kind.TURNED_TRUMP)
class TurnsTopOfStock(Table):
    """Trumps are shown by the first card not dealt."""

    def turned_card(self, deck):
        return deck[5 * self.players]


@fault("trump", Kind.TURNED_TRUMP, also=("deal",))
class TurnedCardAlsoInStock(Table):
    """The turned card goes under the stock as well as to the dealer."""

    def dealt_stock(self, deck):
        return [*super().dealt_stock(deck), self.turned_card(deck)]


@fault("trump", Kind.TURNED_TRUMP, also=("exchange",))
class TurnedCardFrozen(Table):
    """The dealer may not discard the turned card."""

    def check_own_card(self, step):
        frozen = step.do == "exchange" and self.turned in step.cards
        return super().check_own_card(step) or (frozen and "trump")


@fault("trump", Kind.TURNED_TRUMP)
class TrumpsFollowReplacement(Table):
    """If the turned card is discarded, the dealer's new last card shows trumps."""

    def after_exchange(self):
        if self.turned in self.discards[self.dealer]:
            self.trump = self.hands[self.dealer][-1][-1]
        super().after_exchange()


@fault("trump", Kind.LINGERING)
class LastTrumpLingers(Table):
    """Trumps are set only if there are none yet."""

    def do_deal(self, step):
        earlier = self.trump
        super().do_deal(step)
        self.trump = earlier or self.trump


@fault("trump", Kind.LINGERING, requires={"pass": "deal"}, narrow=True)
class TrumpLingersAfterWalkover(Table):
    """A walkover skips the tidying up, and its trumps serve the next deal too."""

    def do_deal(self, step):
        earlier = self.is_walkover() and self.trump
        super().do_deal(step)
        self.trump = earlier or self.trump


@fault("next-dealer", Kind.SEAT)
class LastTakerDeals(Table):
    """Whoever took the last trick deals next."""

    def next_dealer(self):
        return self.turn if self.played else super().next_dealer()


@fault("next-dealer", Kind.SEAT, requires={"pass": "deal"})
class DealerStaysAfterWalkover(Table):
    """A deal without play is dealt again by the same seat."""

    def next_dealer(self):
        return self.dealer if self.is_walkover() else super().next_dealer()


@fault("next-dealer", Kind.SEAT, requires={"pass": "deal"})
class DealSkipsWhoSatOut(Table):
    """The deal moves on as the turn does, past those who sat out."""

    def next_dealer(self):
        return self.next_in_play(self.dealer)


@fault("next-dealer", Kind.ONE_CASE, narrow=True)
class FifthSeatNeverDeals(Table):
    """The deal goes round four seats at most."""

    def next_dealer(self):
        return 0 if self.dealer == 3 else super().next_dealer()
