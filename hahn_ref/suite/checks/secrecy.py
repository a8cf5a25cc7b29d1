"""Whether a seat's view shows its own cards and nothing hidden.

The view may be any JSON, so it is never read, only compared between twins: pairs of runs that one
seat must not be able to tell apart, and pairs that it must.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import reduce
from itertools import pairwise, product, tee
from random import Random
from typing import Any, NamedTuple

from hahn_ref.game import (
    DECK,
    SUITS,
    Card,
    Deal,
    Exchange,
    Match,
    Options,
    Play,
    Refused,
    Rule,
    Seat,
    Step,
    suit_of,
)
from hahn_ref.game.events import walk
from hahn_ref.game.fields import Json, Setup
from hahn_ref.game.steps import round_after
from hahn_ref.protocol.engine import Engine, Unusable
from hahn_ref.protocol.messages import Hello, excerpt, run_request, to_line
from hahn_ref.protocol.replies import refusal_in, states_in, usable
from hahn_ref.script.case import steps_of
from hahn_ref.script.decks import hands_of, with_cards
from hahn_ref.script.dice import Dice
from hahn_ref.script.random_play import WRONG_STEPS, RandomPlay, Tendencies
from hahn_ref.suite.fitting.routes import route_to, within_reach

_REPEATS = 12  # so that a view that depends on a lot is not the same by chance
_TRIES_A_TWIN = 12
_MIXED_MATCHES = 5  # for each viewer
_SCORES = (4, 5, 12, 40)  # to mix in a setup
_MOST_DEALS_ON_THE_WAY = 12


class Twins(NamedTuple):
    setup: Setup
    reading: Options
    seat: Seat
    runs: tuple[Sequence[Step], Sequence[Step]]
    has_wrong_steps: bool = False

    def requests(self, hello: Hello) -> list[Json]:
        setup, reading, seat, runs, _ = self
        return [run_request(setup, reading, steps, hello, seat) for steps in runs]

    def up_to(self, step: int) -> "Twins":
        return self._replace(runs=(self.runs[0][:step], self.runs[1][:step]))


class _NothingComparedError(Unusable):
    pass


def leaks(engine: Engine, hello: Hello) -> list[str]:
    return _first_leak(engine, hello, alike(hello), "")


def leaks_after_refusals(engine: Engine, hello: Hello) -> list[str]:
    twins = alike_with_refusals(hello)
    with suppress(_NothingComparedError):  # an engine that accepts wrong steps fails elsewhere
        return _first_leak(engine, hello, twins, ", once a step has been refused")
    return []


def blindness(engine: Engine, hello: Hello) -> list[str]:
    for twins, states in _compared(engine, hello, apart(hello)):
        one, other = states[-1]
        if one["view"] == other["view"]:
            finding = f"The view of seat {twins.seat} is the same for two different hands."
            return [finding, f"view: {excerpt(one['view'])}", *_evidence(twins, hello)]
    return []


def insist_on_a_steady_view(engine: Engine, request: Json) -> None:
    """Twins say nothing about a view that changes by itself."""
    replies = [*engine.ask([request] * _REPEATS)]
    one, *others = (states_in(usable(it), len(request["steps"]))[-1].get("view") for it in replies)
    for other in others:
        if other != one:
            raise Unusable(
                "the same request got different views, so they cannot be compared for hidden "
                "cards; leave ids and clocks out of a view, and name and order its players by seat",
                [_first_difference("view", one, other)],
            )


def _first_leak(engine: Engine, hello: Hello, all_twins: Iterable[Twins], when: str) -> list[str]:
    for twins, states in _compared(engine, hello, all_twins):
        for number, (one, other) in enumerate(states):
            if one["view"] != other["view"]:
                insist_on_a_steady_view(engine, twins.up_to(number).requests(hello)[0])
                return [
                    f"The view of seat {twins.seat} differs between two runs that differ only in "
                    f"cards hidden from it, in the state after step {number}{when}.",
                    _first_difference("view", one["view"], other["view"]),
                    *_evidence(twins.up_to(number), hello),
                ]
    return []


def _compared(
    engine: Engine, hello: Hello, all_twins: Iterable[Twins]
) -> Iterator[tuple[Twins, list[tuple[Json, Json]]]]:
    """The twins in which just the right steps are refused. Other cases see to the rest."""
    to_judge, to_send = tee(all_twins)
    replies = engine.ask(request for twins in to_send for request in twins.requests(hello))
    compared = False
    for twins in to_judge:
        one, other = (states_in(usable(next(replies)), len(steps)) for steps in twins.runs)
        if any("view" not in state for state in (*one, *other)):
            raise Unusable("with 'view' in the request, every state must have 'view'")
        if _refused(one) == _refused(other) == _to_be_refused(twins):
            compared = True
            yield twins, list(zip(one, other, strict=True))
    if not compared:
        raise _NothingComparedError(
            "the engine refused a legal step in every run, so no views were compared"
        )


def _refused(states: list[Json]) -> list[bool]:
    return [bool(refusal_in(state)) for state in states[1:]]


def _to_be_refused(twins: Twins) -> list[bool]:
    if not twins.has_wrong_steps:
        return [False] * len(twins.runs[0])
    return [moment.refused for moment in walk(twins.setup.start(twins.reading), twins.runs[0])]


def _evidence(twins: Twins, hello: Hello) -> list[str]:
    return [f"request: {to_line(each).decode().strip()}" for each in twins.requests(hello)]


def _first_difference(path: str, one: Any, other: Any) -> str:
    parts: list[tuple[str, Any, Any]] = []
    if isinstance(one, dict) and isinstance(other, dict):
        parts = [(f".{key}", one.get(key), other.get(key)) for key in {**one, **other}]
    elif isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        parts = [(f"[{at}]", item, other[at]) for at, item in enumerate(one)]
    for name, this, that in parts:
        if this != that and len(path) < 80:
            return _first_difference(path + name, this, that)
    return f"{excerpt(path.encode())} is {excerpt(one)} in one and {excerpt(other)} in the other"


# The twins.


def alike(hello: Hello) -> Iterator[Twins]:
    """Twins that differ only in cards hidden from the seat, in each of their deals."""
    for players, seat, reading, rng in _viewers(hello):
        for twins in _each_stage(players, seat, reading, rng, hello):
            yield from _as_sent(twins, hello)
        for _ in range(_MIXED_MATCHES):
            yield from _as_sent(_mixed(players, seat, rng, hello), hello)


def alike_with_refusals(hello: Hello) -> Iterator[Twins]:
    """Twins that are alike, with wrong steps that both refuse under the same rule."""
    for players, seat, reading, rng in _viewers(hello):
        setup = Setup(players, rng.randrange(players))
        steps = _played(setup.start(reading), 1, rng)
        twins = _twins_of(setup, reading, seat, steps[: len(steps) * 2 // 3], rng)
        yield from _as_sent(_with_refusals(twins, rng, hello.waived), hello)


def apart(hello: Hello) -> Iterator[Twins]:
    """Twins in which one of the seat's cards differs, dealt or drawn, in the first deal or next."""
    for players, seat, reading, rng in _viewers(hello):
        setup = Setup(players, rng.randrange(players))
        play = RandomPlay(setup.start(reading), rng)
        for deals_before in (0, 1):
            play.deals(deals_before)
            earlier = list(steps_of(play.script))
            for one, other in _deals_apart(play.match, seat, rng):
                runs = [*earlier, *one], [*earlier, *other]
                yield from _as_sent(Twins(setup, reading, seat, runs), hello)


def _viewers(hello: Hello) -> Iterator[tuple[int, Seat, Options, Random]]:
    """Each seat looks on under each way of passing, and by turns with the other options changed."""
    changed = hello.usual.changed({option: values[-1] for option, values in hello.options.items()})
    for (turn, pass_), players in product(enumerate(hello.options["pass"]), hello.players):
        for seat in range(players):
            reading = (changed if (seat + turn) % 2 else hello.usual).changed({"pass": pass_})
            yield players, seat, reading, Dice(f"{players} {seat} {pass_}")


def _as_sent(twins: Twins, hello: Hello) -> Iterator[Twins]:
    """The twins from a setup that the engine can be given, unless the way is too long."""
    route = route_to(twins.setup, twins.reading, hello.fixed)
    if route and len(route.deals) <= _MOST_DEALS_ON_THE_WAY:
        one, other = map(route.steps, twins.runs)
        yield twins._replace(setup=route.setup, seat=route.seat(twins.seat), runs=(one, other))


def _each_stage(
    players: int, seat: Seat, reading: Options, rng: Random, hello: Hello
) -> Iterator[Twins]:
    """Twins that end with the exchange, a later deal, and a match with cards still in hand."""
    dealer = (seat + rng.randrange(1, players)) % players
    on_the_brink = within_reach(Setup(players, dealer, scores=(1,) * players), reading, hello.fixed)
    for setup, deals, stop in (
        (Setup(players, dealer), 1, 1 + players),
        (Setup(players, rng.randrange(players)), 2, None),
        (on_the_brink, 1, None),
    ):
        steps = _played(setup.start(reading), deals, rng)
        yield _twins_of(setup, reading, seat, steps[:stop], rng)


def _mixed(players: int, seat: Seat, rng: Random, hello: Hello) -> Twins:
    """Twins that stop in mid-deal, since a card that is played later must be the same in both."""
    reading = hello.usual.changed({key: rng.choice(each) for key, each in hello.options.items()})
    scores = None if "scores" in hello.fixed else tuple(rng.choices(_SCORES, k=players))
    setup = Setup(players, rng.randrange(players), scores=scores)
    steps = _played(setup.start(reading), rng.choice((1, 1, 2, 3)), rng)
    stop = rng.randint(_deal_starts(steps)[-1] + 1, len(steps))
    return _twins_of(setup, reading, seat, steps[:stop], rng)


def _played(match: Match, deals: int, rng: Random) -> list[Step]:
    play = RandomPlay(match, rng, Tendencies(to_pass=0.2, to_drain_stock=rng.choice((0, 0.7))))
    play.deals(deals)
    return list(steps_of(play.script))


def _deal_starts(steps: Sequence[Step]) -> list[int]:
    return [at for at, step in enumerate(steps) if isinstance(step, Deal)]


def _twins_of(setup: Setup, reading: Options, seat: Seat, steps: list[Step], rng: Random) -> Twins:
    match, twin = setup.start(reading), []
    for start, stop in pairwise([*_deal_starts(steps), len(steps)]):
        end = reduce(Match.apply, steps[start:stop], match)
        twin += _twin_deal(match, steps[start:stop], end, seat, rng)
        match = end
    return Twins(setup, reading, seat, (steps, twin))


def _twin_deal(before: Match, steps: list[Step], end: Match, seat: Seat, rng: Random) -> list[Step]:
    """The same steps with the hidden cards changed about, as far as is legal."""
    view = end.view(seat)
    played = [step.card for step in steps if isinstance(step, Play)]
    seen = {*before.apply(steps[0]).hands[seat], *view.hand, *view.discards, *played, view.turned}
    hidden = [card for card in DECK if card not in seen]
    held = {card for hand in end.hands for card in hand}

    # The fewer cards change suit or hands, the likelier it is that the plays stay legal.
    by_suit = [[card for card in hidden if suit_of(card) == suit] for suit in SUITS]
    out_of_play = [card for card in hidden if card not in held]
    for groups in [[hidden]] * _TRIES_A_TWIN + [by_suit] * _TRIES_A_TWIN + [[out_of_play]] * 2:
        swap = {a: b for g in groups for a, b in zip(g, rng.sample(g, len(g)), strict=True)}
        twin = [step if isinstance(step, Play) else with_cards(step, swap) for step in steps]
        if before.dealer != seat and view.turned not in played:
            twin = _turned_card_treated_otherwise(twin, before.dealer, view.turned or "", rng)
        with suppress(Refused):
            reduce(Match.apply, twin, before)
            return twin
    return steps


def _turned_card_treated_otherwise(
    steps: list[Step], dealer: Seat, turned: Card, rng: Random
) -> list[Step]:
    """All saw the card, but not whether the dealer kept it."""

    def treated(step: Step) -> Step:
        if not isinstance(step, Exchange) or step.seat != dealer:
            return step
        if step.cards and turned not in step.cards and rng.random() < 0.7:
            return Exchange(dealer, (turned, *step.cards[1:]), step.restock)
        return step

    return list(map(treated, steps))


def _with_refusals(twins: Twins, rng: Random, waived: Collection[Rule]) -> Twins:
    start = twins.setup.start(twins.reading)
    one: list[Step] = []
    other: list[Step] = []
    for this, that in zip(*(walk(start, run) for run in twins.runs), strict=True):
        by_rule = {
            (type(step), rule): step
            for kind in WRONG_STEPS
            for step in kind(this.before, rng)
            if (rule := this.before.broken_rule(step))
            and rule is that.before.broken_rule(step)
            and rule not in waived
        }
        wrong = [step for step in by_rule.values() if rng.random() < 0.4]
        one += *wrong, this.step
        other += *wrong, that.step
    return twins._replace(runs=(one, other), has_wrong_steps=True)


def _deals_apart(
    match: Match, seat: Seat, rng: Random
) -> Iterator[tuple[Sequence[Step], Sequence[Step]]]:
    deck = tuple(rng.sample(DECK, len(DECK)))
    if match.broken_rule(Deal(deck)):
        return  # from a low start, the match is over
    kept, discard = rng.sample(hands_of(deck, match.players, match.dealer)[seat][:-1], 2)
    order = round_after(match.dealer, match.players)
    exchanges = [Exchange(each, (discard,) if each == seat else ()) for each in order]
    drawn = match.deal(deck).stock[0]
    for own, moves in ((kept, []), (kept, exchanges), (drawn, exchanges)):
        steps: list[Step] = [Deal(deck), *moves]
        yield steps, [with_cards(step, {own: deck[-1], deck[-1]: own}) for step in steps]
