"""Options and house numbers as people write them: pass=deal, start=15."""

from collections.abc import Iterable, Mapping

from hahn_ref.game import HOUSE_NUMBERS, OPTION_VALUES, STANDARD, Options
from hahn_ref.text.errors import InputError, unknown
from hahn_ref.text.safe import quoted
from hahn_ref.words import Phrase


def parse_settings(settings: Iterable[str], *, house: bool = True) -> dict[str, str]:
    """For `Options.changed`. Without `house`, house numbers are refused."""
    values: dict[str, str] = {}
    for setting in settings:
        option, equals, value = map(str.strip, setting.partition("="))
        if not equals:
            raise InputError(Phrase("error.setting", word=quoted(setting)))
        if house and option in HOUSE_NUMBERS:
            value = _house_number(option, value)
        elif option not in OPTION_VALUES:
            raise unknown("option", option, [*OPTION_VALUES, *(HOUSE_NUMBERS if house else ())])
        elif value not in OPTION_VALUES[option]:
            raise unknown("value", value, OPTION_VALUES[option], option=option)
        if (first := values.setdefault(option, value)) != value:
            raise InputError(Phrase("error.set-twice", option=option, first=first, second=value))
    return values


def _house_number(name: str, text: str) -> str:
    allowed = HOUSE_NUMBERS[name]
    if not (text.isdecimal() and len(text) < 10 and int(text) in allowed):
        least, most = allowed[0], allowed[-1]
        cause = Phrase("error.house-number", name=name, word=quoted(text), least=least, most=most)
        raise InputError(cause)
    return str(int(text))


def show_settings(values: Mapping[str, str | int]) -> str:
    return " ".join(f"{option}={value}" for option, value in values.items())


def departures(reading: Options, usual: Options = STANDARD) -> dict[str, str]:
    """The values and house numbers in which a reading differs from the usual one."""
    ours, theirs = settings_of(reading), settings_of(usual)
    return {name: value for name, value in ours.items() if value != theirs[name]}


def settings_of(reading: Options) -> dict[str, str]:
    return {**reading.as_dict(), **{name: str(getattr(reading, name)) for name in HOUSE_NUMBERS}}
