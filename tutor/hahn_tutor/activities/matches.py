"""Agreeing on the terms of a match, and taking up a saved one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from hahn_ref.game import START_SCORE, TABLE_SIZES
from hahn_tutor.activities.playing import Sitting
from hahn_tutor.activities.tutor import Tutor, at
from hahn_tutor.pages.draft import Dialogue, DraftPage
from hahn_tutor.pages.page import Choose, Note, Option, Tone
from hahn_tutor.players import LEVELS
from hahn_tutor.store.store import Kept
from hahn_tutor.teaching.game import MAX_SEED, Game, Terms, may_never_end
from hahn_tutor.voice import TutorVoice

T = TypeVar("T")

_LENGTHS = (START_SCORE, 5, 10, 15)
_STAKES = (1, 2, 5, 10, 0)


def unfinished_matches(tutor: Tutor) -> list[Kept[Game]]:
    """Returns them with the latest first."""
    return [match for match in tutor.store.matches if _is_unfinished(match.value)]


def _is_unfinished(game: Game) -> bool:
    return bool(game.history) and not game.is_over


def resume_one_of(tutor: Tutor, matches: Sequence[Kept[Game]]) -> Dialogue[None]:
    voice, place = tutor.voice, 0
    if matches[1:]:
        options = [_match_line(match, voice) for match in matches]
        menu = Choose(voice("play.which"), options, suggested=0)
        place = (yield from tutor.show(DraftPage(voice("home.resume"), ask=menu))).chosen[0]
    yield from resume(tutor, matches[place])


def _match_line(match: Kept[Game], voice: TutorVoice) -> Option:
    game = match.value
    label = f"{voice('play.title', number=game.deals)} ({match.date:%Y-%m-%d %H:%M})"
    return Option(label, voice("evening.points", each=[*map(str, game.match.scores)]))


@at("match")
def resume(tutor: Tutor, match: Kept[Game]) -> Dialogue[None]:
    """And as many rematches as are wanted."""
    while True:
        game = match.value
        with tutor.playing_by(game.terms.options):
            if not (yield from Sitting(tutor, game, match).play_the_match()):
                return
        match = Kept(Game.begin(game.terms.rematch()))


def _saved_instead(tutor: Tutor) -> Dialogue[Kept[Game] | None]:
    """Returns the latest match, if it is unfinished and the learner would rather go on with it."""
    latest = next(iter(tutor.store.matches), None)
    if not latest or not _is_unfinished(latest.value):
        return None
    warning = tutor.voice("play.has-saved", number=latest.value.deals)
    return latest if (yield from _either(tutor, warning, "home.resume", "play.anew")) else None


@at("play")
def set_up_match(tutor: Tutor) -> Dialogue[None]:
    """Choosing a line gives it its next value."""
    voice, place = tutor.voice, 0
    terms = Terms(tutor.rng.randint(0, MAX_SEED), options=tutor.reading, level=tutor.settings.level)
    while True:
        changes = _changes(terms, voice)
        options = [Option(voice("setup.start")), *(option for option, _ in changes)]
        menu = Choose(voice("setup.which"), options, suggested=place)
        reply = yield from tutor.show(DraftPage(voice("home.play"), ask=menu))
        if not (place := reply.chosen[0]):
            yield from new_match(tutor, terms)
            return
        terms = changes[place - 1][1]


def _changes(terms: Terms, voice: TutorVoice) -> list[tuple[Option, Terms]]:
    def line(name: str, value: object, changed: Terms) -> tuple[Option, Terms]:
        return Option(voice(f"setup.{name}", value=value)), changed

    passing = terms.options.changed({"pass": next_after(terms.options.pass_, ("card", "deal"))})
    lengths = sorted({*_LENGTHS, voice.reading.start})
    length = terms.options.changed({"start": next_after(terms.options.start, lengths)})
    level, warns = next_after(terms.level, list(LEVELS)), not terms.tutor_mode
    return [
        line(
            "players", terms.players, replace(terms, players=next_after(terms.players, TABLE_SIZES))
        ),
        line("level", voice(f"setup.levels.{terms.level}"), replace(terms, level=level)),
        line(
            "coach",
            voice("setup.coach-off" if warns else "setup.coach-on"),
            replace(terms, tutor_mode=warns),
        ),
        line("points", terms.options.start, replace(terms, options=length)),
        line("stake", terms.stake, replace(terms, stake=next_after(terms.stake, _STAKES))),
        line("pass", voice(f"setup.pass-{terms.options.pass_}"), replace(terms, options=passing)),
    ]


def next_after(value: T, values: Sequence[T]) -> T:
    return values[(values.index(value) + 1) % len(values)]


@at("play")
def new_match(tutor: Tutor, terms: Terms) -> Dialogue[None]:
    voice = tutor.voice
    if saved := (yield from _saved_instead(tutor)):
        yield from resume(tutor, saved)
        return
    if may_never_end(terms.players, terms.options):
        warning = voice("play.endless", players=terms.players)
        if (yield from _either(tutor, warning, "play.sit-out-rule", "play.as-set")):
            options = terms.options.changed({"pass": "deal", "pass_limit": "renewed"})
            terms = replace(terms, options=options)
    yield from resume(tutor, Kept(Game.begin(terms)))


def _either(tutor: Tutor, warning: str, first: str, second: str) -> Dialogue[bool]:
    voice = tutor.voice
    menu = Choose(
        voice("tutor.what-next"), [Option(voice(first)), Option(voice(second))], suggested=0
    )
    reply = yield from tutor.show(
        DraftPage(voice("home.play"), [Note(warning, Tone.WARNING)], ask=menu)
    )
    return reply.chosen == (0,)
