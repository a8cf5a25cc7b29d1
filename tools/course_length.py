"""Plays the short course, and counts words and key presses: python -m tools.course_length

The learner starts at the menu and is always right. A word is whatever has a letter or a digit, so
cards and scores count too. On the full screen, all of a line counts each time that it is new or has
changed: titles, the table and the keys as well as the text. In the plain mode, all that is printed.
Of the menu, all counts but the entries after the first, which is the one to take.
"""

import io
import re
import tempfile
from contextlib import redirect_stdout
from pathlib import Path
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from hahn_ref.words import languages
from hahn_tutor.activities.tutor import Tutor
from hahn_tutor.disk import DiskFolder
from hahn_tutor.driver import Driver
from hahn_tutor.plain import run_plain
from hahn_tutor.screen.window import Window
from hahn_tutor.store.store import Store
from hahn_tutor.typed import TerminalVoice
from hahn_tutor.voice import TutorVoice
from hahn_tutor.work import Worker

# What is pressed before each Enter, worked out from the cards and the rules. Enter alone leaves the
# menu, the opening, and each finished trick.
PARTS = {
    "a whole deal": ["", "", "13", "5", "", "2", "2", "", "2", "1", "2"],
    "every rule about moves": ["345", "4", "", "5", "", "3", "", "5", "", "p", "", "2"],
    "the check": ["23", "4", "23", "5", "5"],
}
ANSWERS = [answer for answers in PARTS.values() for answer in answers]
_LATER_ENTRY = re.compile(r"^ *([2-9]|1\d):? \w.*$", re.MULTILINE)


class Page(NamedTuple):
    text: str  # what is new on it
    presses: int  # to read it all and to answer it


class Length(NamedTuple):
    words: int
    presses: int


def at_the_menu(folder, voice):
    store = Store(DiskFolder(folder))
    driver = Driver(Tutor(TutorVoice(voice.lang, voice.style), store, Worker(), Random(1)))
    driver.start("")
    return driver


def on_screen(folder, lang, size):
    voice = TerminalVoice.of(lang)
    window, rows, pages = Window(at_the_menu(folder, voice), voice, *size), [], []
    for answer in [*ANSWERS, None]:
        read, presses = [], 0
        while True:
            before, rows = rows, ["".join(text for _, text in line) for line in window.lines()]
            read += [row for row in rows if row not in before]
            if window.controls.page.is_front or not any(map(_offers_more, rows)):
                break
            window.press("pagedown")
            presses += 1
        keys = [] if answer is None else [*answer, "enter"]
        for key in keys:
            window.press(key)
        pages.append(Page("\n".join(read), presses + len(keys)))
    return pages


def _offers_more(row):
    return "↓" in row and not row.lstrip().startswith("↑↓ 1-")  # those choose from a list


def in_plain_mode(folder, lang):
    voice = TerminalVoice.of(lang, is_plain=True)
    typed = [f"{answer}\n" for answer in ANSWERS]
    with patch("sys.stdin", io.StringIO("".join(typed))), redirect_stdout(io.StringIO()) as printed:
        run_plain(at_the_menu(folder, voice), voice)
    texts = printed.getvalue().split("> ")[:-1]
    return [Page(text, len(line)) for text, line in zip(texts, [*typed, ""], strict=True)]


def lengths(pages):
    """From the start to the last answer of each part, and then with the closing page."""
    ends, end = {}, 0
    for part, answers in PARTS.items():
        ends[part] = end = end + len(answers)
    return {part: _length(pages[:end]) for part, end in (ends | {"all": len(pages)}).items()}


def _length(pages):
    words = [word for page in pages for word in page.text.split() if any(map(str.isalnum, word))]
    return Length(len(words), sum(page.presses for page in pages))


def play(folder, lang, mode):
    """The mode is `plain`, or a window's size such as 80x24."""
    if mode == "plain":
        menu, *pages = in_plain_mode(folder, lang)
    else:
        menu, *pages = on_screen(folder, lang, map(int, mode.split("x")))
    return [menu._replace(text=_LATER_ENTRY.sub("", menu.text)), *pages]


if __name__ == "__main__":
    for lang in languages():
        for mode in ("80x24", "40x12", "plain"):
            with tempfile.TemporaryDirectory() as folder:
                found = lengths(play(Path(folder), lang, mode))
            counts = (f"{part} {words}/{presses}" for part, (words, presses) in found.items())
            print(f"{lang} {mode}, words/presses:", "; ".join(counts))
