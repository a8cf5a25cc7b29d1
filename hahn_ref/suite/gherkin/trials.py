"""What no one script can show: the lot, the shuffle and hidden cards.

A scenario about one of these is a When and a Then, which together stand for a named check.
"""

from typing import NamedTuple


class Trial(NamedTuple):
    when: str
    check: str


TRIALS = {
    "fair_lot": Trial("many_lots", "check/first-dealer"),
    "fair_shuffle": Trial("many_shuffles", "check/shuffle"),
    "own_hand_seen": Trial("many_views", "check/own-hand"),
    "nothing_leaks": Trial("many_views", "check/hidden-cards"),
}
"""By the meaning of the Then."""

MEANINGS = {*TRIALS, *(trial.when for trial in TRIALS.values())}
