"""What the tutor shows and what the learner answers, apart from how either is drawn or typed.

Whatever the tutor does is a `Dialogue`: a generator that yields a `Page` and is sent a `Reply`.
The full screen and the plain mode are two ways to hold up the other end.
"""

from hahn_tutor.pages.page import (
    Ask,
    Choose,
    Command,
    Dialogue,
    Note,
    Number,
    Option,
    Page,
    PickCards,
    Proceed,
    Reply,
    Tone,
    Wait,
)
from hahn_tutor.pages.table import Chair, Mark, Table

__all__ = [
    "Ask",
    "Chair",
    "Choose",
    "Command",
    "Dialogue",
    "Mark",
    "Note",
    "Number",
    "Option",
    "Page",
    "PickCards",
    "Proceed",
    "Reply",
    "Table",
    "Tone",
    "Wait",
]
