"""The catalogue has each language's texts. `explain.too-low` is `too-low` in its explain.yaml."""

import json
import locale
import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent
ENGLISH = "en"
TITLES = "titles"


@cache
def languages() -> tuple[str, ...]:
    """English comes first."""
    found = sorted(file.parent.name for file in FOLDER.glob("*/language.yaml"))
    return ENGLISH, *(lang for lang in found if lang != ENGLISH)


def text(lang: str, key: str) -> str:
    return topic(lang, key.partition(".")[0])[key]


def title_of_case(lang: str, case_id: str) -> str:
    """The title is empty if there is none. The English ones are in the scenario files."""
    return topic(lang, TITLES).get(f"{TITLES}.{case_id}", "") if TITLES in topics(lang) else ""


def has(key: str) -> bool:
    name = key.partition(".")[0]
    return name in topics(ENGLISH) and key in topic(ENGLISH, name)


def names_under(key: str, lang: str = ENGLISH) -> list[str]:
    """These entries stand directly below the key, in the order written."""
    keys = (each for each in topic(lang, key.partition(".")[0]) if each.startswith(f"{key}."))
    return list(dict.fromkeys(each[len(key) + 1 :].partition(".")[0] for each in keys))


@cache
def topics(lang: str) -> dict[str, Path]:
    """Folders within a language only keep its files tidy."""
    return {file.stem: file for file in sorted((FOLDER / lang).rglob("*.yaml"))}


@cache
def topic(lang: str, name: str) -> dict[str, str]:
    """A topic is read when first asked for, so that a quick command pays only for what it says."""
    return dict(_flattened(name, loaded(topics(lang)[name])))


def loaded(file: Path) -> Any:
    """In a YAML file of our own every value is text, even `no`."""
    import yaml  # late: `hahn engine` says nothing, and is to start quickly

    content = file.read_text("utf-8")
    if content.startswith('{"'):  # the site has them as JSON, which a browser reads far sooner
        return json.loads(content)
    return yaml.load(content, getattr(yaml, "CBaseLoader", yaml.BaseLoader))


def _flattened(key: str, value: Any) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for name, entry in value.items():
            yield from _flattened(f"{key}.{name}", entry)
    else:
        yield key, value.removesuffix("\n")


def locale_language() -> str:
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = (next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)).lower()
    for lang in languages():
        if name.startswith((lang, text(lang, "language.name-in-english").lower())):  # on Windows
            return lang
    return ENGLISH
