"""Whether a seat's view shows its own cards and nothing hidden.

The view may be any JSON, so it is never read, only compared between twin runs.
"""

from collections.abc import Iterator, Sequence
from itertools import product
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
    Seat,
    Step,
    suit_of,
)
from hahn_ref.game.events import walk
from hahn_ref.game.seats import round_after
from hahn_ref.protocol.engine import Engine, Unusable
from hahn_ref.protocol.lines import excerpt, to_line
from hahn_ref.protocol.messages import Hello, Json, Setup, run_request
from hahn_ref.protocol.replies import refusal_in, states_in, usable
from hahn_ref.suite.case import steps_of
from hahn_ref.suite.scripting.decks import hands_of, with_cards
from hahn_ref.suite.scripting.dice import Dice
from hahn_ref.suite.scripting.random_play import RandomPlay, Temper

_TRIES_A_TWIN = 12


class Twins(NamedTuple):
    setup: Setup
    reading: Options
    seat: Seat
    runs: tuple[Sequence[Step], Sequence[Step]]

    def requests(self, hello: Hello) -> list[Json]:
        setup, reading, seat, runs = self
        return [run_request(setup, reading, steps, seat, hello.listed) for steps in runs]

    def evidence(self, hello: Hello) -> list[str]:
        return [f"request: {to_line(each).decode().strip()}" for each in self.requests(hello)]


def leaks(engine: Engine, hello: Hello) -> list[str]:
    for twins, states in _compared(engine, hello, list(_twins_to_keep_alike(hello))):
        for number, (one, other) in enumerate(states):
            if one["view"] != other["view"]:
                return [
                    f"The view of seat {twins.seat} differs between two runs that differ only in "
                    f"cards hidden from it, in the state after step {number}.",
                    _first_difference("view", one["view"], other["view"]),
                    *twins._replace(runs=(twins.runs[0][:number], twins.runs[1][:number])).evidence(
                        hello
                    ),
                ]
    return []


def blindness(engine: Engine, hello: Hello) -> list[str]:
    for twins, states in _compared(engine, hello, list(_twins_to_tell_apart(hello))):
        one, other = states[-1]
        if one["view"] == other["view"]:
            finding = f"The view of seat {twins.seat} is the same for two different hands."
            return [finding, f"view: {excerpt(one['view'])}", *twins.evidence(hello)]
    return []


def _compared(
    engine: Engine, hello: Hello, all_twins: list[Twins]
) -> Iterator[tuple[Twins, list[tuple[Json, Json]]]]:
    """The twins with every step accepted in both. Other cases see to those that have not."""
    replies = engine.ask(request for twins in all_twins for request in twins.requests(hello))
    compared = False
    for twins in all_twins:
        one, other = (states_in(usable(next(replies)), len(steps)) for steps in twins.runs)
        if any("view" not in state for state in (*one, *other)):
            raise Unusable("with 'view' in the request, every state must have 'view'")
        if not any(map(refusal_in, (*one, *other))):
            compared = True
            yield twins, list(zip(one, other, strict=True))
    if not compared:
        raise Unusable("the engine refused a legal step in every run, so no views were compared")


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


def _viewers(hello: Hello) -> Iterator[tuple[int, Seat, Options, Random]]:
    """Each seat looks on under each way of passing, and by turns with the other options changed."""
    changed = Options.from_dict({option: values[-1] for option, values in hello.options.items()})
    for (turn, pass_), players in product(enumerate(hello.options["pass"]), hello.players):
        for seat in range(players):
            reading = (changed if (seat + turn) % 2 else hello.usual).changed({"pass": pass_})
            yield players, seat, reading, Dice(f"{players} {seat} {pass_}")


def _twins_to_keep_alike(hello: Hello) -> Iterator[Twins]:
    for players, seat, reading, rng in _viewers(hello):
        dealer = (seat + rng.randrange(1, players)) % players
        # From the last setup, the match ends with cards in hand.
        for setup, deals in (
            (Setup(players, dealer), 1),
            (Setup(players, rng.randrange(players)), 2 + (players + seat) % 2),
            (Setup(players, dealer, scores=(1,) * players), 1),
        ):
            play = RandomPlay(setup.start(reading), rng, Temper(to_pass=0.2))
            play.deals(deals)
            steps = list(steps_of(play.script))
            start = max(at for at, step in enumerate(steps) if isinstance(step, Deal))
            stops = [start + 1 + players, rng.randint(start + 1, len(steps)), len(steps)]
            for stop in stops[setup.scores is not None :]:
                run = steps[:stop]
                yield Twins(
                    setup, reading, seat, (run, _twin(setup.start(reading), run, seat, rng))
                )


def _twin(match: Match, steps: list[Step], seat: Seat, rng: Random) -> list[Step]:
    """The same steps with the last deal's hidden cards changed about, as far as is legal."""
    start = max(at for at, step in enumerate(steps) if isinstance(step, Deal))
    moments = list(walk(match, steps))
    before, dealt, end = moments[start].before, moments[start].after, moments[-1].after
    view = end.view(seat)
    played = [step.card for step in steps[start:] if isinstance(step, Play)]
    seen = {*dealt.hands[seat], *view.hand, *view.discards, *played, view.turned}
    hidden = [card for card in DECK if card not in seen]
    held = {card for hand in end.hands for card in hand}

    # The fewer cards change suit or hands, the likelier it is that the plays stay legal.
    by_suit = [[card for card in hidden if suit_of(card) == suit] for suit in SUITS]
    out_of_play = [card for card in hidden if card not in held]
    for groups in [[hidden]] * _TRIES_A_TWIN + [by_suit] * _TRIES_A_TWIN + [[out_of_play]] * 2:
        swap = {a: b for g in groups for a, b in zip(g, rng.sample(g, len(g)), strict=True)}
        twin = [with_cards(step, swap) for step in steps[start:]]
        if before.dealer != seat and view.turned not in played:
            twin = _turned_card_treated_otherwise(twin, before.dealer, view.turned or "", rng)
        if not any(moment.refused for moment in walk(before, twin)):
            return steps[:start] + twin
    return steps


def _turned_card_treated_otherwise(
    steps: list[Step], dealer: Seat, turned: Card, rng: Random
) -> list[Step]:
    """All saw the card, but not whether the dealer kept it."""

    def treated(step: Step) -> Step:
        discards = step.cards if isinstance(step, Exchange) and step.seat == dealer else ()
        if discards and turned not in discards and rng.random() < 0.7:
            return Exchange(dealer, (turned, *discards[1:]))
        return step

    return list(map(treated, steps))


def _twins_to_tell_apart(hello: Hello) -> Iterator[Twins]:
    """One card differs, dealt or drawn, in the first deal or in the next."""
    for players, seat, reading, rng in _viewers(hello):
        setup = Setup(players, rng.randrange(players))
        play = RandomPlay(setup.start(reading), rng)
        for deals_before in (0, 1):
            play.deals(deals_before)
            earlier = list(steps_of(play.script))
            for runs in _deals_apart(play.match, seat, rng):
                yield Twins(setup, reading, seat, ([*earlier, *runs[0]], [*earlier, *runs[1]]))


def _deals_apart(
    match: Match, seat: Seat, rng: Random
) -> Iterator[tuple[Sequence[Step], Sequence[Step]]]:
    deck = tuple(rng.sample(DECK, len(DECK)))
    kept, discard = rng.sample(hands_of(deck, match.players, match.dealer)[seat][:-1], 2)
    order = round_after(match.dealer, match.players)
    exchanges = [Exchange(each, (discard,) if each == seat else ()) for each in order]
    drawn = match.deal(deck).stock[0]
    for own, moves in ((kept, []), (kept, exchanges), (drawn, exchanges)):
        steps: list[Step] = [Deal(deck), *moves]
        yield steps, [with_cards(step, {own: deck[-1], deck[-1]: own}) for step in steps]
