"""The players' names. A name is any short line of text."""

from collections.abc import Iterable
from unicodedata import normalize

from hahn_ref.game import TABLE_SIZES
from hahn_ref.text.errors import InputError
from hahn_ref.text.safe import JOINERS, quoted
from hahn_ref.words import Phrase

MAX_NAME = 24


def parse_name(text: str) -> str:
    name = normalize("NFC", " ".join(text.split()))
    visible = "".join(char for char in name if char not in JOINERS).strip()
    if not visible or len(name) > MAX_NAME or not visible.isprintable():
        raise InputError(Phrase("settings.bad-name", word=quoted(name, 30), most=MAX_NAME))
    return name


def table_of(words: Iterable[str]) -> tuple[str, ...]:
    """Players who can be told apart, and as many as a table seats."""
    names = tuple(map(parse_name, words))
    if len(names) not in TABLE_SIZES:
        least, most = min(TABLE_SIZES), max(TABLE_SIZES)
        raise InputError(Phrase("settings.table-size", least=least, most=most, count=len(names)))
    folded = [name.casefold() for name in names]
    if twice := [name for name in names if folded.count(name.casefold()) > 1]:
        raise InputError(Phrase("settings.name-twice", name=twice[0]))
    return names
