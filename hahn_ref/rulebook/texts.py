"""Rules and options as plain text, for messages, reports and lessons."""

from hahn_ref.game import STANDARD, Options, Rule
from hahn_ref.rulebook import outline
from hahn_ref.text.settings import show_settings
from hahn_ref.words import Voice


def rule_title(rule: Rule, voice: Voice) -> str:
    return voice(f"rules.{rule}.title")


def rule_in_words(rule: Rule, voice: Voice, *, options: Options | None = None) -> str:
    """The whole rule as one paragraph, with our rulings marked.

    Given `options`, it leaves out the rulings for other readings, unless the rule has nothing else.
    """
    parts = [voice(f"rules.{rule}.statement")] if outline.is_stated(rule) else []
    rulings = outline.rulings(rule)
    in_force = [ruling for ruling in rulings if options is None or ruling.holds_under(options)]
    for ruling in in_force if in_force or parts else rulings:
        # Who plays the standard need not hear that there is a choice.
        goes_without_saying = options and ruling in in_force and ruling.holds_under(STANDARD)
        label = voice("book.ruling") if goes_without_saying else ruling_label(ruling, voice)
        parts += [label, voice(ruling.key)]
    return _plain(" ".join(parts))


def ruling_label(ruling: outline.Ruling, voice: Voice) -> str:
    """What marks a ruling as ours, wherever it is stated."""
    key = "book.ruling-when" if ruling.when else "book.ruling"
    return voice(key, setting=show_settings(ruling.when))


def value_in_words(option: str, value: str, voice: Voice) -> str:
    """What one value of an option means, in a sentence."""
    return _plain(voice(f"options.{option}.values.{value}"))


def _plain(text: str) -> str:
    return text.replace("`", "")
