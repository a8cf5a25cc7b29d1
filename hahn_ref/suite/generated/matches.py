"""Deal after deal, for whatever lingers from one to the next, and for options in combination."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from hahn_ref.game import Rule
from hahn_ref.game.fields import Setup
from hahn_ref.script.case import Case
from hahn_ref.script.dice import Dice
from hahn_ref.script.random_play import RandomPlay, Temper
from hahn_ref.script.wrong_steps import out_of_phase
from hahn_ref.suite.generated.scope import Scope

_TEMPER = Temper(to_pass=0.15, to_examine=0.4, to_stray=0.08, to_drain_stock=0.3)
_LONG_MATCH = 16  # deals


def cases(scope: Scope) -> Iterator[Case]:
    seatings = scope.seatings if scope.is_usual else [(size, size - 1) for size in scope.tables]
    for players, dealer in seatings if scope.depth() else ():
        # More than a round of dealers, and in the usual reading one long match at each table.
        deals = _LONG_MATCH if scope.is_usual and dealer == 0 else players + 1
        yield scope.case(
            f"match/{deals}-deals/{players}-players-dealer-{dealer}",
            f"{deals} deals in a row",
            (Rule.NEXT_DEALER, Rule.TRUMP, Rule.TRICK_WINNER, Rule.CROW, Rule.PASS_LIMIT),
            Setup(players, dealer, stake=10),
            partial(_play, deals),
            from_the_start=True,
        )
    rng = Dice("short matches")
    short = product(seatings, (4, 5, 6) if scope.is_usual else (3,))
    for (players, dealer), points in scope.affordable(short):
        yield scope.case(
            f"match/from-{points}-points/{players}-players-dealer-{dealer}",
            f"A short match from {points} points",
            (Rule.WIN, Rule.PAYMENT, Rule.ROOSTER, Rule.TRICK_POINT),
            Setup(players, dealer, rng.randint(2, 50), (points,) * players),
            partial(_play, 3),
        )


def _play(deals: int, play: RandomPlay) -> None:
    play.temper = _TEMPER
    play.deals(deals)
    play.examine()
    play.try_wrong_steps(out_of_phase)
