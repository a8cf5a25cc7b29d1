"""The moment of a case that is worth a picture: the table as it lies, and the cards that matter."""

from collections.abc import Sequence
from typing import NamedTuple

from hahn_ref.game import Cards, Exchange, Match, Pass, Phase, Play, Rule, View
from hahn_ref.game.events import Moment
from hahn_ref.rule_pages.examples import Check, course_of
from hahn_ref.rule_pages.standing import name_of, standing
from hahn_ref.script.case import Case
from hahn_ref.words import Voice


class Scene(NamedTuple):
    views: list[View]  # by seat
    caption: str
    moves: Sequence[Play | Pass]  # the trick under way, or the one just taken
    marked: Cards = ()
    barred: Cards = ()  # tried, and refused


def scene_of(case: Case, voice: Voice) -> Scene | None:
    """At the first move that the case questions, or else at its end."""
    if not (course := list(course_of(case))):
        return None
    end = course[-1] if isinstance(course[-1], Check) else Check(course[-1].after, {})
    point = next(filter(_questions_a_move, course), end)
    scene, match = scene_at(point, voice), _match_at(point)
    if case.rules[0] is Rule.TRUMP and match.phase is Phase.EXCHANGE:
        scene = scene._replace(marked=(scene.views[0].turned or "",))
    then = [each for each in course if _match_at(each) is match]
    return scene._replace(barred=tuple(card for each in then for card in _refused_cards(each)))


def scene_at(point: Moment | Check, voice: Voice) -> Scene:
    match = _match_at(point)
    views = [match.view(seat) for seat in range(match.players)]
    if match.turn is not None and _questions_a_card(point):
        caption = voice("story.legal", name=name_of(match.turn), legal=match.legal_cards)
        return Scene(views, caption, views[0].moves, match.legal_cards, _refused_cards(point))
    scene = Scene(views, _state_of_play(match, voice), views[0].moves, (), _refused_cards(point))
    return _with_last_trick(scene, voice) if views[0].finished and not scene.moves else scene


def _with_last_trick(scene: Scene, voice: Voice) -> Scene:
    """It is left lying until the next lead."""
    finished = scene.views[0].finished
    moves, taker = finished[-1]
    best = tuple(move.card for move in moves if isinstance(move, Play) and move.seat == taker)
    key = "page.taken" if moves else "story.left-alone"
    taken = voice(key, name=name_of(taker), number=len(finished))
    return scene._replace(caption=f"{taken} {scene.caption}", moves=moves, marked=best)


def _match_at(point: Moment | Check) -> Match:
    return point.match if isinstance(point, Check) else point.before


def _state_of_play(match: Match, voice: Voice) -> str:
    if match.outcome:
        return voice("story.wins", name=name_of(match.outcome.winner))
    return " ".join(text for _, text in standing(match, [{"phase": match.phase}], voice))


def _questions_a_move(point: Moment | Check) -> bool:
    return "legal" in point.fields if isinstance(point, Check) else point.refused


def _questions_a_card(point: Moment | Check) -> bool:
    if isinstance(point, Check):
        return "legal" in point.fields
    match, step = point.before, point.step
    return match.phase is Phase.PLAY and isinstance(step, Play) and step.seat == match.turn


def _refused_cards(point: Moment | Check) -> Cards:
    match point.step if isinstance(point, Moment) and point.refused else None:
        case Play(_, card):
            return (card,)
        case Exchange(_, cards):
            return cards
    return ()
