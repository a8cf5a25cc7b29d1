"""Scenes in a trick: the duties that seldom arise, with every wrong step tried beside them."""

from dataclasses import replace
from functools import partial

from hahn_ref.game import Rule
from hahn_ref.script.position import Position
from hahn_ref.script.random_play import RandomPlay
from hahn_ref.suite.generated.duties import HOLDINGS, Holding, fitting, position_with
from hahn_ref.suite.generated.mixtures.circumstances import Mix, Scene, Stock
from hahn_ref.suite.generated.scope import reach

# Each holding with the values under which it is hardest to get right.
_RARE: tuple[tuple[str, str, dict[str, str]], ...] = (
    ("trump-ace", "lead/trump-ace", {"ace_lead": "always"}),
    ("free-lead", "lead/plain-ace-and-a-trump", {}),
    ("following", "plain-led/higher-and-a-trump", {}),
    ("overtaken", "overtaken/between-and-a-trump", {"cannot_beat": "trump"}),
    ("trumped", "trumped/higher-and-lower", {"beat_when_trumped": "required"}),
    ("undertrumping", "trumped/void-with-trumps-either-side", {"overtrump": "free"}),
    ("twice-trumped", "twice-trumped/void-with-higher-and-between", {"overtrump": "required"}),
)


def _scene(name: str, held: str, needs: dict[str, str]) -> Scene:
    [holding] = (holding for holding in HOLDINGS if holding.name == held)
    return Scene(
        name,
        f"{holding.title}, and wrong steps",
        (holding.rule, *[Rule.OVERTRUMP] * ("overtrump" in needs), Rule.TURN, Rule.OWN_CARD),
        partial(_write, holding),
        partial(_fits, holding),
        needs,
        twice=holding.cards("t") > 1,
    )


def _fits(holding: Holding, mix: Mix) -> bool:
    spot = mix.spot
    # Against one opponent, whoever must trump with the ace in hand can hardly lose a trick.
    is_a_duel = spot.players - len(spot.sitting_out) == 2
    if holding.rule is Rule.ACE_LEAD and is_a_duel and spot.trick > 2:
        return False
    # A dealer who could draw nothing still has the turned trump in the first trick.
    has_the_turned_card = (spot.seat, spot.trick, mix.stock) == (spot.dealer, 1, Stock.EMPTY)
    return fitting(holding)(spot) and ("h" in holding.trumps or not has_the_turned_card)


def _write(holding: Holding, mix: Mix, play: RandomPlay) -> None:
    def position() -> Position:
        exchanged = mix.exchanged(mix.spot.sitting_out, play.rng)
        return replace(position_with(holding, mix.spot, play.rng), exchanged=exchanged)

    reach(play, position)
    play.examine()
    play.try_every_wrong_step()  # and so each forbidden card a second time
    play.finish_trick()


SCENES = tuple(_scene(*rare) for rare in _RARE)
