"""Prose for a terminal is wrapped to its width, with stand-ins for characters that it lacks."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import unquote

from hahn_ref.words.spelling import pairs
from hahn_ref.words.voice import SYMBOLS

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

BOLD, RED, GREEN, YELLOW = 1, 31, 32, 33  # ANSI styles

_WIDEST = 100  # longer lines are hard to read
_NARROWEST = 30


class Screen(NamedTuple):
    columns: int = 80
    encoding: str = "utf-8"
    colour: bool = False

    @property
    def width(self) -> int:
        return max(_NARROWEST, min(self.columns - 1, _WIDEST))

    @property
    def symbols(self) -> bool:
        """The screen can show the suits."""
        return can_show("".join(SYMBOLS.values()), self.encoding)

    def paragraph(self, text: str) -> str:
        return "\n  ".join(self._replace(columns=self.width - 1).wrapped(text))

    def wrapped(self, text: str, first: str = "") -> list[str]:
        """The text follows `first`, and its further lines are as far in."""
        return textwrap.wrap(
            fitted(" ".join(text.split()), self.encoding),
            width=self.width,
            initial_indent=first,
            subsequent_indent=" " * len(first),
            break_long_words=False,
            break_on_hyphens=False,
        )

    def rows(self, rows: Sequence[tuple[str, str]], indent: str = "") -> Iterator[str]:
        """The labels stand in one column, and their texts in another."""
        labels = [fitted(label, self.encoding) for label, _ in rows]
        width = max(map(len, labels)) + 2
        for label, (_, text) in zip(labels, rows, strict=True):
            yield from self.wrapped(text, indent + label.ljust(width))

    def markdown(self, blocks: Iterable[str]) -> Iterator[str]:
        """Each heading, paragraph and list is followed by an empty line."""
        # Late: they are slow to load, and only `hahn rules` needs them.
        from markdown_it import MarkdownIt
        from markdown_it.tree import SyntaxTreeNode

        for block in SyntaxTreeNode(MarkdownIt().parse("\n\n".join(blocks))).children:
            if block.type == "heading":
                yield from self.heading(_unmarked(block), level=int(block.tag[1]))
            elif block.type in ("bullet_list", "ordered_list"):
                for item in block.children:
                    yield from self.wrapped(_unmarked(item), f"{item.info}{item.markup} ")
            else:
                yield from self.wrapped(_unmarked(block))
            yield ""

    def heading(self, title: str, level: int) -> Iterator[str]:
        lines = self.wrapped(title.upper() if level == 1 else title)
        yield from (self.styled(line, BOLD) for line in lines)
        yield ("-" if level > 2 else "=") * max(map(len, lines))

    def styled(self, text: str, style: int) -> str:
        return f"\x1b[{style}m{text}\x1b[0m" if self.colour else text


def _unmarked(node: "SyntaxTreeNode") -> str:
    """A link to another document becomes its path. Of all else, only the words are left."""
    if node.type == "link" and not str(node.attrs["href"]).startswith(("#", "https:")):
        return f"docs/{unquote(str(node.attrs['href']))}"
    if node.type == "softbreak":
        return " "
    if node.type in ("text", "code_inline"):
        return node.content
    return "".join(map(_unmarked, node.children))


# Whatever is used for drawing has a stand-in of the same width, so that nothing shifts.
_DRAWING = dict(zip("╭╮╰╯─│╔╗╚╝═║╌╎★✓✗●○▲▸←→↑↓·°…", "++++-|####=#.:*+x#.^><>^v-*~", strict=True))
_SUITS = {symbol: suit for suit, symbol in SYMBOLS.items()}
_SIGNS = {**_DRAWING, **_SUITS, "–": "-", "−": "-", "×": "x", "±": "+/-", "\xa0": " "}


def can_show(text: str, encoding: str) -> bool:
    try:
        text.encode(encoding)
    except (UnicodeError, LookupError):
        return False
    return True


def fitted(text: str, encoding: str) -> str:
    if text.isascii() or can_show(text, encoding):
        return text
    for missing, stand_in in _stand_ins(encoding).items():
        text = text.replace(missing, stand_in)
    return "".join(char if char.isascii() or can_show(char, encoding) else "?" for char in text)


def in_ascii(word: str) -> str:
    """The word is written with stand-ins, unless one of its letters has none."""
    plain = fitted(word, "ascii")
    return word if "?" in plain else plain


@cache
def _stand_ins(encoding: str) -> dict[str, str]:
    stand_ins = pairs("stand-ins") | _SIGNS
    return {missing: each for missing, each in stand_ins.items() if not can_show(missing, encoding)}
