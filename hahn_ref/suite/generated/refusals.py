"""Each kind of refusal in each phase, and play afterwards to show that nothing has changed."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import product

from hahn_ref.game import DECK, Pass, Phase, Rule, Seat
from hahn_ref.game.fields import Setup
from hahn_ref.script.case import Case
from hahn_ref.script.random_play import RandomPlay
from hahn_ref.suite.generated.covering import Pool
from hahn_ref.suite.generated.scope import Scope, reach
from hahn_ref.suite.generated.spots import Spot, spots

_IN_A_DEAL = (Rule.PHASE, Rule.TURN, Rule.OWN_CARD)


def cases(scope: Scope) -> Iterator[Case]:
    depth = scope.depth()
    for players, dealer, _, later in _turns_to_exchange(scope.tables).cover(
        depth, "before the deal", lambda turn: turn[1] == turn[2]
    ):
        yield scope.case(
            f"refusals/before-the-deal/{players}-players-dealer-{dealer}",
            "Only a whole deck is taken between deals",
            (Rule.PHASE, Rule.DECK),
            Setup(players, dealer),
            _before_the_deal,
            later_deal=later,
            low_score=1,
        )
    for players, dealer, seat, later in _turns_to_exchange(scope.tables).cover(depth, "refusals"):
        yield scope.case(
            f"refusals/in-the-exchange/{players}-players-dealer-{dealer}-seat-{seat}",
            "Wrong steps in the exchange",
            _IN_A_DEAL,
            Setup(players, dealer),
            partial(_in_the_exchange, seat),
            later_deal=later,
            low_score=1,
        )
    for spot in spots(scope.tables, scope.reading.pass_).cover(depth, "refusals"):
        yield scope.case(
            f"refusals/in-the-tricks/{spot}",
            "Wrong steps in a trick",
            _IN_A_DEAL,
            Setup(spot.players, spot.dealer),
            partial(_in_the_tricks, spot),
            later_deal=spot.later_deal,
            low_score=spot.trick,
        )


@cache
def _turns_to_exchange(tables: tuple[int, ...]) -> Pool[tuple[int, Seat, Seat, bool]]:
    return Pool(
        (players, dealer, seat, later)
        for players in tables
        for dealer, seat, later in product(range(players), range(players), (False, True))
    )


def _before_the_deal(play: RandomPlay) -> None:
    play.try_every_wrong_step()
    play.deal()
    play.finish_trick()


def _in_the_exchange(seat: Seat, play: RandomPlay) -> None:
    play.deal()
    first = play.match.turn or 0
    if play.match.may_pass and seat != first and play.match.players > 2:
        play.attempt(Pass(first))
    play.play_until(lambda match: match.turn == seat)
    play.try_every_wrong_step()
    play.play_until(lambda match: match.phase is Phase.PLAY)
    play.try_every_wrong_step()


def _in_the_tricks(spot: Spot, play: RandomPlay) -> None:
    rng = play.rng
    reach(play, lambda: spot.position(tuple(rng.sample(DECK, spot.cards_before)), (), rng))
    play.try_every_wrong_step()
    play.finish_deal()
