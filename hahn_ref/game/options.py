"""The points on which the rules can fairly be read in two ways."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, fields
from itertools import product
from typing import Literal, Self, get_args


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    """A reading: one value for each option. The first value of each is the standard.

    A new option is a new field, after these.
    """

    pass_: Literal["card", "deal"] = "card"
    pass_limit: Literal["renewed", "match"] = "renewed"
    cannot_beat: Literal["follow", "trump"] = "follow"
    beat_when_trumped: Literal["required", "free"] = "required"
    overtrump: Literal["free", "required"] = "free"
    trump_lead: Literal["highest", "higher"] = "highest"
    ace_lead: Literal["always", "first_trick"] = "always"
    finish: Literal["trick", "deal"] = "trick"

    def __post_init__(self) -> None:
        for option, value in self.as_dict().items():
            if value not in OPTION_VALUES[option]:
                raise ValueError(f"{option} is {' or '.join(OPTION_VALUES[option])}, not {value!r}")

    @classmethod
    def from_dict(cls, values: Mapping[str, str]) -> Self:
        """From the options' own names, as in {"pass": "deal"}. Those left out are standard."""
        for option in values:
            if option not in _FIELDS:
                raise ValueError(f"there is no option {option!r}")
        return cls(**{_FIELDS[option]: value for option, value in values.items()})  # type: ignore[arg-type]

    def as_dict(self) -> dict[str, str]:
        return {option: getattr(self, field) for option, field in _FIELDS.items()}

    def as_json(self, known: Collection[str] = ()) -> dict[str, str]:
        """For other programs, which may be older than an option and then take it to be standard.

        So a later option is left out where it is standard, unless the reader is known to have it.
        """
        return {
            option: value
            for option, value in self.as_dict().items()
            if option in FIRST_OPTIONS or option in known or value != OPTION_VALUES[option][0]
        }

    def later_values(self) -> dict[str, str]:
        return {option: self.as_dict()[option] for option in LATER_OPTIONS}

    def changed(self, values: Mapping[str, str]) -> Self:
        """This reading, but for the values given."""
        return self.from_dict({**self.as_dict(), **values})


_FIELDS = {field.name.removesuffix("_"): field.name for field in fields(Options)}

OPTION_VALUES: Mapping[str, tuple[str, ...]] = {
    field.name.removesuffix("_"): get_args(field.type) for field in fields(Options)
}
STANDARD = Options()

# Every engine knows these, and the ids of released cases are made from them. No more will join.
FIRST_OPTIONS = tuple(OPTION_VALUES)[:8]
LATER_OPTIONS = tuple(OPTION_VALUES)[8:]


def readings(required: Mapping[str, str] | None = None) -> Iterator[Options]:
    """All readings, or those that have the required values."""
    choices = {**OPTION_VALUES, **{option: (value,) for option, value in (required or {}).items()}}
    for values in product(*choices.values()):
        yield Options.from_dict(dict(zip(choices, values, strict=True)))
