"""A Case as a scenario file, laid out as a person would write it."""

import json
import re
from collections.abc import Iterator
from typing import Any

from hahn_ref.game import DECK, HAND_SIZE, Cards, Deal, Exchange, Pass, Play, Seat, Step
from hahn_ref.protocol.states import SHAPES, Shape
from hahn_ref.suite.case import Attempt, Case, Expect, Line
from hahn_ref.suite.decks import hands_of, stacked_deck
from hahn_ref.suite.scenario_values import ANY


def scenario_text(case: Case) -> str:
    """YAML that reads back as the same setup and script."""
    setup = case.setup.as_json()
    if setup["stake"] == 1:
        del setup["stake"]
    if case.setup_refused:
        setup["refused"] = "players"
    lines = [f"id: {case.id}", f"title: {_text(case.title)}", f"rules: {_flow(list(case.rules))}"]
    if case.requires:
        lines.append(f"requires: {_flow(dict(case.requires))}")
    lines.append(f"setup: {_flow(setup)}")
    if not case.setup_refused:
        lines += ["steps:", *_steps(list(case.script), case.setup.players, case.setup.dealer)]
    return "\n".join(lines) + "\n"


def _steps(script: list[Line], players: int, dealer: Seat) -> Iterator[str]:
    index = 0
    while index < len(script):
        line = script[index]
        count = 1
        if isinstance(line, Expect):
            fields = {name: _field(name, value) for name, value in line.fields.items()}
            yield f"  - expect: {_flow(fields)}"
        elif isinstance(line.step, Deal):
            yield from _deal(line, line.step.deck, players, dealer)
            dealer = (dealer + (not line.refused)) % players
        elif _all_stand_pat(script[index - 1 : index + players], players, dealer):
            count = players
            yield "  - stand_pat: all"
        elif len(words := _run_of_moves(script, index, players)) > 1:
            count = len(words)
            yield f"  - {_flow({'seat': line.step.seat, 'trick': ' '.join(words)})}"
        else:
            yield f"  - {_flow({**_move(line.step), **_refusal(line)})}"
        index += count


def _accepted(line: Line) -> Step | None:
    return line.step if isinstance(line, Attempt) and not line.refused else None


def _all_stand_pat(from_deal: list[Line], players: int, first: Seat) -> bool:
    steps = list(map(_accepted, from_deal))
    pat = [Exchange((first + later) % players) for later in range(players)]
    return steps[1:] == pat and isinstance(steps[0], Deal)


def _run_of_moves(script: list[Line], start: int, players: int) -> list[str]:
    """The plays and passes from a play on, while they go round the table seat by seat."""
    first = _accepted(script[start])
    if not isinstance(first, Play):
        return []
    words = []
    for later, step in enumerate(map(_accepted, script[start : start + players])):
        if not isinstance(step, Play | Pass) or step.seat != (first.seat + later) % players:
            break
        words.append(step.card if isinstance(step, Play) else "pass")
    return words


def _deal(attempt: Attempt, deck: Cards, players: int, dealer: Seat) -> Iterator[str]:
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
    yield from (f"    {key}: {_flow(value)}" for key, value in _refusal(attempt).items())


def _move(step: Step) -> dict[str, Any]:
    match step:
        case Play(seat, card):
            return {"seat": seat, "play": card}
        case Exchange(seat, cards):
            return {"seat": seat, "exchange": _cards(cards)}
        case Pass(seat):
            return {"seat": seat, "pass": True}
    raise ValueError("a deal is not a move")


def _refusal(attempt: Attempt) -> dict[str, Any]:
    return {"refused": attempt.refused} if attempt.refused else {}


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
    if isinstance(value, list):
        return "[" + ", ".join(map(_flow, value)) + "]"
    if isinstance(value, bool):
        return str(value).lower()
    return ANY if value is None else str(value)


def _text(text: str) -> str:
    plain = re.fullmatch(r"[A-Za-z][\w ,.;'()=/-]*[\w.)]", text) and " " in text
    return text if plain else json.dumps(text, ensure_ascii=not text.isprintable())
