"""Lines of styled text: wrapping them, drawing text and cards on a grid, and what a click means."""

import re
from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter
from typing import TypeAlias

import wcwidth

from hahn_ref.game import Card, suit_of
from hahn_ref.words.voice import SYMBOLS
from hahn_tutor.typed import TerminalVoice

Span: TypeAlias = tuple[str, str]  # the names of its styles, and the text
Line: TypeAlias = list[Span]

_NO_BREAK = "\N{NO-BREAK SPACE}"
_RED_CARD = r"(?:\b\w{1,2})?[♦♥]"


def width_of(text: str) -> int:
    """In columns: a name may have characters that take two, or none."""
    return wcwidth.width(text)


def length(line: Line) -> int:
    return sum(width_of(text) for _, text in line)


def clipped(text: str, width: int) -> str:
    if width_of(text) <= width:
        return text
    while text and width_of(text) >= width:
        text = text[:-1]
    return text + "…"


def filled(text: str, width: int) -> str:
    """Returns the text cut or padded to just that width."""
    return wcwidth.ljust(clipped(text, width), width)


def tail(text: str, width: int) -> str:
    while text and width_of(text) > width:
        text = text[1:]
    return text


def paragraph(
    text: str, style: str, width: int, sign: Span = ("", ""), terms: Iterable[str] = ()
) -> list[Line]:
    """Wrapped, hanging from its sign, with red cards in red and new terms stressed."""
    indent = len(sign[1])
    stressed = "|".join(rf"\b{re.escape(term)}\b" for term in terms) or "(?!)"
    lines: list[Line] = []
    text = text.replace(" %", f"{_NO_BREAK}%")
    for row in wcwidth.wrap(
        text, max(1, width - indent), line_break="ascii", break_on_hyphens=False
    ):
        parts = re.split(f"({_RED_CARD})|({stressed})", row.replace(_NO_BREAK, " "))
        styles = (style, f"{style} red", f"{style} term")
        spans = [(styles[place % 3], part) for place, part in enumerate(parts) if part]
        lines.append([("", " " * indent) if lines else sign, *spans])
    return lines


def flowed(items: Iterable[Line], width: int, gap: int = 2) -> list[Line]:
    """Side by side, as many to a line as will fit."""
    lines: list[Line] = []
    for item in items:
        if lines and length(lines[-1]) + gap + length(item) <= width:
            lines[-1] += [("", " " * gap), *item]
        else:
            lines.append(list(item))
    return lines


def _by_column(text: str) -> list[str]:
    columns: list[str] = []
    for char in text:
        if width := width_of(char):
            columns += [char] + [""] * (width - 1)
        elif columns:
            columns[-1] += char
    return columns


class Canvas:
    """A grid of characters. What is put beyond its edges is dropped."""

    def __init__(self, width: int, height: int, style: str) -> None:
        self.width, self.height = width, height
        self._style = style
        self._cells = [[(style, " ")] * width for _ in range(height)]

    def put(self, x: int, y: int, text: str, style: str = "") -> None:
        for column, char in enumerate(_by_column(text), x):
            if 0 <= column < self.width and y < self.height:
                self._cells[y][column] = (f"{self._style} {style}", char)

    def centre(self, x: int, width: int, y: int, text: str, style: str = "") -> None:
        text = clipped(text, width)
        self.put(x + (width - width_of(text)) // 2, y, text, style)

    def lines(self) -> list[Line]:
        return [
            [
                (style, "".join(char for _, char in run))
                for style, run in groupby(row, itemgetter(0))
            ]
            for row in self._cells
        ]


_PLACE, _KEY = "place=", "key="
_NAMED_KEYS = {"Enter": "enter", "Esc": "escape"}


def to_choose(place: int) -> str:
    """For a card of the hand, the pass, or an option."""
    return f" {_PLACE}{place}"


def to_press(label: str) -> str:
    """For the mention of a key, if it is of one key only."""
    key = _NAMED_KEYS.get(label, label if len(label) == 1 else "")
    return f" {_KEY}{key}" if key else ""


def target(line: Line, x: int) -> int | str | None:
    """The place or the key at that character of the line."""
    styles = [style for style, text in line for _ in text]
    for name in styles[x].split() if x < len(styles) else ():
        if name.startswith(_PLACE):
            return int(name.removeprefix(_PLACE))
        if name.startswith(_KEY):
            return name.removeprefix(_KEY)
    return None


CARD_WIDTH = 7
TALL, SHORT = 5, 3

THIN, THICK, DOTTED = "╭╮╰╯─│", "╔╗╚╝═║", "╭╮╰╯╌╎"
_INSIDE = CARD_WIDTH - 2


def colour(card: Card) -> str:
    return "card red-suit" if suit_of(card) in "DH" else "card"


def suit_sign(card: Card, voice: TerminalVoice) -> str:
    """The symbol; without symbols a letter, or a word where letters would be ambiguous."""
    suit = suit_of(card)
    if voice.has_symbols:
        return SYMBOLS[suit]
    return voice.fit(voice("table.suit-without-symbol", letter=suit, suit=voice.suit(suit)))


def small_face(card: Card, voice: TerminalVoice) -> str:
    """At most five characters."""
    rank, suit = voice.rank(card), suit_sign(card, voice)
    return rank + suit if len(suit) == 1 else f"{suit[:2]}-{rank}"


def face(card: Card, height: int, voice: TerminalVoice) -> list[str]:
    if height == SHORT:
        return [small_face(card, voice).center(_INSIDE)]
    rank, suit = voice.rank(card), suit_sign(card, voice)
    return [rank.ljust(_INSIDE), suit[:_INSIDE].center(_INSIDE), rank.rjust(_INSIDE)]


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
