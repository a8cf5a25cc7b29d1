"""The rule to blame for a state, which in a log may come long after the step that made it wrong."""

from collections.abc import Sequence

from hahn_ref.audit.chance import moments_of
from hahn_ref.audit.trail import Stretch
from hahn_ref.game import Match, Phase, Rule
from hahn_ref.game.events import Moment
from hahn_ref.game.fields import Json, state_of
from hahn_ref.suite.judge.blame import likeliest_rule
from hahn_ref.suite.judge.comparing import Difference


def rule_to_blame(
    moment: Moment | None,
    match: Match,
    found: Sequence[Difference],
    given: Json,
    since: Stretch | None,
) -> Rule:
    """`since` reaches back to where the field that differs was last seen."""
    field, expected, actual = found[0]
    state = {**state_of(match), "tricks": None, **given}
    if field == "dealer" and match.phase is not Phase.DEAL and since and _is_first_deal(since):
        return Rule.FIRST_DEALER
    if field != "scores" or moment is None or since is None:
        return likeliest_rule(moment, found, state)
    offsets = {theirs - ours for ours, theirs in zip(expected, actual, strict=True)}
    if len(offsets) == 1 and _is_first_report(field, since):
        return Rule.START_SCORE
    walked = moments_of(since.setup.start(since.reading), since.entries)
    scoring = [each for _, each in walked if each and each.before.scores != each.after.scores]
    crowing = [each for each in scoring if each.after.view(0).crowed]
    if crowing and crowing[-1] is not scoring[-1] and _is_crowers(found[0], crowing):
        return Rule.CROW
    return likeliest_rule(scoring[-1] if scoring else moment, found, state)


def _is_first_deal(stretch: Stretch) -> bool:
    return len(stretch.entries) <= 2 and stretch.entries[0].step is None


def _is_first_report(field: str, stretch: Stretch) -> bool:
    *earlier, _ = stretch.entries
    is_whole = stretch.entries[0].step is None
    return is_whole and not any(field in (entry.state or ()) for entry in earlier)


def _is_crowers(difference: Difference, crowing: Sequence[Moment]) -> bool:
    """Whether the scores are wrong only for those who have crowed meanwhile."""
    crowed = {seat for moment in crowing for seat in moment.after.view(0).crowed}
    pairs = enumerate(zip(difference.expected, difference.actual, strict=True))
    return all(ours == theirs or seat in crowed for seat, (ours, theirs) in pairs)
