"""This is the reference engine for the card game Hahn.

The names below and those of `hahn_ref.testing` are the public API; see docs/api.md.
"""

from hahn_ref import safe_path  # noqa: F401
from hahn_ref.game import (
    DECK,
    Card,
    Deal,
    Exchange,
    Match,
    Move,
    Options,
    Outcome,
    Pass,
    Phase,
    Play,
    Refused,
    Rule,
    Situation,
    Step,
    Trick,
    Verdict,
    View,
    draw_dealer,
    shuffled_deck,
)

__version__ = "0.2.0"

__all__ = [
    "DECK",
    "Card",
    "Deal",
    "Exchange",
    "Match",
    "Move",
    "Options",
    "Outcome",
    "Pass",
    "Phase",
    "Play",
    "Refused",
    "Rule",
    "Situation",
    "Step",
    "Trick",
    "Verdict",
    "View",
    "draw_dealer",
    "shuffled_deck",
]
