"""Before the cards come out: who plays, for what, and by which rules."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from hahn_ref.game import Seat, draw_dealer
from hahn_ref.words import Voice
from hahn_tutor.activities.forms import choice, number, player, typed
from hahn_tutor.activities.settings import choose_rules, rules_line
from hahn_tutor.activities.tutor import Back, Tutor
from hahn_tutor.evening.record import Evening
from hahn_tutor.pages.names import parse_names
from hahn_tutor.pages.page import Dialogue, Note, Page, Text, Tone
from hahn_tutor.teaching.game import MAX_STAKE, may_never_end


def ask_names(tutor: Tutor, known: tuple[str, ...]) -> Dialogue[tuple[str, ...]]:
    voice = tutor.voice
    notes = [Note(voice("evening.seating.how"))]
    if known:
        notes.append(Note(voice("evening.seating.same", names=known), Tone.QUIET))
    page = Page(voice("evening.title"), notes, ask=Text(voice("evening.seating.who")))
    return (
        yield from typed(
            tutor, page, lambda line: parse_names(line) if line or not known else known
        )
    )


def agree_on_terms(tutor: Tutor, evening: Evening) -> Dialogue[Evening]:
    """And begin the first match."""
    voice = tutor.voice
    while True:
        page = Page(voice("evening.title"), _warnings(evening, voice))
        line = yield from choice(tutor, page, voice("setup.which"), _lines(evening, voice), "start")
        with suppress(Back):
            if line == "start":
                return evening.with_match((yield from first_dealer(tutor, evening.names)))
            evening = yield from _changed(tutor, evening, line)


def _warnings(evening: Evening, voice: Voice) -> list[Note]:
    if may_never_end(len(evening.names), evening.options):
        return [Note(voice("evening.seating.endless"), Tone.WARNING)]
    return []


def _lines(evening: Evening, voice: Voice) -> dict[str, str]:
    return {
        "start": voice("setup.start"),
        "players": voice("setup.players", value=", ".join(evening.names)),
        "stake": voice("setup.stake", value=evening.stake),
        "rules": rules_line(evening.options, voice).label,
    }


def _changed(tutor: Tutor, evening: Evening, line: str) -> Dialogue[Evening]:
    if line == "players":
        return replace(evening, names=(yield from ask_names(tutor, evening.names)))
    if line == "rules":
        return replace(evening, options=(yield from choose_rules(tutor, evening.options)))
    page, question = Page(tutor.voice("evening.title")), tutor.voice("evening.seating.stake")
    return replace(evening, stake=(yield from number(tutor, page, question, range(MAX_STAKE + 1))))


def first_dealer(tutor: Tutor, names: Sequence[str]) -> Dialogue[Seat]:
    """The lot is drawn here, unless the players have drawn their own."""
    voice, drawn = tutor.voice, draw_dealer(len(names), tutor.rng)
    page = Page(voice("evening.title"), [Note(voice("evening.seating.lot", who=names[drawn]))])
    question = voice("evening.seating.dealer")
    return (yield from player(tutor, page, question, dict(enumerate(names)), drawn))
