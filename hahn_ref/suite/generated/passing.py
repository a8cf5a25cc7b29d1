"""The family `passing`: passes up to the limit and beyond it, and players who sit out."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from itertools import combinations, product

from hahn_ref.game import SUITS, TRICKS_A_DEAL, Pass, Phase, Rule, Seat, round_after
from hahn_ref.game.fields import Setup
from hahn_ref.protocol.messages import Hello
from hahn_ref.script.case import Case
from hahn_ref.script.dice import Dice
from hahn_ref.script.position import Position
from hahn_ref.script.random_play import RandomPlay
from hahn_ref.suite.generated.dealing import deal_and_exchange
from hahn_ref.suite.generated.making import (
    OF_THE_TRICKS,
    Topic,
    dashed,
    generated_case,
    reach,
    usual_but,
)
from hahn_ref.suite.generated.spots import Spot

_BY_CARD, _BY_DEAL = {"pass": "card"}, {"pass": "deal"}
_OF_THE_DEAL = (*OF_THE_TRICKS, "passes")
_RUNS_OF_DEALS = ("out out out out", "out in out out", "in out out in", "out out in out")


def cases(hello: Hello) -> Iterator[Case]:
    yield from _tricks_taken_past_passes(hello)
    yield from _absences(hello)
    for topic in _TOPICS:
        yield from topic.cases(hello)


def _tricks_taken_past_passes(hello: Hello) -> Iterator[Case]:
    """In each trick, a follower at each place takes it while any of the other followers pass."""
    if not (reading := usual_but(hello, "pass", "card")):
        return
    rng = Dice("passes")
    for players, trick in product(hello.players, range(1, TRICKS_A_DEAL + 1)):
        for taker, passers in _takers_and_passers(players):
            dealer = rng.randrange(players)
            leader = round_after(dealer, players)[0] if trick == 1 else rng.randrange(players)
            winners = (*[None] * TRICKS_A_DEAL, leader, (leader + taker - 1) % players)[-trick:]
            passed = [(trick, (leader + place - 1) % players) for place in passers]
            position = partial(
                Position, players, dealer, rng.choice(SUITS), winners=winners, passed=passed
            )
            yield generated_case(
                hello,
                f"passing/taken-past-passes/{players}-players-trick-{trick}-taken-at-place-{taker}"
                f"-passes-at-{dashed(passers)}",
                "A follower takes a trick in which others pass",
                (Rule.TRICK_WINNER, Rule.PASS, Rule.WINNER_LEADS),
                Setup(players, dealer),
                partial(reach, position=position),
                reading,
            )


def _takers_and_passers(players: int) -> Iterator[tuple[int, tuple[int, ...]]]:
    """Both are given by their places in the trick, where the lead is 1."""
    followers = range(2, players + 1)
    for taker, count in product(followers, range(1, players - 1)):
        others = [place for place in followers if place != taker]
        yield from ((taker, passers) for passers in combinations(others, count))


def _absences(hello: Hello) -> Iterator[Case]:
    """Every choice of seats sits out, short of the whole table."""
    if not (reading := usual_but(hello, "pass", "deal")):
        return
    rng = Dice("absences")
    for players in hello.players:
        for out in (out for n in range(1, players) for out in combinations(range(players), n)):
            walkover = len(out) == players - 1
            yield generated_case(
                hello,
                f"passing/sitting-out/{players}-players-without-{dashed(out)}",
                f"{len(out)} of {players} sit out",
                (Rule.WALKOVER, Rule.NEXT_DEALER) if walkover else (Rule.PASS, Rule.FIRST_LEAD),
                Setup(players, rng.randrange(players)),
                partial(_sit_out_a_deal, out),
                reading,
            )


def _pass_whenever_allowed(seats: Collection[Seat], play: RandomPlay) -> None:
    """The deal is played to its end, and those seats try to pass also when they may not."""
    while (seat := play.match.turn) is not None:
        if seat in seats:
            play.examine()
        play.take(Pass(seat) if seat in seats and play.match.may_pass else play.move_of(seat))


def _sit_out_a_deal(seats: Collection[Seat], play: RandomPlay) -> None:
    play.deal()
    _pass_whenever_allowed(seats, play)
    play.deal()
    play.play_until(lambda match: match.phase is Phase.PLAY)


def _pass_in_tricks(spot: Spot, play: RandomPlay) -> None:
    """The seat begins in the spot's trick. In the next deal, everyone passes who may."""
    play.deal()
    play.play_until(lambda match: sum(match.tricks) == spot.trick - 1)
    _pass_whenever_allowed([spot.seat], play)
    play.deal()
    _pass_whenever_allowed(range(spot.players), play)


def _sit_out_deal_after_deal(spot: Spot, play: RandomPlay) -> None:
    for part in play.rng.choice(_RUNS_OF_DEALS).split():
        play.deal()
        _pass_whenever_allowed([spot.seat] if part == "out" else [], play)


def _sit_out(who: Callable[[list[Seat]], list[Seat]], spot: Spot, play: RandomPlay) -> None:
    """`who` picks them from among the other seats, which begin on the left of the spot's."""
    others = round_after(spot.seat, spot.players)[:-1]
    deal_and_exchange(spot, who(others), play.examine, play)
    play.finish_deal()
    play.examine()


_TOPICS = (
    Topic(
        "passing/trick-after-trick",
        "A player tries to pass in trick after trick, and in the next deal everyone does",
        (Rule.PASS, Rule.PASS_LIMIT),
        _pass_in_tricks,
        needs=_BY_CARD,
        ignoring=("place", "passes", "trump", "plain", "stock"),
    ),
    Topic(
        "passing/deal-after-deal",
        "A player tries to sit out deal after deal",
        (Rule.PASS, Rule.PASS_LIMIT),
        _sit_out_deal_after_deal,
        needs=_BY_DEAL,
        ignoring=(*_OF_THE_DEAL, "trump", "stock", "earlier_deals"),
    ),
    Topic(
        "passing/neighbours-sit-out",
        "Two neighbours sit out, and the turn passes over both",
        (Rule.PASS, Rule.TURN),
        partial(_sit_out, lambda others: others[:2]),
        lambda spot: spot.players >= 4,
        _BY_DEAL,
        _OF_THE_DEAL,
    ),
    Topic(
        "passing/first-two-sit-out",
        "The two on the dealer's left sit out, and the first lead passes over both",
        (Rule.FIRST_LEAD, Rule.PASS),
        partial(_sit_out, lambda others: others[:2]),
        lambda spot: spot.players >= 4 and spot.seat == spot.dealer,
        _BY_DEAL,
        _OF_THE_DEAL,
    ),
    Topic(
        "passing/two-play",
        "All but two sit out",
        (Rule.PASS, Rule.TURN, Rule.CROW),
        partial(_sit_out, lambda others: others[:-1]),
        lambda spot: spot.players >= 4,
        _BY_DEAL,
        _OF_THE_DEAL,
    ),
)
