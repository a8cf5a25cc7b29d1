"""A letter or a word may be typed in several ways, which each language's folder lists."""

import re
from functools import cache
from unicodedata import combining, normalize

from hahn_ref.words.catalogue import languages, text


@cache
def pairs(name: str) -> dict[str, str]:
    """These are all languages' pairs under that name. Where two differ, the earlier holds."""
    found: dict[str, str] = {}
    for lang in languages():
        for pair in text(lang, f"spelling.{name}").split():
            left, _, right = pair.replace("_", " ").partition("=")
            found.setdefault(left, right)
    return found


def by_looks(word: str) -> str:
    """Words that differ only in letters that look alike come out the same."""
    alike = pairs("look-alikes")
    return "".join(alike.get(letter, letter) for letter in word.lower())


def key_of(typed: str) -> str:
    """A letter of another keyboard counts as this key. Anything else stays as it is."""
    return typed if typed.isascii() else pairs("keyboard").get(typed, typed)


def stems(phrase: str, lang: str) -> str:
    """Each word loses what differs between its forms, as in the search of the rules page."""
    forms = dict(pair.split("=") for pair in _bare(text(lang, "search.forms")).split())
    endings = "|".join(map(re.escape, _bare(text(lang, "search.endings")).split()))
    words = (forms.get(word, word) for word in re.findall(r"[^\W_]+", _bare(phrase)))
    return " ".join(re.sub(f"(?<=...)(?:{endings})$", "", word) for word in words)


def _bare(words: str) -> str:
    return "".join(char for char in normalize("NFD", words.lower()) if not combining(char))
