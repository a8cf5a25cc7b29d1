"""The parts of the rulebook as Markdown, from which both the pages and `hahn rules` are made."""

from collections.abc import Iterable, Iterator

from hahn_ref.game import Rule
from hahn_ref.rulebook import book
from hahn_ref.rulebook.phrase import Phrase
from hahn_ref.rulebook.texts import ruling_label
from hahn_ref.text.notation import Language

TITLE = Phrase("The rules of Hahn", "Die Regeln von Hahn")
_SOURCE = Phrase("source: {items}", "Quelle: {items}")
_NO_SOURCE = Phrase("not in the source", "nicht in der Quelle")
_OPTIONS = Phrase("options: {options}", "Optionen: {options}")
_OPTION = Phrase("option: {options}", "Option: {options}")
_BEARS_ON = Phrase(
    "an option that bears on {rules}; its details are our ruling",
    "eine Option zu {rules}; die Einzelheiten sind unsere Festlegung",
)
_STANDARD = Phrase(" (standard)", " (Standard)")
_WHY_OPEN = Phrase("Why it is open:", "Warum das offen ist:")


def rules_and_options(lang: Language) -> Iterator[str]:
    """All that it takes to play, block by block."""
    yield from note_blocks(book.notes()["notation"], lang, level=2)
    for chapter in book.chapters():
        yield heading(2, chapter.title.say(lang))
        for text in chapter.rules:
            yield from rule_blocks(text.rule, lang, level=3)
        for note in book.notes().values():
            if note.after == chapter.name:
                yield from note_blocks(note, lang, level=3)
    yield from note_blocks(book.notes()["options"], lang, level=2)
    for option in book.options():
        yield from option_blocks(option, lang, level=3)


def rule_blocks(rule: Rule, lang: Language, level: int) -> Iterator[str]:
    text = book.rules()[rule]
    facts = [
        _SOURCE.say(lang, items=", ".join(text.source)) if text.source else _NO_SOURCE.say(lang)
    ]
    if text.options:
        label = _OPTION if len(text.options) == 1 else _OPTIONS
        facts.append(label.say(lang, options=", ".join(map(option_link, text.options))))
    yield heading(level, text.title.say(lang), anchor=rule_anchor(rule))
    yield f"`{rule}` ({'; '.join(facts)})"
    if text.statement:
        yield text.statement.say(lang)
    if text.rulings:
        yield bullets(
            f"**{ruling_label(ruling, lang)}** {ruling.text.say(lang)}" for ruling in text.rulings
        )


def option_blocks(option: str, lang: Language, level: int) -> Iterator[str]:
    text = book.options()[option]
    rules = ", ".join(map(rule_link, book.rules_under(option)))
    yield heading(level, text.title.say(lang), anchor=option_anchor(option))
    yield f"`{option}` ({_BEARS_ON.say(lang, rules=rules)})"
    yield bullets(
        f"**`{option}={value}`{'' if place else _STANDARD.say(lang)}:** {meaning.say(lang)}"
        for place, (value, meaning) in enumerate(text.values.items())
    )
    yield f"{_WHY_OPEN.say(lang)} {text.reason.say(lang)}"


def note_blocks(note: book.Note, lang: Language, level: int) -> Iterator[str]:
    yield heading(level, note.title.say(lang))
    yield from note.text.say(lang).strip().split("\n\n")


def heading(level: int, title: str, anchor: str | None = None) -> str:
    return "#" * level + " " + (f'<a id="{anchor}"></a>' if anchor else "") + title


def bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def rule_anchor(rule: Rule) -> str:
    return f"rule-{rule}"


def option_anchor(option: str) -> str:
    return f"option-{option}"


def rule_link(rule: Rule) -> str:
    return f"[`{rule}`](#{rule_anchor(rule)})"


def option_link(option: str) -> str:
    return f"[`{option}`](#{option_anchor(option)})"
