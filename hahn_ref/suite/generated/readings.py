"""Under which of an engine's readings cases are made, and what each reading is called in an id.

The readings of released cases are chosen among the first options alone, so a later option leaves
their ids as they are. It gets readings of its own beside them.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from hahn_ref.game import OPTION_VALUES, Options
from hahn_ref.game.options import FIRST_OPTIONS, LATER_OPTIONS
from hahn_ref.protocol.messages import Hello
from hahn_ref.suite.generated.covering import Depth, Pool
from hahn_ref.text.notation import departures


def _all_but(option: str) -> tuple[str, ...]:
    return tuple(other for other in FIRST_OPTIONS if other != option)


# Each entry is a reading: the options that have the engine's second value in place of its usual.
# Passing colours everything. And between them, these have every family meet every value.
_FOR_EVERY_FAMILY = ((), ("pass",), FIRST_OPTIONS, _all_but("pass"))
# Options that bear on the same moment come in every combination.
_FOR_WHAT_THEY_CHANGE = (
    ("cannot_beat",),
    ("beat_when_trumped",),
    ("overtrump",),
    ("cannot_beat", "beat_when_trumped"),
    ("cannot_beat", "overtrump"),
    ("beat_when_trumped", "overtrump"),
    ("cannot_beat", "beat_when_trumped", "overtrump"),
    ("trump_lead",),
    ("ace_lead",),
    ("pass_limit",),
    ("finish",),
    ("pass", "pass_limit"),
    ("pass", "finish"),
    ("pass_limit", "finish"),
    ("pass", "pass_limit", "finish"),
    _all_but("pass_limit"),
)


def readings_to_try(hello: Hello) -> dict[Options, Depth]:
    """Each with the depth to which even those families are covered that it does not bear on."""
    broad = [_changed(hello, options) for options in _FOR_EVERY_FAMILY]
    narrow = [_changed(hello, options) for options in _FOR_WHAT_THEY_CHANGE]
    mixed = [reading.changed(hello.house) for reading in mixed_readings(hello.options)]
    later = list(_with_a_later_option_changed(hello))
    passing = [reading.changed({"pass": hello.options["pass"][-1]}) for reading in later]
    return {
        reading: Depth.EACH_VALUE if reading in (*broad, *later) else Depth.NONE
        for reading in (*broad, *narrow, *mixed, *later, *passing)
    }


def _changed(hello: Hello, options: Sequence[str]) -> Options:
    return hello.usual.changed({option: hello.options[option][-1] for option in options})


def mixed_readings(playable: Mapping[str, Sequence[str]]) -> list[Options]:
    """A few readings that have every pair of playable values of the first options between them."""
    usual = Options.from_dict({option: values[0] for option, values in playable.items()})
    rows = Pool(product(*map(playable.__getitem__, FIRST_OPTIONS)))
    return [
        usual.changed(dict(zip(FIRST_OPTIONS, row, strict=True)))
        for row in rows.cover(Depth.EACH_PAIR, "readings")
    ]


def _with_a_later_option_changed(hello: Hello) -> Iterator[Options]:
    """Each other value alone, and with those of the later options before it as well."""
    so_far = hello.usual
    for option in LATER_OPTIONS:
        for value in hello.options[option][1:]:
            so_far = so_far.changed({option: value})
            yield from (reading.changed({option: value}) for reading in (hello.usual, so_far))


def folder_of(reading: Options, usual: Options) -> str:
    """The start of an id. A later option is named wherever it is not standard."""
    later = [f"{o}={value}" for o, value in departures(reading).items() if o in LATER_OPTIONS]
    first = [f"{o}={v}" for o, v in departures(reading, usual).items() if o in FIRST_OPTIONS]
    if len(first) > 1:
        # Spelt out, they would swamp the id, so each option gets a digit: 0 for the standard.
        values = reading.as_dict()
        digits = (OPTION_VALUES[option].index(values[option]) for option in FIRST_OPTIONS)
        first = [f"reading-{''.join(map(str, digits))}"]
    return "/".join(["generated", *later, *first])
