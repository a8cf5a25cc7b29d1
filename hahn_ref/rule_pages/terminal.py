"""`hahn rules` prints all the rules, one rule or option, or an item of the source."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from hahn_ref.game import Rule
from hahn_ref.rule_pages.examples import (
    Example,
    at_table,
    examples_of_option,
    examples_of_rule,
    is_played_at,
    place_of,
    title_of,
)
from hahn_ref.rule_pages.markdown import (
    heading,
    item_blocks,
    note_blocks,
    option_blocks,
    rule_blocks,
    table_block,
    whole_book,
)
from hahn_ref.rule_pages.story import Row, name_of, story
from hahn_ref.rule_pages.turn import table_rows, verdict_in_a_word
from hahn_ref.rulebook import outline
from hahn_ref.rulebook.explain import explain_card
from hahn_ref.script.case import Case, Entry
from hahn_ref.suite.provenance import cases_of, rules_of
from hahn_ref.suite.sources import written_cases
from hahn_ref.text.notation import departures, show_settings
from hahn_ref.text.screen import BOLD, Screen
from hahn_ref.words import Voice, capital

_INDENT = "   "


@dataclass(frozen=True)
class Printout:
    voice: Voice
    screen: Screen
    one_table: bool = False  # only what holds under the voice's reading

    def all_rules(self) -> Iterator[str]:
        yield from self.screen.markdown([heading(1, self.voice("book.title"))])
        yield from self._table()
        yield from self.screen.markdown(whole_book(self.voice, one_table=self.one_table))
        yield from self._said("book.more")

    def one_rule(self, rule: Rule) -> Iterator[str]:
        """The rule comes with the options and the notes that bear on it."""
        yield from self._table()
        yield from self._rule(rule, level=2)
        cases = self._cases()
        here = [case for case in cases if self._is_played_here(case)]
        # A rule that this table has no use for is shown at another.
        examples = examples_of_rule(rule, here) or examples_of_rule(rule, cases)
        yield from self._examples(rule, examples)
        for option in outline.options_of(rule):
            yield from self._option(option, level=3)
        for note in outline.notes_on(rule):
            yield from self.screen.markdown(note_blocks(note, self.voice, level=3))

    def one_option(self, option: str) -> Iterator[str]:
        """The option comes with the rules in which its details stand."""
        yield from self._table()
        yield from self._option(option, level=2)
        yield from self._examples(option, examples_of_option(option, self._cases()))
        for rule in outline.rules_under(option):
            yield from self._rule(rule, level=3)

    def one_item(self, item: str) -> Iterator[str]:
        """The item comes with the rules that state it, and every case that encodes it."""
        yield from self._table()
        yield from self.screen.markdown(item_blocks(item, self.voice, level=2))
        for rule in rules_of(item):
            yield from self._rule(rule, level=3)
        yield from self.screen.markdown([heading(3, self.voice("book.cases"))])
        for case in filter(self._holds_here, cases_of(item)):
            title, place = self._title_and_place(case)
            mark = self.voice("book.with-ruling") if outline.RULING in case.source else ""
            yield from self.screen.wrapped(title + mark, "- ")
            yield from self.screen.wrapped(place, "  ")
        yield ""
        settings = departures(self.voice.reading).items()
        flags = [f"--set {name}={value}" for name, value in settings]
        yield from self._said("book.run-them", item=" ".join([item, *flags]))

    def _table(self) -> Iterator[str]:
        return self.screen.markdown([table_block(self.voice)] if self.one_table else [])

    def _rule(self, rule: Rule, level: int) -> Iterator[str]:
        return self.screen.markdown(rule_blocks(rule, self.voice, level, one_table=self.one_table))

    def _option(self, option: str, level: int) -> Iterator[str]:
        blocks = option_blocks(option, self.voice, level, one_table=self.one_table)
        return self.screen.markdown(blocks)

    def _said(self, key: str, **blanks: object) -> Iterator[str]:
        return self.screen.markdown([self.voice(key, **blanks)])

    def _cases(self) -> list[Case]:
        return [at_table(case, self.voice.reading) for case in written_cases()]

    def _is_played_here(self, case: Case) -> bool:
        return not self.one_table or is_played_at(case, self.voice.reading)

    def _holds_here(self, entry: Entry) -> bool:
        """The case holds at this table just as it is written."""
        if not isinstance(entry, Case):
            return True
        case = at_table(entry, self.voice.reading)
        return bool(case.title) and self._is_played_here(case)

    def _examples(self, name: str, examples: Sequence[Example]) -> Iterator[str]:
        screen = self.screen
        yield from screen.markdown([heading(3, self.voice("book.examples"))])
        if not examples:
            yield from self._said("book.no-examples", rule=name)
        for number, example in enumerate(examples, 1):
            title, place = self._title_and_place(example.case)
            yield from (screen.styled(line, BOLD) for line in screen.wrapped(title, f"{number}. "))
            yield from screen.wrapped(place, _INDENT)
            yield ""
            yield from screen.rows(_rows(example, self.voice), _INDENT)
            yield ""

    def _title_and_place(self, case: Entry) -> tuple[str, str]:
        place = self.voice("book.place", place=place_of(case, self.voice.lang))
        if title := title_of(case, self.voice.lang):
            return title, f"{case.id}, {place}"
        return self.voice("book.case", id=case.id), place


def _rows(example: Example, voice: Voice) -> list[Row]:
    settings = show_settings(example.case.requires)
    rows = [(voice("turn.reading"), settings)] if settings else []
    if not (turn := example.turn):
        return rows + story(example.case, voice)
    rows += table_rows(turn.situation, voice, voice("story.hand", name=name_of(turn.seat)))
    why = voice("story.spoken", words=explain_card(turn.situation, turn.card, voice))
    return [*rows, (capital(verdict_in_a_word(turn.verdict, voice)), why)]
