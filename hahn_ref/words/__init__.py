"""All that Hahn says to a player is here. A language is a folder; README.md says how to add one."""

from hahn_ref.words.catalogue import ENGLISH, languages
from hahn_ref.words.voice import CardStyle, Person, Phrase, Voice, capital, punctuated

__all__ = [
    "ENGLISH",
    "CardStyle",
    "Person",
    "Phrase",
    "Voice",
    "capital",
    "languages",
    "punctuated",
]
