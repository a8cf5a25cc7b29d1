"""Cards, drawn as cards."""

from hahn_ref.game import Card, suit_of
from hahn_ref.words.voice import SYMBOLS
from hahn_tutor.screen.lines import Canvas
from hahn_tutor.voice import TutorVoice

CARD_WIDTH = 7
TALL, SHORT = 5, 3

THIN, THICK, DOTTED = "╭╮╰╯─│", "╔╗╚╝═║", "╭╮╰╯╌╎"
_INSIDE = CARD_WIDTH - 2


def colour(card: Card) -> str:
    return "card red-suit" if suit_of(card) in "DH" else "card"


def suit_sign(card: Card, voice: TutorVoice) -> str:
    """The symbol; without symbols a letter, or a word where letters would be ambiguous."""
    suit = suit_of(card)
    if voice.has_symbols:
        return SYMBOLS[suit]
    return voice("table.suit-without-symbol", letter=suit, suit=voice.suit(suit))


def small_face(card: Card, voice: TutorVoice) -> str:
    """At most five characters."""
    rank, suit = voice.rank(card), suit_sign(card, voice)
    return rank + suit if len(suit) == 1 else f"{suit[:2]}-{rank}"


def face(card: Card, height: int, voice: TutorVoice) -> list[str]:
    if height == SHORT:
        return [small_face(card, voice).center(_INSIDE)]
    rank, suit = voice.rank(card), suit_sign(card, voice)
    return [rank.ljust(_INSIDE), suit.center(_INSIDE), rank.rjust(_INSIDE)]


def blank(height: int, word: str = "") -> list[str]:
    margin = [" " * _INSIDE] * ((height - SHORT) // 2)
    return [*margin, word.center(_INSIDE), *margin]


def draw_card(
    canvas: Canvas, x: int, y: int, rows: list[str], style: str, border: str = THIN
) -> None:
    top_left, top_right, bottom_left, bottom_right, across, down = tuple(border)
    edge = f"{style} {'chosen-edge' if border == THICK else 'edge'}"
    canvas.put(x, y, top_left + across * _INSIDE + top_right, edge)
    for below, row in enumerate(rows, 1):
        canvas.put(x, y + below, down + " " * _INSIDE + down, edge)
        canvas.put(x + 1, y + below, row, style)
    canvas.put(x, y + len(rows) + 1, bottom_left + across * _INSIDE + bottom_right, edge)
