from random import Random

import pytest

from hahn_ref.game import STANDARD, Play
from hahn_ref.script.builder import build
from hahn_ref.script.position import Impossible, Position
from hahn_ref.words import Voice


@pytest.mark.parametrize(
    ("details", "facts", "named"),
    [
        (
            {"hands": {0: ("AH",)}, "trick": (Play(0, "6C"),)},
            {"seat": 0, "card": "6C"},
            "Anna may not play 6C from the hand given",
        ),
        (
            {"hands": {0: ("AH",)}, "winners": (0,)},
            {"seat": 0, "trick": 1},
            "with these cards in hand, trick 1 cannot have gone to Anna",
        ),
        ({"trick": (Play(1, "6C"),)}, {"leader": 0, "seat": 1}, "it is Anna's lead, not Boris's"),
    ],
)
def test_what_is_impossible_is_data_that_takes_the_players_names(details, facts, named):
    with pytest.raises(Impossible) as raised:
        build(Position(3, 2, "H", **details), Random(0), [STANDARD], drafts=5)
    assert raised.value.facts == facts
    assert Voice().say(raised.value.naming(["Anna", "Boris", "Clara"])) == named
