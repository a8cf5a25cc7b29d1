"""Stand-ins for the characters that a terminal cannot show."""

from functools import cache

# Whatever is used for drawing has a stand-in of the same width, so that nothing shifts.
_DRAWING = dict(zip("╭╮╰╯─│╔╗╚╝═║╌╎★✓✗●○▲▸←→↑↓·°…", "++++-|####=#.:*+x#.^><>^v-*~", strict=True))
_LETTERS = {"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "ß": "ss"}
_PUNCTUATION = {"„": '"', "“": '"', "”": '"', "’": "'", "–": "-", "−": "-", "×": "x"}
_STAND_INS = {**_DRAWING, **_LETTERS, **_PUNCTUATION, "±": "+/-"}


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
    return "".join(char if can_show(char, encoding) else _STAND_INS.get(char, "?") for char in text)
