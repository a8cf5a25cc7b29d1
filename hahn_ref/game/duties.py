"""Which cards may be played to a trick.

A duty is a rule with the cards that would meet it. Duties apply in order: each narrows the cards
still allowed, and is passed over if it would leave none. A card is refused under the first duty
that removes it.
"""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from hahn_ref.game.cardset import ACES, CardSet, above, highest
from hahn_ref.game.options import Options
from hahn_ref.game.rules import Rule

Duty: TypeAlias = tuple[Rule, CardSet]

# As with the phases, a plain name is quicker to look up than a member.
ACE_LEAD, FOLLOW_SUIT, HIGHEST_TRUMP = Rule.ACE_LEAD, Rule.FOLLOW_SUIT, Rule.HIGHEST_TRUMP
MUST_BEAT, MUST_TRUMP, OVERTRUMP = Rule.MUST_BEAT, Rule.MUST_TRUMP, Rule.OVERTRUMP


def duties(
    hand: CardSet, trick: CardSet, led: CardSet, trumps: CardSet, number: int, options: Options
) -> Iterator[Duty]:
    """Strongest first. `led` and `trumps` are whole suits, and `number` counts tricks from 1."""
    if not trick:
        if options.ace_lead == "always" or number == 1:
            yield ACE_LEAD, trumps & ACES

    elif led == trumps:
        yield FOLLOW_SUIT, trumps
        if options.trump_lead == "highest":
            yield HIGHEST_TRUMP, highest(hand & trumps)
        else:
            yield MUST_BEAT, above(trick, trumps)

    else:
        follows, trumped = hand & led, trick & trumps
        if options.cannot_beat == "trump" and hand & trumps:
            follows &= above(trick, led)  # only a higher card spares the trumps
        if follows:
            yield FOLLOW_SUIT, led
            if not trumped or options.beat_when_trumped == "required":
                yield MUST_BEAT, above(trick, led)
        else:
            yield MUST_TRUMP, trumps
            if trumped and options.overtrump == "required":
                yield OVERTRUMP, above(trick, trumps)


def narrowed(hand: CardSet, duties: Iterable[Duty]) -> CardSet:
    """The cards of the hand that are allowed."""
    for _, cards in duties:
        hand = hand & cards or hand
    return hand


def deciding(card: CardSet, hand: CardSet, duties: Iterable[Duty]) -> tuple[Rule | None, CardSet]:
    """The first duty that removes the card, or else the last that binds, and what it allows."""
    decider = None
    for rule, cards in duties:
        if hand & cards and hand & card:
            decider, hand = rule, hand & cards
    return decider, hand
