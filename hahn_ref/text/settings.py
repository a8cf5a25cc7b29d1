"""Options as people write them: pass=deal."""

from collections.abc import Iterable, Mapping

from hahn_ref.game import OPTION_VALUES, STANDARD, Options
from hahn_ref.text.errors import InputError, unknown
from hahn_ref.text.safe import quoted
from hahn_ref.words import Phrase


def parse_settings(settings: Iterable[str]) -> dict[str, str]:
    values: dict[str, str] = {}
    for setting in settings:
        option, equals, value = map(str.strip, setting.partition("="))
        if not equals:
            raise InputError(Phrase("error.setting", word=quoted(setting)))
        if option not in OPTION_VALUES:
            raise unknown("option", option, OPTION_VALUES)
        if value not in OPTION_VALUES[option]:
            raise unknown("value", value, OPTION_VALUES[option], option=option)
        if (first := values.setdefault(option, value)) != value:
            raise InputError(Phrase("error.set-twice", option=option, first=first, second=value))
    return values


def show_settings(values: Mapping[str, str]) -> str:
    return " ".join(f"{option}={value}" for option, value in values.items())


def departures(reading: Options, usual: Options = STANDARD) -> dict[str, str]:
    """The values in which a reading differs from the usual one."""
    return dict(item for item in reading.as_dict().items() if item not in usual.as_dict().items())
