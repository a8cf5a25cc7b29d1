"""A Case is written as a scenario file, laid out as a person would write it."""

from collections.abc import Iterator, Mapping
from math import inf
from pathlib import Path
from typing import Any

import yaml

from hahn_ref.game import (
    DECK,
    HAND_SIZE,
    Cards,
    Deal,
    Exchange,
    Move,
    Pass,
    Play,
    Seat,
    Step,
)
from hahn_ref.game.fields import SHAPES, Shape
from hahn_ref.script.case import Attempt, Case, Expect, Line
from hahn_ref.script.decks import hands_of, stacked_deck
from hahn_ref.script.scenario_reader import ANY, Seating

_WIDTH = 100
_SCHEMA = Path(__file__).parents[1] / "suite" / "scenario.schema.json"


def scenario_file_text(case: Case) -> str:
    """A file begins with the line that gives an editor the schema. The site carries none."""
    if not _SCHEMA.is_file():
        return scenario_text(case)
    return f"# yaml-language-server: $schema={_SCHEMA.as_uri()}\n{scenario_text(case)}"


def scenario_text(case: Case) -> str:
    """This YAML reads back as the same setup and script."""
    setup = case.setup.as_json()
    if setup["stake"] == 1:
        del setup["stake"]
    options = {name: value for name, value in case.requires.items() if name not in case.house}
    if case.house:
        setup["house"] = case.house
    if case.setup_refused:
        setup["refused"] = "players"
    lines = [f"id: {case.id}", f"title: {_text(case.title)}", f"rules: {_flow(case.rules)}"]
    if case.source:
        lines.append(f"source: {_flow(case.source)}")
    if options:
        lines.append(f"requires: {_flow(options)}")
    lines.append(f"setup: {_flow(setup)}")
    if not case.setup_refused:
        lines += ["steps:", *_steps(list(case.script), Seating(case.setup))]
    return "\n".join(lines) + "\n"


def _steps(script: list[Line], seating: Seating) -> Iterator[str]:
    # Without an expectation or a refusal, the point is that the last step is accepted.
    point = script.pop() if script and all(map(_accepted, script)) else None
    index = 0
    while index < len(script):
        line = script[index]
        ahead = list(map(_accepted, script[index : index + seating.players]))
        count = 1
        if isinstance(line, Expect):
            yield from _expect(line.fields)
        elif _all_stand_pat(ahead, seating):
            count = len(seating.yet_to_exchange)
            yield "  - stand_pat: all"
        elif isinstance(line.step, Play) and len(words := _trick(line.step, ahead, seating)) > 1:
            count = len(words)
            yield f"  - {_flow({'seat': line.step.seat, 'trick': ' '.join(words)})}"
        else:
            yield from _step(line.step, {"refused": line.refused} if line.refused else {}, seating)
        for step in filter(None, ahead[:count]):
            seating.follow(step)
        index += count
    if isinstance(point, Attempt):
        yield from _step(point.step, {"refused": False}, seating)


def _accepted(line: Line) -> Step | None:
    return line.step if isinstance(line, Attempt) and not line.refused else None


def _expect(fields: Mapping[str, Any]) -> list[str]:
    shown = {name: _field(name, value) for name, value in fields.items()}
    if len(one_line := f"  - expect: {_flow(shown)}") <= _WIDTH:
        return [one_line]
    return ["  - expect:", *(f"      {name}: {_flow(value)}" for name, value in shown.items())]


def _all_stand_pat(ahead: list[Step | None], seating: Seating) -> bool:
    pat = [Exchange(seat) for seat in seating.yet_to_exchange]
    return len(pat) > 1 and ahead[: len(pat)] == pat


def _trick(first: Play, ahead: list[Step | None], seating: Seating) -> list[str]:
    """The plays and passes from `first` on count while they go round within one trick."""
    words = []
    for seat, step in zip(seating.rest_of_trick(first.seat), ahead, strict=False):
        if not isinstance(step, Play | Pass) or step.seat != seat:
            break
        words.append(step.card if isinstance(step, Play) else "pass")
    return words


def _step(step: Step, refusal: dict[str, Any], seating: Seating) -> Iterator[str]:
    if isinstance(step, Deal):
        yield from _deal(step.deck, seating.players, seating.next_dealer)
        yield from (f"    {key}: {_flow(value)}" for key, value in refusal.items())
    else:
        yield f"  - {_flow({'seat': step.seat, **_move(step), **refusal})}"


def _deal(deck: Cards, players: int, dealer: Seat) -> Iterator[str]:
    yield "  - deal:"
    if sorted(deck) == sorted(DECK):
        hands = hands_of(deck, players, dealer)
        yield "      hands:"
        yield from (f"        - {' '.join(hand)}" for hand in hands)
        stock = deck[HAND_SIZE * players :]
        tops = (stock[:count] for count in range(len(stock) + 1))
        if top := next(top for top in tops if stacked_deck(dealer, hands, top) == deck):
            yield f"      stock: {' '.join(top)}"
    else:
        yield f"      deck: {_cards(deck)}"


def _move(move: Move) -> dict[str, Any]:
    if isinstance(move, Play):
        return {"play": move.card}
    if isinstance(move, Pass):
        return {"pass": True}
    restock = {"restock": _cards(move.restock)} if move.restock else {}
    return {"exchange": _cards(move.cards), **restock}


def _field(name: str, value: Any) -> Any:
    if SHAPES[name] in (Shape.CARDS, Shape.CARDS_IN_ORDER):
        return _cards(value)
    if SHAPES[name] is Shape.HANDS:
        return [hand if hand is None else _cards(hand) for hand in value]
    return value


def _cards(cards: Cards) -> str:
    return " ".join(cards) or "[]"


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_flow, value)) + "]"
    if isinstance(value, bool):
        return str(value).lower()
    return ANY if value is None else str(value)


def _text(text: str) -> str:
    """The text goes on one line, and in quotes if YAML needs them."""
    style = None if text.isprintable() else '"'
    dumped = yaml.safe_dump(text, default_style=style, allow_unicode=True, width=inf)
    return dumped.partition("\n")[0]
