"""Stand-ins for the characters that a terminal cannot show."""

from functools import cache

from hahn_ref.words import Voice, languages
from hahn_ref.words.voice import SYMBOLS

# Whatever is used for drawing has a stand-in of the same width, so that nothing shifts.
_DRAWING = dict(zip("╭╮╰╯─│╔╗╚╝═║╌╎★✓✗●○▲▸←→↑↓·°…", "++++-|####=#.:*+x#.^><>^v-*~", strict=True))
_SUITS = {symbol: suit for suit, symbol in SYMBOLS.items()}
_SIGNS = {**_DRAWING, **_SUITS, "–": "-", "−": "-", "×": "x", "±": "+/-"}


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


@cache
def _stand_ins(encoding: str) -> dict[str, str]:
    stand_ins = dict(_SIGNS)
    for lang in languages():
        for pair in Voice(lang)("spelling.stand-ins").split():
            missing, _, stand_in = pair.partition("=")
            stand_ins.setdefault(missing, stand_in)
    return {missing: each for missing, each in stand_ins.items() if not can_show(missing, encoding)}
