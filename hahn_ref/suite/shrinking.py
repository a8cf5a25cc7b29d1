"""A failing match is shrunk to the smallest scenario that still fails."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, product, tee

from hahn_ref.game import (
    HOUSE_NUMBERS,
    OPTION_VALUES,
    Deal,
    Exchange,
    Match,
    Options,
    Pass,
    Phase,
    Play,
    Rule,
    suit_of,
)
from hahn_ref.game.fields import Setup, state_of
from hahn_ref.judge.findings import settled
from hahn_ref.judge.results import Result, Status, gist
from hahn_ref.protocol.engine import Engine, EngineLost
from hahn_ref.protocol.messages import Hello
from hahn_ref.script.builder import build
from hahn_ref.script.case import Attempt, Case, Expect, Line, steps_of
from hahn_ref.script.decks import stacked_deck
from hahn_ref.script.dice import Dice
from hahn_ref.script.position import Impossible, Position
from hahn_ref.script.random_play import RandomPlay, Tendencies
from hahn_ref.script.recorder import Run, recorded_case
from hahn_ref.suite.fitting.routes import turned_setup, within_reach
from hahn_ref.suite.generated import ranks
from hahn_ref.suite.running import run_cases
from hahn_ref.text.notation import departures

Way = Callable[[Run, Hello], Iterator[Run]]


_SECONDS_FOR_AN_ERROR = 20  # each try may cost a restart, or a whole timeout
_FIELDS_EXPECTED = 3
_BUILT_ON_RANK = (Rule.MUST_BEAT, Rule.HIGHEST_TRUMP, Rule.OVERTRUMP, Rule.TRICK_WINNER)


class Shrinker:
    """Smaller means fewer deals, then fewer players, then the usual reading, then fewer steps."""

    def __init__(self, engine: Engine, case: Case, result: Result) -> None:
        self._engine = engine
        self._deadline = 0.0
        self.result = result
        self.run = _up_to_the_fault(
            Run(case.setup, result.reading, (*steps_of(case.script),)), result
        )

    def shrink(self) -> None:
        self._deadline = time.monotonic() + _SECONDS_FOR_AN_ERROR
        with suppress(EngineLost):  # the smallest so far will have to do
            self._exhaust(CHEAP_WAYS)
            for way in (*COSTLY_WAYS, COSTLY_WAYS[0]) if self.result.failed else ():
                if self._try(way):
                    self._exhaust(CHEAP_WAYS)
            self._blame_rank()

    def _exhaust(self, ways: Iterable[Way]) -> None:
        while any([self._try(way) for way in ways]):  # noqa: C419 (each way gets its turn)
            pass

    def _try(self, way: Way) -> bool:
        """Only a smaller candidate is worth asking about, unless a fault may cut it short."""
        start, usual = self.run, self._engine.hello.usual
        runs, ahead = tee(
            run
            for run in way(start, self._engine.hello)
            if way is found_afresh or _size(run, usual) < _size(self.run, usual)
        )
        results = run_cases(self._engine, map(Run.recorded, ahead))
        for run in runs:
            if not self.result.failed and time.monotonic() > self._deadline:
                break
            result = next(results)
            if _diagnosis(result) == _diagnosis(self.result):
                run = _up_to_the_fault(run, result)
                if _size(run, usual) < _size(self.run, usual):
                    self.run, self.result = run, result
        return self.run is not start

    def _blame_rank(self) -> None:
        """One failure cannot tell a wrong order of ranks from a wrong duty. All the pairs can."""
        hello, seen = self._engine.hello, self.result.earliest
        if seen and self.result.rule in _BUILT_ON_RANK:
            scene = seen.scene
            suits = (scene.trump or "", *map(suit_of, scene.trick[:1]))
            duels = ranks.cases(hello, suits)
            self.result = settled([self.result, *run_cases(self._engine, duels)])[0]

    def scenario(self, case_id: str, title: str) -> Case:
        case = scenario_of(self.run, self.result, self._engine.declared.usual)
        lead_in = self.result.case.lead_in._replace(turned_by=0)  # the run is turned already
        return replace(case, id=case_id, title=title, lead_in=lead_in)


def scenario_of(run: Run, result: Result | None, usual: Options) -> Case:
    """It expects only what the engine gets wrong, and requires only the options that matter."""
    script = [
        line._replace(moment=None) if isinstance(line, Attempt) else line
        for line in run.recorded().script
    ]
    if not run.steps or not run.is_refused(-1):
        found = result.earliest.differences if result and result.earliest else ()
        state = state_of(run.matches[-1])
        names = [each.field for each in found if each.field in state][:_FIELDS_EXPECTED]
        script.append(Expect({name: state[name] for name in names or ["phase"]}))
    required = {**_relied_on(run, script), **departures(run.reading, usual)}
    if run.reading.house:
        required |= {name: str(getattr(run.reading, name)) for name in HOUSE_NUMBERS}
    rule = (result and result.suspect) or _rule_of_last_step(run)
    return Case("fuzz", "", (rule,), run.setup, script, required)


def _diagnosis(result: Result) -> tuple[Status, str]:
    """Any failure will do, as the smallest shows the cause best. An error must be the same one."""
    return result.status, "" if result.failed else gist(result.note)


def _up_to_the_fault(run: Run, result: Result) -> Run:
    """In the engine's own seats. Earlier deals are left to be found again, unless it is in them."""
    seen, lead_in = result.earliest, result.case.lead_in
    if not seen or not isinstance(result.case, Case):
        return run
    if len(seen.steps) <= lead_in.steps:
        return Run(result.case.setup, run.reading, seen.steps)
    return Run(turned_setup(run.setup, lead_in.turned_by), run.reading, seen.steps[lead_in.steps :])


def _size(run: Run, usual: Options) -> tuple[int, ...]:
    """Steps refused on the way count last, as most of them will go in the next round."""
    setup, refused = run.setup, set(run.earlier_refusals)
    kept = [step for at, step in enumerate(run.steps) if at not in refused]
    discards = sum(len(step.cards) for step in kept if isinstance(step, Exchange))
    frills = (setup.scores is not None) + (setup.passes is not None) + (setup.stake != 1)
    frills += sum(isinstance(step, Pass) for step in kept)
    changes = len(departures(run.reading, usual))
    table = len(run.deal_starts), setup.players, changes > 0
    return *table, len(kept), frills + changes, discards, len(run.steps)


def _rule_of_last_step(run: Run) -> Rule:
    return run.moments[-1].verdict.rule if run.steps else Rule.PLAYERS


def _relied_on(run: Run, script: list[Line]) -> dict[str, str]:
    """The options under whose other value the script would be wrong."""
    case = recorded_case(run.setup, run.reading, script)
    return {
        option: value
        for option, value in run.reading.as_dict().items()
        if not all(case.holds(run.reading.changed({option: it})) for it in OPTION_VALUES[option])
    }


_FRESH_MATCHES_A_TABLE = 40
_DRAFTS = 6


def shorter(run: Run, _: Hello) -> Iterator[Run]:
    """For a crash, which does not say at which step it happened."""
    cut = len(run.steps) // 2
    while cut:
        yield replace(run, steps=run.steps[:-cut])
        cut //= 2


def without_refused_steps(run: Run, _: Hello) -> Iterator[Run]:
    refused = run.earlier_refusals
    half = len(refused) // 2
    for dropped in (refused, refused[:half], refused[half:], *([at] for at in refused[-20:])):
        if dropped:
            yield run.without(dropped)


def from_a_later_deal(run: Run, _: Hello) -> Iterator[Run]:
    matches = run.matches
    starts = {*run.deal_starts[1:], len(run.steps) - 1}
    for at in sorted(at for at in starts if at > 0 and matches[at].phase is Phase.DEAL):
        sheet = matches[at]
        setup = replace(run.setup, dealer=sheet.dealer, scores=sheet.scores, passes=sheet.passes)
        yield Run(setup, run.reading, run.steps[at:])


def with_a_plainer_setup(run: Run, hello: Hello) -> Iterator[Run]:
    # After another setup, other cards may have been discarded.
    unshuffled = (replace(s, restock=()) if isinstance(s, Exchange) else s for s in run.steps)
    setup, run = run.setup, replace(run, steps=tuple(unshuffled))
    for plainer in (
        replace(setup, scores=None),
        replace(setup, passes=None),
        replace(setup, stake=1),
    ):
        if plainer != setup:
            yield replace(run, setup=plainer)
    if run.reading != hello.usual:
        yield replace(run, reading=hello.usual)
    for option, value in departures(hello.usual, run.reading).items():
        yield replace(run, reading=run.reading.changed({option: value}))


def with_all_standing_pat(run: Run, _: Hello) -> Iterator[Run]:
    """Deals the hands as they were after the exchange."""
    matches = run.matches
    for start in run.deal_starts:
        end = start + 1 + run.setup.players
        if end >= len(matches) or matches[end].phase is not Phase.PLAY:
            continue
        ready, pairs = matches[end], zip(matches[end].hands, matches[start + 1].hands, strict=True)
        hands = [sorted(h or dealt, key=lambda c: suit_of(c) == ready.trump) for h, dealt in pairs]
        turns = [Exchange(s.seat) if isinstance(s, Exchange) else s for s in run.steps[start:end]]
        deal = Deal(stacked_deck(ready.dealer, hands))
        yield replace(run, steps=(*run.steps[:start], deal, *turns[1:], *run.steps[end:]))


def rebuilt(run: Run, hello: Hello) -> Iterator[Run]:
    """The same hand against the same trick, or part of it, at other tables and earlier."""
    matches, rng = run.matches, Dice(0)
    for match, last in zip(matches[::-1], (None, *run.steps[-1:]), strict=False):
        if match.phase is not Phase.PLAY or isinstance(last, Deal | Exchange):
            continue
        for position, seat in _like_positions(match, hello.players):
            with suppress(Impossible):
                steps = build(position, rng, [run.reading], _DRAFTS)
                steps += [replace(last, seat=seat)] if last else []
                moved_by = (match.turn or 0) - seat
                setup = _reseated(run.setup, position.players, position.dealer, moved_by)
                setup = within_reach(setup, run.reading, hello.fixed)
                yield Run(setup, run.reading, tuple(steps))
                if run.reading != hello.usual:
                    yield Run(setup, hello.usual, tuple(steps))


def _like_positions(match: Match, tables: Sequence[int]) -> Iterator[tuple[Position, int]]:
    view = match.view(match.turn or 0)
    parts = (part for n in range(len(view.moves) + 1) for part in combinations(view.moves, n))
    for part, players in product(parts, tables):
        if not len(part) < players <= match.players:
            continue
        for leader, earlier in product(range(players), range(len(view.finished) + 1)):
            seat = (leader + len(part)) % players
            trick: tuple[Play | Pass, ...] = tuple(
                replace(move, seat=(leader + place) % players) for place, move in enumerate(part)
            )
            winners = (*[None] * (earlier - 1), leader) if earlier else ()
            dealer, trump = (leader - 1 - earlier) % players, view.trump or ""
            yield Position(players, dealer, trump, {seat: view.hand}, trick, winners), seat


def found_afresh(run: Run, hello: Hello) -> Iterator[Run]:
    """New random play with fewer players, deals or passes, or under the usual reading."""
    rng, deals = Dice(0), max(1, len(run.deal_starts))
    has_passes = any(isinstance(step, Pass) for step in run.steps)
    plainer = deals > 1 or has_passes or run.reading != hello.usual
    tables = [size for size in hello.players if size < run.setup.players + plainer]
    readings = dict.fromkeys([hello.usual, run.reading])
    for players, reading, number in product(tables, readings, range(_FRESH_MATCHES_A_TABLE)):
        setup = _reseated(run.setup, players, number % players, rng.randrange(run.setup.players))
        setup = within_reach(setup, reading, hello.fixed)
        tendencies = Tendencies(rng.choice((0, 0.4)), 1, 0.2, rng.choice((0, 1)))
        play = RandomPlay(setup.start(reading), rng, tendencies)
        play.deals(rng.randint(1, min(3, deals)))
        yield Run(setup, reading, tuple(steps_of(play.script)))


def _reseated(setup: Setup, players: int, dealer: int, moved_by: int) -> Setup:
    def by_seat(numbers: tuple[int, ...] | None) -> tuple[int, ...] | None:
        return numbers and tuple(numbers[(s + moved_by) % setup.players] for s in range(players))

    return Setup(players, dealer, setup.stake, by_seat(setup.scores), by_seat(setup.passes))


CHEAP_WAYS: tuple[Way, ...] = (
    without_refused_steps,
    from_a_later_deal,
    shorter,
    with_a_plainer_setup,
    with_all_standing_pat,
)
COSTLY_WAYS: tuple[Way, ...] = (rebuilt, found_afresh)
