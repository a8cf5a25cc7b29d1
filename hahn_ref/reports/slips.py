"""The words for what goes wrong in an engine when no rule of the game is to blame."""

from typing import NamedTuple

from hahn_ref.judge.results import Slip


class Words(NamedTuple):
    name: str  # follows "point at"
    problem: str


SLIPS = {
    Slip.STALE: Words(
        "a stale state",
        "The step was accepted, but the state is stale: it shows what held before the step. "
        "Is it read too early, or kept in a cache?",
    ),
    Slip.REFUSAL: Words(
        "a refusal that changes the state",
        "A step was refused, but the state is not as it was before. "
        "Make every check before changing anything.",
    ),
    Slip.SHARED_LIST: Words(
        "a list that the states share",
        "Every state shows this list as it is at the end of the run. Do the states share one list, "
        "which later steps change? Copy it for each state.",
    ),
    Slip.LEAK: Words(
        "state that leaks between requests",
        "State leaks between requests: the engine answers this way only after earlier ones, and so "
        "not when the case is run alone. Is a list or a default shared by all matches?",
    ),
    Slip.UNREPEATABLE: Words(
        "an engine that is not repeatable",
        "The engine is not repeatable: asked the same again, it gave another answer, so no rerun "
        "is sure to show this one. Does it shuffle or draw lots for itself, read a clock, or keep "
        "state between requests?",
    ),
}
