"""Before a match with real cards: who plays, for what, and by which rules."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from hahn_ref.game import TABLE_SIZES, draw_dealer
from hahn_ref.text.notation import settings_of
from hahn_ref.words import Voice
from hahn_tutor.activities.settings import choose_rules, rules_that_end
from hahn_tutor.activities.tutor import Back, Tutor, accepted, amount, choice, player
from hahn_tutor.evening import telling
from hahn_tutor.evening.entries import MatchSeating
from hahn_tutor.pages.draft import Dialogue, DraftPage
from hahn_tutor.pages.names import table_of
from hahn_tutor.pages.page import HUNDREDTHS, Amount, Names, Note, Text, Tone
from hahn_tutor.teaching.game import LARGE_TABLE, MAX_STAKE, may_never_end, usual_rules


def first_seating(
    tutor: Tutor, last: MatchSeating | None, names: tuple[str, ...], stake: int | None
) -> Dialogue[MatchSeating]:
    """A new table starts from the last one, but for what the command line has given."""
    seating = last or MatchSeating(1, (), options=tutor.reading)
    stake = seating.stake if stake is None else stake
    flags = {name: settings_of(tutor.reading)[name] for name in tutor.flagged}
    seating = MatchSeating(1, seating.names, stake=stake, options=seating.options.changed(flags))
    names = names or (yield from _all_names(tutor, seating.names))
    seating = _seated(seating, names, tutor.chosen)
    if "pass" in tutor.chosen - tutor.flagged:  # old settings have it, whether chosen or not
        title = tutor.voice("evening.title")
        options = yield from rules_that_end(tutor, len(names), seating.options, title)
        seating = replace(seating, options=options)
    return (yield from agree_on_terms(tutor, seating))


def _seated(seating: MatchSeating, names: tuple[str, ...], chosen: set[str]) -> MatchSeating:
    """A table that was large already has made its choice about sitting out."""
    if len(seating.names) < LARGE_TABLE:
        seating = replace(seating, options=usual_rules(len(names), seating.options, chosen))
    return replace(seating, names=names)


def agree_on_terms(
    tutor: Tutor, seating: MatchSeating, *, has_begun: bool = False
) -> Dialogue[MatchSeating]:
    """Once a match has begun, its players and its first dealer stay as they are."""
    voice, chosen = tutor.voice, {*tutor.chosen}
    while True:
        page = DraftPage(voice("evening.title"), [*_remarks(seating, voice, has_begun=has_begun)])
        lines = {"start": voice("settings.done" if has_begun else "setup.start")}
        if not has_begun:
            lines["players"] = voice("setup.players", value=", ".join(seating.names))
        lines["stake"] = voice("setup.stake", value=voice.money(seating.stake))
        lines["rules"] = voice("settings.rules-title")
        line = yield from choice(tutor, page, voice("setup.which"), lines, "start")
        with suppress(Back):
            if line == "start":
                return seating if has_begun else (yield from with_first_dealer(tutor, seating))
            if line == "players":
                seating = _seated(seating, (yield from _other_names(tutor, seating.names)), chosen)
            elif line == "rules":
                options = yield from choose_rules(tutor, seating.options, chosen.update)
                seating = replace(seating, options=options)
            else:
                ask = Amount(voice("evening.seating.stake"), MAX_STAKE * HUNDREDTHS)
                seating = replace(
                    seating, stake=(yield from amount(tutor, DraftPage(page.title), ask))
                )


def _remarks(seating: MatchSeating, voice: Voice, *, has_begun: bool) -> Iterator[Note]:
    if may_never_end(len(seating.names), seating.options):
        yield Note(voice("evening.seating.endless"), Tone.WARNING)
    if rules := telling.house_rules(seating.options, voice):
        yield Note(" ".join(rules))
    if has_begun:
        yield Note(voice("evening.change.players-note"), Tone.QUIET)
    elif len(seating.names) >= LARGE_TABLE and seating.options.pass_ == "deal":
        yield Note(voice("evening.seating.large"), Tone.QUIET)


def _all_names(tutor: Tutor, known: tuple[str, ...]) -> Dialogue[tuple[str, ...]]:
    voice = tutor.voice
    ask = Names(voice("evening.seating.who"), min(TABLE_SIZES), max(TABLE_SIZES), known)
    page = DraftPage(voice("evening.title"), [Note(voice("evening.seating.how"))], ask=ask)
    return (yield from accepted(tutor, page, lambda reply: table_of(reply.names)))


def _other_names(tutor: Tutor, names: tuple[str, ...]) -> Dialogue[tuple[str, ...]]:
    voice = tutor.voice
    page = DraftPage(voice("evening.title"), [Note(voice("setup.players", value=", ".join(names)))])
    sizes = {"joins": len(names) + 1, "leaves": len(names) - 1, "moves": len(names)}
    ways = [*(way for way, size in sizes.items() if size in TABLE_SIZES), "anew"]
    labels = {way: voice(f"evening.seating.{way}") for way in ways}
    way = yield from choice(tutor, page, voice("evening.change.what"), labels)
    if way == "anew":
        return (yield from _all_names(tutor, names))
    if way == "joins":
        asking = replace(page, ask=Text(voice("evening.seating.name")))
        name = yield from accepted(tutor, asking, lambda reply: table_of([*names, reply.text])[-1])
    else:
        name = yield from one_of(tutor, page, voice(f"evening.seating.who-{way}"), names)
    others = [other for other in names if other != name]
    if way != "leaves":
        question = voice("evening.seating.neighbour", who=name)
        others.insert(others.index((yield from one_of(tutor, page, question, others))) + 1, name)
    return tuple(others)


def one_of(tutor: Tutor, page: DraftPage, question: str, names: Sequence[str]) -> Dialogue[str]:
    return names[(yield from player(tutor, page, question, dict(enumerate(names))))]


def with_first_dealer(tutor: Tutor, seating: MatchSeating) -> Dialogue[MatchSeating]:
    """The lot is drawn here, unless the players have drawn their own."""
    voice, names = tutor.voice, dict(enumerate(seating.names))
    drawn = draw_dealer(len(names), tutor.rng)
    page = DraftPage(voice("evening.title"), [Note(voice("evening.seating.lot", who=names[drawn]))])
    dealer = yield from player(tutor, page, voice("evening.seating.dealer"), names, drawn)
    return replace(seating, dealer=dealer)
