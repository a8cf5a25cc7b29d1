"""An engine's reply to hello is read here, and refused if it is malformed."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Any

from hahn_ref.game import HOUSE_NUMBERS, OPTION_VALUES, TABLE_SIZES, Options
from hahn_ref.game.fields import OMITTABLE, Json
from hahn_ref.protocol.engine import EngineLost
from hahn_ref.protocol.messages import CAPABILITIES, FIXABLE, FUNCTIONS, PROTOCOL, Hello, excerpt
from hahn_ref.protocol.replies import is_number
from hahn_ref.text.errors import unknown
from hahn_ref.text.safe import printable, shortened


def read_hello(reply: Json) -> Hello:
    if reply.get("error"):
        raise EngineLost(f"the engine answered hello with an error: {excerpt(reply['error'])}")
    version = reply.get("protocol")
    if type(version) not in (int, float):
        raise _wrong("protocol", f"the number {PROTOCOL}", version)
    if version != PROTOCOL:
        raise EngineLost(f"the engine speaks protocol {version}, and this runner speaks {PROTOCOL}")
    if not isinstance(reply.get("name"), str):
        raise _wrong("name", "a string", reply.get("name"))
    options = {} if reply.get("options") is None else reply["options"]
    if not isinstance(options, dict):
        raise _wrong("options", 'an object, as in {"pass": ["deal"]}', options)
    # Options and capabilities that this version does not know may be a later one's.
    capabilities = _list(reply, "capabilities", [])
    hello = Hello(
        name=printable(shortened(reply["name"])),
        version=printable(shortened(str(reply.get("version") or ""))),
        options={option: _values(options, option) for option in OPTION_VALUES},
        capabilities=tuple(known for known in CAPABILITIES if known in capabilities),
        omits=_some_of(reply, "omits", OMITTABLE, ()),
        players=_some_of(reply, "players", TABLE_SIZES, TABLE_SIZES),
        house=_house(reply.get("house")),
        fixed=_some_of(reply, "fixed", FIXABLE, ()),
        listed=tuple(option for option in OPTION_VALUES if option in options),
        ignored=(
            *_strangers("option", options, OPTION_VALUES),
            *_strangers("capability", capabilities, CAPABILITIES),
        ),
    )
    if reply.get("functions") is None:
        return hello
    functions = _some_of(reply, "functions", FUNCTIONS, FUNCTIONS)
    return replace(hello, functions=functions, capabilities=(), omits=(), fixed=())  # all of `run`


def _house(house: object) -> dict[str, int]:
    if not isinstance(house, dict | None):
        raise _wrong("house", 'an object, as in {"start": 15, "crow": 10}', house)
    numbers = {name: number for name, number in (house or {}).items() if number is not None}
    for name, number in numbers.items():
        if name not in HOUSE_NUMBERS:
            mistake = unknown("house number", name, HOUSE_NUMBERS)
            raise EngineLost(f"the engine's hello has an {mistake}")
        allowed = HOUSE_NUMBERS[name]
        if not is_number(number) or int(number) not in allowed:
            raise _wrong(
                f"house.{name}", f"a whole number from {allowed[0]} to {allowed[-1]}", number
            )
    return Options.from_dict({name: int(number) for name, number in numbers.items()}).house


def _strangers(kind: str, words: Iterable[object], known: Collection[str]) -> list[str]:
    strangers = [str(word) for word in words if str(word) not in known]
    return [str(unknown(kind, word, known)) for word in strangers[:3]]


def _values(options: Json, option: str) -> tuple[str, ...]:
    values = _list(options, option, [OPTION_VALUES[option][0]])
    for value in values:
        if value not in OPTION_VALUES[option]:
            mistake = unknown(f"value of {option}:", str(value), OPTION_VALUES[option])
            raise EngineLost(f"the engine's hello has an {mistake}")
    return tuple(dict.fromkeys(values))


def _some_of(
    reply: Json, key: str, choices: tuple[Any, ...], default: tuple[Any, ...]
) -> tuple[Any, ...]:
    items = _list(reply, key, list(default))
    if any(item not in choices for item in items):
        raise _wrong(key, f"a list of some of {excerpt(choices)}", items)
    return tuple(choice for choice in choices if choice in items)


def _list(message: Json, key: str, default: list[Any]) -> list[Any]:
    items = message.get(key)
    if items is None:
        return default
    if not isinstance(items, list) or (default and not items):
        raise _wrong(key, "a list of at least one value" if default else "a list", items)
    return items


def _wrong(key: str, wanted: str, found: object) -> EngineLost:
    found = "missing" if found is None else excerpt(found)
    return EngineLost(f"'{key}' in the engine's hello must be {wanted}, but is {found}")
