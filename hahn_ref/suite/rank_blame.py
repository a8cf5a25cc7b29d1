"""Tells a wrong order of ranks from wrong duties, which no single failure can."""

from collections.abc import Sequence
from dataclasses import replace
from math import comb

from hahn_ref.game import RANKS, Rule
from hahn_ref.suite.generated.ranks import ranks_compared_in
from hahn_ref.suite.results import Result

BUILT_ON_RANK = (Rule.MUST_BEAT, Rule.HIGHEST_TRUMP, Rule.OVERTRUMP, Rule.TRICK_WINNER)


def with_rank_blamed(results: Sequence[Result]) -> list[Result]:
    """A broken duty fails for most pairs of ranks. A wrong order fails a few, and in every use."""
    duels = {
        (ranks, result.failure.rule)
        for result in results
        if result.failure and result.failure.rule in BUILT_ON_RANK
        if (ranks := ranks_compared_in(result.id))
    }
    pairs = {frozenset(ranks) for ranks, _ in duels}
    rules = {rule for _, rule in duels}
    if len(pairs) > comb(len(RANKS), 2) // 2 or len(rules) < 2:
        return list(results)
    return [
        replace(result, failure=replace(result.failure, rule=Rule.RANK))
        if result.failure and result.failure.rule in BUILT_ON_RANK
        else result
        for result in results
    ]
