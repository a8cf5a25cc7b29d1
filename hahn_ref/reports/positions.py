"""A position that a function was asked is put into words, with the reason for the right answer."""

from typing import Any

from hahn_ref.game import Card, Play, Suit, suit_of
from hahn_ref.game.view import Trick
from hahn_ref.reports.outline import count_of
from hahn_ref.script.question import FunctionCase
from hahn_ref.words import Voice


def setting(question: FunctionCase) -> str:
    given = question.arguments
    if question.function == "score":
        return f"a deal from scores {given['scores']}, with tricks {given['tricks']}".replace(
            "None", "null"
        )
    trick = f"trick {given['trick_number']}" if question.function == "legal" else "a trick"
    return f"{trick}, with the leader as seat 0"


def best_of(trick: Trick) -> Card:
    return next(it.card for it in trick.moves if isinstance(it, Play) and it.seat == trick.winner)


def why_best(best: Card, trump: Suit) -> str:
    if suit_of(best) == trump:
        return "it is the highest trump"
    return "no trump was played, and it is the highest card of the suit led"


def reason(question: FunctionCase, answer: Any, voice: Voice) -> str:
    """This is for `winner` and `score`. The rulebook has the reasons for `legal`."""
    given = question.arguments
    if question.function == "winner":
        best, other = (given["trick"][int(place)] for place in (question.due["winner"], answer))
        why = why_best(best, given["trump"])
        return f"{voice.card(best)} takes the trick, and not {voice.card(other)}: {why}."
    due = question.due["scores"]
    seat = next(seat for seat, score in enumerate(due) if score != answer[seat])
    before, taken = given["scores"][seat], given["tricks"][seat]
    if taken is None:
        return f"Seat {seat} sat out, and so stays at {before}."
    return f"Seat {seat} took {count_of(taken, 'trick')}, and so goes from {before} to {due[seat]}."
