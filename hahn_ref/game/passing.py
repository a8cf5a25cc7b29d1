"""When a player whose turn it is may pass."""

from hahn_ref.game.options import Options
from hahn_ref.game.rules import PASS_LIMIT, Rule

PASS = Rule.PASS  # a plain name is quicker to look up than a member


def rule_against_pass(
    options: Options, passes: int, exchanging: bool, following: bool
) -> Rule | None:
    right_moment = following if options.pass_ == "card" else exchanging
    if not right_moment:
        return PASS
    if passes >= PASS_LIMIT:
        return Rule.PASS_LIMIT
    return None
