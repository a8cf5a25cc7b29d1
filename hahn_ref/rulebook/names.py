"""Rules and options answer to their ids, and to what they are called in any language."""

import re
from collections.abc import Iterator
from functools import cache

from hahn_ref.game import OPTION_VALUES, Rule
from hahn_ref.text.charset import fitted
from hahn_ref.text.errors import nearest
from hahn_ref.words import Voice, catalogue, languages

_ALL_BUT_A_SLIP = 0.9


def id_called(name: str) -> str | None:
    """`pass` and `overtrump` are the ids of an option too."""
    return _ids().get(_plain(name))


def id_meant(name: str) -> str | None:
    """The id whose name is most like this one, if any is like it."""
    meant = nearest(name, [*Rule, *OPTION_VALUES])
    called = nearest(_plain(name), _ids(), _ALL_BUT_A_SLIP if meant else 0.7)
    return _ids()[called] if called else meant


@cache
def _ids() -> dict[str, str]:
    ids = {_plain(each): str(each) for each in (*Rule, *OPTION_VALUES)}
    for voice in map(Voice, languages()):
        for name, its_id in _names(voice):
            ids.setdefault(_plain(name), its_id)
    return ids


def _names(voice: Voice) -> Iterator[tuple[str, str]]:
    yield from ((voice(f"rules.{rule}.title"), str(rule)) for rule in Rule)
    yield from ((voice(f"options.{option}.title"), option) for option in OPTION_VALUES)
    for rule in catalogue.names_under("called"):
        yield from ((name, rule) for name in voice(f"called.{rule}").split(","))


def _plain(name: str) -> str:
    """Without capitals, accents, articles or gaps."""
    articles = {word for lang in languages() for word in Voice(lang)("spelling.articles").split()}
    words = re.findall(r"[^\W_]+", fitted(name[:200].lower(), "ascii"))
    return "".join(word for word in words if word not in articles)
