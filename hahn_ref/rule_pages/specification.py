"""`hahn rules --html`: the rules, the options and the source's items, with every written case."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from hahn_ref import __version__
from hahn_ref.game import OPTION_VALUES, Rule
from hahn_ref.rule_pages import markdown
from hahn_ref.rule_pages.examples import examples_of_option, examples_of_rule
from hahn_ref.rule_pages.exhibits import Exhibit, exhibit
from hahn_ref.rule_pages.hypertext import prose, with_cards
from hahn_ref.rule_pages.scene import scene_at
from hahn_ref.rulebook import outline
from hahn_ref.rulebook.outline import rule_title
from hahn_ref.script.case import Case
from hahn_ref.suite.provenance import rules_of
from hahn_ref.suite.sources import written_entries
from hahn_ref.text.outputs import MARK
from hahn_ref.text.safe import render
from hahn_ref.words import CardStyle, Voice, catalogue

_TEMPLATE = Path(__file__).with_name("templates") / "specification.html"
_OPEN_AT_FIRST = 2  # of a rule's scenarios


def specification(voice: Voice) -> str:
    return render(
        _TEMPLATE,
        book=_Book(voice),
        voice=replace(voice, style=CardStyle.SPELT),  # for the labels of drawn cards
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
    def exhibits(self) -> list[Exhibit]:
        return [exhibit(entry, self.voice) for entry in written_entries()]

    def table(self) -> Markup:
        return prose([markdown.table_block(self.voice)])

    def note(self, note: str) -> _Section:
        text = _below_heading(markdown.note_blocks(note, self.voice, level=3))
        return _Section(f"note-{note}", self.voice(f"notes.{note}.title"), text)

    def rule(self, rule: Rule) -> _Section:
        text = _below_heading(markdown.rule_blocks(rule, self.voice, level=3, one_table=True))
        called = self.voice(f"called.{rule}") if catalogue.has(f"called.{rule}") else ""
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

    def of_rule(self, rule: Rule) -> list[Exhibit]:
        """Each is shown once, with the rule that it is chiefly about."""
        return [each for each in self.exhibits if each.entry.rules[0] is rule]

    def of_item(self, item: str) -> list[Exhibit]:
        return [each for each in self.exhibits if item in each.entry.source]

    def changed_by(self, option: str) -> list[Exhibit]:
        return [each for each in self.exhibits if option in each.partings]

    def best_for_rule(self, rule: Rule, among: list[Exhibit]) -> list[str]:
        """The ids of those to show first."""
        examples = examples_of_rule(rule, _cases(among))
        best = [each.case.id for each in examples] or [each.entry.id for each in among]
        return best[:_OPEN_AT_FIRST]

    def best_for_option(self, option: str) -> Exhibit:
        changed = {each.entry.id: each for each in self.changed_by(option)}
        return changed[examples_of_option(option, _cases(changed.values()))[0].case.id]


def _below_heading(blocks: Iterator[str]) -> Markup:
    """The page has headings of its own, with a link in each."""
    _, *text = blocks
    return prose(text)


def _cases(exhibits: Iterable[Exhibit]) -> list[Case]:
    return [each.entry for each in exhibits if isinstance(each.entry, Case)]
