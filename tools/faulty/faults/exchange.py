"""Faults in the exchange."""

from tools.faulty.fault import Kind, fault
from tools.faulty.table import Table


@fault("exchange-order", Kind.SEAT)
class DealerDoesNotExchange(Table):
    """The exchange ends as the turn reaches the dealer."""

    def is_exchange_over(self):
        return self.dealer in (self.turn, self.left_of(self.turn))


@fault("exchange-order", Kind.STOCK, also=("stock-limit",))
class EmptyStockEndsExchange(Table):
    """Once the stock is empty, the remaining turns are skipped."""

    def is_exchange_over(self):
        return super().is_exchange_over() or not self.stock


@fault("exchange-order", Kind.LINGERING, narrow=True)
class ThirdDealOpenedByDealer(Table):
    """From the third deal on, the exchange begins with the dealer."""

    def first_to_exchange(self):
        return self.dealer if self.deal_number >= 3 else super().first_to_exchange()


@fault("exchange", Kind.STOCK)
class DrawsFromTheBottom(Table):
    """Cards are popped off the end of the stock."""

    def draw(self, count):
        return [self.stock.pop() for _ in range(count)]


@fault("exchange", Kind.STOCK, also=("stock-limit",))
class DiscardsRefillStock(Table):
    """Discards go under the stock, so it never runs out."""

    def discard(self, seat, cards):
        super().discard(seat, cards)
        self.stock += cards


@fault("exchange", Kind.DUTY, also=("stock-limit",))
class MustKeepOneCard(Table):
    """Four cards at most may be exchanged."""

    def max_exchange(self):
        return min(4, len(self.stock))


@fault("exchange", Kind.DUTY)
class TrumpAceCannotBeDiscarded(Table):
    """The duty to lead the trump ace may not be dodged by discarding it."""

    def check_own_card(self, step):
        dodges = step.do == "exchange" and self.ace_lead(step.cards)
        return super().check_own_card(step) or (dodges and "exchange")


@fault("exchange", Kind.STOCK, narrow=True)
class StandingPatBurnsCard(Table):
    """At a table of three, standing pat moves the top of the stock to its bottom."""

    def draw(self, count):
        if count == 0 and self.players == 3:
            self.stock = self.stock[1:] + self.stock[:1]
        return super().draw(count)


@fault("stock-limit", Kind.STOCK)
class LastCardOfStockWithheld(Table):
    """The stock must hold more cards than are asked for."""

    def max_exchange(self):
        return min(5, max(0, len(self.stock) - 1))


@fault("stock-limit", Kind.UNCHECKED)
class OverdrawsByOne(Table):
    """`max_exchange` is right, but one card more is accepted, and the hand ends up short."""

    def check_stock_limit(self, step):
        return len(step.cards) > len(self.stock) + 1 and super().check_stock_limit(step)


@fault("stock-limit", Kind.STOCK, narrow=True)
class EmptyStockIsNoLimit(Table):
    """A limit of 0 is taken for no limit when a step is judged."""

    def check_stock_limit(self, step):
        return bool(self.stock) and super().check_stock_limit(step)


@fault("stock-limit", Kind.STOCK, narrow=True)
class LastThreeCannotBeDrawn(Table):
    """`max_exchange` is right, but a stock of exactly three cannot be drawn whole."""

    def check_stock_limit(self, step):
        if step.do == "exchange" and len(step.cards) == len(self.stock) == 3:
            return "stock-limit"
        return super().check_stock_limit(step)
