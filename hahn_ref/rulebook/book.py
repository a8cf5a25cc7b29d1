"""The rulebook, read from the YAML files in data/. In its texts, `backticks` mark names."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from hahn_ref.game import OPTION_VALUES, Rule
from hahn_ref.rulebook.phrase import Phrase
from hahn_ref.text.notation import LANGUAGES
from hahn_ref.text.settings import parse_settings
from hahn_ref.text.yaml_tree import Node, read_documents

DATA = Path(__file__).parent / "data"


@dataclass(frozen=True, slots=True)
class Ruling:
    text: Phrase
    when: dict[str, str]  # the option value that it holds under; empty if it always holds


@dataclass(frozen=True, slots=True)
class RuleText:
    rule: Rule
    title: Phrase
    source: tuple[str, ...]
    statement: Phrase | None  # what the source says; None if the whole rule is ours
    rulings: tuple[Ruling, ...]

    @property
    def options(self) -> list[str]:
        """The options that bear on this rule."""
        named = {option for ruling in self.rulings for option in ruling.when}
        return [option for option in OPTION_VALUES if option in named]


@dataclass(frozen=True, slots=True)
class Chapter:
    name: str
    title: Phrase
    rules: tuple[RuleText, ...]


@dataclass(frozen=True, slots=True)
class Note:
    """What concerns several rules, or none in particular."""

    title: Phrase
    text: Phrase  # Markdown
    after: str | None  # the chapter that it follows
    rules: tuple[Rule, ...]  # those that it is shown with


@dataclass(frozen=True, slots=True)
class OptionText:
    title: Phrase
    reason: Phrase
    values: dict[str, Phrase]


@dataclass(frozen=True, slots=True)
class Term:
    word: Phrase
    meaning: Phrase


@dataclass(frozen=True, slots=True)
class Mistranslation:
    found: str
    russian: str
    meaning: Phrase


@cache
def chapters() -> tuple[Chapter, ...]:
    return tuple(map(_chapter, sorted(DATA.glob("rules/[0-9]*.yaml"))))


@cache
def rules() -> dict[Rule, RuleText]:
    return {text.rule: text for chapter in chapters() for text in chapter.rules}


@cache
def notes() -> dict[str, Note]:
    return {name: _note(node) for name, node in _read(DATA / "notes.yaml").entries().items()}


@cache
def options() -> dict[str, OptionText]:
    entries = _read(DATA / "options.yaml").fields(OPTION_VALUES)
    return {option: _option(option, node) for option, node in entries.items()}


def rules_under(option: str) -> list[Rule]:
    """The rules that an option bears on."""
    return [rule for rule, text in rules().items() if option in text.options]


@cache
def source_items() -> dict[str, Phrase]:
    return {item: _phrase(node) for item, node in _read(DATA / "source.yaml").entries().items()}


def terms() -> list[Term]:
    return [
        Term(_phrase(node.entries()["word"]), _phrase(node, "word")) for node in _glossary("terms")
    ]


def mistranslations() -> list[Mistranslation]:
    return [
        Mistranslation(
            node.entries()["found"].text(),
            node.entries()["russian"].text(),
            _phrase(node, "found", "russian"),
        )
        for node in _glossary("mistranslations")
    ]


def _glossary(part: str) -> list[Node]:
    return _read(DATA / "glossary.yaml").entries()[part].items()


def _read(file: Path) -> Node:
    return read_documents(file)[0]


def _chapter(file: Path) -> Chapter:
    fields = _read(file).fields(["title", "rules"])
    texts = tuple(_rule(Rule(rule), node) for rule, node in fields["rules"].entries().items())
    return Chapter(file.stem.partition("-")[2], _phrase(fields["title"]), texts)


def _rule(rule: Rule, node: Node) -> RuleText:
    fields = node.fields(["title"], ["source", "statement", "rulings"])
    rulings = fields["rulings"].items() if "rulings" in fields else []
    return RuleText(
        rule,
        _phrase(fields["title"]),
        _words(node, "source"),
        _phrase(fields["statement"]) if "statement" in fields else None,
        tuple(map(_ruling, rulings)),
    )


def _ruling(node: Node) -> Ruling:
    when = node.entries().get("when")
    return Ruling(_phrase(node, "when"), parse_settings([when.text()] if when else []))


def _note(node: Node) -> Note:
    fields = node.entries()
    return Note(
        _phrase(fields["title"]),
        _phrase(node, "title", "after", "rules"),
        fields["after"].text() if "after" in fields else None,
        tuple(map(Rule, _words(node, "rules"))),
    )


def _option(option: str, node: Node) -> OptionText:
    fields = node.fields(["title", "reason", "values"])
    values = fields["values"].fields(OPTION_VALUES[option])
    return OptionText(
        _phrase(fields["title"]),
        _phrase(fields["reason"]),
        {value: _phrase(text) for value, text in values.items()},
    )


def _words(node: Node, key: str) -> tuple[str, ...]:
    fields = node.entries()
    return tuple(item.text() for item in fields[key].items()) if key in fields else ()


def _phrase(node: Node, *other_keys: str) -> Phrase:
    fields = node.fields(LANGUAGES, other_keys)
    return Phrase(fields["en"].text(), fields["de"].text())
