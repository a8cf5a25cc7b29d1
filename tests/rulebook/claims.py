"""Everything that an English explanation of a card may claim, and when each claim is true.

A claim about what must or may be played is held against the legal cards, so this is no second
copy of the duties. Explanations are read in their ASCII form.
"""

import re

from hahn_ref.game import height, suit_of

CARD = r"(?:10|[6-9JQKA])[CDHS]\b"
BLANKS = {
    "<card>": f"({CARD})",
    "<cards>": f"({CARD}(?:(?:, | and | or ){CARD})*)",
    "<suit>": "(club|diamond|heart|spade|trump)",
}


class Table:
    def __init__(self, situation, card):
        self.situation, self.card = situation, card
        self.hand, self.trick, self.trump = situation.hand, situation.trick, situation.trump
        self.legal = set(situation.legal_cards())
        self.lead = self.trick[0] if self.trick else None
        self.led = self.lead and suit_of(self.lead)
        self.ace = "A" + self.trump

    def suit(self, word):
        return self.trump if word == "trump" else word[0].upper()

    def held(self, suit, above=None):
        cards = {card for card in self.hand if suit_of(card) == suit}
        return {card for card in cards if not above or height(card) > height(above)}

    def higher(self, card):
        return self.held(suit_of(card), above=card)

    def best(self, suit):
        return max((c for c in self.trick if suit_of(c) == suit), key=height, default=None)

    def is_best_of_led(self, card, word):
        return self.suit(word) == self.led and card == self.best(self.led)

    def is_trumped_with(self, card):
        return self.led != self.trump and card == self.best(self.trump)

    def allows(self, card):
        return card == self.card and card in self.legal

    def refuses(self, card):
        return card == self.card and card not in self.legal

    def calls_for(self, lead, card):
        highest = max(self.held(self.trump), key=height)
        return lead == self.lead and self.led == self.trump and self.legal == {card} == {highest}


def cards(text):
    return set(re.findall(CARD, text))


CLAIMS = {
    "<card> is your only card, so you lead it": lambda t, c: t.hand == (c,) and not t.trick,
    "You may lead <card>": lambda t, c: t.allows(c) and not t.trick,
    "You may not lead <card>": lambda t, c: t.refuses(c) and not t.trick,
    "without the trump ace, the choice is yours": lambda t: (
        t.ace not in t.hand and t.legal == set(t.hand) and len(t.hand) > 1
    ),
    "after the first trick, not even the trump ace has to be led": lambda t: (
        t.situation.trick_number > 1 and t.ace in t.hand and t.legal == set(t.hand)
    ),
    "<card> is the trump ace, so you must lead it": lambda t, c: t.legal == {c} == {t.ace},
    "you hold the trump ace, <card>, and must lead it": lambda t, c: t.legal == {c} == {t.ace},
    "to the first trick": lambda t: t.situation.trick_number == 1,
    "<card> does not follow suit: <card> was led, so play <cards>": lambda t, c, lead, held: (
        t.refuses(c) and suit_of(c) != t.led and lead == t.lead and cards(held) == t.legal
    ),
    "You may not trump with <card>": lambda t, c: t.refuses(c) and suit_of(c) == t.trump != t.led,
    "you can follow suit with <cards>": lambda t, held: cards(held) == t.legal <= t.held(t.led),
    "you can go higher with <cards>": lambda t, held: (
        cards(held) == t.higher(t.best(t.led)) <= t.legal
    ),
    "<card> was led": lambda t, c: c == t.lead,
    "this is your only <suit>": lambda t, suit: t.held(t.suit(suit)) == {t.card},
    "<card> follows suit, but that is not enough": lambda t, c: (
        t.refuses(c) and suit_of(c) == t.led
    ),
    "<card> follows suit and goes above <card>, the best <suit> so far": lambda t, c, best, suit: (
        t.allows(c) and t.is_best_of_led(best, suit) and c in t.higher(best)
    ),
    "<card> follows suit": lambda t, c: t.allows(c) and suit_of(c) == t.led,
    "that is enough": lambda t: t.legal == t.held(t.led),
    "you have no <suit> above <card>": lambda t, suit, c: (
        t.is_best_of_led(c, suit) and not t.higher(c)
    ),
    "you have no <suit> to follow <card>": lambda t, suit, c: (
        c == t.lead and t.suit(suit) == t.led and not t.held(t.led)
    ),
    "You have no trump to play instead": lambda t: not t.held(t.trump),
    "and no trump": lambda t: not t.held(t.trump),
    "the trick is trumped with <card>": lambda t, c: t.is_trumped_with(c),
    "You must go higher even though": lambda t: t.legal == t.higher(t.best(t.led)),
    "(?:so you|You) need not go above <card>": lambda t, c: (
        c == t.best(suit_of(c)) and set() < t.higher(c) <= t.legal == t.held(suit_of(c))
    ),
    "<card> is too low: <card> is the best <suit> so far, and you hold <cards>": (
        lambda t, c, best, suit, held: (
            t.refuses(c)
            and t.is_best_of_led(best, suit)
            and c in t.held(t.led)
            and cards(held) == t.higher(best) == t.legal
        )
    ),
    "<card> is too low": lambda t, c: t.refuses(c) and t.legal <= t.higher(c),
    "<card> is the best <suit> so far": lambda t, c, suit: t.is_best_of_led(c, suit),
    "<card> is not a trump": lambda t, c: t.refuses(c) and suit_of(c) != t.trump,
    "<card> is a trump": lambda t, c: t.allows(c) and suit_of(c) == t.trump,
    "so you must trump, and you hold <cards>": lambda t, held: (
        t.legal == cards(held) <= t.held(t.trump)
    ),
    "so you must trump": lambda t: t.legal <= t.held(t.trump) and t.led != t.trump,
    "That holds even though you cannot beat <card>": lambda t, c: (
        c == t.best(t.trump) and not t.higher(c)
    ),
    "you must overtrump <card> if you can, and you hold <cards>": lambda t, c, held: (
        t.is_trumped_with(c) and cards(held) == t.higher(c) == t.legal
    ),
    "<card> beats <card>": lambda t, c, best: (
        t.allows(c) and t.is_trumped_with(best) and c in t.higher(best)
    ),
    "and overtrump if you can": lambda t: t.legal == t.higher(t.best(t.trump)),
    "<card> is your highest trump, and the trump lead <card> calls for it": lambda t, c, lead: (
        t.allows(c) and t.calls_for(lead, c)
    ),
    "the trump lead <card> calls for your highest trump, <card>": Table.calls_for,
    "You must also go above <card>": lambda t, c: c == t.best(t.led) and t.legal == t.higher(c),
    "You must also overtrump <card>": lambda t, c: t.is_trumped_with(c) and t.legal == t.higher(c),
    "A trump lead calls for your highest trump": lambda t: t.calls_for(t.lead, min(t.legal)),
    "You may throw <card>": lambda t, c: t.allows(c) and t.legal == set(t.hand),
}
PATTERNS = {
    claim: re.compile(re.sub("<[a-z]+>", lambda blank: BLANKS[blank[0]], claim)) for claim in CLAIMS
}


def check(situation, card, explanation):
    """Asserts that it is made of true claims and nothing else, and returns them."""
    table, rest, made = Table(situation, card), explanation, set()
    for claim, pattern in PATTERNS.items():
        if found := pattern.search(rest):
            assert CLAIMS[claim](table, *found.groups()), (claim, explanation, situation)
            rest = rest.replace(found[0], "", 1)
            made.add(claim)
    assert re.fullmatch(r"([ .,:]|and)*", rest), (rest, explanation)
    return made
