"""The verdict on a card is put into words.

Only the verdict says whether the card is allowed, and under which rule. The tables here make the
words more exact: a sentence is said only if all that it states about the table is so. Where none
fits, as under a new duty, the verdict is said plainly, with the title of its rule.
"""

from collections.abc import Iterable, Mapping

from hahn_ref.game import Card, Cards, Rule, Situation, Suit, Verdict, height, sort_cards, suit_of
from hahn_ref.words import Phrase, catalogue

# Each line has the facts that a sentence needs, and its name in explain.yaml. The first that fits
# is said.
_SENTENCES = {
    Rule.FREE_LEAD: {
        "only-card": "lead-only-card",
        "holds-ace later-trick": "lead-freely-later",
        "lacks-ace": "lead-freely",
    },
    Rule.ACE_LEAD: {"allowed": "lead-ace", "refused": "ace-not-led"},
    Rule.FOLLOW_SUIT: {
        "refused is-trump can-beat low-cards-trump": "trumps-though-higher",
        "refused is-trump": "trumps-too-soon",
        "refused": "not-the-suit",
        "cannot-beat low-cards-trump": "follows-low",
        "one-of-suit": "follows-alone",
        "can-beat trumped": "follows-trumped",
        "cannot-beat": "follows-low",
    },
    Rule.MUST_BEAT: {"allowed": "goes-higher", "refused": "too-low"},
    Rule.MUST_TRUMP: {
        "allowed cannot-beat": "trumps",
        "refused cannot-beat follows": "following-is-not-enough",
        "refused cannot-beat": "not-a-trump",
    },
    Rule.OVERTRUMP: {"allowed cannot-beat": "overtrumps", "refused": "undertrumps"},
    Rule.HIGHEST_TRUMP: {
        "one-of-suit": "follows-alone",
        "allowed": "highest-trump",
        "refused": "not-highest-trump",
    },
    Rule.FREE_DISCARD: {"void trump-lead": "throw-on-trumps", "void no-trump": "throw"},
}
# The first of these that fits is said after it.
_REMARKS = {
    Rule.FOLLOW_SUIT: {"allowed cannot-beat low-cards-trump no-trump": "no-trump-instead"},
    Rule.MUST_BEAT: {"trumped": "higher-though-trumped"},
    Rule.MUST_TRUMP: {"allowed stays-under": "need-not-overtrump", "outranked": "even-in-vain"},
    Rule.HIGHEST_TRUMP: {"outranked several-of-suit": "even-in-vain"},
}


def sentences_for(situation: Situation, card: Card, verdict: Verdict) -> list[Phrase]:
    facts = {"allowed": verdict.legal, "refused": not verdict.legal}
    allowed = situation.legal_cards()
    title = Phrase(f"rules.{verdict.rule}.title")
    blanks: dict[str, object] = {"card": card, "held": allowed, "rule": title}
    more_facts, more_blanks = _in_a_trick(situation, card) if situation.trick else _lead(situation)
    facts |= more_facts
    blanks |= more_blanks

    plainly = "plainly-allowed" if verdict.legal else "plainly-refused"
    names = [_first_that_fits(_SENTENCES.get(verdict.rule, {}), facts) or plainly]
    if remark := _first_that_fits(_REMARKS.get(verdict.rule, {}), facts):
        names.append(remark)
    sentences = [Phrase(f"explain.{name}", **blanks) for name in names]
    if not verdict.legal and allowed != verdict.binding:
        sentences.append(_later_duty(situation.why(allowed[0]).rule, blanks))
    return sentences


def _first_that_fits(choices: Mapping[str, str], facts: Mapping[str, bool]) -> str | None:
    for needs, name in choices.items():
        if all(facts[fact] for fact in needs.split()):
            return name
    return None


def _later_duty(rule: Rule, blanks: Mapping[str, object]) -> Phrase:
    """This says why a refusal names fewer cards than would meet the duty that was broken."""
    if catalogue.has(key := f"explain.also.{rule}"):
        return Phrase(key, **blanks)
    return Phrase("explain.plainly-also", rule=Phrase(f"rules.{rule}.title"))


def _lead(situation: Situation) -> tuple[dict[str, bool], dict[str, object]]:
    """These are the facts of a lead, and the values for the blanks of its sentences."""
    holds_ace = "A" + situation.trump in situation.hand
    facts = {
        "only-card": len(situation.hand) == 1,
        "holds-ace": holds_ace,
        "lacks-ace": not holds_ace,
        "later-trick": situation.trick_number > 1,
    }
    first_only = situation.options.ace_lead == "first_trick"
    return facts, {"when": Phrase("explain.to-the-first-trick") if first_only else ""}


def _in_a_trick(situation: Situation, card: Card) -> tuple[dict[str, bool], dict[str, object]]:
    """These are the facts of a trick that has been led, and the values for the blanks."""
    hand, trick, trump = situation.hand, situation.trick, situation.trump
    led = suit_of(trick[0])
    of_suit, best = _of_suit(hand, led), _of_suit(trick, led)[-1]
    best_trump = max(_of_suit(trick, trump), key=height, default=None)
    higher, higher_trumps = _above(best, hand), _above(best_trump, hand) if best_trump else ()
    facts = {
        "follows": suit_of(card) == led,
        "is-trump": suit_of(card) == trump,
        "trump-lead": led == trump,
        "trumped": led != trump and best_trump is not None,
        "low-cards-trump": led != trump and situation.options.cannot_beat == "trump",
        "void": not of_suit,
        "one-of-suit": len(of_suit) == 1,
        "several-of-suit": len(of_suit) > 1,
        "can-beat": bool(higher),
        "cannot-beat": not higher,
        "no-trump": not _of_suit(hand, trump),
        "outranked": best_trump is not None and not higher_trumps,
        "stays-under": bool(higher_trumps) and card not in higher_trumps,
    }
    suit = "explain.trump-suit" if led == trump else "explain.plain-suit"
    blanks: dict[str, object] = {
        "lead": trick[0],
        "best": best,
        "best_trump": best_trump,
        "higher": higher,
        "the_best": Phrase(f"{suit}.the-best", led=led),
        "no_suit": Phrase(f"{suit}.no-suit", led=led),
        "your_only": Phrase(f"{suit}.your-only", led=led),
    }
    blanks["lack"] = Phrase("explain.nothing-higher" if of_suit else "explain.void", **blanks)
    return facts, blanks


def _of_suit(cards: Iterable[Card], suit: Suit) -> Cards:
    return sort_cards(card for card in cards if suit_of(card) == suit)


def _above(card: Card, hand: Cards) -> Cards:
    return tuple(held for held in _of_suit(hand, suit_of(card)) if height(held) > height(card))
