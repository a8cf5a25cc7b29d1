"""All that Hahn says to a player. A language is a folder here; README.md says how to write one."""

from hahn_ref.words.catalogue import ENGLISH, languages
from hahn_ref.words.voice import CardStyle, Person, Phrase, Voice, capital

__all__ = ["ENGLISH", "CardStyle", "Person", "Phrase", "Voice", "capital", "languages"]
