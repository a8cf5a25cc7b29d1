"""Stand-ins for the characters that a terminal cannot show."""

from functools import cache

from hahn_ref.text.notation import SYMBOLS

# Whatever is used for drawing has a stand-in of the same width, so that nothing shifts.
_DRAWING = dict(zip("╭╮╰╯─│╔╗╚╝═║╌╎★✓✗●○▲▸←→↑↓·°…", "++++-|####=#.:*+x#.^><>^v-*~", strict=True))
_LETTERS = {"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "ß": "ss", "é": "e"}
_PUNCTUATION = {"„": '"', "“": '"', "”": '"', "’": "'", "–": "-", "−": "-", "×": "x"}
_SUITS = {symbol: suit for suit, symbol in SYMBOLS.items()}
_STAND_INS = {**_DRAWING, **_LETTERS, **_PUNCTUATION, **_SUITS, "±": "+/-"}
_RUSSIAN = {"Петух": "Petukh", "старший": "starshiy"}


@cache
def can_show(text: str, encoding: str) -> bool:
    try:
        text.encode(encoding)
    except (UnicodeError, LookupError):
        return False
    return True


def fitted(text: str, encoding: str) -> str:
    if text.isascii():
        return text
    for word, latin in _RUSSIAN.items():
        text = text if can_show(word, encoding) else text.replace(word, latin)
    return "".join(char if can_show(char, encoding) else _STAND_INS.get(char, "?") for char in text)
