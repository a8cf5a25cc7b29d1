"""Faults in putting the discards under a stock that is too short."""

from tools.faulty.fault import Kind, fault
from tools.faulty.table import Table

RESHUFFLE = {"short_stock": "reshuffle"}
stock_fault = fault("stock-limit", Kind.STOCK, requires=RESHUFFLE)


@stock_fault
class NeverReshuffles(Table):
    """It declares the value, and plays the other."""

    def max_exchange(self):
        return min(5, len(self.stock))


@stock_fault
class DiscardsGoOnTop(Table):
    """The reshuffled discards are drawn before the rest of the stock."""

    def restock(self, step):
        self.stock = step.restock + self.stock


@stock_fault
class RestOfStockLost(Table):
    """The reshuffled discards replace the stock."""

    def restock(self, step):
        self.stock = step.restock[:]


@stock_fault
class RestockUpsideDown(Table):
    """The discards go under the stock bottom first."""

    def restock(self, step):
        self.stock += step.restock[::-1]


@stock_fault
class RestockOrderIgnored(Table):
    """The discards go under the stock in an order of the engine's own."""

    def restock(self, step):
        self.stock += sorted(step.restock)


@stock_fault
class OwnDiscardsReshuffled(Table):
    """The player's own discards go under the stock too."""

    def restock(self, step):
        self.stock += step.restock + step.cards


@stock_fault
class ReshufflesOnTheLastCard(Table):
    """The discards come back as soon as the stock would be used up."""

    def is_stock_short(self, step):
        return len(step.cards) >= len(self.stock) and bool(step.cards)


@fault("stock-limit", Kind.LINGERING, requires=RESHUFFLE, narrow=True)
class ReshufflesOnceADeal(Table):
    """A second shortage in one deal is not made up."""

    def clear_table(self):
        super().clear_table()
        self.has_reshuffled = False

    def restock(self, step):
        if not self.has_reshuffled:
            super().restock(step)
        self.has_reshuffled = True


@fault("stock-limit", Kind.STOCK, requires=RESHUFFLE | {"pass": "deal"}, narrow=True)
class SittingOutHandReshuffled(Table):
    """The hand of a player who sits out goes under the stock with the discards."""

    def clear_table(self):
        super().clear_table()
        self.given_up = []

    def give_up_hand(self, seat):
        self.given_up += self.hands[seat]
        super().give_up_hand(seat)

    def restock(self, step):
        self.stock += step.restock + self.given_up
