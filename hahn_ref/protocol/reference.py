"""The reference engine speaks the protocol: it has a reply for every request, however bad."""

from collections.abc import Mapping
from dataclasses import fields
from random import Random
from typing import BinaryIO

from hahn_ref import __version__
from hahn_ref.game import (
    TABLE_SIZES,
    Match,
    Options,
    Refused,
    Situation,
    View,
    best_card,
    draw_dealer,
    posing,
    shuffled_deck,
)
from hahn_ref.game.fields import Json, state_of, step_json
from hahn_ref.protocol.messages import (
    MAX_LINE_BYTES,
    Hello,
    from_line,
    list_in,
    reading_in,
    seat_in,
    setup_in,
    step_in,
    to_line,
    value_in,
)
from hahn_ref.text.safe import quoted, shortened

MAX_SHUFFLES = 100_000  # a reply of about 20 MB


class ReferenceEngine:
    """The reference plays every reading at every table size, with all three capabilities."""

    def __init__(self, seed: int | None = None, house: Mapping[str, int] | None = None) -> None:
        self._hello = Hello("hahn-ref", __version__, house=house or {})
        self._rng = Random(seed)

    def answer(self, request: Json) -> Json:
        try:
            reply = self._reply(request)
        except ValueError as error:
            reply = {"error": str(error)}
        number = request.get("id")
        return {"id": number if type(number) in (int, float) else None, **reply}

    def _reply(self, request: Json) -> Json:
        match value_in(request, "cmd", str):
            case "hello":
                return self._hello.as_json()
            case "run":
                return _run(request, self._hello.usual)
            case "shuffle":
                return self._shuffle(
                    value_in(request, "players", int), value_in(request, "count", int)
                )
            case "legal":
                return _legal(request, self._hello.usual)
            case "winner":
                return _winner(request, self._hello.usual)
            case "score":
                return _score(request, self._hello.usual)
            case command:
                known = "hello, run, shuffle, legal, winner or score"
                raise ValueError(f"unknown cmd {quoted(command)}; try {known}")

    def _shuffle(self, players: int, count: int) -> Json:
        if players not in TABLE_SIZES:
            raise ValueError("'players' must be from 2 to 5")
        if not 0 <= count <= MAX_SHUFFLES:
            raise ValueError(f"'count' must be from 0 to {MAX_SHUFFLES}")
        return {
            "decks": [list(shuffled_deck(self._rng)) for _ in range(count)],
            "dealers": [draw_dealer(players, self._rng) for _ in range(count)],
        }


def _run(request: Json, usual: Options) -> Json:
    setup = value_in(request, "setup", dict)
    players = value_in(setup, "players", int)
    try:
        Match.start(players)  # first, as the rest of the setup is read against this number
    except Refused as refusal:
        return {"refused": str(refusal.rule)}
    match = setup_in(setup, players).start(reading_in(setup, usual))
    steps = [step_in(step, players) for step in list_in(request, "steps", dict)]
    viewer = None if request.get("view") is None else seat_in(request, "view", players)

    def seen(match: Match) -> Json:
        state = state_of(match)
        return state if viewer is None else {**state, "view": _view_json(match.view(viewer))}

    states = [state := seen(match)]
    for step in steps:
        try:
            match = match.apply(step)
            states.append(state := seen(match))
        except Refused as refusal:
            states.append({**state, "refused": str(refusal.rule)})
    return {"states": states}


def _legal(request: Json, usual: Options) -> Json:
    trump, number = (
        shortened(value_in(request, "trump", str)),
        value_in(request, "trick_number", int),
    )
    hand, trick = _cards_in(request, "hand"), _cards_in(request, "trick")
    turn = Situation(trump, hand, trick, number, options=reading_in(request, usual))
    return {"legal": [*posing.at_a_turn(turn).legal_cards]}


def _winner(request: Json, usual: Options) -> Json:
    trump, trick = shortened(value_in(request, "trump", str)), _cards_in(request, "trick")
    posing.before_the_last_card(trump, trick, usual)  # which refuses what is no trick
    return {"winner": trick.index(best_card(trick, trump))}


def _score(request: Json, usual: Options) -> Json:
    scores, tricks = list_in(request, "scores", int), value_in(request, "tricks", list)
    if any(count is not None and type(count) is not int for count in tricks):
        raise ValueError("each item of 'tricks' must be a whole number or null")
    return {"scores": [*posing.after_a_deal(scores, tricks, reading_in(request, usual)).scores]}


def _cards_in(request: Json, key: str) -> tuple[str, ...]:
    return tuple(map(shortened, list_in(request, key, str)))  # an error repeats a wrong one


def _view_json(view: View) -> Json:
    return {
        **{field.name: getattr(view, field.name) for field in fields(view)},
        "options": view.options.as_dict(),
        "moves": list(map(step_json, view.moves)),
        "finished": [
            {"moves": list(map(step_json, trick.moves)), "winner": trick.winner}
            for trick in view.finished
        ],
    }


def serve(engine: ReferenceEngine, requests: BinaryIO, replies: BinaryIO) -> None:
    """The engine answers every line until the input ends."""
    while line := requests.readline(MAX_LINE_BYTES + 1):
        try:
            if len(line) > MAX_LINE_BYTES:
                _skip_rest_of(line, requests)
                raise ValueError(f"over the limit of {MAX_LINE_BYTES >> 20} MiB")
            if not line.strip():
                continue
            reply = to_line(engine.answer(from_line(line)))
        except ValueError as error:
            reply = to_line({"id": None, "error": f"unreadable request: {error}"})
        replies.write(reply)
        replies.flush()


def _skip_rest_of(line: bytes, requests: BinaryIO) -> None:
    while line and not line.endswith(b"\n"):
        line = requests.readline(MAX_LINE_BYTES)
