"""Short scripts that tell the values of an option apart, found by playing under many readings.

The same random match is played under all of them side by side, with moves that all allow. Where
they part, and the value of one option alone says which way each goes, there is a probe for it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from hahn_ref.game import (
    DECK,
    OPTION_VALUES,
    PASS_LIMIT,
    STANDARD,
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
    Step,
    height,
)
from hahn_ref.game.events import walk
from hahn_ref.protocol.messages import Setup
from hahn_ref.suite.scripting.dice import Dice

_MATCHES = 200  # the rarest that is wanted is the lead of the trump ace to a fourth trick
_OF_A_KIND = 4  # so that a narrow mistake does not look like another reading


class Probe(NamedTuple):
    """All steps but the last are legal under every reading."""

    setup: Setup
    steps: tuple[Step, ...]

    def ending(self, reading: Options) -> tuple[bool, str]:
        """Whether the last step is refused, and the phase after it."""
        *_, last = walk(self.setup.start(reading), self.steps)
        return last.refused, last.after.phase


class _Kind(NamedTuple):
    """What comes of a step under each reading, and where in the deal it is."""

    results: tuple[bool | Phase, ...]  # whether it is allowed, or else the phase after it
    rules: frozenset[Rule] = frozenset()  # that decide
    trick: int = 0
    place: int = 0


@cache
def probes(players: int, pass_: str | None = None) -> dict[str, list[Probe]]:
    """By option. How one passes colours everything, so it is given, unless it is the question."""
    readings = _readings({"pass": pass_} if pass_ else {})
    by_kind: dict[_Kind, list[Probe]] = {}
    tries = _tries(players, readings, _MATCHES if pass_ else 1)
    for probe, kind in sorted(tries, key=lambda each: len(each[0].steps)):
        by_kind.setdefault(kind, []).append(probe)

    # An engine that gets a rule wrong must not pass for one that reads it the other way, so the
    # same rules are also tried where all readings agree.
    agreed = [kind for kind in by_kind if len(set(kind.results)) == 1 and kind.trick == 0]
    kinds: dict[str, dict[_Kind, None]] = {}
    for kind in by_kind:
        if option := _deciding(readings, kind.results):
            alike = [it for it in agreed if it.rules <= kind.rules and it.place == kind.place]
            kinds.setdefault(option, {}).update(dict.fromkeys([kind, *alike]))
    return {
        option: [probe for kind in kinds[option] for probe in by_kind[kind][:_OF_A_KIND]]
        for option in kinds
    }


def _readings(fixed: dict[str, str]) -> list[Options]:
    """Two opposites, and each with one value changed: any three options meet in every way."""
    opposite = Options.from_dict({option: values[-1] for option, values in OPTION_VALUES.items()})
    near = (
        reading.changed({option: value, **fixed})
        for reading in (STANDARD, opposite)
        for option, values in OPTION_VALUES.items()
        for value in values
    )
    return list(dict.fromkeys(near))


def _deciding(readings: Sequence[Options], results: Sequence[bool | Phase]) -> str | None:
    """The option whose value alone gives the result."""
    for option in OPTION_VALUES if len(set(results)) > 1 else ():
        values = [reading.as_dict()[option] for reading in readings]
        if len(set(zip(values, results, strict=True))) == len(set(values)):
            return option
    return None


def _tries(players: int, readings: Sequence[Options], count: int) -> Iterator[tuple[Probe, _Kind]]:
    """Now and then at the limit of passes for two deals, near the end, or with a short stock."""
    dice = Dice("probes")
    for number in range(count):
        setup, deals = Setup(players, number % players), 1
        if number % 10 == 1:
            setup, deals = replace(setup, passes=(PASS_LIMIT,) * players), 2
        elif number % 10 == 2:
            setup = replace(setup, scores=tuple(dice.randint(2, 3) for _ in range(players)))
        yield from _side_by_side(setup, readings, deals, number % 10 == 9, dice)


def _side_by_side(
    setup: Setup, readings: Sequence[Options], deals: int, drawing: bool, dice: Dice
) -> Iterator[tuple[Probe, _Kind]]:
    """Each move that could be tried on the way, and a step that ends in different phases.

    All stand pat or, if `drawing`, exchange as many cards as they may.
    """
    matches, steps = [setup.start(reading) for reading in readings], list[Step]()
    while (match := matches[0]).phase is not Phase.OVER:
        allowed, trick, place = list[Step](), sum(match.tricks), len(match.trick)
        if match.phase is Phase.DEAL and deals:
            allowed, deals = [Deal(_high_cards_first(dice))], deals - 1
        choices = [(each.legal_cards, each.may_pass, each.max_exchange) for each in matches]
        different = dict(zip(choices, matches, strict=True))
        for move in _moves(match):
            verdicts = {choice: each.why(move) for choice, each in different.items()}
            results = tuple(verdicts[choice].legal for choice in choices)
            rules = frozenset(verdict.rule for verdict in verdicts.values())
            yield Probe(setup, (*steps, move)), _Kind(results, rules, trick, place)
            if all(results) and not isinstance(move, Pass):
                allowed.append(move)
        if not allowed:
            return
        steps.append(allowed[-drawing] if match.phase is Phase.EXCHANGE else dice.choice(allowed))
        matches = [each.apply(steps[-1]) for each in matches]
        if len(set(phases := tuple(each.phase for each in matches))) > 1:
            yield Probe(setup, tuple(steps)), _Kind(phases, trick=trick)
            return


def _high_cards_first(dice: Dice) -> Cards:
    """More or less, so that the aces are mostly dealt."""
    return tuple(sorted(DECK, key=lambda card: dice.random() * 12 - height(card)))


def _moves(match: Match) -> list[Move]:
    """What the player to act might try."""
    if (seat := match.turn) is None:
        return []
    hand = match.hands[seat]
    if match.phase is Phase.EXCHANGE:
        return [Pass(seat), *(Exchange(seat, hand[:count]) for count in range(len(hand) + 1))]
    return [Pass(seat), *(Play(seat, card) for card in hand)]
