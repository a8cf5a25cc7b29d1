"""Words in both languages, side by side, so that neither is forgotten."""

from typing import NamedTuple

from hahn_ref.text.notation import Language


class Phrase(NamedTuple):
    en: str
    de: str

    def say(self, lang: Language, /, **blanks: object) -> str:
        """The words in one language, with their {blanks} filled in."""
        return (self.de if lang == "de" else self.en).format_map(blanks)


_AND = Phrase(" and ", " und ")


def listed(words: list[str], lang: Language, last: Phrase = _AND) -> str:
    """As in "a, b and c"."""
    return last.say(lang).join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
