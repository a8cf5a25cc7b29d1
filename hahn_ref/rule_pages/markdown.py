"""The parts of the rulebook as blocks of Markdown, for `hahn rules` and for the page in docs/."""

from collections.abc import Iterable, Iterator

from hahn_ref.game import OPTION_VALUES, Rule
from hahn_ref.rulebook import outline
from hahn_ref.rulebook.texts import rule_title, ruling_label
from hahn_ref.suite.provenance import items_of
from hahn_ref.words import Voice


def whole_book(voice: Voice) -> Iterator[str]:
    """All that it takes to play."""
    for note in ("game", "origin", "notation"):
        yield from note_blocks(note, voice, level=2)
    for chapter, rules in outline.chapters().items():
        yield heading(2, voice(f"chapters.{chapter}"))
        for rule in rules:
            yield from rule_blocks(rule, voice, level=3)
        for note in outline.notes_after(chapter):
            yield from note_blocks(note, voice, level=3)
    yield from note_blocks("options", voice, level=2)
    for option in OPTION_VALUES:
        yield from option_blocks(option, voice, level=3)


def rule_blocks(rule: Rule, voice: Voice, level: int) -> Iterator[str]:
    source = items_of(rule)
    facts = [voice("book.source" if source else "book.no-source", items=source)]
    if options := outline.options_of(rule):
        facts.append(voice("book.options", count=len(options), options=map(option_link, options)))
    yield heading(level, rule_title(rule, voice), anchor=f"rule-{rule}")
    yield f"`{rule}` ({'; '.join(facts)})"
    if source:
        yield voice(f"rules.{rule}.statement")
    if rulings := outline.rulings(rule):
        yield bullets(f"**{ruling_label(each, voice)}** {voice(each.key)}" for each in rulings)


def item_blocks(item: str, voice: Voice, level: int) -> Iterator[str]:
    """An item of the source text. We may not copy it, so a few words say where it is."""
    yield heading(level, voice("book.item", item=item), anchor=f"item-{item}")
    yield voice("book.find-it", words=outline.source_items()[item])
    yield f"**{voice('book.our-reading')}** {voice(f'source.{item}')}"


def option_blocks(option: str, voice: Voice, level: int) -> Iterator[str]:
    key, values = f"options.{option}", OPTION_VALUES[option]
    bears_on = voice("book.bears-on", rules=map(rule_link, outline.rules_under(option)))
    yield heading(level, voice(f"{key}.title"), anchor=f"option-{option}")
    yield f"`{option}` ({bears_on})"
    yield bullets(
        f"**`{option}={value}`{voice('book.standard') if value == values[0] else ''}:** "
        + voice(f"{key}.values.{value}")
        for value in values
    )
    yield f"{voice('book.why-open')} {voice(f'{key}.reason')}"


def note_blocks(note: str, voice: Voice, level: int) -> Iterator[str]:
    yield heading(level, voice(f"notes.{note}.title"))
    yield from voice(f"notes.{note}.text").split("\n\n")


def heading(level: int, title: str, anchor: str | None = None) -> str:
    return "#" * level + " " + (f'<a id="{anchor}"></a>' if anchor else "") + title


def bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def rule_link(rule: Rule) -> str:
    return f"[`{rule}`](#rule-{rule})"


def option_link(option: str) -> str:
    return f"[`{option}`](#option-{option})"
