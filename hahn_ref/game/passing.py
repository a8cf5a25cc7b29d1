"""When a player whose turn it is may pass."""

from hahn_ref.game.options import Options
from hahn_ref.game.rules import PASS_LIMIT, Phase, Rule


def is_time_to_pass(options: Options, phase: Phase, is_led: bool) -> bool:
    """`pass`: in a trick that another has led or, with pass=deal, instead of exchanging."""
    return is_led if options.pass_ == "card" else phase is Phase.EXCHANGE


def rule_against_pass(options: Options, used: int, phase: Phase, is_led: bool) -> Rule | None:
    if not is_time_to_pass(options, phase, is_led):
        return Rule.PASS
    if used >= PASS_LIMIT:
        return Rule.PASS_LIMIT
    return None
