"""What another value of an option would change: a case is played under both, until they part."""

from collections.abc import Iterator
from typing import NamedTuple

from hahn_ref.game import OPTION_VALUES, STANDARD, Deal, Match
from hahn_ref.game.events import Moment
from hahn_ref.game.fields import state_of
from hahn_ref.rule_pages.examples import Check, course_of
from hahn_ref.rule_pages.standing import Row, name_of, standing
from hahn_ref.rule_pages.story import judged
from hahn_ref.script.case import Case
from hahn_ref.suite.judge.comparing import differences
from hahn_ref.words import Voice


class Way(NamedTuple):
    """What happens under one value, at the first point where the value matters."""

    option: str
    value: str
    point: Moment | Check

    def rows(self, voice: Voice) -> Iterator[Row]:
        if isinstance(self.point, Moment):
            yield judged(self.point, voice)
            return
        match, fields = self.point
        if match.outcome:
            yield voice("story.end"), voice("story.wins", name=name_of(match.outcome.winner))
        yield from standing(match, [fields], voice)


class Parting(NamedTuple):
    own: Way
    other: Way


def parting(case: Case, option: str) -> Parting | None:
    """None if all that the case tries and looks at is the same under both."""
    value = case.reading(STANDARD).as_dict()[option]
    other = next(each for each in OPTION_VALUES[option] if each != value)
    for ours, theirs in zip(course_of(case), course_of(case, **{option: other}), strict=True):
        if points := _if_unlike(ours, theirs):
            return Parting(Way(option, value, points[0]), Way(option, other, points[1]))
    return None


def _if_unlike(ours: Moment | Check, theirs: Moment | Check) -> list[Moment | Check]:
    if isinstance(ours, Check) and isinstance(theirs, Check):
        names = _unlike_fields(ours, theirs.match)
        return [_look_at(each.match, names) for each in (ours, theirs) if names]
    assert isinstance(ours, Moment)
    assert isinstance(theirs, Moment)
    if ours.refused == theirs.refused and (
        not ours.refused or ours.verdict.rule is theirs.verdict.rule
    ):
        return []
    if isinstance(ours.step, Deal):
        return [_look_at(each.before, ["phase"]) for each in (ours, theirs)]
    return [ours, theirs]


def _unlike_fields(check: Check, other: Match) -> list[str]:
    """Of those that the case looks at. Its own figures may be for other house numbers."""
    state = state_of(check.match)
    found = differences(
        {name: state[name] for name in check.fields}, state_of(other), other.players
    )
    names = [difference.field for difference in found]
    return ["phase", "scores", *names] if names and other.phase is not check.match.phase else names


def _look_at(match: Match, names: list[str]) -> Check:
    state = state_of(match)
    return Check(match, {name: state[name] for name in names if name in state})
