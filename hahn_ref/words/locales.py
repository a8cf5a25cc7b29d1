"""The language that the user's system is set to."""

import locale
import os

from hahn_ref.words.catalogue import ENGLISH, languages, text


def locale_language() -> str:
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = (next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)).lower()
    for lang in languages():
        if name.startswith((lang, text(lang, "language.name-in-english").lower())):  # on Windows
            return lang
    return ENGLISH
