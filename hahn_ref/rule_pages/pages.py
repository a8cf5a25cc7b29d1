"""The rules pages, made from the rulebook and the written cases.

python -m hahn_ref.rule_pages.pages docs
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from hahn_ref.game import Rule
from hahn_ref.rule_pages.document import (
    TITLE,
    heading,
    note_blocks,
    rule_link,
    rules_and_options,
)
from hahn_ref.rulebook import book
from hahn_ref.rulebook.phrase import Phrase
from hahn_ref.suite.case import Case
from hahn_ref.suite.sources import built_in_folder, written_cases
from hahn_ref.text.errors import InputError
from hahn_ref.text.files import write_text
from hahn_ref.text.notation import Language

PAGES: dict[Language, str] = {"en": "rules.md", "de": "rules.de.md"}
COMMAND = "python -m hahn_ref.rule_pages.pages docs"

_MADE_BY = Phrase(
    "<!-- Made from hahn_ref/rulebook/data/ by `{command}`. Edit the data, not this page. -->",
    "<!-- Erzeugt aus hahn_ref/rulebook/data/ mit `{command}`. Nicht hier ändern. -->",
)
_FOR_WHOM = Phrase(
    "This page has every rule, under its permanent id, and is also [in German](rules.de.md). "
    "Together with [the protocol](protocol.md), it is all that the author of an engine needs. "
    "For a quicker start, see [the guide to the rules](guide-rules.md).",
    "Diese Seite enthält jede Regel unter ihrer festen Kennung; es gibt sie auch "
    "[auf Englisch](rules.md). Zusammen mit [dem Protokoll](protocol.md) (auf Englisch) genügt "
    "sie, um eine Engine zu schreiben.",
)
_GLOSSARY = Phrase("Glossary", "Glossar")
_TERM_COLUMNS = Phrase("term | in German | meaning", "Begriff | englisch | Bedeutung")
_MISTRANSLATION_COLUMNS = Phrase(
    "in the source | Russian | what is meant | in proper German",
    "in der Quelle | russisch | gemeint ist | englisch",
)
_SOURCE_COLUMNS = Phrase(
    "item | what it says | rule | cases", "Stelle | Inhalt | Regel | Testfälle"
)
_OUR_OWN = Phrase("These rules are wholly ours:", "Diese Regeln stammen ganz von uns:")
_OUR_COLUMNS = Phrase("rule | cases", "Regel | Testfälle")
_NAMED_CHECK = Phrase("a check of its own in `hahn check`", "eine eigene Prüfung in `hahn check`")


def page(lang: Language, cases: Sequence[Case]) -> str:
    blocks = [
        _MADE_BY.say(lang, command=COMMAND),
        heading(1, TITLE.say(lang)),
        *_with_contents(list(_body(lang, cases)), lang),
    ]
    return "\n\n".join(blocks) + "\n"


def _with_contents(body: list[str], lang: Language) -> list[str]:
    titles = [block.removeprefix("## ") for block in body if block.startswith("## ")]
    contents = "\n".join(f"- [{title}](#{_slug(title)})" for title in titles)
    return [_FOR_WHOM.say(lang), contents, *body]


def _body(lang: Language, cases: Sequence[Case]) -> Iterator[str]:
    notes = book.notes()
    other: Language = "de" if lang == "en" else "en"
    yield from note_blocks(notes["game"], lang, level=2)
    yield from note_blocks(notes["origin"], lang, level=2)
    yield from rules_and_options(lang)

    yield heading(2, _GLOSSARY.say(lang))
    yield _table(
        _TERM_COLUMNS.say(lang),
        (
            [term.word.say(lang), term.word.say(other), term.meaning.say(lang)]
            for term in book.terms()
        ),
    )
    yield from note_blocks(notes["mistranslations"], lang, level=3)
    yield _table(
        _MISTRANSLATION_COLUMNS.say(lang),
        (
            [word.found, word.russian, word.meaning.say(lang), word.meaning.say(other)]
            for word in book.mistranslations()
        ),
    )

    yield from note_blocks(notes["cases"], lang, level=2)
    yield _table(_SOURCE_COLUMNS.say(lang), _source_rows(lang, cases))
    yield _OUR_OWN.say(lang)
    ours = [rule for rule, text in book.rules().items() if not text.source]
    yield _table(_OUR_COLUMNS.say(lang), (_rule_cells(rule, lang, cases) for rule in ours))


def _source_rows(lang: Language, cases: Sequence[Case]) -> Iterator[list[str]]:
    for item, summary in book.source_items().items():
        cells = [item, summary.say(lang)]
        for rule, text in book.rules().items():
            if item in text.source:
                yield cells + _rule_cells(rule, lang, cases)
                cells = ["", ""]


def _rule_cells(rule: Rule, lang: Language, cases: Sequence[Case]) -> list[str]:
    files = Counter(file_of(case) for case in cases if rule in case.rules)
    links = [f"[{Path(file).name}](../{file}) ({count})" for file, count in sorted(files.items())]
    return [rule_link(rule), ", ".join(links) or _NAMED_CHECK.say(lang)]


def file_of(case: Case) -> str:
    """A built-in case's file, as it is named in the repository."""
    assert case.place
    return Path(case.place.file).relative_to(built_in_folder("scenarios").parent).as_posix()


def _table(columns: str, rows: Iterable[list[str]]) -> str:
    rule = " | ".join("---" for _ in columns.split("|"))
    return "\n".join(f"| {line} |" for line in [columns, rule, *map(" | ".join, rows)])


def _slug(title: str) -> str:
    return re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Write the rules pages, in English and German.")
    parser.add_argument("folder", type=Path, help="where to write them")
    folder = parser.parse_args(argv).folder
    try:
        for lang, name in PAGES.items():
            write_text(folder / name, page(lang, written_cases()))
    except InputError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
