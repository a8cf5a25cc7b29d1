"""Lines of styled text: wrapping them, and drawing on a grid of them."""

import re
import textwrap
from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter
from typing import TypeAlias

from prompt_toolkit.utils import get_cwidth

Span: TypeAlias = tuple[str, str]  # the names of its styles, and the text
Line: TypeAlias = list[Span]

_NO_BREAK = "\N{NO-BREAK SPACE}"
_RED_CARD = r"(?:\b\w{1,2})?[♦♥]"


def width_of(text: str) -> int:
    """In columns: a name may have characters that take two, or none."""
    return get_cwidth(text)


def length(line: Line) -> int:
    return sum(width_of(text) for _, text in line)


def clipped(text: str, width: int) -> str:
    if width_of(text) <= width:
        return text
    while text and width_of(text) >= width:
        text = text[:-1]
    return text + "…"


def paragraph(
    text: str, style: str, width: int, sign: Span = ("", ""), terms: Iterable[str] = ()
) -> list[Line]:
    """Wrapped, hanging from its sign, with red cards in red and new terms stressed."""
    indent = len(sign[1])
    stressed = "|".join(rf"\b{re.escape(term)}\b" for term in terms) or "(?!)"
    lines: list[Line] = []
    text = text.replace(" %", f"{_NO_BREAK}%")
    for row in textwrap.wrap(text, max(1, width - indent), break_on_hyphens=False):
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
