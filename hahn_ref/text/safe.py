"""Text from an engine or a file stays text: in a terminal, in a shell's command and in a page."""

import os
import re
import shlex
import sys
from collections.abc import Iterable
from itertools import pairwise
from pathlib import Path

from hahn_ref.game import Card, Match, Pass, Phase

# Persian, the scripts of India and emoji are spelt with these, though they have no width.
JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"


def printable(text: str) -> str:
    """Every control character is spelt out, so that the text cannot steer a terminal."""
    if text.isprintable():
        return text
    return "".join(_shown(char, before) for before, char in pairwise(f" {text}"))


def _shown(char: str, before: str) -> str:
    """After ASCII a joiner spells nothing, and would hide why a word is not understood."""
    spells = char in JOINERS and before.isprintable() and not before.isascii()
    return char if spells or char.isprintable() else ascii(char)[1:-1]


def shortened(text: str, most: int = 80) -> str:
    return text if len(text) <= most else text[: most - 3] + "..."


def quoted(text: str, most: int = 80) -> str:
    return f"'{printable(shortened(text, most))}'"


# PowerShell would cut a word such as -Dkey.part=value at its dot.
_BARE_ON_WINDOWS = re.compile(r"-\w+|(?!-\w)[\w./\\:=+-]+")


def command_line(words: Iterable[str]) -> str:
    return " ".join(map(quoted_for_cmd if sys.platform == "win32" else shlex.quote, words))


def path_word(path: Path | str) -> str:
    """A file such as -a.yaml must not be taken for a flag."""
    return f".{os.sep}{path}" if str(path).startswith("-") else str(path)


def quoted_for_cmd(word: str) -> str:
    """The word goes in double quotes, which PowerShell reads too. A %VARIABLE% is escaped."""
    if _BARE_ON_WINDOWS.fullmatch(word):
        return word
    parts = word.split("%") if re.search(r"%\w+%", word) else [word]
    return "^%".join(map(_in_double_quotes, parts))


def _in_double_quotes(text: str) -> str:
    text = re.sub(r'\\+(?="|\Z)', r"\g<0>\g<0>", text)  # before a quote, they would escape it
    return '"' + text.replace('"', '""') + '"'


_SHARED = Path(__file__).with_name("templates")


def render(template: Path, **values: object) -> str:
    """A template may use those beside it, and the cards and the table in `templates/` here."""
    import jinja2  # late: it is slow to load, and most commands write no page

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader([template.parent, _SHARED]),
        autoescape=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals.update(Phase=Phase)
    environment.tests["a_pass"] = lambda move: isinstance(move, Pass)
    return environment.get_template(template.name).render(values)


def states_of_hand(match: Match) -> dict[Card, str]:
    """Each card of the seat that is to play gets its state, as cards.css names it."""
    hand = match.hands[match.turn] if match.turn is not None and match.phase is Phase.PLAY else ()
    return {card: "playable" if card in match.legal_cards else "forbidden" for card in hand}
