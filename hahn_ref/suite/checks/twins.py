"""Pairs of runs that one seat must not be able to tell apart, and pairs that it must."""

from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise, product
from random import Random
from typing import NamedTuple

from hahn_ref.game import (
    DECK,
    SUITS,
    Card,
    Deal,
    Exchange,
    Match,
    Options,
    Play,
    Rule,
    Seat,
    Step,
    suit_of,
)
from hahn_ref.game.events import walk
from hahn_ref.game.fields import Json, Setup
from hahn_ref.game.steps import round_after
from hahn_ref.protocol.messages import Hello, run_request
from hahn_ref.script import wrong_steps
from hahn_ref.script.case import steps_of
from hahn_ref.script.decks import hands_of, with_cards
from hahn_ref.script.dice import Dice
from hahn_ref.script.random_play import RandomPlay, Temper
from hahn_ref.suite.fitting.routes import route_to, within_reach
from hahn_ref.suite.judge.waivers import is_open

_TRIES_A_TWIN = 12
_MIXED_MATCHES = 5  # for each viewer
_SCORES = (4, 5, 12, 40)  # to mix in a setup
_MOST_DEALS_ON_THE_WAY = 12


class Twins(NamedTuple):
    setup: Setup
    reading: Options
    seat: Seat
    runs: tuple[Sequence[Step], Sequence[Step]]

    def requests(self, hello: Hello) -> list[Json]:
        setup, reading, seat, runs = self
        return [run_request(setup, reading, steps, hello, seat) for steps in runs]

    def up_to(self, step: int) -> "Twins":
        return self._replace(runs=(self.runs[0][:step], self.runs[1][:step]))


def alike(hello: Hello) -> Iterator[Twins]:
    """They differ only in cards hidden from the seat, in each of their deals."""
    for players, seat, reading, rng in _viewers(hello):
        for twins in _each_stage(players, seat, reading, rng, hello):
            yield from _as_sent(twins, hello)
        for _ in range(_MIXED_MATCHES):
            yield from _as_sent(_mixed(players, seat, rng, hello), hello)


def alike_with_refusals(hello: Hello) -> Iterator[Twins]:
    """And between their steps come wrong ones, the same in both and refused under the same rule."""
    for players, seat, reading, rng in _viewers(hello):
        setup = Setup(players, rng.randrange(players))
        steps = _played(setup.start(reading), 1, rng)
        twins = _twins_of(setup, reading, seat, steps[: len(steps) * 2 // 3], rng)
        yield from _as_sent(_with_refusals(twins, rng, hello.waived), hello)


def apart(hello: Hello) -> Iterator[Twins]:
    """One of the seat's cards differs, dealt or drawn, in the first deal or in the next."""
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
    """From a setup that the engine can be given, unless the way from there is too long."""
    route = route_to(twins.setup, twins.reading, hello.fixed)
    if route and len(route.deals) <= _MOST_DEALS_ON_THE_WAY:
        one, other = map(route.steps, twins.runs)
        yield Twins(route.setup, twins.reading, route.seat(twins.seat), (one, other))


def _each_stage(
    players: int, seat: Seat, reading: Options, rng: Random, hello: Hello
) -> Iterator[Twins]:
    """Up to the end of the exchange, of a later deal, and of a match with cards still in hand."""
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
    """Up to some moment of a deal, since a card that is played later must be the same in both."""
    reading = hello.usual.changed({key: rng.choice(each) for key, each in hello.options.items()})
    scores = None if "scores" in hello.fixed else tuple(rng.choices(_SCORES, k=players))
    setup = Setup(players, rng.randrange(players), scores=scores)
    steps = _played(setup.start(reading), rng.choice((1, 1, 2, 3)), rng)
    stop = rng.randint(_deal_starts(steps)[-1] + 1, len(steps))
    return _twins_of(setup, reading, seat, steps[:stop], rng)


def _played(match: Match, deals: int, rng: Random) -> list[Step]:
    play = RandomPlay(match, rng, Temper(to_pass=0.2, to_drain_stock=rng.choice((0, 0.7))))
    play.deals(deals)
    return list(steps_of(play.script))


def _deal_starts(steps: Sequence[Step]) -> list[int]:
    return [at for at, step in enumerate(steps) if isinstance(step, Deal)]


def _twins_of(setup: Setup, reading: Options, seat: Seat, steps: list[Step], rng: Random) -> Twins:
    match, twin = setup.start(reading), []
    for start, stop in pairwise([*_deal_starts(steps), len(steps)]):
        *_, last = walk(match, steps[start:stop])
        twin += _twin_deal(match, steps[start:stop], last.after, seat, rng)
        match = last.after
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
        twin = [with_cards(step, swap) for step in steps]
        if before.dealer != seat and view.turned not in played:
            twin = _turned_card_treated_otherwise(twin, before.dealer, view.turned or "", rng)
        if not any(moment.refused for moment in walk(before, twin)):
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
            for kind in wrong_steps.KINDS
            for step in kind(this.before, rng)
            if (rule := this.before.broken_rule(step))
            and rule is that.before.broken_rule(step)
            and not is_open(this.before, step, waived)
        }
        wrong = [step for step in by_rule.values() if rng.random() < 0.4]
        one += *wrong, this.step
        other += *wrong, that.step
    return twins._replace(runs=(one, other))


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
