"""The tutor's own words, in English and German. They stand side by side in the YAML files here.

A phrase is a format string with two additions. `{who!c}` begins with a capital, and
`{who:takes|take}` or `{count:card|cards}` picks a form: the second for "you", and for any number
but 1.
"""

from hahn_tutor.words.voice import Person, Text, Voice, bilingual, phrases

__all__ = ["Person", "Text", "Voice", "bilingual", "phrases"]
