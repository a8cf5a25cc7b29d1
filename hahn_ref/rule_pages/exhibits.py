"""A written case is made ready to be shown on a page.

It gets a picture of the moment that matters. For each option that it needs, it is played under
both values, to find the fork at which they go different ways.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from hahn_ref.game import (
    OPTION_VALUES,
    STANDARD,
    Card,
    Cards,
    Deal,
    Exchange,
    Match,
    Pass,
    Phase,
    Play,
    Rule,
    View,
)
from hahn_ref.game.events import Moment
from hahn_ref.game.fields import differences, state_of
from hahn_ref.rule_pages.examples import (
    Checkpoint,
    at_table,
    course_of,
    is_played_at,
    place_of,
    title_of,
)
from hahn_ref.rule_pages.story import Row, judged, name_of, standing, story
from hahn_ref.script.case import Case, Entry
from hahn_ref.suite.provenance import in_a_feature
from hahn_ref.text.errors import Place
from hahn_ref.text.notation import settings_of
from hahn_ref.text.safe import states_of_hand
from hahn_ref.words import ENGLISH, Voice


class Picture(NamedTuple):
    views: list[View]  # by seat
    caption: str
    moves: Sequence[Play | Pass]  # the trick under way, or the one just taken
    states: Mapping[Card, str]  # as cards.css names them

    def with_refused(self, cards: Cards) -> "Picture":
        tried = {card: f"{self.states.get(card, '')} faulty".strip() for card in cards}
        return self._replace(states={**self.states, **tried})


def scene_of(case: Case, voice: Voice) -> Picture | None:
    """The picture shows the first move that the case questions, or else its end."""
    if not (course := list(course_of(case))):
        return None
    end = course[-1] if isinstance(course[-1], Checkpoint) else Checkpoint(course[-1].after, {})
    point = next(filter(_questions_a_move, course), end)
    scene, match = _picture(point, voice), _match_at(point)
    if case.rules[0] is Rule.TRUMP and match.phase is Phase.EXCHANGE:
        scene = scene._replace(states={scene.views[0].turned or "": "marked"})
    then = [each for each in course if _match_at(each) is match]
    return scene.with_refused(tuple(card for each in then for card in _refused_cards(each)))


def scene_at(point: Moment | Checkpoint, voice: Voice) -> Picture:
    return _picture(point, voice).with_refused(_refused_cards(point))


def _picture(point: Moment | Checkpoint, voice: Voice) -> Picture:
    match = _match_at(point)
    views = [match.view(seat) for seat in range(match.players)]
    if match.turn is not None and _questions_a_card(point):
        caption = voice("story.legal", name=name_of(match.turn), legal=match.legal_cards)
        return Picture(views, caption, views[0].moves, states_of_hand(match))
    scene = Picture(views, _state_of_play(match, voice), views[0].moves, {})
    return _with_last_trick(scene, voice) if views[0].finished and not scene.moves else scene


def _with_last_trick(scene: Picture, voice: Voice) -> Picture:
    """The last trick is left lying until the next lead."""
    finished = scene.views[0].finished
    moves, taker = finished[-1]
    best = {move.card: "winning" for move in moves if isinstance(move, Play) and move.seat == taker}
    key = "page.taken" if moves else "story.left-alone"
    taken = voice(key, name=name_of(taker), number=len(finished))
    return scene._replace(caption=f"{taken} {scene.caption}", moves=moves, states=best)


def _match_at(point: Moment | Checkpoint) -> Match:
    return point.match if isinstance(point, Checkpoint) else point.before


def _state_of_play(match: Match, voice: Voice) -> str:
    if match.outcome:
        return voice("story.wins", name=name_of(match.outcome.winner))
    return " ".join(text for _, text in standing(match, [{"phase": match.phase}], voice))


def _questions_a_move(point: Moment | Checkpoint) -> bool:
    return "legal" in point.fields if isinstance(point, Checkpoint) else point.refused


def _questions_a_card(point: Moment | Checkpoint) -> bool:
    if isinstance(point, Checkpoint):
        return "legal" in point.fields
    match, step = point.before, point.step
    return match.phase is Phase.PLAY and isinstance(step, Play) and step.seat == match.turn


def _refused_cards(point: Moment | Checkpoint) -> Cards:
    match point.step if isinstance(point, Moment) and point.refused else None:
        case Play(_, card):
            return (card,)
        case Exchange(_, cards):
            return cards
    return ()


class Branch(NamedTuple):
    """A branch is what happens under one value, at the first point where the value matters."""

    option: str
    value: str
    point: Moment | Checkpoint

    def rows(self, voice: Voice) -> Iterator[Row]:
        if isinstance(self.point, Moment):
            yield judged(self.point, voice)
            return
        match, fields = self.point
        if match.outcome:
            yield voice("story.end"), voice("story.wins", name=name_of(match.outcome.winner))
        yield from standing(match, [fields], voice)


class Fork(NamedTuple):
    own: Branch
    other: Branch


def fork(case: Case, option: str) -> Fork | None:
    """There is none if all that the case tries and looks at is the same under both values."""
    value = case.reading(STANDARD).as_dict()[option]
    other = next(each for each in OPTION_VALUES[option] if each != value)
    for ours, theirs in zip(course_of(case), course_of(case, **{option: other}), strict=True):
        if points := _if_unlike(ours, theirs):
            return Fork(Branch(option, value, points[0]), Branch(option, other, points[1]))
    return None


def _if_unlike(ours: Moment | Checkpoint, theirs: Moment | Checkpoint) -> list[Moment | Checkpoint]:
    if isinstance(ours, Checkpoint) and isinstance(theirs, Checkpoint):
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


def _unlike_fields(check: Checkpoint, other: Match) -> list[str]:
    """Only fields that the case looks at count. Its figures may be for other house numbers."""
    state = state_of(check.match)
    found = differences({name: state[name] for name in check.fields}, state_of(other))
    names = [difference.field for difference in found]
    return ["phase", "scores", *names] if names and other.phase is not check.match.phase else names


def _look_at(match: Match, names: list[str]) -> Checkpoint:
    state = state_of(match)
    return Checkpoint(match, {name: state[name] for name in names if name in state})


@dataclass(frozen=True)
class ShownCase:
    """A page shows this of a case. A named check has no script, and so only its steps."""

    entry: Entry
    title: str
    place: Place
    steps: list[Row]  # if a feature has it, and its figures hold at this table
    is_in_a_feature: bool
    is_played_here: bool = True
    needs: Mapping[str, str] = field(default_factory=dict)
    scene: Picture | None = None
    story: list[Row] = field(default_factory=list)
    forks: Mapping[str, Fork] = field(default_factory=dict)  # by option


def exhibit(written: Entry, voice: Voice) -> ShownCase:
    entry = at_table(written, voice.reading) if isinstance(written, Case) else written
    shown = ShownCase(
        entry,
        title_of(entry, voice.lang) or voice("book.case", id=entry.id),
        place_of(entry, voice.lang),
        list(_steps(entry, voice.lang)),
        is_in_a_feature=bool(in_a_feature(entry, ENGLISH)),
    )
    if not (isinstance(entry, Case) and isinstance(written, Case)):
        return shown
    here = settings_of(voice.reading)
    needs = {
        name: value
        for name, value in entry.requires.items()
        if name in written.requires or value != here[name]
    }
    # A case that does not name an option holds under both of its values.
    forks = {option: fork(entry, option) for option in needs if option in OPTION_VALUES}
    return replace(
        shown,
        is_played_here=is_played_at(entry, voice.reading),
        needs=needs,
        scene=scene_of(entry, voice),
        story=story(entry, voice),
        forks={option: found for option, found in forks.items() if found},
    )


def _steps(entry: Entry, lang: str) -> Iterator[Row]:
    if not (entry.title and (scenario := in_a_feature(entry, lang))):
        return
    last = None
    for sentence in scenario.sentences:
        kind = "and" if sentence.keyword is last else sentence.keyword
        yield scenario.language.keyword(kind), sentence.text
        last = sentence.keyword
