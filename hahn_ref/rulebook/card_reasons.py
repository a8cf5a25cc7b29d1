"""Which sentences tell the engine's verdict on a card of the hand.

The verdict alone says whether the card is allowed and by which rule. All that is looked up here is
what lies on the table, to choose the words that fit it.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from hahn_ref.game import Card, Cards, Rule, Situation, Suit, Verdict, height, sort_cards, suit_of
from hahn_ref.words import Phrase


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

    def held_in(self, suit: Suit) -> Cards:
        return _of_suit(self.situation.hand, suit)

    def held_above(self, card: Card) -> Cards:
        return tuple(held for held in self.held_in(suit_of(card)) if height(held) > height(card))


def sentences_for(facts: Facts) -> list[Phrase]:
    blanks: dict[str, object] = {"card": facts.card, "held": facts.situation.legal_cards()}
    blanks |= _of_the_trick(facts) if facts.situation.trick else _of_the_lead(facts)
    names = [*_BY_RULE[facts.verdict.rule](facts), *_further_duty(facts)]
    return [Phrase(f"explain.{name}", **blanks) for name in names]


def _further_duty(facts: Facts) -> list[str]:
    """Why a refusal names fewer cards than would meet the duty that was broken."""
    allowed = facts.situation.legal_cards()
    if facts.verdict.legal or allowed == facts.verdict.binding:
        return []
    return [f"also.{facts.situation.why(allowed[0]).rule}"]


def _of_the_lead(facts: Facts) -> dict[str, object]:
    first_only = facts.situation.options.ace_lead == "first_trick"
    return {"when": Phrase("explain.to-the-first-trick") if first_only else ""}


def _of_the_trick(facts: Facts) -> dict[str, object]:
    suit = "explain.trump-suit" if facts.trumps_led else "explain.plain-suit"
    blanks = {
        "lead": facts.situation.trick[0],
        "best": facts.best,
        "best_trump": facts.best_trump,
        "higher": facts.held_above(facts.best),
        "the_best": Phrase(f"{suit}.the-best", led=facts.led),
        "no_suit": Phrase(f"{suit}.no-suit", led=facts.led),
        "your_only": Phrase(f"{suit}.your-only", led=facts.led),
    }
    lack = "explain.nothing-higher" if facts.held_in(facts.led) else "explain.void"
    return blanks | {"lack": Phrase(lack, **blanks)}


def _free_lead(facts: Facts) -> list[str]:
    hand = facts.situation.hand
    if len(hand) == 1:
        return ["lead-only-card"]
    return ["lead-freely-later" if "A" + facts.situation.trump in hand else "lead-freely"]


def _ace_lead(facts: Facts) -> list[str]:
    return ["lead-ace" if facts.verdict.legal else "ace-not-led"]


def _follow_suit(facts: Facts) -> list[str]:
    low_cards_trump = facts.situation.options.cannot_beat == "trump" and not facts.trumps_led
    if not facts.verdict.legal:
        if suit_of(facts.card) != facts.situation.trump:
            return ["not-the-suit"]
        return ["trumps-though-higher" if low_cards_trump else "trumps-too-soon"]
    alone = len(facts.verdict.binding) == 1
    if facts.held_above(facts.best):
        return ["follows-alone" if alone else "follows-trumped"]
    if low_cards_trump:
        return ["follows-low", "no-trump-instead"]
    return ["follows-alone" if alone else "follows-low"]


def _must_beat(facts: Facts) -> list[str]:
    sentence = "goes-higher" if facts.verdict.legal else "too-low"
    return [sentence, "higher-though-trumped"] if facts.trumped else [sentence]


def _must_trump(facts: Facts) -> list[str]:
    if not facts.verdict.legal:
        follows = suit_of(facts.card) == facts.led
        return ["following-is-not-enough" if follows else "not-a-trump", *_in_vain(facts)]
    winners = facts.held_above(facts.best_trump) if facts.best_trump else ()
    if winners and facts.card not in winners:
        return ["trumps", "need-not-overtrump"]
    return ["trumps", *_in_vain(facts)]


def _overtrump(facts: Facts) -> list[str]:
    return ["overtrumps" if facts.verdict.legal else "undertrumps"]


def _highest_trump(facts: Facts) -> list[str]:
    if len(facts.held_in(facts.led)) == 1:
        return ["follows-alone"]
    return ["highest-trump" if facts.verdict.legal else "not-highest-trump", *_in_vain(facts)]


def _free_discard(facts: Facts) -> list[str]:
    return ["throw-on-trumps" if facts.trumps_led else "throw"]


def _in_vain(facts: Facts) -> list[str]:
    outranked = facts.best_trump and not facts.held_above(facts.best_trump)
    return ["even-in-vain"] if outranked else []


def _of_suit(cards: Iterable[Card], suit: Suit) -> Cards:
    return sort_cards(card for card in cards if suit_of(card) == suit)


_BY_RULE: dict[Rule, Callable[[Facts], list[str]]] = {
    Rule.FREE_LEAD: _free_lead,
    Rule.ACE_LEAD: _ace_lead,
    Rule.FOLLOW_SUIT: _follow_suit,
    Rule.MUST_BEAT: _must_beat,
    Rule.MUST_TRUMP: _must_trump,
    Rule.OVERTRUMP: _overtrump,
    Rule.HIGHEST_TRUMP: _highest_trump,
    Rule.FREE_DISCARD: _free_discard,
}
