"""The departures of a whole run are grouped into findings, so that one mistake is one finding.

This is the only place that guesses. The judge names every rule that a departure fits, and
`settled` chooses among them. `findings` then joins the rules that fail for one cause.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations
from math import comb

from hahn_ref.game import DUTIES, RANKS, Cards, Match, Phase, Rule, rank_of, suit_of
from hahn_ref.game.fields import STATE
from hahn_ref.game.say import Rules, distinct
from hahn_ref.judge.results import Departure, Result, Slip, gist, smallness

_FAILURES_TO_JOIN = 6  # fewer share a circumstance by chance
_OF_WHO_PLAYS = (
    Rule.EXCHANGE_ORDER,
    Rule.FIRST_LEAD,
    Rule.TURN,
    Rule.PASS,
    Rule.WALKOVER,
    Rule.CROW,
    Rule.PHASE,
)


@dataclass(frozen=True, eq=False)
class Finding:
    """One mistake, with the cases that show it. The smallest is the first."""

    results: Sequence[Result]  # each with only its departures that belong here
    circumstance: str = ""  # if several rules fail, what their failures have in common

    @property
    def rule(self) -> Rule | None:
        """The chief rule. A slip has none, and nor have errors."""
        return self.rules[0] if self.rules else None

    @property
    def rules(self) -> list[Rule]:
        counts = Counter(result.rule for result in self.results if result.rule)
        return [rule for rule, _ in counts.most_common()]

    @property
    def slip(self) -> Slip | None:
        return self.results[0].slip if self.results[0].failed else None


def settled(results: Sequence[Result], waived: Collection[Rule] = ()) -> list[Result]:
    """Each departure in the results is put down to the rule that fits the whole run best."""
    departures = [each for r in results if r.failed and not r.slip for each in r.departures]
    rules = _fewest_rules(departures)
    rules |= dict.fromkeys(_of_a_wrong_order(rules), (Rule.RANK,))
    return [_with_rules(result, rules, waived) for result in results]


def _with_rules(result: Result, rules: dict[Departure, Rules], waived: Collection[Rule]) -> Result:
    if not result.departures or result.departures[0] not in rules:
        return result
    kept = [replace(it, rules=rules[it]) for it in result.departures if rules[it][0] not in waived]
    result = replace(result, excused=result.excused + len(result.departures) - len(kept))
    if kept:
        return replace(result, departures=tuple(kept), suspect=kept[0].rule)
    return result.waiving(rules[result.departures[0]][0])


def _fewest_rules(departures: Sequence[Departure]) -> dict[Departure, Rules]:
    """A departure goes to a rule that is broken beyond doubt, or else to the commonest suspect."""
    certain = {each.rule for each in departures if len(each.rules) == 1}
    chosen: dict[Departure, Rules] = {}
    for each in departures:
        if fitting := [rule for rule in each.rules if rule in certain]:
            chosen[each] = (fitting[0],)
    while left := [each for each in departures if each not in chosen]:
        [(rule, _)] = Counter(each.rule for each in left).most_common(1)
        chosen |= {each: distinct(rule, *each.rules) for each in left if rule in each.rules}
    return chosen


def _of_a_wrong_order(rules: dict[Departure, Rules]) -> list[Departure]:
    """A broken duty fails for most pairs of ranks. A wrong order fails a few, and in every use."""
    by_rule: dict[Rule, list[Departure]] = defaultdict(list)
    for departure, (rule, *_) in rules.items():
        by_rule[rule].append(departure)
    tricks = [each for each in by_rule[Rule.TRICK_WINNER] if _pairs_of_ranks(each.cards)]
    pairs = {pair for each in tricks for pair in _pairs_of_ranks(each.cards)}
    duties = [
        each
        for duty in DUTIES
        if all(pairs & _pairs_of_ranks(_cards_at_hand(each.scene)) for each in by_rule[duty])
        for each in by_rule[duty]
    ]
    are_few = 2 * len(pairs) <= min(comb(len(RANKS), 2), len(tricks) + len(duties))
    return tricks + duties if duties and are_few else []


def _pairs_of_ranks(cards: Cards) -> set[frozenset[str]]:
    """The ranks that meet in one suit."""
    meeting = (pair for pair in combinations(cards, 2) if suit_of(pair[0]) == suit_of(pair[1]))
    return {frozenset(map(rank_of, pair)) for pair in meeting}


def _cards_at_hand(match: Match) -> Cards:
    return match.trick + match.hands[match.turn] if match.turn is not None else ()


def findings(results: Sequence[Result]) -> list[Finding]:
    """The findings in settled results: errors first, and then the one that most cases show."""
    groups: dict[str, list[Result]] = defaultdict(list)
    for result in results:
        for part in _by_rule(result) if result.went_wrong else ():
            groups[part.blame or gist(part.note)].append(part)
    found = []
    for circumstance, fewest_rules, holds in _circumstances():
        alike = [key for key, parts in groups.items() if all(_is_so(holds, it) for it in parts)]
        parts = [part for key in alike for part in groups[key]]
        if len(alike) >= fewest_rules and len(parts) >= _FAILURES_TO_JOIN:
            groups = {key: groups[key] for key in groups if key not in alike}
            found.append(Finding(sorted(parts, key=smallness), circumstance))
    found += [Finding(sorted(parts, key=smallness)) for parts in groups.values()]
    return sorted(found, key=lambda each: (each.results[0].failed, -len(each.results)))


def _by_rule(result: Result) -> Iterator[Result]:
    """A case can show several mistakes. This gives its result once for each."""
    if not result.rule or not result.departures:
        yield result
        return
    first, by_blame = result.departures[0], defaultdict[Rule | Slip, list[Departure]](list)
    for each in result.departures:
        is_a_trace = (
            each is not first and each.field in STATE and each.moment and each.moment.refused
        )
        by_blame[Slip.REFUSAL if is_a_trace else each.rule].append(each)
    for blame, own in by_blame.items():
        part = replace(result, departures=tuple(own), suspect=own[0].rule)
        if own[0] is not first:
            slip = blame if isinstance(blame, Slip) else None
            part = replace(part, slip=slip, follows=result.rule, unmet=None, note="")
        yield part


def _is_so(holds: Callable[[Departure], bool], result: Result) -> bool:
    return bool(result.rule and result.departures) and all(map(holds, result.departures))


def _circumstances() -> Iterator[tuple[str, int, Callable[[Departure], bool]]]:
    """Circumstances in which one mistake breaks several rules, and how many it takes to tell."""
    yield "a hand with a card that came back through a reshuffle", 2, _has_a_reshuffled_card
    yield "a deal after one that someone sat out", 2, _forgets_who_plays
    for before, name in enumerate(("first", "second", "third", "fourth", "fifth")):
        yield f"the {name} trick", 3, partial(_is_in_trick, before)


def _forgets_who_plays(departure: Departure) -> bool:
    return departure.has_sat_out and departure.rule in _OF_WHO_PLAYS


def _has_a_reshuffled_card(departure: Departure) -> bool:
    match = departure.scene
    if not departure.cards or match.turn is None:
        return False
    discarded = {card for seat in range(match.players) for card in match.view(seat).discards}
    return not discarded.isdisjoint(match.hands[match.turn])


def _is_in_trick(tricks_before: int, departure: Departure) -> bool:
    match = departure.scene
    return (
        bool(departure.cards) and match.phase is Phase.PLAY and sum(match.tricks) == tricks_before
    )
