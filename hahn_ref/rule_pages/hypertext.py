"""The rulebook's words as HTML, in which every id is a link and every card looks like one."""

import re
from collections.abc import Iterable
from functools import cache

from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from hahn_ref.game import OPTION_VALUES, Rule
from hahn_ref.rulebook import outline
from hahn_ref.words.voice import SYMBOLS

_ID = re.compile(r"(?<!\[)`(?P<name>[\w-]+)(?P<value>=\w+)?`")
_ITEM = re.compile(r"\b[HS]\d+\b")
_OTHER_DOC = re.compile(r"\[([^]]+)\]\(([\w.-]+\.md)\)")
_CARD = re.compile(rf"\b\w{{1,2}}([{''.join(SYMBOLS.values())}])")
_RED = (SYMBOLS["D"], SYMBOLS["H"])


def prose(blocks: Iterable[str]) -> Markup:
    """From Markdown. The page stands alone, so another document is named and not linked to."""
    text = _OTHER_DOC.sub(r"\1 (`docs/\2`)", "\n\n".join(blocks))
    return Markup(_markdown().render(_ITEM.sub(_item_link, _ID.sub(_id_link, text))))


def with_cards(text: str) -> Markup:
    return Markup(_CARD.sub(_small_card, escape(text)))


@cache
def _markdown() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False})


def _id_link(found: re.Match[str]) -> str:
    name = found["name"]
    if name in list(Rule) and not found["value"]:
        return f"[{found[0]}](#rule-{name})"
    return f"[{found[0]}](#option-{name})" if name in OPTION_VALUES else found[0]


def _item_link(found: re.Match[str]) -> str:
    item = found[0]
    return f"[{item}](#item-{item})" if item in outline.source_items() else item


def _small_card(found: re.Match[str]) -> str:
    return f'<span class="pip{" red" if found[1] in _RED else ""}">{found[0]}</span>'
