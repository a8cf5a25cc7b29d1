"""Which cards may be played to a trick.

A duty is a rule with the cards that would meet it. Duties apply in order: each narrows the cards
still allowed, and is passed over if it would leave none. A card is refused under the first duty
that removes it.
"""

from collections.abc import Iterator
from typing import TypeAlias

from hahn_ref.game.cards import Cards, Suit, suit_of
from hahn_ref.game.cardset import ALL_OF, CardSet, above, card_set, highest
from hahn_ref.game.options import Options
from hahn_ref.game.rules import Rule

Duty: TypeAlias = tuple[Rule, CardSet]


def leading(trumps: CardSet, trick_number: int, options: Options) -> Iterator[Duty]:
    if options.ace_lead == "always" or trick_number == 1:
        yield Rule.ACE_LEAD, highest(trumps)


def following_trumps(
    hand: CardSet, trick: CardSet, trumps: CardSet, options: Options
) -> Iterator[Duty]:
    yield Rule.FOLLOW_SUIT, trumps
    if options.trump_lead == "highest":
        yield Rule.HIGHEST_TRUMP, highest(hand & trumps)
    else:
        yield Rule.MUST_BEAT, above(trick, trumps)


def following_plain_suit(
    hand: CardSet, trick: CardSet, led: CardSet, trumps: CardSet, options: Options
) -> Iterator[Duty]:
    higher = above(trick, led)
    trumps_instead = options.cannot_beat == "trump" and hand & trumps and not hand & higher
    if not trumps_instead:
        yield Rule.FOLLOW_SUIT, led
        if options.beat_when_trumped == "required" or not trick & trumps:
            yield Rule.MUST_BEAT, higher
    yield Rule.MUST_TRUMP, trumps
    if options.overtrump == "required" and trick & trumps:
        yield Rule.OVERTRUMP, above(trick, trumps)


def binding_duties(
    hand: CardSet, trick: Cards, trump: Suit, trick_number: int, options: Options
) -> list[Duty]:
    """The duties that bind this hand, each with the cards that are still allowed after it."""
    trumps = ALL_OF[trump]
    if not trick:
        duties = leading(trumps, trick_number, options)
    elif (led := suit_of(trick[0])) == trump:
        duties = following_trumps(hand, card_set(trick), trumps, options)
    else:
        duties = following_plain_suit(hand, card_set(trick), ALL_OF[led], trumps, options)

    binding = []
    allowed = hand
    for rule, cards in duties:
        if allowed & cards:
            allowed &= cards
            binding.append((rule, allowed))
    return binding


def allowed_cards(
    hand: CardSet, trick: Cards, trump: Suit, trick_number: int, options: Options
) -> CardSet:
    binding = binding_duties(hand, trick, trump, trick_number, options)
    return binding[-1][1] if binding else hand
