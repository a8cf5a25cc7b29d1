"""Which value of each option an engine really plays, whatever it declares.

Each probe is a short script that bears on one option and is legal under all values of the others,
but for `pass`, which is settled first. It is judged by what every engine reports: which steps it
refuses, and its phase.
"""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple, TypeAlias

from hahn_ref.game import OPTION_VALUES, Options, Pass, Play, Step
from hahn_ref.protocol.engine import Engine, Reply, Unusable
from hahn_ref.protocol.messages import Hello, Json, Setup, run_request
from hahn_ref.protocol.reference import ReferenceEngine
from hahn_ref.protocol.replies import phase_in, refusal_in, states_in, usable
from hahn_ref.suite.scripting.builder import build, strictest_readings
from hahn_ref.suite.scripting.position import Position
from hahn_ref.text.notation import parse_cards

Probe: TypeAlias = tuple[Setup, Sequence[Step]]


class Finding(NamedTuple):
    option: str
    declared: tuple[str, ...]
    plays: tuple[str, ...]  # as its hello should list them; empty if no probe can tell
    fits_neither: str = ""  # why, if for some declared value it plays neither


def identify(engine: Engine, hello: Hello) -> Iterator[Finding]:
    """Only the values that the engine declares are ever asked of it."""
    players = next((size for size in hello.players if size >= 3), hello.players[0])
    really = hello.usual
    for option, declared in hello.options.items():
        probes = list(_PROBES[option](players, really))
        if not probes:
            yield Finding(option, declared, ())
            continue
        plays, trouble = [], ""
        for value in declared:
            try:
                plays.append(_value_played(engine, option, value, probes, hello.usual, really))
            except Unusable as fault:
                trouble = trouble or fault.diagnosis
        yield Finding(option, declared, tuple(dict.fromkeys(plays)), trouble)
        if option == "pass" and plays and not trouble:
            really = really.changed({option: plays[0]})


def _value_played(
    engine: Engine, option: str, asked: str, probes: list[Probe], usual: Options, really: Options
) -> str:
    def requests(reading: Options) -> list[Json]:
        return [run_request(setup, reading, steps) for setup, steps in probes]

    def behaviour(replies: Iterator[Reply]) -> list[list[tuple[bool, str]]]:
        return [
            [(bool(refusal_in(state)), phase_in(state)) for state in states_in(reply, len(steps))]
            for reply, (_, steps) in zip(map(usable, replies), probes, strict=True)
        ]

    seen = behaviour(engine.ask(requests(usual.changed({option: asked}))))
    for value in OPTION_VALUES[option]:
        reference = map(ReferenceEngine().answer, requests(really.changed({option: value})))
        if seen == behaviour(reference):
            return value
    raise Unusable(f"asked for {option}={asked}, it allows and refuses other steps than either")


def _steps_to(position: Position) -> list[Step]:
    return build(position, Random(0), strictest_readings({}))


def _each_card(players: int, trick: str, hand: str, number: int = 1) -> Iterator[Probe]:
    """A probe for each card of the hand. Hearts are trumps."""
    cards, held = parse_cards(trick), parse_cards(hand)
    if len(cards) >= players:
        return
    seat, dealer = len(cards), players - 1 if number == 1 else 0
    moves = tuple(map(Play, range(seat), cards))
    winners = (*[None] * (number - 2), 0) if number > 1 else ()
    steps = _steps_to(Position(players, dealer, "H", {seat: held}, moves, winners))
    yield from ((Setup(players, dealer), [*steps, Play(seat, card)]) for card in held)


def _hands(*tables: tuple[str, str]) -> Callable[[int, Options], Iterator[Probe]]:
    return lambda players, _: (p for table in tables for p in _each_card(players, *table))


def _ace_lead(players: int, _: Options) -> Iterator[Probe]:
    hand = ["AH", "AS", "7H", "8C", "6D"]
    # With two players, the trump ace cannot always be kept beyond the second trick.
    for number in range(1, 5 if players > 2 else 3):
        yield from _each_card(players, "", " ".join(hand[: 6 - number]), number)


def _up_to_a_pass(players: int, dealer: int, reading: Options) -> list[Step]:
    first, second = (dealer + 1) % players, (dealer + 2) % players
    lead = _steps_to(Position(players, dealer, "H", trick=(Play(first, "9S"),)))
    return [*lead, Pass(second)] if reading.pass_ == "card" else [lead[0], Pass(first)]


def _pass(players: int, reading: Options) -> Iterator[Probe]:
    for value in OPTION_VALUES["pass"]:
        yield Setup(players), _up_to_a_pass(players, 0, reading.changed({"pass": value}))
    yield Setup(players), [*_steps_to(Position(players, 0, "H")), Pass(1)]


def _pass_limit(players: int, reading: Options) -> Iterator[Probe]:
    for count in (1, 2):
        yield Setup(players, passes=(count,) * players), _up_to_a_pass(players, 0, reading)
    whole_deal = _steps_to(Position(players, 0, "H", winners=(None,) * 5))
    yield Setup(players, passes=(2,) * players), whole_deal + _up_to_a_pass(players, 1, reading)


def _finish(players: int, _: Options) -> Iterator[Probe]:
    steps = _steps_to(Position(players, 0, "H", winners=(1, 0, 1, 0, 0)))
    yield Setup(players, scores=(25, 2, *(25,) * (players - 2))), steps


_PROBES: dict[str, Callable[[int, Options], Iterator[Probe]]] = {
    "pass": _pass,
    "pass_limit": _pass_limit,
    "cannot_beat": _hands(("QS", "7S 9S 8H 6C 7D"), ("QS", "7S KS 8H 6C 7D")),
    "beat_when_trumped": _hands(("9S 7H", "7S KS 6C 8C 7D")),
    "overtrump": _hands(("9S 10H", "7H KH 6C 8C 7D"), ("9S QH", "7H 9H 6C 8C 7D")),
    "trump_lead": _hands(("9H", "7H JH KH 6C 7D"), ("QH", "7H 9H 6S 6C 7D")),
    "ace_lead": _ace_lead,
    "finish": _finish,
}
