"""What the tutor remembers of how its learner likes things."""

from dataclasses import dataclass

from hahn_ref.game import STANDARD, Options
from hahn_ref.words import languages
from hahn_tutor.pages.names import parse_name
from hahn_tutor.players import LEVELS
from hahn_tutor.store.formats import reading_entries, reading_in, versioned, yaml_text
from hahn_tutor.teaching.game import USUAL_LEVEL

FORMAT = 1

_KEYS = ("name", "language", "level", "options", "house")


@dataclass(frozen=True, slots=True)
class Settings:
    name: str = ""
    lang: str = ""  # none: the locale's
    level: str = USUAL_LEVEL
    reading: Options = STANDARD


def settings_text(settings: Settings) -> str:
    own = {"name": settings.name, "language": settings.lang, "level": settings.level}
    return yaml_text({"format": FORMAT, **own, **reading_entries(settings.reading)})


def parse_settings_file(text: str, file: str) -> Settings:
    keys = versioned(text, file, FORMAT, (), _KEYS)
    given = {key: node for key, node in keys.items() if node.value != ""}
    return Settings(
        name=given["name"].parsed(parse_name) if "name" in given else "",
        lang=given["language"].choice("language", languages()) if "language" in given else "",
        level=given["level"].choice("level", LEVELS) if "level" in given else USUAL_LEVEL,
        reading=reading_in(given),
    )
