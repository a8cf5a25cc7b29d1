"""A verdict gives the reason for allowing or refusing a step, with the cards that it turns on."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from hahn_ref.game.cards import DECK, SUITS, Card, Cards, Suit, height, suit_of
from hahn_ref.game.cardset import ALL_OF, NO_CARDS, SET_OF, card_set, cards_in
from hahn_ref.game.duties import Duty, deciding, duties, narrowed
from hahn_ref.game.legality import rule_against_pass
from hahn_ref.game.options import STANDARD, Options
from hahn_ref.game.rules import Phase, Rule, Verdict
from hahn_ref.game.state import State
from hahn_ref.game.steps import Deal, Exchange, Pass, Play, Seat, Step


@dataclass(frozen=True, slots=True)
class Situation:
    """A situation is one turn in a trick, apart from any match. It settles what may be done."""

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
        if len(SET_OF.keys() & cards) < len(cards):
            strangers = [card for card in cards if card not in SET_OF]
            raise ValueError(
                f"there is no card {strangers[0]!r}" if strangers else "a card is there twice"
            )

    def legal_cards(self) -> Cards:
        return cards_in(narrowed(card_set(self.hand), self._duties()))

    def why(self, card: Card) -> Verdict:
        if card not in self.hand:
            return Verdict(False, Rule.OWN_CARD, (card,))
        duty, allowed = deciding(SET_OF[card], card_set(self.hand), self._duties())
        if duty:
            legal = bool(allowed & SET_OF[card])
            return Verdict(legal, duty, cards_in(allowed), self._card_that_sets(duty))
        if self.trick:
            return Verdict(True, Rule.FREE_DISCARD, against=self.trick[0])
        return Verdict(True, Rule.FREE_LEAD)

    def why_pass(self) -> Verdict:
        broken = rule_against_pass(
            self.options, self.passes, Phase.PLAY, is_follower=bool(self.trick)
        )
        return Verdict(broken is None, broken or Rule.PASS)

    def _duties(self) -> Iterator[Duty]:
        hand, trick, trumps = card_set(self.hand), card_set(self.trick), ALL_OF[self.trump]
        led = ALL_OF[suit_of(self.trick[0])] if self.trick else NO_CARDS
        return duties(hand, trick, led, trumps, self.trick_number, self.options)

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


def verdict(state: State, step: Step, broken: Rule | None) -> Verdict:
    match step, broken:
        case _, Rule.PHASE | Rule.TURN:
            return Verdict(False, broken)
        case Play(seat, card), _:
            return _situation(state, seat).why(card)
        case Deal(deck), Rule.DECK:
            return Verdict(False, broken, _not_among(deck, DECK) or _not_among(DECK, deck))
        case Exchange(seat, cards), Rule.OWN_CARD:
            return Verdict(False, broken, _not_among(cards, cards_in(state.hands[seat])))
    allowed_by = {Deal: Rule.DEAL, Exchange: Rule.EXCHANGE, Pass: Rule.PASS}[type(step)]
    return Verdict(broken is None, broken or allowed_by)


def _situation(state: State, seat: Seat) -> Situation:
    trump, hand = suit_of(state.turned), cards_in(state.hands[seat])
    number = len(state.finished) + 1
    return Situation(trump, hand, state.cards_played, number, state.passes[seat], state.options)


def _not_among(cards: Cards, others: Collection[str]) -> Cards:
    return tuple(Counter(cards) - Counter(others))
