"""Short scripts that tell the values of an option apart, found by playing under many readings.

The same random match is played under all of them side by side, with moves that all allow. Where
they part, and the value of one option alone says which way each goes, there is a probe for it.
A probe is judged by what every engine reports: whether it refuses the last step, or its phase.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from hahn_ref.game import (
    DECK,
    HAND_SIZE,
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
    Seat,
    Step,
    height,
    suit_of,
)
from hahn_ref.game.events import Moment, walk
from hahn_ref.game.fields import Setup
from hahn_ref.protocol.engine import Engine
from hahn_ref.protocol.messages import Hello, run_request
from hahn_ref.protocol.replies import phase_in, refusal_in, states_in, usable
from hahn_ref.script.decks import stacked_deck
from hahn_ref.script.dice import Dice
from hahn_ref.suite.fitting.routes import route_to, within_reach

_MATCHES = 200  # the rarest that is wanted is the lead of the trump ace to a fourth trick
_FEW_MATCHES = 20  # for what only a larger table shows: the stock running out
_DEALS_TO_RENEW = PASS_LIMIT + 2  # to use up the passes, play a deal, and try again
_OF_A_KIND = 4  # so that a narrow mistake does not look like another reading


class Probe(NamedTuple):
    """All steps but the last are legal under every reading."""

    setup: Setup
    steps: tuple[Step, ...]
    by_phase: bool = False  # the last is legal too, and it is the phase after it that tells

    def ending(self, reading: Options) -> bool | str:
        """Whether the last step is refused, or else the phase after it."""
        last = self._last(reading)
        return last.after.phase if self.by_phase else last.refused

    def rules(self, readings: Iterable[Options]) -> set[Rule]:
        """That allow or forbid the last step, if some reading forbids it."""
        verdicts = [self._last(reading).verdict for reading in readings]
        return set() if all(each.legal for each in verdicts) else {each.rule for each in verdicts}

    def refusals(self, readings: Iterable[Options]) -> set[Rule]:
        return {last.verdict.rule for last in map(self._last, readings) if last.refused}

    def winners(self, reading: Options) -> list[Seat]:
        """Only their scores matter to it."""
        scores = self._last(reading).after.scores if self.setup.scores else ()
        return [seat for seat, score in enumerate(scores) if score == 0]

    def _last(self, reading: Options) -> Moment:
        *_, last = walk(self.setup.start(reading), self.steps)
        return last


class _Kind(NamedTuple):
    """What comes of a step under each reading, and where in the deal it is."""

    results: tuple[bool | Phase, ...]  # whether it is allowed, or else the phase after it
    rules: frozenset[Rule] = frozenset()  # that decide
    trick: int = 0
    place: int = 0


def probes_for(option: str, hello: Hello, really: Options) -> list[Probe]:
    """At the smallest table that shows the option. With two players, much cannot happen."""
    pass_ = None if option == "pass" else really.pass_
    for tried, players in enumerate(sorted(hello.players, key=lambda size: size == 2)):
        by_option = probes(players, pass_, _FEW_MATCHES if tried else _MATCHES)
        found = (_fitted(probe, hello, really) for probe in by_option.get(option, ()))
        if telling := [probe for probe in found if probe and _tells(probe, option, really)]:
            return telling
    return []


def _fitted(probe: Probe, hello: Hello, really: Options) -> Probe | None:
    """Probes are found from the standard start, and with any setup."""
    setup = probe.setup
    if "start" in hello.house and "scores" not in hello.fixed and not setup.scores:
        setup = replace(setup, scores=(STANDARD.start,) * setup.players)
    like = within_reach(setup, really, hello.fixed, kept=probe.winners(really))
    route = route_to(like, really, hello.fixed)
    return Probe(route.setup, tuple(route.steps(probe.steps)), probe.by_phase) if route else None


def _tells(probe: Probe, option: str, really: Options) -> bool:
    return len({probe.ending(really.changed({option: v})) for v in OPTION_VALUES[option]}) > 1


def endings(engine: Engine, probes: Sequence[Probe], reading: Options) -> dict[Probe, bool | str]:
    """The engine's. A probe that some other mistake stops on the way tells nothing."""
    found: dict[Probe, bool | str] = {}
    replies = engine.ask(run_request(p.setup, reading, p.steps, engine.hello) for p in probes)
    for probe, reply in zip(probes, map(usable, replies), strict=True):
        *on_the_way, last = states_in(reply, len(probe.steps))
        if not any(map(refusal_in, on_the_way)):
            found[probe] = phase_in(last) if probe.by_phase else bool(refusal_in(last))
    return found


@cache
def probes(
    players: int, pass_: str | None = None, matches: int = _MATCHES
) -> dict[str, list[Probe]]:
    """By option. How one passes colours everything, so it is given, unless it is the question."""
    readings = _readings({"pass": pass_} if pass_ else {})
    by_kind: dict[_Kind, list[Probe]] = {}
    tries = _tries(players, readings, matches if pass_ else 1)
    for probe, kind in sorted(tries, key=lambda each: len(each[0].steps)):
        by_kind.setdefault(kind, []).append(probe)
    found: dict[str, list[Probe]] = {}
    for kind, alike in by_kind.items():
        if option := _deciding(readings, kind.results):
            found.setdefault(option, []).extend(alike[:_OF_A_KIND])
    return found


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
    """Now and then with passes to the limit and beyond, near the end, or with a short stock."""
    dice = Dice("probes")
    for number in range(count):
        setup = Setup(players, number % players)
        if number % 10 == 2:
            setup = replace(setup, scores=tuple(dice.randint(2, 3) for _ in range(players)))
        yield from _side_by_side(setup, readings, number % 10 == 1, number % 10 == 9, dice)


def _side_by_side(
    setup: Setup, readings: Sequence[Options], passing: bool, drawing: bool, dice: Dice
) -> Iterator[tuple[Probe, _Kind]]:
    """Each move that could be tried on the way, and a step that ends in different phases.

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
            yield Probe(setup, (*steps, move)), _Kind(results, rules, trick, place)
            if all(results):
                allowed.append(move)
        passes = passing and Pass(0) in allowed
        allowed = [step for step in allowed if isinstance(step, Pass) == passes]
        if not allowed:
            return
        steps.append(allowed[-drawing] if match.phase is Phase.EXCHANGE else dice.choice(allowed))
        matches = [each.apply(steps[-1]) for each in matches]
        if len(set(phases := tuple(each.phase for each in matches))) > 1:
            yield Probe(setup, tuple(steps), by_phase=True), _Kind(phases, trick=trick)
            return


def _high_cards_first(dice: Dice) -> Cards:
    """More or less, so that the aces are mostly dealt."""
    return tuple(sorted(DECK, key=lambda card: dice.random() * 12 - height(card)))


def _all_trumps_with_the_dealer(match: Match, dice: Dice) -> Cards:
    """Then the readings agree on a card in every turn, even at a full table."""
    trumps = dice.sample([card for card in DECK if suit_of(card) == "S"], HAND_SIZE)
    plain = dice.sample([card for card in DECK if suit_of(card) != "S"], HAND_SIZE * match.players)
    hands = [plain[seat :: match.players] for seat in range(match.players)]
    hands[match.dealer] = trumps
    return stacked_deck(match.dealer, hands)


def _moves(match: Match) -> list[Move]:
    """What the player to act might try."""
    if (seat := match.turn) is None:
        return []
    hand = match.hands[seat]
    if match.phase is Phase.EXCHANGE:
        return [Pass(seat), *(Exchange(seat, hand[:count]) for count in range(len(hand) + 1))]
    return [Pass(seat), *(Play(seat, card) for card in hand)]
