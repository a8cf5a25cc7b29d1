"""Lines that Gherkin's parser stumbles over, or takes for prose, and what was meant by them."""

from typing import NamedTuple

from hahn_ref.suite.gherkin.language import Keyword, Language
from hahn_ref.suite.gherkin.vocabulary import keywords_for
from hahn_ref.text.errors import nearest
from hahn_ref.text.safe import quoted


class Slip(NamedTuple):
    cause: str
    mended: str | None = None
    """The line to read on with. If None, there is no telling what the rest of the file means."""


def unexpected(line: str, language: Language) -> Slip:
    """A line that is no comment, and cannot be prose where it stands."""
    if line.startswith((*language.headings, *(f"{word} " for word in language.step_words), "|")):
        return Slip(f"{quoted(line)} is out of place here")
    return _no_keyword(line, language)


def in_prose(line: str, language: Language) -> Slip | None:
    """Whatever follows a heading and has no keyword is a description to the parser."""
    if line.startswith(("|", '"""', "```")):
        return Slip("a table or a doc string is out of place here")
    for word in language.step_words:
        if line.startswith(f"{word} "):
            is_step = keywords_for(language, line.removeprefix(word))
            return Slip("this step is in no scenario") if is_step else None
    first, _, rest = line.partition(" ")
    heading, colon, _ = line.partition(":")
    if _is_slip(first, language.keywords(Keyword.GIVEN), language):
        return _no_keyword(line, language)
    if colon and _is_slip(heading + colon, language.headings, language):
        return _no_keyword(line, language)
    if keywords := keywords_for(language, line):
        cause = f"{quoted(line)} reads as a step, but has no {language.given_when_or_then}"
        return Slip(cause, f"{language.keyword(keywords[0])} {line}")
    return _no_keyword(line, language) if keywords_for(language, rest) else None


def _no_keyword(line: str, language: Language) -> Slip:
    cause = f"{quoted(line)} begins with no keyword"
    heading, colon, title = line.partition(":")
    if colon and (meant := nearest(heading + colon, language.headings)):
        return Slip(f"{cause}; did you mean '{meant}'?", meant + title)
    first, _, rest = line.partition(" ")
    fitting = [language.keyword(keyword) for keyword in keywords_for(language, rest)]
    meant = nearest(first, [*language.step_words, *language.headings])
    if meant := meant or next(iter(fitting), None):
        is_likely = fitting or _is_slip(first, [meant], language)
        return Slip(f"{cause}; did you mean '{meant}'?", f"{meant} {rest}" if is_likely else "")
    return Slip(f"{cause}; a comment begins with #", "")


def _is_slip(word: str, keywords: list[str], language: Language) -> bool:
    """Whether the word is a keyword but for its case, a letter too many or few, or two swapped."""

    def variants(text: str) -> set[str]:
        text = text.lower()
        return {text[:cut] + text[cut + 1 :] for cut in range(len(text) + 1)}

    return word.lower() not in language.words("no-slips") and any(
        abs(len(word) - len(keyword)) <= 1 and variants(word) & variants(keyword)
        for keyword in keywords
    )
