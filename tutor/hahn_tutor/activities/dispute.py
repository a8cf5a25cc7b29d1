"""The ruling on a turn at a real table."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from hahn_ref.game import HAND_SIZE, Cards, Rule, Situation, Suit, best_card
from hahn_ref.rulebook.explain import explain_card, explain_pass
from hahn_ref.text.errors import InputError
from hahn_ref.text.notation import departures
from hahn_ref.words import Phrase, Voice
from hahn_tutor.activities.tutor import Tutor, at, complaint, route_of
from hahn_tutor.pages.draft import Dialogue, DraftPage
from hahn_tutor.pages.page import DescribeTurn, DisputedTurn, Note, Tone


@at("dispute")
def settle_dispute(tutor: Tutor, players: int, given: DisputedTurn | None = None) -> Dialogue[None]:
    """Each answer is said back, so that everyone sees how it was read."""
    voice, turn, given = tutor.voice, DisputedTurn(), given or DisputedTurn()
    while True:
        try:
            turn, complaints = _checked(given, players), []
        except InputError as error:
            complaints = [complaint(tutor, error)]
        tutor.route = _route(turn, players, tutor)
        if turn.trump and turn.trick is not None and turn.hand is not None:
            yield from _rule_on(tutor, turn.trump, turn.trick, turn.hand)
            return
        notes = [_as_read(turn.trump, turn.trick or (), (), voice)] if turn.trump else []
        ask = DescribeTurn(voice(f"dispute.ask.{turn.next_part}"), turn, players, HAND_SIZE)
        reply = yield from tutor.show(
            DraftPage(voice("dispute.title"), notes + complaints, ask=ask)
        )
        given = reply.turn or turn


def _checked(turn: DisputedTurn, players: int) -> DisputedTurn:
    """A full trick needs no hand, and without a trick there must be one."""
    trick, hand = turn.trick or (), turn.hand or ()
    for cards, most in ((trick, players), (hand, HAND_SIZE)):
        if len(cards) > most:
            raise InputError(Phrase("dispute.too-many", count=len(cards), most=most))
    if twice := [card for card in trick + hand if (trick + hand).count(card) > 1]:
        raise InputError(Phrase("dispute.twice", card=twice[0]))
    if len(trick) == players:
        return replace(turn, hand=())
    return turn if trick or hand else replace(turn, hand=None)


def _route(turn: DisputedTurn, players: int, tutor: Tutor) -> str:
    """It reads like dispute/3/H/9S-QS/10S-KS, with a dash for no cards."""
    known = takewhile(lambda cards: cards is not None, (turn.trick, turn.hand))
    parts = [turn.trump, *("-".join(cards or "-") for cards in known)] if turn.trump else []
    return route_of("dispute", players, *parts, **departures(tutor.reading))


def _rule_on(tutor: Tutor, trump: Suit, trick: Cards, hand: Cards) -> Dialogue[None]:
    voice = tutor.voice
    if hand:
        # Which trick it is matters only to a leader, who holds five cards just in the first.
        turn = Situation(trump, hand, trick, HAND_SIZE + 1 - len(hand), options=tutor.reading)
        notes, rules = [*_ruling(turn, voice)], [turn.why(card).rule for card in hand]
    else:
        taken = voice("dispute.takes", card=best_card(trick, trump))
        notes, rules = [Note(taken, Tone.HEADING, rule=Rule.TRICK_WINNER)], [Rule.TRICK_WINNER]
    notes.insert(1, _as_read(trump, trick, hand, voice))
    yield from tutor.aside(DraftPage(voice("dispute.ruling"), notes), rules)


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
        tone = Tone.ALLOWED if card in legal else Tone.REFUSED
        yield Note(explain_card(turn, card, voice), tone, rule=turn.why(card).rule)
    if turn.why_pass().legal:
        yield Note(voice("dispute.may-pass"), Tone.ALLOWED, rule=Rule.PASS)
    else:
        yield Note(explain_pass(turn, voice), Tone.REFUSED, rule=turn.why_pass().rule)
