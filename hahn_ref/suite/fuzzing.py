"""Random matches against the reference, until the first difference."""

from collections import Counter, deque
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import chain, product, tee
from random import Random

from hahn_ref.game import PASS_LIMIT, Options, Rule
from hahn_ref.game.fields import Setup
from hahn_ref.judge.results import Result, Slip, Status
from hahn_ref.protocol.engine import Engine, EngineLost
from hahn_ref.protocol.messages import Hello
from hahn_ref.script.case import Attempt, Case, steps_of
from hahn_ref.script.dice import Dice
from hahn_ref.script.question import FunctionCase
from hahn_ref.script.random_play import RandomPlay, Tendencies
from hahn_ref.script.recorder import Run, recorded_case
from hahn_ref.suite.fitting.routes import is_affordable, route_to, within_reach
from hahn_ref.suite.questions import questions_in
from hahn_ref.suite.running import run_cases
from hahn_ref.suite.second_look import examine, goes_wrong_after, tried_alone, with_its_history
from hahn_ref.suite.shrinking import (
    Shrinker,
    from_a_later_deal,
    scenario_of,
    shorter,
    without_refused_steps,
)

_DEALS_A_MATCH = (1, 2, 2, 3, 3, 4, 6, 12)
_MATCHES_KEPT = 300  # among which to look for one that leaks
_FORBIDDEN_TABLES = (0, 1, 6, 7)


@dataclass
class Tally:
    deals: int = 0
    excused: int = 0  # the departures from waived rules
    tested: Counter[Rule] = field(default_factory=Counter)
    passed: deque[Case] = field(default_factory=lambda: deque(maxlen=_MATCHES_KEPT))


def fuzz(
    engine: Engine,
    seed: int,
    deals: int,
    tally: Tally,
    advance: Callable[[int], object],
) -> tuple[Case, Result] | None:
    """The first match in which the engine goes wrong. The tally is kept up as it goes."""
    cases = random_positions if engine.hello.functions else _matches
    matches, ahead = tee(cases(engine.hello, Dice(seed), deals))
    results = run_cases(engine, (case for case, _ in ahead))
    for (case, played), result in zip(matches, results, strict=True):
        attempts = [line for line in case.script if type(line) is Attempt]
        if result.status is not Status.NOT_APPLICABLE:
            tally.deals += played
        tally.tested.update(result.tested)
        tally.excused += result.excused
        advance(played)
        if result.went_wrong:
            return case, result
        tally.passed.append(replace(case, script=attempts))  # its states would fill the memory
    return None


def _matches(hello: Hello, rng: Random, deals: int) -> Iterator[tuple[Case, int]]:
    while deals > 0:
        setup, reading = _setup(hello, rng), _reading(hello, rng)
        setup = _reachable(setup, reading, hello.fixed)
        play = RandomPlay(setup.start(reading), rng, _temper(rng))
        played = play.deals(min(deals, rng.choice(_DEALS_A_MATCH)))
        deals -= played
        yield recorded_case(setup, reading, play.script), played
    for players in _FORBIDDEN_TABLES:
        title = f"A table of {players} is refused"
        yield Case("fuzz", title, (Rule.PLAYERS,), Setup(players), (), setup_refused=True), 0


def random_positions(hello: Hello, rng: Random, deals: int) -> Iterator[tuple[Case, int]]:
    """The positions of random matches. The first of each counts for its deals."""
    uncounted = 0
    for case, played in _matches(hello, rng, deals):
        uncounted += played
        for question in questions_in([case], hello, every_turn=True):
            yield question, uncounted
            uncounted = 0


def _reading(hello: Hello, rng: Random) -> Options:
    return hello.usual.changed({key: rng.choice(values) for key, values in hello.options.items()})


def _setup(hello: Hello, rng: Random) -> Setup:
    """Mostly near the end of a match, or of the passes, where the rare things happen."""
    players = rng.choice(hello.players)
    scores = passes = None
    if rng.random() < 0.75:
        most = rng.choice((2, 3, 4, 7, 12, 40, 300))
        scores = tuple(rng.randint(1, most) for _ in range(players))
    if rng.random() < 0.4:
        passes = tuple(rng.randint(0, PASS_LIMIT) for _ in range(players))
    stake = rng.choice((0, 1, 10, rng.randrange(100), 100_000_000))
    return Setup(players, rng.randrange(players), stake, scores, passes)


def _reachable(setup: Setup, reading: Options, fixed: Collection[str]) -> Setup:
    """As much of it as earlier deals can lead to: at least that one player is near the end."""
    if "scores" in fixed and not is_affordable(str(setup), reading):
        setup = replace(setup, scores=None)
    ahead = [setup.scores.index(min(setup.scores))] if setup.scores else []
    for passes, kept in product((setup.passes, None), (None, ahead)):
        like = within_reach(replace(setup, passes=passes), reading, fixed, kept)
        if route_to(like, reading, fixed):
            return like
    return within_reach(replace(setup, scores=None, passes=None), reading, fixed)


def _temper(rng: Random) -> Tendencies:
    return Tendencies(
        to_pass=rng.choice((0, 0.1, 0.25, 0.6)),
        to_examine=0.3,
        to_stray=0.1,
        to_drain_stock=rng.choice((0, 0.5, 0.9)),
    )


_MOST_TRIES = 60  # to shorten the match that leaks; each costs a restart


def reproduced(
    engine: Engine, case: Case, result: Result, earlier: Sequence[Case]
) -> tuple[Case, Result]:
    """The scenario, and its result. For a leak, that has the scenarios to come before it."""
    if case.setup_refused:
        return case, result
    if isinstance(case, FunctionCase):  # a position is as small as it gets
        with suppress(EngineLost):
            result = tried_alone(engine, result)
        return case, result
    shrinker = Shrinker(engine, case, result)
    unshrunk = shrinker.scenario(case.id, "")
    with suppress(EngineLost):  # what there is will have to do
        result = tried_alone(engine, result)
        if result.slip is Slip.LEAK:
            return unshrunk, _with_scenarios_before(engine, unshrunk, result, earlier)
        if result.slip is not Slip.UNREPEATABLE:
            shrinker.shrink()
            smallest = examine(engine, shrinker.result)
            # What leaks from one try to the next can lead the shrinker astray.
            if smallest.slip not in (Slip.LEAK, Slip.UNREPEATABLE):
                return shrinker.scenario(case.id, ""), smallest
    return unshrunk, result


def _with_scenarios_before(
    engine: Engine, scenario: Case, result: Result, earlier: Sequence[Case]
) -> Result:
    result = with_its_history(engine, result, earlier)
    usual = engine.hello.usual
    runs = [Run(c.setup, c.reading(usual), tuple(steps_of(c.script))) for c in result.after]
    if len(runs) == 1:
        runs = [_shortened(engine, runs[0], scenario)]
    before = tuple(scenario_of(run, None, engine.declared.usual) for run in runs)
    if before and goes_wrong_after(engine, before, scenario):
        return replace(result, after=before)
    return replace(result, slip=Slip.UNREPEATABLE, after=())


def _shortened(engine: Engine, run: Run, scenario: Case) -> Run:
    ways, tries = (shorter, from_a_later_deal, without_refused_steps), iter(range(_MOST_TRIES))
    while True:
        candidates = chain.from_iterable(way(run, engine.hello) for way in ways)
        for _, candidate in zip(tries, candidates, strict=False):
            if goes_wrong_after(engine, [candidate.recorded()], scenario):
                run = candidate
                break
        else:
            return run
