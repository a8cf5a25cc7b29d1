"""The rulebook has its rules in an order, each with its text, its rulings and its names.

The words are the catalogue's. Rules and options answer to their ids, and to their names in any
language.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from hahn_ref.game import OPTION_VALUES, STANDARD, Options, Rule
from hahn_ref.text.errors import nearest
from hahn_ref.text.notation import parse_settings, show_settings
from hahn_ref.text.screen import in_ascii
from hahn_ref.words import Voice, catalogue, languages
from hahn_ref.words.spelling import stems

RULING = "ruling"  # the source of whatever the text does not say


class Ruling(NamedTuple):
    """A ruling decides a point that the source leaves open."""

    key: str  # of its text
    when: dict[str, str]  # the option value that it holds under; empty if it always holds

    def holds_under(self, reading: Options) -> bool:
        return self.when.items() <= reading.as_dict().items()


def chapters() -> dict[str, list[Rule]]:
    found: dict[str, list[Rule]] = {}
    for rule in Rule:
        if chapter := _outline()["chapters"].get(rule):
            rules = found[chapter] = []
        rules.append(rule)
    return found


def source_items() -> dict[str, str]:
    """Each item of the source text comes with a few of its words, by which to find it."""
    return _outline()["source"]


def sources() -> list[str]:
    """A case can name any of these as its source."""
    return [*source_items(), RULING]


def is_stated(rule: Rule) -> bool:
    """The source text states the rule. If it does not, the rule is wholly ours."""
    return catalogue.has(f"rules.{rule}.statement")


@cache
def rulings(rule: Rule) -> list[Ruling]:
    key = f"rules.{rule}.rulings"
    return [
        Ruling(f"{key}.{name}", {} if name.isdigit() else parse_settings([name]))
        for name in catalogue.names_under(key)
    ]


def in_brief(rule: Rule, reading: Options) -> list[str]:
    """The texts under these keys say the rule briefly to a table with that reading."""
    names = (name.split() for name in catalogue.names_under("leaflet.rules"))
    return [
        f"leaflet.rules.{' '.join([name, *settings])}"
        for name, *settings in names
        if name == rule and parse_settings(settings).items() <= reading.as_dict().items()
    ]


def options_of(rule: Rule) -> list[str]:
    """These options bear on the rule."""
    return [option for option in OPTION_VALUES if any(option in r.when for r in rulings(rule))]


def rules_under(option: str) -> list[Rule]:
    """The option bears on these rules."""
    return [rule for rule in Rule if option in options_of(rule)]


def see_also(rule: Rule) -> list[Rule]:
    return list(map(Rule, _outline()["see-also"].get(rule, [])))


def notes_after(chapter: str) -> list[str]:
    return list(_outline()["notes-after"].get(chapter, []))


def notes_on(rule: Rule) -> list[str]:
    return [note for note, rules in _outline()["notes-on"].items() if rule in rules]


def mistranslations() -> dict[str, list[str]]:
    """Each has the word found in the source, and the Russian word behind it."""
    return _outline()["mistranslations"]


@cache
def _outline() -> dict[str, dict[str, Any]]:
    return dict(catalogue.loaded(Path(__file__).with_suffix(".yaml")))


def rule_title(rule: Rule, voice: Voice) -> str:
    return voice(f"rules.{rule}.title")


def rule_in_words(rule: Rule, voice: Voice, *, options: Options | None = None) -> str:
    """The whole rule is one paragraph, with our rulings marked.

    Given `options`, it leaves out the rulings for other readings, unless the rule has nothing else.
    """
    return _paragraph(rule, voice, options).replace("`", "")


def rule_for_players(rule: Rule, voice: Voice, *, options: Options | None = None) -> str:
    """This is `rule_in_words`, with a name in place of each id and each option's value."""
    text = _paragraph(rule, voice, options)
    return re.sub("`(.+?)`", lambda found: _by_name(found[1], voice), text)


def _by_name(code: str, voice: Voice) -> str:
    if "=" in code:
        return voice("brief.quoted", name=settings_in_words(parse_settings([code]), voice))
    return voice("brief.quoted", name=rule_title(Rule(code), voice)) if code in [*Rule] else code


def settings_in_words(values: Mapping[str, str], voice: Voice) -> str:
    """Players read this where programmers read pass=deal start=15."""
    return ", ".join(
        voice(f"brief.{name}.{value}" if name in OPTION_VALUES else f"brief.{name}", value=value)
        for name, value in values.items()
    )


def _paragraph(rule: Rule, voice: Voice, options: Options | None) -> str:
    parts = [voice(f"rules.{rule}.statement")] if is_stated(rule) else []
    ours = rulings(rule)
    in_force = [ruling for ruling in ours if options is None or ruling.holds_under(options)]
    for ruling in in_force if in_force or parts else ours:
        # Who plays the standard need not hear that there is a choice.
        goes_without_saying = options and ruling in in_force and ruling.holds_under(STANDARD)
        label = voice("book.ruling") if goes_without_saying else ruling_label(ruling, voice)
        parts += [label, voice(ruling.key)]
    return " ".join(parts)


def ruling_label(ruling: Ruling, voice: Voice) -> str:
    """This label marks a ruling as ours, wherever it is stated."""
    key = "book.ruling-when" if ruling.when else "book.ruling"
    return voice(key, setting=show_settings(ruling.when))


def value_in_words(option: str, value: str, voice: Voice) -> str:
    """One sentence says what this value of the option means."""
    return voice(f"options.{option}.values.{value}").replace("`", "")


_ALL_BUT_A_SLIP = 0.9


def id_called(name: str) -> str | None:
    """`pass` and `overtrump` are the ids of an option too."""
    if name in (*Rule, *OPTION_VALUES):  # only its sign tells `ace-lead` from `ace_lead`
        return name
    in_any_form = (_ids_by_stems(lang).get(_plain(stems(name[:200], lang))) for lang in languages())
    return _ids().get(_plain(name)) or next(filter(None, in_any_form), None)


def id_meant(name: str) -> str | None:
    """The name of this id is most like the given one, if any is like it."""
    meant = nearest(name, [*Rule, *OPTION_VALUES])
    called = nearest(_plain(name), _ids(), _ALL_BUT_A_SLIP if meant else 0.7)
    return _ids()[called] if called else meant


@cache
def _ids() -> dict[str, str]:
    ids = {_plain(each): str(each) for each in (*Rule, *OPTION_VALUES)}
    for voice in map(Voice, languages()):
        for name, its_id in _names(voice):
            ids.setdefault(_plain(name), its_id)
    return ids


@cache
def _ids_by_stems(lang: str) -> dict[str, str]:
    """Where two names have the same stems, the earlier holds."""
    return {_plain(stems(name, lang)): its_id for name, its_id in reversed([*_names(Voice(lang))])}


def _names(voice: Voice) -> Iterator[tuple[str, str]]:
    yield from ((voice(f"rules.{rule}.title"), str(rule)) for rule in Rule)
    yield from ((voice(f"options.{option}.title"), option) for option in OPTION_VALUES)
    for rule in catalogue.names_under("called"):
        yield from ((name, rule) for name in voice(f"called.{rule}").split(","))


def _plain(name: str) -> str:
    """The name loses its capitals, accents, articles and gaps."""
    articles = {word for lang in languages() for word in Voice(lang)("spelling.articles").split()}
    words = map(in_ascii, re.findall(r"[^\W_]+", name[:200].lower()))
    return "".join(word for word in words if word not in articles)
