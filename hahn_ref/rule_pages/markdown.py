"""The parts of the rulebook are blocks of Markdown, for `hahn rules` and for the pages.

With `one_table` they keep to the voice's reading, and leave out the rulings for any other.
"""

from collections.abc import Iterable, Iterator

from hahn_ref.game import OPTION_VALUES, STANDARD, Rule
from hahn_ref.rulebook import outline
from hahn_ref.rulebook.outline import rule_title, ruling_label
from hahn_ref.suite.provenance import items_of
from hahn_ref.text.notation import departures, show_settings
from hahn_ref.words import Voice, catalogue

_HOUSE_NUMBER_OF = {Rule.START_SCORE: "start", Rule.CROW: "crow"}


def whole_book(voice: Voice, *, one_table: bool = False) -> Iterator[str]:
    """The book has all that it takes to play."""
    for note in ("game", "origin", "notation"):
        yield from note_blocks(note, voice, level=2)
    for chapter, rules in outline.chapters().items():
        yield heading(2, voice(f"chapters.{chapter}"))
        for rule in rules:
            yield from rule_blocks(rule, voice, level=3, one_table=one_table)
        for note in outline.notes_after(chapter):
            yield from note_blocks(note, voice, level=3)
    yield from note_blocks("options", voice, level=2)
    for option in OPTION_VALUES:
        yield from option_blocks(option, voice, level=3, one_table=one_table)


def table_block(voice: Voice) -> str:
    """This block says which table is meant."""
    settings = show_settings(departures(voice.reading))
    return voice("book.table", settings=settings) if settings else voice("book.standard-table")


def rule_blocks(rule: Rule, voice: Voice, level: int, *, one_table: bool = False) -> Iterator[str]:
    source = items_of(rule)
    facts = [voice("book.source" if source else "book.no-source", items=source)]
    if options := outline.options_of(rule):
        facts.append(voice("book.options", count=len(options), options=map(option_link, options)))
    yield heading(level, rule_title(rule, voice), anchor=f"rule-{rule}")
    yield f"`{rule}` ({'; '.join(facts)})"
    if source:
        yield voice(f"rules.{rule}.statement")
    if (name := _HOUSE_NUMBER_OF.get(rule)) and name in voice.reading.house:
        setting = show_settings({name: voice.reading.house[name]})
        yield voice("book.house-number", setting=setting, usual=getattr(STANDARD, name))
    rulings = outline.rulings(rule)
    if shown := [each for each in rulings if not one_table or each.holds_under(voice.reading)]:
        yield rulings_block(shown, voice)
    elif not source:
        yield voice("book.not-in-force")


def rulings_block(rulings: Iterable[outline.Ruling], voice: Voice) -> str:
    return bullets(f"**{ruling_label(each, voice)}** {voice(each.key)}" for each in rulings)


def item_blocks(item: str, voice: Voice, level: int) -> Iterator[str]:
    """We may not copy an item of the source text, so a few words say where it is."""
    yield heading(level, voice("book.item", item=item), anchor=f"item-{item}")
    yield voice("book.find-it", words=outline.source_items()[item])
    yield f"**{voice('book.our-reading')}** {voice(f'source.{item}')}"


def option_blocks(
    option: str, voice: Voice, level: int, *, one_table: bool = False
) -> Iterator[str]:
    key, values = f"options.{option}", OPTION_VALUES[option]
    bears_on = voice("book.bears-on", rules=map(rule_link, outline.rules_under(option)))
    marks = dict.fromkeys(values, "") | {values[0]: voice("book.standard")}
    if one_table:
        here = voice.reading.as_dict()[option]
        marks[here] = voice("book.standard-at-this-table" if marks[here] else "book.at-this-table")
    yield heading(level, voice(f"{key}.title"), anchor=f"option-{option}")
    yield f"`{option}` ({bears_on})"
    yield bullets(
        f"**`{option}={value}`{marks[value]}:** " + voice(f"{key}.values.{value}")
        for value in values
    )
    yield f"{voice('book.why-open')} {voice(f'{key}.reason')}"


def note_blocks(note: str, voice: Voice, level: int) -> Iterator[str]:
    yield heading(level, voice(f"notes.{note}.title"))
    with_house = f"notes.{note}.with-house"
    key = with_house if voice.reading.house and catalogue.has(with_house) else f"notes.{note}.text"
    yield from voice(key).split("\n\n")


def heading(level: int, title: str, anchor: str | None = None) -> str:
    return "#" * level + " " + (f'<a id="{anchor}"></a>' if anchor else "") + title


def bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def rule_link(rule: Rule) -> str:
    return f"[`{rule}`](#rule-{rule})"


def option_link(option: str) -> str:
    return f"[`{option}`](#option-{option})"
