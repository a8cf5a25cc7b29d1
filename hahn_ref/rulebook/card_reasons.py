"""Which sentences tell the engine's verdict on a card of the hand.

The verdict alone says whether the card is allowed and by which rule. All that is looked up here is
what lies on the table, to choose the words that fit it.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from hahn_ref.game import Card, Cards, Rule, Situation, Suit, Verdict, height, sort_cards, suit_of
from hahn_ref.rulebook import sentences as say
from hahn_ref.rulebook.phrase import Phrase


@dataclass(frozen=True, slots=True)
class Facts:
    """A card of the hand, the verdict on it, and the table."""

    situation: Situation
    card: Card
    verdict: Verdict

    @property
    def led(self) -> Suit:
        return suit_of(self.situation.trick[0])

    @property
    def trumps_led(self) -> bool:
        return self.led == self.situation.trump

    @property
    def best(self) -> Card:
        """The trick's highest card of the suit led."""
        return _of_suit(self.situation.trick, self.led)[-1]

    @property
    def best_trump(self) -> Card | None:
        trumps = _of_suit(self.situation.trick, self.situation.trump)
        return trumps[-1] if trumps else None

    @property
    def trumped(self) -> bool:
        return self.best_trump is not None and not self.trumps_led

    @property
    def lack(self) -> Phrase:
        """Why a player who must trump has to."""
        return say.NOTHING_HIGHER if self.held_in(self.led) else say.VOID

    def held_in(self, suit: Suit) -> Cards:
        return _of_suit(self.situation.hand, suit)

    def held_above(self, card: Card) -> Cards:
        return tuple(held for held in self.held_in(suit_of(card)) if height(held) > height(card))


def sentences_for(facts: Facts) -> list[Phrase]:
    return _BY_RULE[facts.verdict.rule](facts)


def _free_lead(facts: Facts) -> list[Phrase]:
    hand = facts.situation.hand
    if len(hand) == 1:
        return [say.LEAD_ONLY_CARD]
    return [say.LEAD_FREELY_LATER if "A" + facts.situation.trump in hand else say.LEAD_FREELY]


def _ace_lead(facts: Facts) -> list[Phrase]:
    return [say.LEAD_ACE if facts.verdict.legal else say.ACE_NOT_LED]


def _follow_suit(facts: Facts) -> list[Phrase]:
    low_cards_trump = facts.situation.options.cannot_beat == "trump" and not facts.trumps_led
    if not facts.verdict.legal:
        if suit_of(facts.card) != facts.situation.trump:
            return [say.NOT_THE_SUIT]
        return [say.TRUMPS_THOUGH_HIGHER if low_cards_trump else say.TRUMPS_TOO_SOON]
    alone = len(facts.verdict.binding) == 1
    if facts.held_above(facts.best):
        return [say.FOLLOWS_ALONE if alone else say.FOLLOWS_TRUMPED]
    if low_cards_trump:
        return [say.FOLLOWS_LOW, say.NO_TRUMP_INSTEAD]
    return [say.FOLLOWS_ALONE if alone else say.FOLLOWS_LOW]


def _must_beat(facts: Facts) -> list[Phrase]:
    sentence = say.GOES_HIGHER if facts.verdict.legal else say.TOO_LOW
    return [sentence, say.HIGHER_THOUGH_TRUMPED] if facts.trumped else [sentence]


def _must_trump(facts: Facts) -> list[Phrase]:
    if not facts.verdict.legal:
        follows = suit_of(facts.card) == facts.led
        return [say.FOLLOWING_IS_NOT_ENOUGH if follows else say.NOT_A_TRUMP, *_in_vain(facts)]
    winners = facts.held_above(facts.best_trump) if facts.best_trump else ()
    if winners and facts.card not in winners:
        return [say.TRUMPS, say.NEED_NOT_OVERTRUMP]
    return [say.TRUMPS, *_in_vain(facts)]


def _overtrump(facts: Facts) -> list[Phrase]:
    return [say.OVERTRUMPS if facts.verdict.legal else say.UNDERTRUMPS]


def _highest_trump(facts: Facts) -> list[Phrase]:
    if len(facts.held_in(facts.led)) == 1:
        return [say.FOLLOWS_ALONE]
    return [say.HIGHEST_TRUMP if facts.verdict.legal else say.NOT_HIGHEST_TRUMP, *_in_vain(facts)]


def _free_discard(facts: Facts) -> list[Phrase]:
    return [say.THROW_ON_TRUMPS if facts.trumps_led else say.THROW]


def _in_vain(facts: Facts) -> list[Phrase]:
    outranked = facts.best_trump and not facts.held_above(facts.best_trump)
    return [say.EVEN_IN_VAIN] if outranked else []


def _of_suit(cards: Iterable[Card], suit: Suit) -> Cards:
    return sort_cards(card for card in cards if suit_of(card) == suit)


_BY_RULE: dict[Rule, Callable[[Facts], list[Phrase]]] = {
    Rule.FREE_LEAD: _free_lead,
    Rule.ACE_LEAD: _ace_lead,
    Rule.FOLLOW_SUIT: _follow_suit,
    Rule.MUST_BEAT: _must_beat,
    Rule.MUST_TRUMP: _must_trump,
    Rule.OVERTRUMP: _overtrump,
    Rule.HIGHEST_TRUMP: _highest_trump,
    Rule.FREE_DISCARD: _free_discard,
}
