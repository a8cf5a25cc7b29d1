"""Whether a reported state is right. It may have any of the fields."""

from collections.abc import Sequence

from hahn_ref.audit.blame import rule_to_blame
from hahn_ref.audit.doubts import SHEET
from hahn_ref.audit.entries import MAX_NUMBER
from hahn_ref.audit.track import Track
from hahn_ref.game import Match, Phase, Step
from hahn_ref.game.events import Moment
from hahn_ref.game.fields import FIELDS, OMITTABLE, Json
from hahn_ref.game.straying import amended, led_by
from hahn_ref.protocol.engine import Unusable
from hahn_ref.protocol.replies import phase_in
from hahn_ref.suite.judge.comparing import Difference, differences
from hahn_ref.suite.judge.waivers import forgiven

# A mistake in one of these fields may go back to the last report of the other.
_FOLLOWS_FROM = {
    **dict.fromkeys(FIELDS[Phase.OVER], "scores"),
    "passes": "passes",
    "dealer": "dealer",
}


def compare(track: Track, given: Json, before: Match, step: Step | None) -> None:
    match = track.match
    expected = _expected(match, given)
    track.trials.note_state(match, expected)
    found = [] if expected == given else _differing(track, expected, given)
    news = _news(track, found) if found else []
    if track.doubts:
        track.doubts.settle(expected.keys() - {difference.field for difference in found})
    if news and not track.departure:
        _report(track, news, given, _moment(track, before, step))
    if found:
        track.disagreements += 1
        _go_by(track, found, news)


def _expected(match: Match, given: Json) -> Json:
    """The rules' values for the given fields. One outside its phases is not looked at."""
    fields = FIELDS[match.phase]
    return {name: fields[name].read(match) for name in given if name in fields}


def _differing(track: Track, expected: Json, given: Json) -> list[Difference]:
    match = track.match
    state = given if "phase" in given else {"phase": str(match.phase), **given}
    try:
        theirs = FIELDS[phase_in(state)]
        state = forgiven(state, match, track.waived) if track.waived else state
        found = differences(expected, state, match.players)
    except Unusable as error:
        raise ValueError("; ".join([error.diagnosis, *error.details])) from None
    return [difference for difference in found if difference.field in theirs]


def _news(track: Track, found: list[Difference]) -> list[Difference]:
    """Those that no earlier mistake accounts for."""
    explains = track.doubts.explain_difference
    if found[0].field == "phase" and explains(found[0]):
        return []
    repeats = OMITTABLE if track.match is track.disputed else ()
    return [each for each in found if each.field not in repeats and not explains(each)]


def _moment(track: Track, before: Match, step: Step | None) -> Moment | None:
    return None if step is None else Moment(before, step, track.match)


def _report(track: Track, news: Sequence[Difference], given: Json, moment: Moment | None) -> None:
    source, trail = _FOLLOWS_FROM.get(news[0].field), track.trail
    since = trail.since_reported(source) if source else trail.of_last_deals()
    rule = rule_to_blame(moment, track.match, news, given, since)
    track.report(rule, moment, since, tuple(news))


def _go_by(track: Track, found: Sequence[Difference], news: Sequence[Difference]) -> None:
    """Take over what can be taken over, and doubt the rest."""
    for difference in found:
        field, _, actual = difference
        if field in SHEET and all(0 <= number <= MAX_NUMBER for number in actual):
            sheet = {field: actual}
            track.match = amended(
                track.match, scores=sheet.get("scores"), passes=sheet.get("passes")
            )
            track.stray()
            track.doubts.settle([field])
            if difference in news:
                track.doubts.note_taken_over(difference)
        elif field not in OMITTABLE:
            track.match = _with_seat_to_act(track.match, field, actual)
            track.stray(field)
    if any(difference.field in OMITTABLE for difference in found):
        track.disputed = track.match


def _with_seat_to_act(match: Match, field: str, seat: int) -> Match:
    if field == "dealer" and match.phase is Phase.DEAL and seat in range(match.players):
        return amended(match, dealer=seat)
    return (field == "turn" and led_by(match, seat)) or match
