"""What `hahn rules` prints: all the rules, one rule or option, or an item of the source."""

from collections.abc import Iterator, Sequence

from hahn_ref.game import Rule
from hahn_ref.rule_pages.examples import Example, examples_of_option, examples_of_rule, file_of
from hahn_ref.rule_pages.markdown import (
    heading,
    item_blocks,
    note_blocks,
    option_blocks,
    rule_blocks,
    whole_book,
)
from hahn_ref.rule_pages.standing import Row, name_of
from hahn_ref.rule_pages.story import story
from hahn_ref.rule_pages.turn import table_rows, verdict_in_a_word
from hahn_ref.rulebook import outline
from hahn_ref.rulebook.explain import explain_card
from hahn_ref.suite.case import Entry
from hahn_ref.suite.provenance import cases_of, in_language, rules_of
from hahn_ref.suite.sources import written_cases
from hahn_ref.text.screen import BOLD, Screen
from hahn_ref.text.settings import show_settings
from hahn_ref.words import Voice, capital

_INDENT = "   "


def all_rules(voice: Voice, screen: Screen) -> Iterator[str]:
    title = heading(1, voice("book.title"))
    return screen.markdown([title, *whole_book(voice), voice("book.more")])


def one_rule(rule: Rule, voice: Voice, screen: Screen) -> Iterator[str]:
    """With the options and the notes that bear on it."""
    yield from screen.markdown(rule_blocks(rule, voice, level=2))
    yield from _examples(rule, examples_of_rule(rule, written_cases()), voice, screen)
    for option in outline.options_of(rule):
        yield from screen.markdown(option_blocks(option, voice, level=3))
    for note in outline.notes_on(rule):
        yield from screen.markdown(note_blocks(note, voice, level=3))


def one_option(option: str, voice: Voice, screen: Screen) -> Iterator[str]:
    """With the rules in which its details stand."""
    yield from screen.markdown(option_blocks(option, voice, level=2))
    yield from _examples(option, examples_of_option(option, written_cases()), voice, screen)
    for rule in outline.rules_under(option):
        yield from screen.markdown(rule_blocks(rule, voice, level=3))


def one_item(item: str, voice: Voice, screen: Screen) -> Iterator[str]:
    """With the rules that state it, and every case that encodes it."""
    yield from screen.markdown(item_blocks(item, voice, level=2))
    for rule in rules_of(item):
        yield from screen.markdown(rule_blocks(rule, voice, level=3))
    yield from screen.markdown([heading(3, voice("book.cases"))])
    for case in cases_of(item):
        title, place = _title_and_place(case, voice)
        mark = voice("book.with-ruling") if outline.RULING in case.source else ""
        yield from screen.wrapped(title + mark, "- ")
        yield from screen.wrapped(place, "  ")
    yield ""
    yield from screen.markdown([voice("book.run-them", item=item)])


def _examples(
    name: str, examples: Sequence[Example], voice: Voice, screen: Screen
) -> Iterator[str]:
    yield from screen.markdown([heading(3, voice("book.examples"))])
    if not examples:
        yield from screen.markdown([voice("book.no-examples", rule=name)])
    for number, example in enumerate(examples, 1):
        title, place = _title_and_place(example.case, voice)
        yield from (screen.styled(line, BOLD) for line in screen.wrapped(title, f"{number}. "))
        yield from screen.wrapped(place, _INDENT)
        yield ""
        yield from screen.rows(_rows(example, voice), _INDENT)
        yield ""


def _title_and_place(case: Entry, voice: Voice) -> tuple[str, str]:
    written = in_language(case, voice.lang)
    where = written or case
    assert where.place
    place = voice("book.place", place=where.place._replace(file=file_of(where)))
    if written:
        return written.title, f"{case.id}, {place}"
    return voice("book.case", id=case.id), place


def _rows(example: Example, voice: Voice) -> list[Row]:
    settings = show_settings(example.case.requires)
    rows = [(voice("turn.reading"), settings)] if settings else []
    if not (turn := example.turn):
        return rows + story(example.case, voice)
    rows += table_rows(turn.situation, voice, voice("story.hand", name=name_of(turn.seat)))
    why = voice("story.spoken", words=explain_card(turn.situation, turn.card, voice))
    return [*rows, (capital(verdict_in_a_word(turn.verdict, voice)), why)]
