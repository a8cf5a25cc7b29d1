"""When a player whose turn it is may pass."""

from hahn_ref.game.options import Options
from hahn_ref.game.rules import PASS_LIMIT, Phase, Rule


def rule_against_pass(options: Options, used: int, phase: Phase, is_follower: bool) -> Rule | None:
    """`pass`: in a trick that another has led or, with pass=deal, instead of exchanging."""
    is_the_time = is_follower if options.pass_ == "card" else phase is Phase.EXCHANGE
    if not is_the_time:
        return Rule.PASS
    if used >= PASS_LIMIT:
        return Rule.PASS_LIMIT
    return None
