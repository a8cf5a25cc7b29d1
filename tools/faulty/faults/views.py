"""Faults in what a seat is shown."""

from zlib import crc32

from tools.faulty.fault import Kind, fault
from tools.faulty.sound.cards import of_suit
from tools.faulty.table import Table

leaks = fault("hidden-cards", Kind.UNFAIR, capability="view")
leaks_in_a_corner = fault("hidden-cards", Kind.UNFAIR, capability="view", narrow=True)


def leaking(secret):
    """A `view` that also shows what the decorated method gives, when it gives anything."""

    def view(table, seat):
        shown = Table.view(table, seat)
        return shown | {"extra": extra} if (extra := secret(table, seat)) else shown

    return view


@leaks
class ShowsNeighboursHand(Table):
    """The hand on the left is in plain sight."""

    @leaking
    def view(self, seat):
        return sorted(self.hands[self.left_of(seat)])


@leaks
class ShowsOrderOfStock(Table):
    """The stock is sent whole."""

    @leaking
    def view(self, seat):
        return self.stock[:]


@leaks
class ShowsBottomOfStock(Table):
    """The last card of the stock can be seen."""

    @leaking
    def view(self, seat):
        return self.stock[-1:]


@leaks
class ShowsOthersDiscards(Table):
    """Discards lie face up."""

    @leaking
    def view(self, seat):
        return sorted(c for other in self.seats if other != seat for c in self.discards[other])


@leaks
class ShowsOthersLegalCards(Table):
    """Everyone is sent the choices of the seat to act."""

    @leaking
    def view(self, seat):
        return self.phase == "play" and self.turn != seat and sorted(self.legal())


@leaks
class ShowsHashOfHands(Table):
    """A checksum for keeping clients in step covers every hand."""

    @leaking
    def view(self, seat):
        return any(self.hands) and crc32(repr([sorted(hand) for hand in self.hands]).encode())


@leaks
class ShowsTrumpsHeld(Table):
    """The count of each hand comes with a count of its trumps."""

    @leaking
    def view(self, seat):
        return any(self.hands) and [len(of_suit(self.trump, hand)) for hand in self.hands]


@leaks_in_a_corner
class ShowsNextDrawInOwnTurn(Table):
    """The seat to exchange sees the top of the stock."""

    @leaking
    def view(self, seat):
        return (self.phase, self.turn) == ("exchange", seat) and self.stock[:1]


@leaks_in_a_corner
class ShowsFifthHand(Table):
    """Only four hands are masked."""

    @leaking
    def view(self, seat):
        return self.players == 5 and seat != 4 and sorted(self.hands[4])


@leaks_in_a_corner
class ShowsWhetherTurnedCardIsKept(Table):
    """Everyone is told when the dealer has discarded the turned card."""

    @leaking
    def view(self, seat):
        return seat != self.dealer and self.turned in self.discards[self.dealer]


@leaks_in_a_corner
class ShowsStockBetweenDeals(Table):
    """Nothing is masked once a deal is over."""

    @leaking
    def view(self, seat):
        return self.phase == "deal" and self.stock[:]


@fault("hidden-cards", Kind.UNFAIR, requires={"pass": "deal"}, capability="view", narrow=True)
class ShowsAllToWhoSitsOut(Table):
    """A player who sits out is made a spectator."""

    @leaking
    def view(self, seat):
        return seat in self.sitting_out and [sorted(hand) for hand in self.hands]


@leaks_in_a_corner
class ShowsNothing(Table):
    """The view leaks nothing because it is empty."""

    def view(self, seat):
        return {}


@leaks_in_a_corner
class ShowsHandOnlyInFirstDeal(Table):
    """The view holds on to the first deal's hand, which is empty by the second."""

    def view(self, seat):
        return super().view(seat) if self.deal_number <= 1 else {}


@leaks_in_a_corner
class ShowsNoCardsAfterDrawing(Table):
    """The view is not brought up to date by an exchange."""

    def view(self, seat):
        return {"drew": True} if self.discards[seat] else super().view(seat)
