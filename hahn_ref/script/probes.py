"""Short scripts that tell an engine's habits apart, found by playing under many readings.

The same random match is played under all of them side by side, with moves that all allow. Where
they part, and the value of one option alone says which way each goes, there is a probe for it.
Where all forbid a move under one duty alone, there is a probe for that duty.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from heapq import nsmallest
from math import ceil
from typing import NamedTuple

from hahn_ref.game import (
    DECK,
    HAND_SIZE,
    OPTION_VALUES,
    PASS_LIMIT,
    STANDARD,
    TRICKS_A_DEAL,
    Cards,
    Deal,
    Exchange,
    Match,
    Move,
    Options,
    Pass,
    Phase,
    Play,
    Rule,
    Seat,
    Step,
    height,
    suit_of,
)
from hahn_ref.game.events import Moment, walk
from hahn_ref.game.fields import Setup
from hahn_ref.script.builder import build, strictest_readings
from hahn_ref.script.decks import stacked_deck
from hahn_ref.script.dice import Dice
from hahn_ref.script.position import Position

MATCHES = 200  # the rarest that is wanted is the lead of the trump ace to a fourth trick
FEW_MATCHES = 20  # for what only a larger table shows: the stock running out
_DEALS_TO_RENEW = PASS_LIMIT + 2  # to use up the passes, play a deal, and try again
_BREACHES = 20  # of a duty; an engine that has it in most situations refuses one of so many
_OF_A_KIND = 4  # so that a narrow mistake does not look like another reading


class Probe(NamedTuple):
    """All steps but the last are legal under every reading."""

    setup: Setup
    steps: tuple[Step, ...]
    by_phase: bool = False  # the last is legal too, and it is the phase after it that tells

    def ending(self, reading: Options) -> bool | str:
        """The result is whether the last step is refused, or else the phase after it."""
        last = self.last(reading)
        return last.after.phase if self.by_phase else last.refused

    def rules(self, readings: Iterable[Options]) -> set[Rule]:
        """These rules allow or forbid the last step, if some reading forbids it."""
        verdicts = [self.last(reading).verdict for reading in readings]
        return set() if all(each.legal for each in verdicts) else {each.rule for each in verdicts}

    def refusals(self, readings: Iterable[Options]) -> set[Rule]:
        return {last.verdict.rule for last in map(self.last, readings) if last.refused}

    def winners(self, reading: Options) -> list[Seat]:
        """Only the scores of these seats matter to the probe."""
        scores = self.last(reading).after.scores if self.setup.scores else ()
        return [seat for seat, score in enumerate(scores) if score == 0]

    def last(self, reading: Options) -> Moment:
        return _last_moment(self, reading)


@lru_cache(maxsize=512)
def _last_moment(probe: Probe, reading: Options) -> Moment:
    *_, last = walk(probe.setup.start(reading), probe.steps)
    return last


class _StepResults(NamedTuple):
    """A step has these results under the readings, at this point of a deal."""

    results: tuple[bool | Phase, ...]  # whether it is allowed, or else the phase after it
    rules: frozenset[Rule] = frozenset()  # that decide
    trick: int = 0
    place: int = 0


def all_to_seat_0(players: int, points: int = TRICKS_A_DEAL) -> list[Step]:
    """In these deals, which every reading allows, seat 0 writes off so many points."""
    deals = range(ceil(points / TRICKS_A_DEAL))
    return [step for number in deals for step in _sweep(players, number % players)]


@cache
def _sweep(players: int, dealer: Seat) -> list[Step]:
    position = Position(players, dealer, "H", winners=(0,) * TRICKS_A_DEAL)
    return build(position, Dice(0), strictest_readings({}))


@cache
def probes(
    players: int, pass_: str | None = None, matches: int = MATCHES
) -> dict[str, list[Probe]]:
    """The probes are listed by option or rule. `pass_` is given unless it is the question."""
    readings = _readings({"pass": pass_} if pass_ else {})
    by_situation: dict[_StepResults, list[Probe]] = {}
    for probe, situation in _tries(players, readings, matches if pass_ else 1):
        by_situation.setdefault(situation, []).append(probe)
    found: dict[str, list[Probe]] = {}
    breaches: dict[str, list[Probe]] = {}
    for situation, alike in by_situation.items():
        if option := _deciding(readings, situation.results):
            found.setdefault(option, []).extend(nsmallest(_OF_A_KIND, alike, key=_demands))
        elif not any(situation.results) and Rule.PASS not in situation.rules:
            new = (probe for probe in alike if not probe.setup.scores)
            breaches.setdefault(min(situation.rules), []).extend(new)
    return {rule: it[:: len(it) // _BREACHES + 1] for rule, it in breaches.items()} | found


def _demands(probe: Probe) -> tuple[bool, int]:
    """The best probes are short, and get to their point even if the engine never lets one pass."""
    return any(isinstance(step, Pass) for step in probe.steps[:-1]), len(probe.steps)


def _readings(fixed: dict[str, str]) -> list[Options]:
    """Any three options meet in every way in two opposites and their nearest neighbours."""
    opposite = Options.from_dict({option: values[-1] for option, values in OPTION_VALUES.items()})
    near = (
        reading.changed({option: value, **fixed})
        for reading in (STANDARD, opposite)
        for option, values in OPTION_VALUES.items()
        for value in values
    )
    return list(dict.fromkeys(near))


def _deciding(readings: Sequence[Options], results: Sequence[bool | Phase]) -> str | None:
    """The value of this option alone gives the result."""
    for option in OPTION_VALUES if len(set(results)) > 1 else ():
        values = [reading.as_dict()[option] for reading in readings]
        if len(set(zip(values, results, strict=True))) == len(set(values)):
            return option
    return None


def _tries(
    players: int, readings: Sequence[Options], count: int
) -> Iterator[tuple[Probe, _StepResults]]:
    """Some matches have passes beyond the limit, are near their end, or run out of stock."""
    dice = Dice("probes")
    for number in range(count):
        setup = Setup(players, number % players)
        if number % 10 == 2:
            setup = replace(setup, scores=tuple(dice.randint(2, 3) for _ in range(players)))
        yield from _side_by_side(setup, readings, number % 10 == 1, number % 10 == 9, dice)


def _side_by_side(
    setup: Setup, readings: Sequence[Options], passing: bool, drawing: bool, dice: Dice
) -> Iterator[tuple[Probe, _StepResults]]:
    """This yields each move that could be tried, and a step that ends in different phases.

    All stand pat or, if `drawing`, exchange as many cards as they may. If `passing`, seat 0 passes
    whenever it may, for several deals.
    """
    deals = _DEALS_TO_RENEW if passing else 1
    matches, steps = [setup.start(reading) for reading in readings], list[Step]()
    while (match := matches[0]).phase is not Phase.OVER:
        allowed, trick, place = list[Step](), sum(match.tricks), len(match.trick)
        if match.phase is Phase.DEAL and deals:
            deck = _all_trumps_with_the_dealer(match, dice) if passing else _high_cards_first(dice)
            allowed, deals = [Deal(deck)], deals - 1
        choices = [(each.legal_cards, each.may_pass, each.max_exchange) for each in matches]
        different = dict(zip(choices, matches, strict=True))
        for move in _moves(match):
            verdicts = {choice: each.why(move) for choice, each in different.items()}
            results = tuple(verdicts[choice].legal for choice in choices)
            rules = frozenset(verdict.rule for verdict in verdicts.values())
            if not any(results):  # the standard reading names the rule
                rules = frozenset([match.why(move).rule])
            if any(results) or all(_has_one_ground(each, move) for each in different.values()):
                yield Probe(setup, (*steps, move)), _StepResults(results, rules, trick, place)
            if all(results):
                allowed.append(move)
        passes = passing and Pass(0) in allowed
        allowed = [step for step in allowed if isinstance(step, Pass) == passes]
        if not allowed:
            return
        steps.append(allowed[-drawing] if match.phase is Phase.EXCHANGE else dice.choice(allowed))
        matches = [each.apply(steps[-1]) for each in matches]
        if len(set(phases := tuple(each.phase for each in matches))) > 1:
            yield Probe(setup, tuple(steps), by_phase=True), _StepResults(phases, trick=trick)
            return


def _has_one_ground(match: Match, move: Move) -> bool:
    """No later duty would forbid the move, were the one that does forbid it absent."""
    if not isinstance(move, Play):
        return True
    return match.why(Play(move.seat, match.legal_cards[0])).rule is match.broken_rule(move)


def _high_cards_first(dice: Dice) -> Cards:
    """The deck is roughly sorted, so that the aces are mostly dealt."""
    return tuple(sorted(DECK, key=lambda card: dice.random() * 12 - height(card)))


def _all_trumps_with_the_dealer(match: Match, dice: Dice) -> Cards:
    """Then the readings agree on a card in every turn, even at a full table."""
    trumps = dice.sample([card for card in DECK if suit_of(card) == "S"], HAND_SIZE)
    plain = dice.sample([card for card in DECK if suit_of(card) != "S"], HAND_SIZE * match.players)
    hands = [plain[seat :: match.players] for seat in range(match.players)]
    hands[match.dealer] = trumps
    return stacked_deck(match.dealer, hands)


def _moves(match: Match) -> list[Move]:
    """The player to act might try these."""
    if (seat := match.turn) is None:
        return []
    hand = match.hands[seat]
    if match.phase is Phase.EXCHANGE:
        return [Pass(seat), *(Exchange(seat, hand[:count]) for count in range(len(hand) + 1))]
    return [Pass(seat), *(Play(seat, card) for card in hand)]
