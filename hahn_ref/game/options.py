"""Before it plays, a table settles a value for each option, and its house numbers."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields
from itertools import product
from typing import Any, Literal, Self, get_args

from hahn_ref.game.rules import CROW_POINTS, START_SCORE

HOUSE_NUMBERS = {"start": range(1, 1001), "crow": range(101)}


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    """A reading has one value for each option. The first value of each is the standard.

    A new option is a new field.
    """

    pass_: Literal["card", "deal"] = "card"
    pass_limit: Literal["renewed", "match"] = "renewed"
    cannot_beat: Literal["follow", "trump"] = "follow"
    beat_when_trumped: Literal["required", "free"] = "required"
    overtrump: Literal["free", "required"] = "free"
    trump_lead: Literal["highest", "higher"] = "highest"
    ace_lead: Literal["always", "first_trick"] = "always"
    finish: Literal["trick", "deal"] = "trick"
    short_stock: Literal["limit", "reshuffle"] = "limit"

    # The house numbers. They are no options, as no reading of the source gives others.
    start: int = START_SCORE
    crow: int = CROW_POINTS

    def __post_init__(self) -> None:
        for option, value in self.as_dict().items():
            if value not in OPTION_VALUES[option]:
                raise ValueError(f"{option} is {' or '.join(OPTION_VALUES[option])}, not {value!r}")
        for name, allowed in HOUSE_NUMBERS.items():
            if type(number := getattr(self, name)) is not int or number not in allowed:
                raise ValueError(
                    f"{name} is a whole number from {allowed[0]} to {allowed[-1]}, not {number!r}"
                )

    @classmethod
    def from_dict(cls, values: Mapping[str, str | int]) -> Self:
        """The values look like {"pass": "deal", "start": "15"}. What is left out is standard."""
        given: dict[str, Any] = {}
        for name, value in values.items():
            if name in HOUSE_NUMBERS:
                given[name] = int(value) if isinstance(value, str) and value.isdecimal() else value
            elif name in _FIELDS:
                given[_FIELDS[name]] = value
            else:
                raise ValueError(f"there is no option {name!r}")
        return cls(**given)

    @property
    def house(self) -> dict[str, int]:
        """These house numbers are not the standard ones."""
        numbers = {name: getattr(self, name) for name in HOUSE_NUMBERS}
        return {name: n for name, n in numbers.items() if n != getattr(STANDARD, name)}

    def as_dict(self) -> dict[str, str]:
        """The dict has the options, without the house numbers."""
        return {option: getattr(self, field) for option, field in _FIELDS.items()}

    def changed(self, values: Mapping[str, str | int]) -> Self:
        """The new reading has the given values, and is otherwise the same."""
        return self.from_dict({**self.as_dict(), **self.house, **values}) if values else self


_OPTIONS = [field for field in fields(Options) if field.name not in HOUSE_NUMBERS]
_FIELDS = {field.name.removesuffix("_"): field.name for field in _OPTIONS}

OPTION_VALUES: Mapping[str, tuple[str, ...]] = {
    field.name.removesuffix("_"): get_args(field.type) for field in _OPTIONS
}
STANDARD = Options()


def readings(required: Mapping[str, str] | None = None) -> Iterator[Options]:
    """This gives all readings, or those that have the required values."""
    choices = {**OPTION_VALUES, **{option: (value,) for option, value in (required or {}).items()}}
    for values in product(*choices.values()):
        yield Options.from_dict(dict(zip(choices, values, strict=True)))
