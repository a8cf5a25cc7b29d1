"""Whether a step is taken, and under which rule it is refused."""

from typing import NamedTuple

from tools.faulty.sound.cards import DECK

PHASES_OF = {
    "deal": ("deal",),
    "exchange": ("exchange",),
    "play": ("play",),
    "pass": ("exchange", "play"),
}


class Step(NamedTuple):
    do: str
    seat: int | None
    cards: list[str]  # the deck, the discards or the one card played
    restock: list[str] | None = None


class Judging:
    def attempt(self, step):
        """Takes the step, or names the rule that refuses it."""
        if rule := self.objection(step):
            self.on_refusal(step, rule)
            return rule
        getattr(self, "do_" + step.do)(step)
        return None

    def objection(self, step):
        return (
            self.check_phase(step)
            or self.check_deck(step)
            or self.check_turn(step)
            or self.check_own_card(step)
            or self.check_stock_limit(step)
            or self.check_pass(step)
            or self.check_pass_limit(step)
            or self.check_duties(step)
        )

    def on_refusal(self, step, rule):
        """A refused step changes nothing."""

    def check_phase(self, step):
        return self.phase not in PHASES_OF[step.do] and "phase"

    def check_deck(self, step):
        return step.do == "deal" and not self.is_deck(step.cards) and "deck"

    def check_turn(self, step):
        return step.do != "deal" and step.seat != self.turn and "turn"

    def check_own_card(self, step):
        return step.do != "deal" and not self.holds(step.seat, step.cards) and "own-card"

    def check_stock_limit(self, step):
        return step.do == "exchange" and len(step.cards) > self.max_exchange() and "stock-limit"

    def check_pass(self, step):
        return step.do == "pass" and not self.is_time_to_pass() and "pass"

    def check_pass_limit(self, step):
        return step.do == "pass" and not self.has_pass_left(step.seat) and "pass-limit"

    def check_duties(self, step):
        if step.do != "play":
            return None
        for rule, allowed in self.narrowings(self.hands[step.seat]):
            if step.cards[0] not in allowed:
                return rule
        return None

    def is_deck(self, cards):
        return len(cards) == len(DECK) and set(cards) == set(DECK)

    def holds(self, seat, cards):
        return len(set(cards)) == len(cards) and set(cards) <= set(self.hands[seat])
