"""Which cards may be played."""

from tools.faulty.sound.cards import HEIGHT, of_suit


class Duties:
    def height(self, card):
        return HEIGHT[card]

    def highest(self, cards):
        return max(cards, key=self.height, default=None)

    def above(self, best, cards):
        if best is None:
            return []
        suit, height = best[-1], self.height(best)
        return [card for card in cards if card[-1] == suit and self.height(card) > height]

    def suit_led(self):
        return self.trick[0][-1]

    def trick_number(self):
        return sum(self.tricks) + 1

    def is_trumped(self):
        return bool(of_suit(self.trump, self.trick))

    def legal(self):
        legal = self.hands[self.turn]
        for _, allowed in self.narrowings(legal):
            legal = allowed
        return legal

    def narrowings(self, hand):
        """Each duty that binds, with the cards that it leaves."""
        allowed = hand
        for rule in self.duties(hand):
            if left := getattr(self, rule.replace("-", "_"))(allowed):
                allowed = left
                yield rule, allowed

    def duties(self, hand):
        if not self.trick:
            return self.leader_duties()
        if self.suit_led() == self.trump:
            return self.trump_led_duties()
        return self.suit_duties(hand) + self.trumping_duties()

    def leader_duties(self):
        binds = self.options["ace_lead"] == "always" or self.trick_number() == 1
        return ["ace-lead"] if binds else []

    def trump_led_duties(self):
        highest = self.options["trump_lead"] == "highest"
        return ["follow-suit", "highest-trump" if highest else "must-beat"]

    def suit_duties(self, hand):
        if self.options["cannot_beat"] == "trump" and self.trumps_instead(hand):
            return []
        if self.options["beat_when_trumped"] == "free" and self.is_trumped():
            return ["follow-suit"]
        return ["follow-suit", "must-beat"]

    def trumps_instead(self, hand):
        return of_suit(self.trump, hand) and not self.above(self.card_to_beat(), hand)

    def trumping_duties(self):
        required = self.options["overtrump"] == "required"
        return ["must-trump", "overtrump"] if required else ["must-trump"]

    def card_to_beat(self):
        return self.highest(of_suit(self.suit_led(), self.trick))

    def trump_to_beat(self):
        return self.highest(of_suit(self.trump, self.trick))

    def ace_lead(self, cards):
        return [card for card in cards if card == "A" + self.trump]

    def follow_suit(self, cards):
        return of_suit(self.suit_led(), cards)

    def must_beat(self, cards):
        return self.above(self.card_to_beat(), cards)

    def must_trump(self, cards):
        return of_suit(self.trump, cards)

    def overtrump(self, cards):
        return self.above(self.trump_to_beat(), cards)

    def highest_trump(self, cards):
        return sorted(of_suit(self.trump, cards), key=self.height)[-1:]
