"""Errors in the learner's language. They are raised in English; errors.yaml has the usual ones."""

import re
from string import Formatter

from hahn_ref.text.errors import InputError
from hahn_ref.text.notation import Language
from hahn_tutor.words.voice import phrases


def translated(error: InputError, lang: Language) -> InputError:
    """Clause by clause, but wholly or not at all."""
    clauses = [_clause(clause, lang) for clause in error.cause.split("; ")]
    return InputError("; ".join(clauses), error.place) if all(clauses) else error


def _clause(english: str, lang: Language) -> str:
    for key, text in phrases().items():
        if key.startswith("error.") and (found := re.fullmatch(_pattern(text["en"]), english)):
            return text[lang].format_map(found.groupdict())
    return ""


def _pattern(phrase: str) -> str:
    return "".join(
        re.escape(words) + (f"(?P<{blank}>.+)" if blank else "")
        for words, blank, _, _ in Formatter().parse(phrase)
    )
