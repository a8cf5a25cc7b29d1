"""Faults in refusing: steps let through, wrong reasons, and traces left behind."""

from tools.faulty.fault import Kind, fault
from tools.faulty.sound.cards import DECK
from tools.faulty.table import Table


@fault("phase", Kind.AFTER_THE_END, also=("win",))
class DealsAfterTheEnd(Table):
    """A finished match takes another deck."""

    def check_phase(self, step):
        return (step.do, self.phase) != ("deal", "over") and super().check_phase(step)


@fault("phase", Kind.AFTER_THE_END, also=("win",), requires={"finish": "trick"})
class PlaysAfterTheEnd(Table):
    """A match won in mid-deal still takes the winner's next lead."""

    def check_phase(self, step):
        goes_on = (step.do, self.phase) == ("play", "over") and not self.is_deal_over()
        return not goes_on and super().check_phase(step)


@fault("phase", Kind.UNCHECKED)
class RedealsInExchange(Table):
    """A new deck is taken until the tricks begin."""

    def check_phase(self, step):
        return (step.do, self.phase) != ("deal", "exchange") and super().check_phase(step)


@fault("phase", Kind.UNCHECKED, also=("exchange-order",), narrow=True)
class ExchangesUntilFirstLead(Table):
    """The first leader may exchange once more before leading."""

    def check_phase(self, step):
        late = (step.do, self.phase) == ("exchange", "play") and not self.played
        return not late and super().check_phase(step)


@fault("phase", Kind.UNCHECKED, also=("deck",), capability="reasons")
class DeckNamedBeforePhase(Table):
    """A bad deck at a bad time is refused for the deck."""

    def check_phase(self, step):
        return self.check_deck(step) or super().check_phase(step)


@fault("phase", Kind.UNCHECKED, also=("pass",), capability="reasons")
class PassBetweenDealsNamedPass(Table):
    """A pass outside a deal is refused under the wrong rule."""

    def check_phase(self, step):
        rule = super().check_phase(step)
        return "pass" if rule and step.do == "pass" else rule


@fault("turn", Kind.UNCHECKED, also=("exchange-order",))
class ExchangesOutOfTurn(Table):
    """The seat of an exchange is not looked at."""

    def check_turn(self, step):
        return step.do != "exchange" and super().check_turn(step)


@fault("turn", Kind.UNCHECKED, requires={"pass": "card"})
class PassesOutOfTurn(Table):
    """The seat of a follower's pass is not looked at."""

    def check_turn(self, step):
        timely = (step.do, self.phase) == ("pass", "play") and self.is_time_to_pass()
        return not timely and super().check_turn(step)


@fault("turn", Kind.UNCHECKED, narrow=True)
class SeatZeroPlaysOutOfTurn(Table):
    """Seat 0 is taken for no seat given, and its card is not questioned."""

    def check_turn(self, step):
        return (step.do, step.seat) != ("play", 0) and super().check_turn(step)


@fault("turn", Kind.UNCHECKED, also=("own-card",), capability="reasons")
class OwnCardNamedBeforeTurn(Table):
    """Another's card out of turn is refused for the card."""

    def check_turn(self, step):
        return self.check_own_card(step) or super().check_turn(step)


@fault("own-card", Kind.UNCHECKED)
class DiscardsCardTwice(Table):
    """A card named twice draws two."""

    def holds(self, seat, cards):
        return set(cards) <= set(self.hands[seat])


@fault("own-card", Kind.UNCHECKED)
class ChecksFirstDiscardOnly(Table):
    """If the first discard is in the hand, any cards of the deck may follow."""

    def holds(self, seat, cards):
        return super().holds(seat, cards[:1]) and len(set(cards) & set(DECK)) == len(cards)


@fault("own-card", Kind.LINGERING)
class PlaysOwnDiscard(Table):
    """A discarded card still counts as the player's own."""

    def check_own_card(self, step):
        once_held = step.do == "play" and step.cards[0] in self.discards[step.seat]
        return not once_held and super().check_own_card(step)


@fault("own-card", Kind.UNCHECKED, also=("stock-limit",), capability="reasons", narrow=True)
class StockNamedBeforeOwnCard(Table):
    """Too many cards, one of them another's, are refused for the stock."""

    def check_own_card(self, step):
        short = len(step.cards) <= 5 and self.check_stock_limit(step)
        return short or super().check_own_card(step)


@fault("pass", Kind.UNCHECKED, also=("pass-limit",), capability="reasons")
class LimitNamedBeforePass(Table):
    """A third pass at a bad moment is refused for the limit."""

    def check_pass(self, step):
        return self.check_pass_limit(step) or super().check_pass(step)


@fault("follow-suit", Kind.UNCHECKED, capability="reasons")
class LastDutyNamed(Table):
    """A card of the wrong suit is refused under the last duty that binds, not the first."""

    def check_duties(self, step):
        rule = super().check_duties(step)
        if rule == "follow-suit":
            rule, _ = list(self.narrowings(self.hands[step.seat]))[-1]
        return rule


@fault("overtrump", Kind.UNCHECKED, requires={"overtrump": "required"}, capability="reasons")
class UndertrumpNamedMustBeat(Table):
    """Too low a trump is refused as any card that is too low."""

    def check_duties(self, step):
        rule = super().check_duties(step)
        return "must-beat" if rule == "overtrump" else rule


@fault("must-beat", Kind.REFUSAL_LEAVES_TRACE)
class RefusedCardIsLost(Table):
    """A card that is too low has left the hand by the time it is refused."""

    def on_refusal(self, step, rule):
        if rule == "must-beat":
            self.remove(step.seat, step.cards)


@fault("own-card", Kind.REFUSAL_LEAVES_TRACE)
class RefusedExchangeHalfDone(Table):
    """Discards are taken one by one, until one turns out to be another's."""

    def on_refusal(self, step, rule):
        if (step.do, rule) == ("exchange", "own-card"):
            self.remove(step.seat, step.cards[:-1])


@fault("pass", Kind.REFUSAL_LEAVES_TRACE, also=("pass-limit",))
class RefusedPassCounts(Table):
    """A pass is counted before its moment is checked."""

    def on_refusal(self, step, rule):
        if rule == "pass":
            self.count_pass(step.seat)


@fault("stock-limit", Kind.REFUSAL_LEAVES_TRACE, also=("exchange",))
class RefusedDrawReversesStock(Table):
    """Cards drawn in vain go back in the reverse order, which only a later draw shows."""

    def on_refusal(self, step, rule):
        if rule == "stock-limit":
            self.stock.reverse()


@fault("turn", Kind.REFUSAL_LEAVES_TRACE)
class RefusedCardCountsAsActing(Table):
    """A card out of turn is counted towards the trick, which later ends a card early."""

    def on_refusal(self, step, rule):
        if (step.do, rule) == ("play", "turn"):
            self.acted += 1


@fault("phase", Kind.REFUSAL_LEAVES_TRACE, also=("exchange",))
class RefusedDeckReplacesStock(Table):
    """A deck refused in the exchange supplies the cards that are drawn afterwards."""

    def on_refusal(self, step, rule):
        if (step.do, self.phase) == ("deal", "exchange") and self.is_deck(step.cards):
            self.stock = step.cards[len(DECK) - len(self.stock) :]


@fault("ace-lead", Kind.REFUSAL_LEAVES_TRACE)
class AceLeadEnforcedOnce(Table):
    """The duty is ticked off when it is first enforced, so a second try gets through."""

    warned = False

    def on_refusal(self, step, rule):
        if rule == "ace-lead":
            self.warned = True

    def check_duties(self, step):
        return (bool(self.trick) or not self.warned) and super().check_duties(step)


@fault("deck", Kind.REFUSAL_LEAVES_TRACE, also=("next-dealer",))
class MisdealMovesTheDeal(Table):
    """A bad deck costs the dealer their deal."""

    def on_refusal(self, step, rule):
        if rule == "deck":
            self.dealer = self.left_of(self.dealer)
