"""The families `deal-end` and `match-end`: how the tricks can fall, and how a match can end.

A topic's spot is the last turn of the decisive trick.
"""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from functools import partial
from itertools import combinations_with_replacement, product
from random import Random
from typing import NamedTuple, TypeAlias

from hahn_ref.game import PASS_LIMIT, SUITS, TRICKS_A_DEAL, Play, Rule, Seat, round_after
from hahn_ref.game.fields import Setup
from hahn_ref.protocol.messages import Hello
from hahn_ref.script.case import Case
from hahn_ref.script.dice import Dice
from hahn_ref.script.position import Position
from hahn_ref.script.random_play import RandomPlay, out_of_phase
from hahn_ref.suite.fitting.routes import is_affordable, within_reach
from hahn_ref.suite.generated.dealing import deal_and_exchange
from hahn_ref.suite.generated.making import (
    OF_THE_TRICKS,
    Topic,
    dashed,
    generated_case,
    reach,
    seatings,
    setup_at,
)
from hahn_ref.suite.generated.spots import Passes, Spot

_STAKES = (0, 1, 7, 10, 1_000_000)
_MOST_POINTS = 40
_CROWS_IN_A_ROW = 4
_WALKOVER_RULES = (Rule.WALKOVER, Rule.NEXT_DEALER)
_END_RULES = (Rule.WIN, Rule.PAYMENT, Rule.ROOSTER, Rule.STAKE)


def cases(hello: Hello) -> Iterator[Case]:
    yield from _ways_to_fall(hello)
    for players, seat in seatings(hello):
        yield generated_case(
            hello,
            f"deal-end/crowing-again/{players}-players-seat-{seat}",
            f"Seat {seat} crows {_CROWS_IN_A_ROW} deals in a row",
            (Rule.CROW,),
            Setup(players),
            partial(_crow_again_and_again, seat),
        )
    usual = hello.usual
    for case in (case for topic in _TOPICS for case in topic.cases(hello)):
        if "scores" not in hello.fixed or is_affordable(case.id, usual):
            yield case


def _ways_to_fall(hello: Hello) -> Iterator[Case]:
    rng, number = Dice("deal ends"), 0
    for players in hello.players:
        # Small tables have few ways for the tricks to fall, so each comes with several sheets.
        shares = list(combinations_with_replacement(range(players), TRICKS_A_DEAL))
        for takers in shares * max(1, 24 // len(shares)):
            number += 1
            tricks = [takers.count(seat) for seat in range(players)]
            scores = [(number + 11 * seat) % _MOST_POINTS + 1 + n for seat, n in enumerate(tricks)]
            winners = tuple(rng.sample(takers, len(takers)))
            position = Position(players, rng.randrange(players), rng.choice(SUITS), winners=winners)
            name = f"deal-end/tricks-{dashed(tricks)}/scores-{dashed(scores)}"
            setup = Setup(players, position.dealer, scores=tuple(scores))
            kept = None if is_affordable(name, hello.usual) else ()
            yield generated_case(
                hello,
                name,
                f"The tricks fall {dashed(tricks)}",
                (Rule.TRICK_POINT, Rule.CROW, Rule.WINNER_LEADS, Rule.NEXT_DEALER),
                within_reach(setup, hello.usual, hello.fixed, kept),
                partial(_play_out, position),
            )


def _crow_again_and_again(seat: Seat, play: RandomPlay) -> None:
    players, rng = play.match.players, play.rng
    others = [other for other in range(players) if other != seat]
    for _ in range(_CROWS_IN_A_ROW):
        winners = tuple(rng.choices(others, k=TRICKS_A_DEAL))
        reach(
            play, partial(Position, players, play.match.dealer, rng.choice(SUITS), winners=winners)
        )


def _play_out(position: Position, play: RandomPlay) -> None:
    reach(play, lambda: position)
    _try_to_go_on(play)


def _try_to_go_on(play: RandomPlay) -> None:
    """The next deal follows or, once the match is over, all that might have come next."""
    if outcome := play.match.outcome:
        play.attempt_all(Play(outcome.winner, card) for card in play.match.hands[outcome.winner])
        play.try_wrong_steps(out_of_phase)
    else:
        play.deal()


class Fall(NamedTuple):
    """How the tricks of a deal fall."""

    takers: list[Seat]  # of each trick that is played
    scores: dict[Seat, int]  # before the deal, of those who get to 0 or near it


Plot: TypeAlias = Callable[[Spot, Random], Fall]


def _takers(spot: Spot, among: list[Seat], rng: Random) -> list[Seat]:
    """The spot's leader has taken the trick before."""
    takers = rng.choices(among, k=TRICKS_A_DEAL)
    if spot.trick > 1:
        takers[spot.trick - 2] = spot.leader
    return takers


def _some_crow(spot: Spot, rng: Random) -> Fall:
    """One or two are left without a trick, and nobody wins."""
    crowing = rng.choices([seat for seat in spot.in_the_deal if seat != spot.leader], k=2)
    return Fall(_takers(spot, [seat for seat in spot.in_the_deal if seat not in crowing], rng), {})


def _the_seat_crows(spot: Spot, rng: Random) -> Fall:
    return Fall(_takers(spot, spot.in_the_deal[:-1], rng), {})


def _all_five(spot: Spot, rng: Random) -> Fall:
    return Fall([spot.leader] * TRICKS_A_DEAL, {})


def _one_point_short(spot: Spot, rng: Random) -> Fall:
    takers = _takers(spot, spot.in_the_deal, rng)
    return Fall(takers, {seat: takers.count(seat) + 1 for seat in takers[-2:]})


def _one_wins(spot: Spot, rng: Random) -> Fall:
    takers = _some_crow(spot, rng).takers
    until_won = takers[: spot.trick]
    played = until_won if spot.reading.finish == "trick" else takers
    return Fall(played, {until_won[-1]: until_won.count(until_won[-1])})


def _second_at_zero(spot: Spot, rng: Random) -> Fall:
    """The second player to get to 0 sits in a lower seat than the first."""
    seats, takers = sorted(spot.in_the_deal), _takers(spot, spot.in_the_deal, rng)
    won_at = spot.trick - 1
    if spot.leader == seats[0]:
        won_at -= 1
        takers[won_at - 1] = rng.choice(seats[1:])
    winner = takers[won_at - 1]
    takers[spot.trick - 1] = second = rng.choice(seats[: seats.index(winner)])
    scores = {winner: takers[:won_at].count(winner), second: takers[: spot.trick].count(second)}
    return Fall(takers, scores)


def _leader_and_another_at_zero(spot: Spot, rng: Random) -> Fall:
    """The leader has just won with its only trick, and another player gets to 0 as well."""
    takers = _takers(spot, [seat for seat in spot.in_the_deal if seat != spot.leader], rng)
    second = takers[spot.trick - 1]
    return Fall(takers, {spot.leader: 1, second: takers[: spot.trick].count(second)})


def _can_be_second(spot: Spot) -> bool:
    return _LATER(spot) and (spot.trick > 2 or spot.leader != min(spot.in_the_deal))


def _trick_at_zero(spot: Spot, rng: Random) -> Fall:
    """The leader has just won, and takes another trick."""
    takers = _takers(spot, spot.in_the_deal, rng)
    takers[spot.trick - 1] = spot.leader
    return Fall(takers, {spot.leader: takers[: spot.trick - 1].count(spot.leader)})


def _walkover(spot: Spot, rng: Random) -> Fall:
    """The spot's seat is the last to sit out: the dealer, or else the one before the dealer."""
    others = round_after(spot.seat, spot.players)[:-1]
    taker = rng.choice(others) if spot.seat == spot.dealer else spot.dealer
    return Fall([taker] * TRICKS_A_DEAL, {})


def _walkover_wins(spot: Spot, rng: Random) -> Fall:
    takers = _walkover(spot, rng).takers
    return Fall(takers, {takers[0]: rng.randint(1, TRICKS_A_DEAL)})


def _fall_at(spot: Spot, plot: Plot) -> Fall:
    """The setup and the script each ask for it, and get the same."""
    return plot(spot, Dice(f"{spot.dealer} {spot.seat} {spot.trick} {spot.trump} {spot.plain}"))


def _setup(plot: Plot, tied: int, hello: Hello, spot: Spot, rng: Random) -> Setup:
    """If so many are to be `tied` for the rooster, the other losers end just below them."""
    fall, setup = _fall_at(spot, plot), setup_at(hello, spot, rng)
    if setup.scores and not tied:
        scores = [max(n, fall.takers.count(seat) + 1) for seat, n in enumerate(setup.scores)]
    else:
        scores = _close_scores(spot, fall, tied or 1, rng)
    sheet = tuple(fall.scores.get(seat, score) for seat, score in enumerate(scores))
    setup = replace(setup, stake=rng.choice(_STAKES), scores=sheet)
    return within_reach(setup, spot.reading, hello.fixed, fall.scores)


def _close_scores(spot: Spot, fall: Fall, tied: int, rng: Random) -> list[int]:
    """Scores that end so close together that a crow or a trick decides who is the rooster."""
    crow, scores = spot.reading.crow, [0] * spot.players
    most = crow + rng.randint(TRICKS_A_DEAL + spot.players, _MOST_POINTS)
    losers = [seat for seat in range(spot.players) if seat not in fall.scores]
    for place, seat in enumerate(rng.sample(losers, len(losers))):
        scores[seat] = most - max(0, place - tied + 1) + fall.takers.count(seat)
        if len(fall.takers) == TRICKS_A_DEAL and seat not in (*fall.takers, *spot.sitting_out):
            scores[seat] -= crow
    return scores


def _write(plot: Plot, spot: Spot, play: RandomPlay) -> None:
    takers = _fall_at(spot, plot).takers
    position = Position(
        spot.players,
        spot.dealer,
        spot.trump,
        winners=tuple(takers),
        passed=_a_pass(spot, takers),
        sitting_out=spot.sitting_out,
        exchanged=spot.exchanged(spot.sitting_out, play.rng),
    )
    _play_out(position, play)


def _a_pass(spot: Spot, takers: list[Seat]) -> list[tuple[int, Seat]]:
    """The spot's passes, as late as can be, in tricks that their player neither leads nor takes."""
    if spot.passes in (Passes.NONE, Passes.SITS_OUT):
        return []
    leaders = [spot.first_leader, *takers]
    is_own = spot.passes is Passes.OWN
    turns = product(range(1, spot.trick + 1), [spot.seat] if is_own else spot.in_the_deal[:-1])
    free = [(trick, seat) for trick, seat in turns if seat not in leaders[trick - 1 : trick + 1]]
    return free[-PASS_LIMIT:] if is_own else free[-1:]


def _walk_over(plot: Plot, spot: Spot, play: RandomPlay) -> None:
    others = round_after(_fall_at(spot, plot).takers[0], spot.players)[:-1]
    deal_and_exchange(spot, others, play.examine, play)
    play.examine()
    _try_to_go_on(play)


def _ends_a_trick(tricks: Collection[int]) -> Callable[[Spot], bool]:
    return lambda spot: spot.trick in tricks and spot.place == spot.how_many_play


_EARLY, _LATER = _ends_a_trick((1, 2, 3, 4)), _ends_a_trick((2, 3, 4, 5))
_LAST, _ANY = _ends_a_trick((5,)), _ends_a_trick((1, 2, 3, 4, 5))


def _topic(
    name: str, plot: Plot, fits: Callable[[Spot], bool], tied: int = 0, **needs: str
) -> Topic:
    family, _, words = name.partition("/")
    return Topic(
        name,
        f"The {family.removesuffix('-end')} ends: {words.replace('-', ' ')}",
        _END_RULES if family == "match-end" else (Rule.TRICK_POINT, Rule.CROW, Rule.NEXT_DEALER),
        partial(_write, plot),
        fits,
        needs,
        # The roosters are named when the cards are off the table.
        ("plain", "seat", "trump", "stock", "points", "passes") if tied else ("plain",),
        partial(_setup, plot, tied),
    )


def _walkovers(name: str, rules: tuple[Rule, ...], plot: Plot, last: Collection[int]) -> Topic:
    """`last` are the seats before the dealer, from 0, of which one is the last to sit out."""

    def fits(spot: Spot) -> bool:
        return (spot.dealer - spot.seat) % spot.players in last

    write, setup = partial(_walk_over, plot), partial(_walkover_setup, plot)
    ignoring = (*OF_THE_TRICKS, "passes")
    return Topic(name, "All but one sit out", rules, write, fits, {"pass": "deal"}, ignoring, setup)


def _walkover_setup(plot: Plot, hello: Hello, spot: Spot, rng: Random) -> Setup:
    """The spot's seat sits out too, so it needs a pass left."""
    return _setup(plot, 0, hello, spot._replace(passes=Passes.OWN), rng)


def _ends_after_passing(spot: Spot) -> bool:
    return _LAST(spot) and spot.passes is Passes.OWN


def _next_dealer_sits_out(spot: Spot) -> bool:
    return _LAST(spot) and (spot.dealer + 1) % spot.players in spot.sitting_out


_TOPICS = (
    _topic("deal-end/a-passer-crows", _the_seat_crows, _ends_after_passing),
    _topic("deal-end/next-dealer-sits-out", _some_crow, _next_dealer_sits_out),
    _topic("deal-end/some-crow", _some_crow, _LAST),
    _topic("deal-end/all-five-tricks", _all_five, _LAST),
    _topic("deal-end/one-point-short", _one_point_short, _LAST),
    _topic("match-end/one-rooster", _one_wins, _ANY, tied=1),
    _topic("match-end/two-tied", _one_wins, _ANY, tied=2),
    _topic("match-end/all-tied", _one_wins, _ANY, tied=4),
    _topic("match-end/won-in-mid-deal", _one_wins, _EARLY, finish="trick"),
    _topic("match-end/won-at-the-last", _one_wins, _LAST),
    _topic("match-end/second-at-zero", _second_at_zero, _can_be_second, finish="deal"),
    _topic("match-end/two-at-zero-in-a-row", _leader_and_another_at_zero, _LATER, finish="deal"),
    _topic("match-end/a-trick-at-zero", _trick_at_zero, _LATER, finish="deal"),
    _walkovers("deal-end/walkover", _WALKOVER_RULES, _walkover, [0]),
    _walkovers("deal-end/walkover-for-the-dealer", _WALKOVER_RULES, _walkover, [1]),
    _walkovers("match-end/walkover", (Rule.WALKOVER, *_END_RULES), _walkover_wins, [0, 1]),
)
