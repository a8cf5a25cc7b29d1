"""Rules and options as plain text, for messages, reports and lessons."""

from hahn_ref.game import STANDARD, Options, Rule
from hahn_ref.rulebook import book
from hahn_ref.rulebook.phrase import Phrase
from hahn_ref.text.notation import Language
from hahn_ref.text.settings import show_settings
from hahn_ref.words import Voice

_RULING = Phrase("Our ruling:", "Unsere Festlegung:")
_RULING_WHEN = Phrase("Our ruling, with `{setting}`:", "Unsere Festlegung bei `{setting}`:")


def rule_title(rule: Rule, voice: Voice | Language = "en") -> str:
    lang = _lang(voice)
    return book.rules()[rule].title.say(lang)


def rule_in_words(
    rule: Rule, voice: Voice | Language = "en", *, options: Options | None = None
) -> str:
    """The whole rule as one paragraph, with our rulings marked.

    Given `options`, it leaves out the rulings for other readings, unless the rule has nothing else.
    """
    text, lang = book.rules()[rule], _lang(voice)
    parts = [text.statement.say(lang)] if text.statement else []
    rulings = [
        ruling
        for ruling in text.rulings
        if options is None or ruling.when.items() <= options.as_dict().items()
    ]
    for ruling in rulings if rulings or parts else text.rulings:
        # Who plays the standard need not hear that there is a choice.
        is_standard = ruling.when.items() <= STANDARD.as_dict().items()
        goes_without_saying = options and is_standard and ruling in rulings
        label = _RULING.say(lang) if goes_without_saying else ruling_label(ruling, lang)
        parts += [label, ruling.text.say(lang)]
    return plain(" ".join(parts))


def ruling_label(ruling: book.Ruling, lang: Language) -> str:
    """What marks a ruling as ours, wherever it is stated."""
    return (_RULING_WHEN if ruling.when else _RULING).say(lang, setting=show_settings(ruling.when))


def value_in_words(option: str, value: str, voice: Voice | Language = "en") -> str:
    """What one value of an option means, in a sentence."""
    return plain(book.options()[option].values[value].say(_lang(voice)))


def _lang(voice: Voice | Language) -> Language:
    return "de" if getattr(voice, "lang", voice) == "de" else "en"


def plain(text: str) -> str:
    return text.replace("`", "")
