"""The rulebook has two pages in HTML.

`hahn rules --html` gives the specification: the rules, the options and the source's items, with
every written case. `hahn rules --sheet` gives one page to print, with the rules of one table and a
score sheet.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt
from markupsafe import Markup, escape

from hahn_ref import __version__
from hahn_ref.game import DECK, OPTION_VALUES, PASS_LIMIT, TABLE_SIZES, Rule, suit_of
from hahn_ref.rule_pages import markdown
from hahn_ref.rule_pages.examples import examples_of_option, examples_of_rule
from hahn_ref.rule_pages.exhibits import ShownCase, exhibit, scene_at
from hahn_ref.rulebook import outline
from hahn_ref.rulebook.outline import rule_title
from hahn_ref.script.case import Case
from hahn_ref.suite.provenance import rules_of
from hahn_ref.suite.sources import written_entries
from hahn_ref.text.files import MARK
from hahn_ref.text.notation import departures, show_settings
from hahn_ref.text.safe import render
from hahn_ref.words import CardStyle, Voice, catalogue
from hahn_ref.words.voice import SYMBOLS

_TEMPLATES = Path(__file__).with_name("templates")
_OPEN_AT_FIRST = 2  # of a rule's scenarios


def specification(voice: Voice, tutor: str = "") -> str:
    """Given the address of the tutor, the page has a link to it."""
    return render(
        _TEMPLATES / "specification.html",
        book=_Book(voice),
        voice=replace(voice, style=CardStyle.SPELT),  # for the labels of drawn cards
        tutor=tutor,
        in_brief=rules_in_brief(voice),
        outline=outline,
        prose=prose,
        with_cards=with_cards,
        scene_at=scene_at,
        rule_title=rule_title,
        rules_of=rules_of,
        options=OPTION_VALUES,
        terms=catalogue.names_under("glossary.terms"),
        version=__version__,
        MARK=MARK,
    )


class _Section(NamedTuple):
    anchor: str
    title: str
    text: Markup
    other_names: str = ""  # for the search


@dataclass(frozen=True)
class _Book:
    voice: Voice

    @cached_property
    def exhibits(self) -> list[ShownCase]:
        return [exhibit(entry, self.voice) for entry in written_entries()]

    def table(self) -> Markup:
        return prose([markdown.table_block(self.voice)])

    def note(self, note: str) -> _Section:
        text = _below_heading(markdown.note_blocks(note, self.voice, level=3))
        return _Section(f"note-{note}", self.voice(f"notes.{note}.title"), text)

    def rule(self, rule: Rule) -> _Section:
        text = _below_heading(markdown.rule_blocks(rule, self.voice, level=3, one_table=True))
        keys = filter(catalogue.has, (f"called.{rule}", f"search.asked.{rule}"))
        called = ",".join(map(self.voice, keys))
        return _Section(f"rule-{rule}", rule_title(rule, self.voice), text, called)

    def option(self, option: str) -> _Section:
        text = _below_heading(markdown.option_blocks(option, self.voice, level=3, one_table=True))
        return _Section(f"option-{option}", self.voice(f"options.{option}.title"), text)

    def item(self, item: str) -> _Section:
        text = _below_heading(markdown.item_blocks(item, self.voice, level=3))
        return _Section(f"item-{item}", self.voice("book.item", item=item), text)

    def other_rulings(self, rule: Rule) -> Markup:
        others = [
            each for each in outline.rulings(rule) if not each.holds_under(self.voice.reading)
        ]
        return prose([markdown.rulings_block(others, self.voice)])

    def step(self, text: str) -> Markup:
        """A step names the rule that forbids a move by its id. A reader gets its title."""

        def link(found: re.Match[str]) -> str:
            title = rule_title(Rule(found[0]), self.voice)
            return Markup('<a href="#rule-{}">{}</a>').format(found[0], title)

        return Markup(_RULE_IN_BRACKETS.sub(link, with_cards(text)))

    def of_rule(self, rule: Rule) -> list[ShownCase]:
        """Each case is shown once, with the rule that it is chiefly about."""
        return [each for each in self.exhibits if each.entry.rules[0] is rule]

    def of_item(self, item: str) -> list[ShownCase]:
        return [each for each in self.exhibits if item in each.entry.source]

    def changed_by(self, option: str) -> list[ShownCase]:
        return [each for each in self.exhibits if option in each.forks]

    def best_for_rule(self, rule: Rule, among: list[ShownCase]) -> list[str]:
        """The cases with these ids are shown first."""
        examples = examples_of_rule(rule, _cases(among))
        best = [each.case.id for each in examples] or [each.entry.id for each in among]
        return best[:_OPEN_AT_FIRST]

    def best_for_option(self, option: str) -> ShownCase:
        changed = {each.entry.id: each for each in self.changed_by(option)}
        return changed[examples_of_option(option, _cases(changed.values()))[0].case.id]


def _below_heading(blocks: Iterator[str]) -> Markup:
    """The page has headings of its own, with a link in each."""
    _, *text = blocks
    return prose(text)


def _cases(exhibits: Iterable[ShownCase]) -> list[Case]:
    return [each.entry for each in exhibits if isinstance(each.entry, Case)]


# In the rulebook's words every id becomes a link, and every card looks like one.

_ID = re.compile(r"(?<!\[)`(?P<name>[\w-]+)(?P<value>=\w+)?`")
_RULE_IN_BRACKETS = re.compile(rf"(?<=\()({'|'.join(Rule)})(?=\))")
_ITEM = re.compile(r"\b[HS]\d+\b")
_OTHER_DOC = re.compile(r"\[([^]]+)\]\(([\w.-]+\.md)\)")
_CARD = re.compile(rf"\b\w{{1,2}}([{''.join(SYMBOLS.values())}])")
_RED = (SYMBOLS["D"], SYMBOLS["H"])


def prose(blocks: Iterable[str]) -> Markup:
    """Markdown becomes HTML. The page stands alone, so another document is only named."""
    text = _OTHER_DOC.sub(r"\1 (`docs/\2`)", "\n\n".join(blocks))
    return Markup(_markdown().render(_ITEM.sub(_item_link, _ID.sub(_id_link, text))))


def with_cards(text: str) -> Markup:
    return Markup(_CARD.sub(_small_card, escape(text)))


@cache
def _markdown() -> MarkdownIt:
    return MarkdownIt("commonmark", {"html": False})


def _id_link(found: re.Match[str]) -> str:
    name = found["name"]
    if name in list(Rule) and not found["value"]:
        return f"[{found[0]}](#rule-{name})"
    return f"[{found[0]}](#option-{name})" if name in OPTION_VALUES else found[0]


def _item_link(found: re.Match[str]) -> str:
    item = found[0]
    return f"[{item}](#item-{item})" if item in outline.source_items() else item


def _small_card(found: re.Match[str]) -> str:
    return f'<span class="pip{" red" if found[1] in _RED else ""}">{found[0]}</span>'


def sheet(voice: Voice) -> str:
    reading = voice.reading
    for_the_match = reading.pass_limit == "match"
    in_a_deal = PASS_LIMIT if reading.pass_ == "card" else 1
    return render(
        _TEMPLATES / "sheet.html",
        voice=replace(voice, style=CardStyle.SPELT),
        chapters=rules_in_brief(voice),
        settings=show_settings(departures(reading)),
        suit=[card for card in DECK if suit_of(card) == "H"],
        seats=range(max(TABLE_SIZES)),
        passes_a_match=PASS_LIMIT if for_the_match else 0,
        passes_a_deal=0 if for_the_match else in_a_deal,
        MARK=MARK,
    )


def rules_in_brief(voice: Voice) -> dict[str, dict[Rule, str]]:
    """Each chapter that players need has its title, and a point for each rule."""
    chapters = {}
    for chapter, rules in outline.chapters().items():
        keys = {rule: outline.in_brief(rule, voice.reading) for rule in rules}
        if said := {rule: " ".join(map(voice, its)) for rule, its in keys.items() if its}:
            chapters[voice(f"chapters.{chapter}")] = said
    return chapters
