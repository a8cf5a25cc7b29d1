"""Cases are exported for those who run the suite in a framework of their own.

They go as JSON, or as Gherkin in which each step is a piece of the protocol (see docs/export.md).
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from hahn_ref.game import TABLE_SIZES, Options
from hahn_ref.game.fields import SHAPES, Json, Shape
from hahn_ref.protocol.messages import Hello, function_request, run_request
from hahn_ref.rulebook.outline import chapters
from hahn_ref.script.case import Case, Expect, Kind, steps_of, with_every_state
from hahn_ref.script.question import FunctionCase
from hahn_ref.text.files import MARK
from hahn_ref.text.notation import show_settings
from hahn_ref.words import Voice

FORMAT = 1


def exported(case: Case, reading: Options, hello: Hello) -> Json:
    """A case is exported as a request, with what must hold of each state in its reply."""
    script, named = list(case.script), hello.named(reading)
    if case.kind is Kind.GENERATED and not case.setup_refused:
        script = list(with_every_state(script, case.setup.start(reading)))
    expect: list[Json] = [{}]
    for line in script:
        if isinstance(line, Expect):
            expect[-1] = _merged(expect[-1], line)
        else:
            expect.append({"refused": line.refused})
    return {
        "id": case.id,
        "title": case.title,
        "kind": case.kind,
        "rules": case.rules,
        "requires": {option: value for option, value in case.requires.items() if option in named},
        "request": run_request(case.setup, reading, steps_of(script), hello),
        **({"refused": "players"} if case.setup_refused else {"expect": expect}),
    }


def vectors(questions: Sequence[FunctionCase], hello: Hello) -> str:
    """Each question has a line, with its request and the right reply."""
    lines = []
    for each in questions:
        request = function_request(each.function, each.arguments, each.match.options, hello)
        lines.append(json.dumps({"request": request, "reply": each.due}) + "\n")
    return "".join(lines)


def _merged(fields: Json, more: Expect) -> Json:
    """Two expectations of one list by seat may each name some of the seats."""
    merged = {**fields, **more.fields}
    for name, value in more.fields.items():
        if name in fields and isinstance(value, list) and None in value:
            pairs = zip(fields[name], value, strict=True)
            merged[name] = [earlier if item is None else item for earlier, item in pairs]
    return merged


_IN_ANY_ORDER = (Shape.CARDS, Shape.SEATS, Shape.HANDS)


def plain_features(cases: Sequence[Json], settings: Mapping[str, str]) -> dict[str, str]:
    """Each chapter of the rules gets a file, which is given by its name."""
    chosen = f" for {show_settings(settings)}" if settings else ""
    seats = ", ".join(f"{Voice()(f'names.{seat}')} {seat}" for seat in range(max(TABLE_SIZES)))
    files = {}
    for number, (chapter, rules) in enumerate(chapters().items(), 1):
        lines = [f"# {MARK}{chosen}.", f"Feature: {Voice()(f'chapters.{chapter}')}"]
        lines += ["", f"  Where a title has names, these are their seats: {seats}."]
        for rule in rules:
            for case in (case for case in cases if case["rules"][0] == rule):
                lines += ["", *_scenario(case, settings)]
        files[f"{number}-{chapter}.feature"] = "\n".join(lines) + "\n"
    return files


def _scenario(case: Json, settings: Mapping[str, str]) -> Iterator[str]:
    options = [f"{option}={value}" for option, value in case["requires"].items()]
    yield "  " + " ".join(f"@{tag}" for tag in [case["id"], *case["rules"], *options])
    yield f"  Scenario: {case['title']}"
    last = ""
    for keyword, text in _steps(case, settings):
        yield f"    {'And' if keyword == last else keyword} {text}"
        last = keyword


def _steps(case: Json, settings: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    request = case["request"]
    for text in _setup(request["setup"], {*case["requires"], *settings}):
        yield "Given", text
    expected = case.get("expect") or [{"refused": case["refused"]}]
    for step, state in zip([None, *request["steps"]], expected, strict=True):
        if step:
            yield "When", _step(step)
        for field, value in state.items():
            yield from (("Then", text) for text in _expectations(field, value))


def _setup(setup: Json, named: set[str]) -> Iterator[str]:
    """Options that the case leaves open are left to the engine."""
    yield "a match of {players} players, with dealer {dealer} and stake {stake}".format(**setup)
    for option, value in setup["options"].items():
        if option in named:
            yield f"the option {option} is {value}"
    for field in ("scores", "passes"):
        if field in setup:
            yield f"the match is taken up with {field} {json.dumps(setup[field])}"


def _step(step: Json) -> str:
    match step:
        case {"do": "deal", "deck": deck}:
            return f"the deck {_cards(deck)} is dealt"
        case {"do": "exchange", "seat": seat, "cards": cards, "restock": restock}:
            return f"seat {seat} exchanges {_cards(cards)} with the restock {_cards(restock)}"
        case {"do": "exchange", "seat": seat, "cards": cards}:
            return f"seat {seat} exchanges {_cards(cards)}"
        case {"do": "play", "seat": seat, "card": card}:
            return f"seat {seat} plays {_cards([card])}"
    return f"seat {step['seat']} passes"


def _cards(cards: Sequence[str]) -> str:
    return json.dumps(" ".join(cards))


def _expectations(field: str, value: Any) -> Iterator[str]:
    if field == "refused":
        if value:
            yield "that is refused" + ("" if value is True else f' under "{value}"')
        return
    shape, parts = SHAPES[field], {field: value}
    if shape is Shape.HANDS or (shape is Shape.NUMBERS and None in value):
        parts = {f"{field}[{seat}]": item for seat, item in enumerate(value) if item is not None}
    verb = "has, in any order," if shape in _IN_ANY_ORDER else "is"
    for name, part in parts.items():
        yield f"the state's {name} {verb} {json.dumps(part)}"
