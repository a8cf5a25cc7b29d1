"""For an engine that cannot be given scores: long matches and high scores, by playing."""

from collections.abc import Iterator

from hahn_ref.game import TRICKS_A_DEAL, Match, Phase, Rule, Seat
from hahn_ref.game.fields import Setup
from hahn_ref.script.case import Case
from hahn_ref.script.random_play import RandomPlay
from hahn_ref.suite.fitting.earlier_deals import EarlierDeal, steps_of_deal
from hahn_ref.suite.generated.scope import Scope

_DEALS = 260  # more than one byte can count


def cases(scope: Scope) -> Iterator[Case]:
    if scope.is_usual and not scope.takes_scores:
        for players in dict.fromkeys((scope.tables[0], scope.tables[-1])):
            yield scope.case(
                f"extremes/kept-going/{players}-players",
                f"The match is kept going for up to {_DEALS} deals, and then seat 0 wins",
                (Rule.WIN, Rule.NEXT_DEALER, Rule.CROW, Rule.PAYMENT),
                Setup(players),
                _keep_going,
            )


def _keep_going(play: RandomPlay) -> None:
    """One player takes all the tricks of a deal, so at a large table the scores climb."""
    deals = 0
    while (match := play.match).phase is not Phase.OVER:
        taker = _who_can_afford_to(match) if deals < _DEALS else 0
        tricks = tuple(TRICKS_A_DEAL * (seat == taker) for seat in range(match.players))
        play.attempt_all(steps_of_deal(EarlierDeal.without_passes(tricks), match.dealer))
        deals += 1
    play.examine()


def _who_can_afford_to(match: Match) -> Seat:
    return 0 if match.scores[0] > TRICKS_A_DEAL else match.scores.index(max(match.scores))
