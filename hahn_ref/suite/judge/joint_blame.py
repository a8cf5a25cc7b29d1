"""What failures tell about the rule at fault when they are seen together, and no single one can."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import comb

from hahn_ref.game import RANKS, Rule
from hahn_ref.suite.judge.results import Failure, Result

BUILT_ON_RANK = (Rule.MUST_BEAT, Rule.HIGHEST_TRUMP, Rule.OVERTRUMP, Rule.TRICK_WINNER)


def blamed_together(results: Sequence[Result]) -> Sequence[Result]:
    if _ranks_are_out_of_order(results):
        results = _blamed(results, Rule.RANK, lambda failure: failure.rule in BUILT_ON_RANK)
    # A pass that is forbidden where no count is near the limit acquits the limit.
    if any(
        r.failure and r.failure.rule is Rule.PASS and _forbids_a_pass(r.failure) for r in results
    ):
        results = _blamed(results, Rule.PASS, _forbids_a_pass)
    return results


def _ranks_are_out_of_order(results: Sequence[Result]) -> bool:
    """A broken duty fails for most pairs of ranks. A wrong order fails a few, and in every use."""
    duels = {
        (frozenset(result.case.ranks), result.failure.rule)
        for result in results
        if result.failure and result.failure.rule in BUILT_ON_RANK
        if result.case.ranks
    }
    pairs, rules = {ranks for ranks, _ in duels}, {rule for _, rule in duels}
    return len(pairs) <= comb(len(RANKS), 2) // 2 and rules > {Rule.TRICK_WINNER}


def _forbids_a_pass(failure: Failure) -> bool:
    earliest = failure.earliest
    return earliest is not None and earliest.differences[0] == ("may_pass", True, False)


def _blamed(results: Sequence[Result], rule: Rule, fits: Callable[[Failure], bool]) -> list[Result]:
    return [
        replace(result, failure=replace(result.failure, rule=rule))
        if result.failure and fits(result.failure)
        else result
        for result in results
    ]
