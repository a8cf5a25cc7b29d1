"""One player's turn in a trick, apart from any match: enough to settle what they may do."""

from dataclasses import dataclass

from hahn_ref.game.cards import SUITS, Card, Cards, Suit, height, suit_of
from hahn_ref.game.cardset import JUST, card_set, cards_in
from hahn_ref.game.duties import allowed_cards, binding_duties
from hahn_ref.game.options import STANDARD, Options
from hahn_ref.game.passing import rule_against_pass
from hahn_ref.game.rules import Rule, Verdict


@dataclass(frozen=True, slots=True)
class Situation:
    trump: Suit
    hand: Cards
    trick: Cards = ()  # in the order played; empty for the leader
    trick_number: int = 1
    passes: int = 0  # this player's count under pass-limit
    options: Options = STANDARD

    def __post_init__(self) -> None:
        cards = (*self.hand, *self.trick)
        if self.trump not in SUITS:
            raise ValueError(f"there is no suit {self.trump!r}")
        if len(JUST.keys() & cards) < len(cards):
            strangers = [card for card in cards if card not in JUST]
            raise ValueError(
                f"there is no card {strangers[0]!r}" if strangers else "a card is there twice"
            )

    def legal_cards(self) -> Cards:
        hand = card_set(self.hand)
        return cards_in(
            allowed_cards(hand, self.trick, self.trump, self.trick_number, self.options)
        )

    def why(self, card: Card) -> Verdict:
        """A card is refused under the first duty that removes it, or allowed under the last."""
        if card not in self.hand:
            return Verdict(False, Rule.OWN_CARD, (card,))
        hand = card_set(self.hand)
        binding = binding_duties(hand, self.trick, self.trump, self.trick_number, self.options)
        if not binding:
            if self.trick:
                return Verdict(True, Rule.FREE_DISCARD, against=self.trick[0])
            return Verdict(True, Rule.FREE_LEAD)
        broken = [(rule, allowed) for rule, allowed in binding if not JUST[card] & allowed]
        rule, allowed = broken[0] if broken else binding[-1]
        return Verdict(not broken, rule, cards_in(allowed), self._card_that_sets(rule))

    def why_pass(self) -> Verdict:
        following = bool(self.trick)
        broken = rule_against_pass(self.options, self.passes, exchanging=False, following=following)
        return Verdict(broken is None, broken or Rule.PASS)

    def _card_that_sets(self, duty: Rule) -> Card | None:
        if not self.trick:
            return None
        if duty is Rule.MUST_BEAT:
            return self._best_of(suit_of(self.trick[0]))
        if duty is Rule.OVERTRUMP:
            return self._best_of(self.trump)
        return self.trick[0]

    def _best_of(self, suit: Suit) -> Card:
        return max((card for card in self.trick if suit_of(card) == suit), key=height)
