"""Faults in the order of the ranks and in who takes a trick."""

from tools.faulty.fault import Kind, fault
from tools.faulty.sound.cards import HEIGHT, of_suit
from tools.faulty.table import Table


def ranked(order):
    ranks = order.split()
    return lambda table, card: ranks.index(card[:-1])


misranked = fault("rank", Kind.RANK_ORDER)
misranked_in_a_corner = fault("rank", Kind.RANK_ORDER, narrow=True)


@misranked
class RanksSortedAsText(Table):
    """Ranks are compared as strings."""

    height = ranked("10 6 7 8 9 A J K Q")


@misranked
class TenAboveKing(Table):
    """The order of Skat and Sixty-six."""

    height = ranked("6 7 8 9 J Q K 10 A")


@misranked
class JassTrumps(Table):
    """In trumps, the jack and the nine come first."""

    trump_height = ranked("6 7 8 10 Q K A 9 J")

    def height(self, card):
        return self.trump_height(card) if card[-1] == self.trump else HEIGHT[card]


@misranked_in_a_corner
class SevenAndEightOfHeartsSwapped(Table):
    """Two entries of a table of cards are swapped."""

    def height(self, card):
        return HEIGHT[{"7H": "8H", "8H": "7H"}.get(card, card)]


@misranked_in_a_corner
class QueenOfClubsTiesWithJack(Table):
    """One entry of a table of cards is copied from the line above."""

    def height(self, card):
        return HEIGHT["JC" if card == "QC" else card]


@fault("rank", Kind.RANK_ORDER, also=("trick-winner",), narrow=True)
class SixTakesAce(Table):
    """As in some games of Durak, the six of a plain suit takes its ace."""

    def winning_card(self):
        best = super().winning_card()
        six = "6" + best[-1]
        return six if best[0] == "A" and best[-1] != self.trump and six in self.trick else best


@fault("trick-winner", Kind.TAKER)
class DiscardCanWin(Table):
    """Without a trump, the highest rank of any suit takes the trick."""

    def winning_card(self):
        return self.trump_to_beat() or self.highest(self.trick)


@fault("trick-winner", Kind.TAKER)
class TrumpMustOutrank(Table):
    """A trump wins only if its rank is higher too."""

    def winning_card(self):
        return self.highest([c for c in self.trick if c[-1] in (self.trump, self.suit_led())])


@fault("trick-winner", Kind.TAKER)
class LatestRuffWins(Table):
    """Any trump played to a plain suit takes over the trick, even under a higher one."""

    def winning_card(self):
        if self.is_trumped() and self.suit_led() != self.trump:
            return of_suit(self.trump, self.trick)[-1]
        return super().winning_card()


@fault("trick-winner", Kind.ONE_CASE, narrow=True)
class FifthCardNeverWins(Table):
    """Only four cards of a trick are compared."""

    def winning_card(self):
        cards = self.trick[:4]
        return self.highest(of_suit(self.trump, cards) or of_suit(self.suit_led(), cards))


@fault("trick-winner", Kind.ONE_CASE, narrow=True)
class ClubsDoNotTrumpLastTrick(Table):
    """In the fifth trick, clubs count as a plain suit."""

    def winning_card(self):
        if self.trump == "C" and self.trick_number() == 5:
            return self.card_to_beat()
        return super().winning_card()


@fault("trick-winner", Kind.LINGERING, also=("trump",))
class FirstTrumpsTakeTricks(Table):
    """The state and the duties have the new trumps, but tricks go by those of the first deal."""

    first_trump = None

    def do_deal(self, step):
        super().do_deal(step)
        self.first_trump = self.first_trump or self.trump

    def winning_card(self):
        trumps = of_suit(self.first_trump or self.trump, self.trick)
        return self.highest(trumps) or self.card_to_beat()


@fault("trick-winner", Kind.SEAT, also=("pass",))
class TakerCountedFromLeader(Table):
    """The taker is found by counting cards from the leader, as if nobody had passed."""

    def taker(self):
        return (self.laid_by[0] + self.trick.index(self.winning_card())) % self.players
