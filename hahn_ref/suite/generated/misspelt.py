"""A card has one spelling. Any other string is a card from outside the deck."""

from collections.abc import Iterator
from functools import partial

from hahn_ref.game import Card, Exchange, Phase, Play, Rule
from hahn_ref.game.fields import Setup
from hahn_ref.script.builder import build_deal
from hahn_ref.script.case import Case
from hahn_ref.script.decks import with_cards
from hahn_ref.script.position import Position
from hahn_ref.script.random_play import RandomPlay
from hahn_ref.suite.generated.scope import Scope

_CARD = "10C"
_SPELLINGS = {"lower-case": "10c", "t-for-ten": "TC", "leading-zero": "010C", "space": "10C "}


def cases(scope: Scope) -> Iterator[Case]:
    for name, spelling in _SPELLINGS.items() if scope.is_usual else ():
        yield scope.case(
            f"misspelt/{name}",
            f'"{spelling}" is not taken for {_CARD}',
            (Rule.DECK, Rule.OWN_CARD),
            Setup(scope.tables[0]),
            partial(_try, spelling),
            low_score=1,
        )


def _try(spelling: Card, play: RandomPlay) -> None:
    """In the deck, as a discard and as a lead, where the right spelling would do each time."""
    position = Position(play.match.players, 0, "H", {0: ("AH",), 1: (_CARD,)})
    deal = build_deal(position, play.rng)
    play.attempt_all([with_cards(deal, {_CARD: spelling}), deal, Exchange(1, (spelling,))])
    while play.match.phase is Phase.EXCHANGE:
        play.attempt(Exchange(play.match.turn or 0))
    play.attempt_all([Play(1, spelling), Play(1, _CARD)])
