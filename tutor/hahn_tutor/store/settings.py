"""What the tutor remembers of how its learner likes things."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from hahn_ref.game import OPTION_VALUES, STANDARD, Options
from hahn_ref.text.errors import InputError
from hahn_ref.text.notation import departures, settings_of
from hahn_ref.text.yaml_tree import Node
from hahn_ref.words import languages
from hahn_tutor.pages.names import parse_name
from hahn_tutor.players import LEVELS
from hahn_tutor.store.formats import document, reading_in, yaml_text
from hahn_tutor.teaching.game import USUAL_LEVEL

FORMAT = 2

KEYS = ("format", "name", "language", "level", "options", "house", "endless")


@dataclass(frozen=True, slots=True)
class Settings:
    name: str = ""
    lang: str = ""  # none: the locale's
    level: str = USUAL_LEVEL
    rules: Mapping[str, str] = field(default_factory=dict)  # the options and numbers chosen
    endless: bool = False  # whether a match that may never end starts without a question
    flaws: tuple[InputError, ...] = ()  # the values in the file that could not be read

    @property
    def reading(self) -> Options:
        return STANDARD.changed(self.rules)

    def choosing(self, values: Mapping[str, str]) -> "Settings":
        """A standard value is no choice, except for `pass`, whose default depends on the table."""
        rules = {**self.rules, **values}
        kept = {"pass", *departures(STANDARD.changed(rules))}
        return replace(self, rules={name: value for name, value in rules.items() if name in kept})

    def without(self, rule: str) -> "Settings":
        return replace(self, rules={name: v for name, v in self.rules.items() if name != rule})


def settings_text(settings: Settings) -> str:
    chosen = {
        "name": settings.name,
        "language": settings.lang,
        "level": "" if settings.level == USUAL_LEVEL else settings.level,
        "options": {name: value for name, value in settings.rules.items() if name in OPTION_VALUES},
        "house": settings.reading.house,
        "endless": settings.endless,
    }
    return yaml_text({"format": FORMAT} | {key: value for key, value in chosen.items() if value})


def parse_settings_file(text: str, file: str) -> Settings:
    """Each value is read by itself, so a bad one costs no other.

    Format 1 lists every option. Its `pass: card` is kept, as someone may have meant it.
    """
    settings, flaws = Settings(), list[InputError]()
    root = document(text, file, FORMAT)
    root.fields(("format",), root.entries())
    for key, node in root.entries().items():
        with _noting(flaws):
            root._replace(value={key: node}).fields(optional=KEYS)
            for part in _values(key, node):
                with _noting(flaws):
                    settings = _with_value(settings, key, part)
    return replace(settings, flaws=tuple(flaws))


@contextmanager
def _noting(flaws: list[InputError]) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        flaws.append(error)


def _values(key: str, node: Node) -> list[Node]:
    """A mapping of rules falls into one mapping for each rule."""
    if node.value == "":
        return []
    if key in ("options", "house"):
        return [node._replace(value={name: value}) for name, value in node.entries().items()]
    return [node]


def _with_value(settings: Settings, key: str, node: Node) -> Settings:
    match key:
        case "name":
            return replace(settings, name=node.parsed(parse_name))
        case "language":
            return replace(settings, lang=node.choice("language", languages()))
        case "level":
            return replace(settings, level=node.choice("level", LEVELS))
        case "endless":
            return replace(settings, endless=node.flag())
        case "options" | "house":
            values = settings_of(reading_in({key: node}))
            return settings.choosing({name: values[name] for name in node.entries()})
    return settings
