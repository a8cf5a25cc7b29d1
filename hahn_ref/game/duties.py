"""The duties say which cards may be played to a trick: see "The order of duties" in the rules.

A duty is a rule with the cards that would meet it. Duties apply in order: each narrows the cards
still allowed, and is passed over if it would leave none. A card is refused under the first duty
that removes it.

Cards come in sets, and `hand & trumps` reads "the trumps in the hand".
"""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from hahn_ref.game.cardset import ALL_OF, CardSet, above, highest
from hahn_ref.game.options import Options
from hahn_ref.game.rules import Rule

Duty: TypeAlias = tuple[Rule, CardSet]

# Every rule that `duties` can give. The judge and the rule pages know a duty by this list.
DUTIES = (
    Rule.ACE_LEAD,
    Rule.FOLLOW_SUIT,
    Rule.MUST_BEAT,
    Rule.MUST_TRUMP,
    Rule.OVERTRUMP,
    Rule.HIGHEST_TRUMP,
)


def duties(
    hand: CardSet, trick: CardSet, led: CardSet, trumps: CardSet, number: int, options: Options
) -> Iterator[Duty]:
    """The strongest comes first. `led` and `trumps` are whole suits; `number` counts from 1."""
    if not trick:  # `free-lead`, with one exception
        if options.ace_lead == "always" or number == 1:
            yield Rule.ACE_LEAD, trumps & ALL_OF["A"]  # passed over by a hand without it

    elif led == trumps:
        yield Rule.FOLLOW_SUIT, trumps
        if options.trump_lead == "highest":
            yield Rule.HIGHEST_TRUMP, highest(hand & trumps)
        else:
            yield Rule.MUST_BEAT, above(trick, trumps)

    else:  # a plain suit is led
        higher_cards, is_trumped = above(trick, led), trick & trumps
        can_follow, can_beat, has_trump = hand & led, hand & higher_cards, hand & trumps
        must_trump_instead = options.cannot_beat == "trump" and has_trump and not can_beat

        if can_follow and not must_trump_instead:
            yield Rule.FOLLOW_SUIT, led  # step 1
            if can_beat and (not is_trumped or options.beat_when_trumped == "required"):
                yield Rule.MUST_BEAT, higher_cards  # step 2
        elif has_trump:  # without one, `free-discard`
            yield Rule.MUST_TRUMP, trumps  # step 3
            if is_trumped and options.overtrump == "required":
                yield Rule.OVERTRUMP, above(trick, trumps)  # step 4


def narrowed(hand: CardSet, duties: Iterable[Duty]) -> CardSet:
    """The duties leave these cards of the hand allowed."""
    allowed = hand
    for _, meeting_it in duties:
        if allowed & meeting_it:
            allowed &= meeting_it
    return allowed


def deciding(card: CardSet, hand: CardSet, duties: Iterable[Duty]) -> tuple[Rule | None, CardSet]:
    """The first duty that removes the card decides, or else the last that binds."""
    decider, allowed = None, hand
    for rule, meeting_it in duties:
        can_be_met, is_still_allowed = allowed & meeting_it, allowed & card
        if can_be_met and is_still_allowed:
            decider, allowed = rule, allowed & meeting_it
    return decider, allowed
