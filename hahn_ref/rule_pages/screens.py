"""What `hahn rules` prints: all the rules, or one rule or option, and examples."""

from collections.abc import Iterator, Sequence

from hahn_ref.game import Rule
from hahn_ref.rule_pages.card_table import ALLOWED, READING, REFUSED, table_rows
from hahn_ref.rule_pages.document import (
    TITLE,
    heading,
    note_blocks,
    option_blocks,
    rule_blocks,
    rules_and_options,
)
from hahn_ref.rule_pages.examples import Example
from hahn_ref.rule_pages.pages import file_of
from hahn_ref.rule_pages.story import Row, story
from hahn_ref.rule_pages.story_words import HAND, NAMES, SPOKEN
from hahn_ref.rulebook import book
from hahn_ref.rulebook.explain import explain_card
from hahn_ref.rulebook.phrase import Phrase
from hahn_ref.suite.case import Case
from hahn_ref.text.notation import Language
from hahn_ref.text.screen import BOLD, Screen
from hahn_ref.text.settings import show_settings
from hahn_ref.words import Voice

_MORE = Phrase(
    "To see one rule or option with examples, name it: `hahn rules must-beat`.",
    "Beispiele zu einer Regel oder Option zeigt etwa `hahn rules must-beat --lang de`.",
)
_EXAMPLES = Phrase("Examples", "Beispiele")
_NO_EXAMPLES = Phrase(
    "No single game can show this rule, so it has its own check: `hahn check --rule {rule}`.",
    "An einem einzelnen Spielverlauf lässt sich diese Regel nicht zeigen; "
    "`hahn check --rule {rule}` prüft sie eigens.",
)
_CASE = Phrase("Case {id}", "Fall {id}")
_WHERE = Phrase("{id}, in {place}", "in {place}")
_INDENT = "   "


def whole_rulebook(lang: Language) -> Iterator[str]:
    yield heading(1, TITLE.say(lang))
    for name in ("game", "origin"):
        yield from note_blocks(book.notes()[name], lang, level=2)
    yield from rules_and_options(lang)
    yield _MORE.say(lang)


def around_rule(rule: Rule, lang: Language) -> Iterator[str]:
    """The options and the notes that bear on a rule."""
    for option in book.rules()[rule].options:
        yield from option_blocks(option, lang, level=3)
    for note in book.notes().values():
        if rule in note.rules:
            yield from note_blocks(note, lang, level=3)


def around_option(option: str, lang: Language) -> Iterator[str]:
    """The rules in which an option's details stand."""
    for rule in book.rules_under(option):
        yield from rule_blocks(rule, lang, level=3)


def examples_as_text(
    name: str, examples: Sequence[Example], voice: Voice, screen: Screen
) -> Iterator[str]:
    lang = voice.lang
    yield from screen.markdown([heading(3, _EXAMPLES.say(lang))])
    if not examples:
        yield from screen.markdown([_NO_EXAMPLES.say(lang, rule=name)])
    for number, example in enumerate(examples, 1):
        case = example.case
        # The suite's titles are in English only.
        title = case.title if lang == "en" else _CASE.say(lang, id=case.id)
        yield from (screen.styled(line, BOLD) for line in screen.wrapped(title, f"{number}. "))
        yield from screen.wrapped(_whereabouts(case, lang), _INDENT)
        yield ""
        yield from screen.rows(_rows(example, voice), _INDENT)
        yield ""


def _whereabouts(case: Case, lang: Language) -> str:
    assert case.place
    return _WHERE.say(lang, id=case.id, place=case.place._replace(file=file_of(case)))


def _rows(example: Example, voice: Voice) -> list[Row]:
    lang = voice.lang
    settings = show_settings(example.case.requires)
    rows = [(READING.say(lang), settings)] if settings else []
    if not (turn := example.turn):
        return rows + story(example.case, voice)
    verdict = (ALLOWED if turn.verdict.legal else REFUSED).say(lang).capitalize()
    why = explain_card(turn.situation, turn.card, voice)
    rows += table_rows(turn.situation, voice, HAND.say(lang, name=NAMES[turn.seat]))
    return [*rows, (verdict, SPOKEN.say(lang, words=why))]
