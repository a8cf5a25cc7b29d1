"""For an engine that omits `legal`, `may_pass` or `max_exchange`: the same facts, by trying steps.

A refusal changes nothing, so it is tried within the script. An accepted step moves the game on, so
it takes a script of its own, and is tried only at the point that the case is about: otherwise the
cost would grow with the square of a case's length.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from hahn_ref.game import Exchange, Match, Move, Pass, Play
from hahn_ref.game.events import walk
from hahn_ref.script.case import Attempt, Expect, Line, steps_of


def probing_scripts(
    script: Sequence[Line], match: Match, omits: Collection[str]
) -> list[Sequence[Line]]:
    main: list[Line] = []
    branches: list[Sequence[Line]] = []
    accepted: list[Line] = []
    moments = walk(match, steps_of(script))
    for line in script:
        if isinstance(line, Attempt):
            main.append(line)
            match = next(moments).after
            if not line.refused:
                accepted.append(line)
            continue
        main.append(without_fields(line, omits))
        for name in omits:
            for move, allowed in _tries(name, line, match):
                if not allowed:
                    verdict = match.why(move)
                    main.append(Attempt(move, verdict.legal or verdict.rule, line.line))
                elif not line.incidental:
                    branches.append([*accepted, Attempt(move, line=line.line)])
    return [main, *branches]


def without_fields(line: Line, omits: Collection[str]) -> Line:
    if isinstance(line, Attempt):
        return line
    return line._replace(fields={k: v for k, v in line.fields.items() if k not in omits})


def _tries(name: str, expect: Expect, match: Match) -> Iterator[tuple[Move, bool]]:
    """Moves whose fate is what the field would have said."""
    if name not in expect.fields:
        return
    value: Any = expect.fields[name]
    seat = match.turn or 0
    hand = match.hands[seat] if match.hands else ()
    if name == "may_pass":
        yield Pass(seat), value
    elif name == "legal":
        yield from ((Play(seat, card), card in value) for card in dict.fromkeys([*hand, *value]))
    else:
        yield Exchange(seat, (hand * 2)[:value]), True
        if value < len(hand):
            yield Exchange(seat, hand[: value + 1]), False
