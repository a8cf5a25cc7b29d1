"""The ruling on a turn at a real table."""

from collections.abc import Iterator
from functools import partial

from hahn_ref.game import HAND_SIZE, Cards, Rule, Situation, Suit, best_card
from hahn_ref.rulebook.explain import explain_card, explain_pass
from hahn_ref.text.errors import InputError
from hahn_ref.text.notation import parse_cards, parse_suit
from hahn_ref.words import Phrase, Voice
from hahn_tutor.activities.tutor import Tutor, typed
from hahn_tutor.pages.page import Dialogue, Note, Page, Text, Tone


def settle_dispute(tutor: Tutor, players: int) -> Dialogue[None]:
    """Each answer is said back, so that everyone sees how it was read."""
    voice, title = tutor.voice, tutor.voice("dispute.title")
    trump = yield from typed(tutor, Page(title, ask=Text(voice("dispute.ask.trumps"))), parse_suit)

    page = Page(title, [_as_read(trump, (), (), voice)], ask=Text(voice("dispute.ask.trick")))
    trick = yield from typed(tutor, page, partial(_cards, most=players))

    hand: Cards = ()
    if len(trick) < players:
        question = voice("dispute.ask.hand" if trick else "dispute.ask.leader")
        page = Page(title, [_as_read(trump, trick, (), voice)], ask=Text(question))
        hand = yield from typed(tutor, page, partial(_hand, trick=trick))

    if hand:
        # Which trick it is matters only to a leader, who holds five cards just in the first.
        turn = Situation(trump, hand, trick, HAND_SIZE + 1 - len(hand), options=tutor.reading)
        notes, rules = [*_ruling(turn, voice)], [turn.why(card).rule for card in hand]
    else:
        taken = voice("dispute.takes", card=best_card(trick, trump))
        notes, rules = [Note(taken, Tone.HEADING)], [Rule.TRICK_WINNER]
    notes.insert(1, _as_read(trump, trick, hand, voice))
    yield from tutor.aside(Page(voice("dispute.ruling"), notes), rules)


def _cards(line: str, most: int, elsewhere: Cards = ()) -> Cards:
    cards = parse_cards(line)
    if len(cards) > most:
        raise InputError(Phrase("dispute.too-many", count=len(cards), most=most))
    if twice := [card for card in cards if (*cards, *elsewhere).count(card) > 1]:
        raise InputError(Phrase("dispute.twice", card=twice[0]))
    return cards


def _hand(line: str, trick: Cards) -> Cards:
    if not line and not trick:
        raise InputError(Phrase("typed.nothing"))
    return _cards(line, HAND_SIZE, trick)


def _as_read(trump: Suit, trick: Cards, hand: Cards, voice: Voice) -> Note:
    parts = [voice("dispute.read.trumps", suit=trump)]
    parts += [voice("dispute.read.trick", cards=trick)] if trick else []
    parts += [voice("dispute.read.hand", cards=hand)] if hand else []
    return Note(" ".join(parts), Tone.QUIET)


def _ruling(turn: Situation, voice: Voice) -> Iterator[Note]:
    legal = turn.legal_cards()
    yield Note(
        voice("turn.must-play" if len(legal) == 1 else "turn.may-play", cards=legal), Tone.HEADING
    )
    for card in turn.hand:
        yield Note(explain_card(turn, card, voice), Tone.ALLOWED if card in legal else Tone.REFUSED)
    if turn.why_pass().legal:
        yield Note(voice("dispute.may-pass"), Tone.ALLOWED)
    else:
        yield Note(explain_pass(turn, voice), Tone.REFUSED)
