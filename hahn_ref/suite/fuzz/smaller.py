"""Ways to make a failing run smaller. Each gives candidates, most of which will not fail."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations, product

from hahn_ref.game import (
    Deal,
    Exchange,
    Match,
    Pass,
    Phase,
    Play,
    suit_of,
)
from hahn_ref.game.fields import Setup
from hahn_ref.protocol.messages import Hello
from hahn_ref.script.builder import build
from hahn_ref.script.case import steps_of
from hahn_ref.script.decks import stacked_deck
from hahn_ref.script.dice import Dice
from hahn_ref.script.position import Impossible, Position
from hahn_ref.script.random_play import RandomPlay, Tendencies
from hahn_ref.script.run import Run
from hahn_ref.suite.fitting.routes import within_reach
from hahn_ref.text.notation import departures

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


Way = Callable[[Run, Hello], Iterator[Run]]

CHEAP_WAYS: tuple[Way, ...] = (
    without_refused_steps,
    from_a_later_deal,
    shorter,
    with_a_plainer_setup,
    with_all_standing_pat,
)
COSTLY_WAYS: tuple[Way, ...] = (rebuilt, found_afresh)
