"""A quick yes for a right reply. A no only means that it takes a closer look, by `comparing`.

A run compares over a hundred thousand states and nearly all agree. So each is boiled down to its
gist, in which the order of a hand does not show, and the gists of a reply to one digest.
"""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from operator import itemgetter
from typing import Any, NamedTuple, TypeAlias

import msgspec

from hahn_ref.game.cardset import CardSet, card_set
from hahn_ref.game.rules import IN_A_DEAL, PLAY
from hahn_ref.protocol.engine import Unusable
from hahn_ref.protocol.messages import Hello, Json
from hahn_ref.protocol.replies import refusal_in
from hahn_ref.protocol.states import FIELDS
from hahn_ref.suite.case import Attempt, Line
from hahn_ref.suite.scripting.snapshot import Snapshot

Gist: TypeAlias = tuple[object, ...]

_as_they_are = itemgetter("scores", "dealer", "passes", "turn", "trump", "stock")


class AnswerKey(NamedTuple):
    skipped: int  # the states at the start, of which it only matters that none is refused
    digest: str


def answer_key(script: Iterable[Line], hello: Hello) -> AnswerKey | None:
    """Only a script that, from some step on, expects every state of the reference has one."""
    gives_reasons = "reasons" in hello.capabilities
    states: list[tuple[str | bool, Gist | None]] = []
    refused: str | bool = False
    gist = None
    for line in script:
        if isinstance(line, Attempt):
            states.append((refused, gist))
            if line.refused:
                refused = line.refused if gives_reasons else True
            else:
                refused, gist = False, None
        elif type(line.fields) is Snapshot:
            gist = _gist_of_snapshot(line.fields)
        else:
            return None
    states.append((refused, gist))
    skipped = states.count((False, None))
    if not all(gist for _, gist in states[skipped:]):
        return None
    return AnswerKey(skipped, _digest(states[skipped:]))


def fits(key: AnswerKey, states: Sequence[Json]) -> bool:
    skipped, digest = key
    try:
        if any(map(refusal_in, states[:skipped])):
            return False
        return digest == _digest([(refusal_in(each), _gist_of(each)) for each in states[skipped:]])
    except (Unusable, KeyError, TypeError, ValueError, RecursionError):
        return False


def _digest(states: object) -> str:
    return sha256(msgspec.json.encode(states)).hexdigest()


def _gist_of(state: Any) -> Gist:
    """Of an engine's state, which may hold anything."""
    phase = state["phase"]
    if phase not in IN_A_DEAL:
        return tuple(state[name] for name in FIELDS[phase])
    table = phase, _as_they_are(state), [*map(_as_set, state["hands"])], state.get("may_pass")
    if phase == PLAY:
        return table, _as_set(state.get("legal")), state["trick"], state["tricks"]
    return table, state.get("max_exchange")


def _gist_of_snapshot(snapshot: Snapshot) -> Gist:
    """As `_gist_of(snapshot)`, but far quicker: the reference has its cards as sets already."""
    match, omits = snapshot.match, snapshot.omits
    state = match._state
    if state.phase not in IN_A_DEAL:
        return _gist_of(snapshot)
    plain = state.scores, state.dealer, state.passes, state.turn, match.trump, len(state.stock)
    table = state.phase, plain, state.hands, None if "may_pass" in omits else match.may_pass
    if state.phase is PLAY:
        return table, None if "legal" in omits else state.allowed, state.cards_played, state.tricks
    return table, None if "max_exchange" in omits else match.max_exchange


def _as_set(cards: object) -> CardSet | None:
    """None unless it is a list, with no card twice."""
    if type(cards) is not list:
        return None
    found = card_set(cards)
    return found if found.bit_count() == len(cards) else None
