"""Writes docs/rules.md and its translations, from the rulebook and the written cases.

python -m tools.rules_page docs
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from hahn_ref.game import Rule
from hahn_ref.rule_pages.examples import file_of
from hahn_ref.rule_pages.markdown import bullets, heading, note_blocks, rule_link, whole_book
from hahn_ref.rulebook import outline
from hahn_ref.script.case import Entry
from hahn_ref.suite.provenance import cases_of, in_language, rules_of
from hahn_ref.suite.sources import written_entries
from hahn_ref.text.errors import InputError, Place
from hahn_ref.text.files import read_text, write_text
from hahn_ref.words import ENGLISH, Voice, languages
from hahn_ref.words.catalogue import names_under

COMMAND = "python -m tools.rules_page docs"


def page(voice: Voice) -> str:
    body = [*whole_book(voice), *_glossary(voice), *_from_source_to_cases(voice)]
    titles = [block.removeprefix("## ") for block in body if block.startswith("## ")]
    head = [
        voice("book.made-by", command=COMMAND),
        heading(1, voice("book.title")),
        voice("book.for-whom"),
        bullets(f"[{title}](#{_slug(title)})" for title in titles),
    ]
    return "\n\n".join(head + body) + "\n"


def _glossary(voice: Voice) -> Iterator[str]:
    other = Voice(voice("book.other-language"))
    terms = [f"glossary.terms.{name}" for name in names_under("glossary.terms")]
    yield heading(2, voice("book.glossary"))
    yield _table(
        voice("book.term-columns"),
        ([voice(f"{key}.word"), other(f"{key}.word"), voice(f"{key}.meaning")] for key in terms),
    )
    yield from note_blocks("mistranslations", voice, level=3)
    yield _table(
        voice("book.mistranslation-columns"),
        (
            [*words, *(each(f"glossary.mistranslations.{name}") for each in (voice, other))]
            for name, words in outline.mistranslations().items()
        ),
    )


def _from_source_to_cases(voice: Voice) -> Iterator[str]:
    yield from note_blocks("cases", voice, level=2)
    yield _table(voice("book.source-columns"), _source_rows(voice))
    yield voice("book.our-own")
    ours = [rule for rule in Rule if not outline.is_stated(rule)]
    yield _table(voice("book.our-columns"), (_our_row(rule, voice) for rule in ours))


def _source_rows(voice: Voice) -> Iterator[list[str]]:
    for item, words in outline.source_items().items():
        rules = ", ".join(map(rule_link, rules_of(item)))
        yield [item, words, voice(f"source.{item}"), rules, _files(cases_of(item), voice)]


def _our_row(rule: Rule, voice: Voice) -> list[str]:
    cases = (case for case in written_entries() if rule in case.rules)
    return [rule_link(rule), _files(cases, voice)]


def _files(cases: Iterable[Entry], voice: Voice) -> str:
    files = Counter(file_of(in_language(case, voice.lang) or case) for case in cases)
    links = (f"[{Path(file).name}](../{file}) ({count})" for file, count in sorted(files.items()))
    return ", ".join(links)


def _table(columns: str, rows: Iterable[list[str]]) -> str:
    rule = " | ".join("---" for _ in columns.split("|"))
    return "\n".join(f"| {line} |" for line in [columns, rule, *map(" | ".join, rows)])


def _slug(title: str) -> str:
    return re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")


def _write_page(path: Path, text: str) -> None:
    """A page that this command made says so in its first line, and warns against editing it."""
    old = read_text(path, "utf-8") if path.is_file() else ""
    if old and COMMAND not in old.partition("\n")[0]:
        raise InputError("this command did not make it; name another folder", Place(str(path)))
    write_text(path, text)


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Write the rules page in each language.")
    parser.add_argument("folder", type=Path, help="where to write them")
    folder = parser.parse_args(argv).folder
    try:
        for lang in languages():
            name = "rules.md" if lang == ENGLISH else f"rules.{lang}.md"
            _write_page(folder / name, page(Voice(lang)))
    except InputError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
