"""Agreeing on the terms of a match, and taking up a saved one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from hahn_ref.game import START_SCORE, TABLE_SIZES
from hahn_tutor.activities.playing import Sitting
from hahn_tutor.activities.settings import rules_that_end
from hahn_tutor.activities.tutor import Tutor, at, choice
from hahn_tutor.pages.draft import Dialogue, DraftPage
from hahn_tutor.pages.page import Choose, Note, Option, Tone
from hahn_tutor.players import LEVELS
from hahn_tutor.store.store import Kept
from hahn_tutor.teaching.game import LENGTHS, MAX_SEED, Game, Terms, usual_deals, usual_rules
from hahn_tutor.voice import TutorVoice

T = TypeVar("T")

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
    label = f"{voice('play.title', number=game.goes_on_in)} ({match.date:%Y-%m-%d %H:%M})"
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
    voice = tutor.voice
    warning = Note(voice("play.has-saved", number=latest.value.goes_on_in), Tone.WARNING)
    labels = {latest: voice("home.resume"), None: voice("play.anew")}
    page = DraftPage(voice("home.play"), [warning])
    return (yield from choice(tutor, page, voice("tutor.what-next"), labels, latest))


@at("play")
def set_up_match(tutor: Tutor) -> Dialogue[None]:
    """Choosing a length starts the match. Choosing another line gives that its next value."""
    voice, chosen = tutor.voice, tutor.chosen
    terms = Terms(tutor.rng.randint(0, MAX_SEED), options=tutor.reading, level=tutor.settings.level)
    lengths = {start: name for name, start in LENGTHS.items()}
    lengths.setdefault(tutor.reading.start, "own")
    starts = [*lengths]
    place = starts.index(_likely_start(tutor, starts))
    while True:
        matches = [replace(terms, options=replace(terms.options, start=start)) for start in starts]
        changes = _changes(terms, voice)
        options = [_length(lengths[each.options.start], each, voice) for each in matches]
        options += [option for option, _ in changes]
        menu = Choose(voice("setup.which-length"), options, suggested=place)
        [place] = (yield from tutor.show(DraftPage(voice("home.play"), ask=menu))).chosen
        if place < len(matches):
            yield from new_match(tutor, matches[place])
            return
        changed = changes[place - len(matches)][1]
        if changed.players == terms.players and changed.options != terms.options:
            chosen.add("pass")
        elif "pass" not in chosen:
            changed = replace(changed, options=usual_rules(changed.players, tutor.reading, chosen))
        terms = changed


def _likely_start(tutor: Tutor, starts: list[int]) -> int:
    """The learner's own comes first, and then that of their last match. A first match is short."""
    if tutor.reading.start != START_SCORE:
        return tutor.reading.start
    played = (match.value.terms.options.start for match in tutor.store.matches)
    return next((start for start in played if start in starts), LENGTHS["short"])


def _length(name: str, terms: Terms, voice: TutorVoice) -> Option:
    label, points = voice(f"setup.length.{name}"), voice("setup.points", value=terms.options.start)
    if deals := usual_deals(terms.players, terms.options):
        return Option(f"{label}: {voice('setup.deals', count=deals)}", points)
    return Option(f"{label}: {points}")


def _changes(terms: Terms, voice: TutorVoice) -> list[tuple[Option, Terms]]:
    def line(name: str, value: object, changed: Terms) -> tuple[Option, Terms]:
        return Option(voice(f"setup.{name}", value=value)), changed

    passing = terms.options.changed({"pass": next_after(terms.options.pass_, ("card", "deal"))})
    players = next_after(terms.players, TABLE_SIZES)
    level, warns = next_after(terms.level, list(LEVELS)), not terms.tutor_mode
    coach = voice("setup.coach-off" if warns else "setup.coach-on")
    return [
        line("players", terms.players, replace(terms, players=players)),
        line("level", voice(f"setup.levels.{terms.level}"), replace(terms, level=level)),
        line("coach", coach, replace(terms, tutor_mode=warns)),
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
    options = yield from rules_that_end(tutor, terms.players, terms.options, voice("home.play"))
    yield from resume(tutor, Kept(Game.begin(replace(terms, options=options))))
