"""Stepping through a scenario or a match in a log, be it right or wrong.

The table is always the one that the rules make of the steps. Where the scenario says otherwise,
the page says so, and the replay goes on.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from hahn_ref.game import TABLE_SIZES, Deal, Match, Options, Rule
from hahn_ref.game.events import Moment
from hahn_ref.game.fields import CHOICES, differences, state_of
from hahn_ref.rulebook.outline import rule_for_players, rule_title
from hahn_ref.script.case import Attempt, Case, Expect, walk_script
from hahn_ref.script.log_writer import LOGGED
from hahn_ref.text.notation import parse_card
from hahn_ref.text.safe import printable
from hahn_ref.words import CardStyle, Phrase, capital
from hahn_tutor.activities.tutor import Back, Tutor
from hahn_tutor.pages.draft import Dialogue, DraftPage, Table
from hahn_tutor.pages.page import Choose, Command, Note, Option, Tone
from hahn_tutor.store.saved_match import PLAYED
from hahn_tutor.teaching import narration, verdicts
from hahn_tutor.teaching.scene import LEARNER, Scene
from hahn_tutor.voice import TutorVoice

_WRITTEN_CARD = re.compile(r"\b(?:10|[6-9JQKABD])[♣♦♥♠]")


@dataclass(slots=True)
class _Frame:
    """A step, or else the setup or a look at a turn, with what the scenario expects then."""

    match: Match  # as it stands afterwards
    moment: Moment | None = None
    refused: Rule | bool = False  # what the scenario says of the step
    expects: list[Expect] = field(default_factory=list)

    @property
    def is_misjudged(self) -> bool:
        """Whether the scenario and the rules disagree on allowing the step."""
        if self.moment and self.moment.refused:
            return self.refused not in (True, self.moment.verdict.rule)
        return bool(self.refused)

    @property
    def fails(self) -> bool:
        state = state_of(self.match)
        return self.is_misjudged or any(differences(e.fields, state) for e in self.expects)


def replay_any(tutor: Tutor, cases: Sequence[Case]) -> Dialogue[None]:
    options = [Option(_title(case, tutor.voice), case.id) for case in cases]
    which = tutor.voice("replay.which-match" if _is_logged(cases[0]) else "replay.which")
    place = 0
    with suppress(Back):
        while len(cases) > 1:
            menu = Choose(which, options, suggested=place)
            page = DraftPage(tutor.voice("replay.title"), ask=menu, commands=[Command.QUIT])
            place = (yield from tutor.show(page)).chosen[0]
            with suppress(Back):
                yield from replay(tutor, cases[place])
        yield from replay(tutor, cases[0])


def replay(tutor: Tutor, case: Case) -> Dialogue[None]:
    voice = tutor.voice = replace(tutor.voice, onlooker=not _is_own_match(case))
    title = f"{voice('replay.title')}: {case.id}"
    opening = [Note(_title(case, voice), Tone.HEADING)]
    if case.setup_refused:
        is_right = case.setup.players not in TABLE_SIZES
        text = voice("replay.no-table" if is_right else "replay.table", players=case.setup.players)
        note = Note(text, Tone.REFUSED if is_right else Tone.WARNING)
        yield from tutor.show(DraftPage(title, [*opening, note]), [Rule.PLAYERS])
        return
    frames = _frames(case, tutor.reading.changed(case.requires))
    source = Phrase("replay.log" if _is_logged(case) else "replay.scenario")
    failing = [place for place, frame in enumerate(frames) if frame.fails]
    if failing:
        opening.append(
            Note(voice("replay.fails", source=source, step=failing[0] + 1), Tone.WARNING)
        )
    if voice.onlooker:
        titles = "; ".join(rule_title(rule, voice) for rule in case.rules)
        opening.append(Note(voice("replay.opening", rules=titles)))

    place, last = 0, len(frames) - 1
    while place <= last:
        frame = frames[place]
        notes, table, rules = _told(frame, voice)
        notes = opening * (place == 0) + notes + [*_checked(frame, source, voice)]
        if place == last:
            end = voice("replay.failed" if failing else "replay.passed", source=source)
            notes.append(Note(end, Tone.HEADING))
        commands = [Command.PREVIOUS, *[Command.JUMP] * (place < last)]
        page = DraftPage(title, notes, table, commands=commands, step=(place + 1, last + 1))
        before = frame.moment.before if frame.moment else frame.match
        turns = [match for match in (before, frame.match) if match.turn == table.view.seat]
        reply = yield from tutor.show(page, rules or case.rules, turns[0] if turns else None)
        if reply.command is Command.JUMP:
            place = next((later for later in failing if later > place), last)
        else:
            place = max(0, place - 1) if reply.command is Command.PREVIOUS else place + 1


def _is_logged(case: Case) -> bool:
    return case.id.startswith(LOGGED)


def _is_own_match(case: Case) -> bool:
    """It is seen from the learner's seat, with the names that the players had."""
    return case.id.startswith(PLAYED)


def _title(case: Case, voice: TutorVoice) -> str:
    """Its author wrote it for the eye, so the plain mode spells out the cards in it."""
    title = printable(case.title)
    if voice.style is not CardStyle.SPELT:
        return title
    return capital(_WRITTEN_CARD.sub(lambda card: voice.card(parse_card(card[0])), title))


def _frames(case: Case, reading: Options) -> list[_Frame]:
    frames = [_Frame(case.setup.start(reading))]
    for line, moment, match in walk_script(case.script, frames[0].match):
        if isinstance(line, Attempt):
            frames.append(_Frame(match, moment, line.refused))
            continue
        is_about_a_turn = not line.incidental and any(name in CHOICES for name in line.fields)
        if is_about_a_turn and frames[-1].moment and frames[-1].match.turn is not None:
            frames.append(_Frame(frames[-1].match))
        frames[-1].expects.append(line)
    return frames


def _told(frame: _Frame, voice: TutorVoice) -> tuple[list[Note], Table, list[Rule]]:
    """The step as the player who takes it sees it."""
    if not (moment := frame.moment):
        turn = frame.match.turn
        if turn is None or not voice.onlooker:
            return [], Table(frame.match.view(LEARNER)), []
        notes, table = verdicts.every_card(frame.match, turn, voice)
        notes.insert(0, Note(voice("replay.to-move", who=voice.person(turn, table.view))))
        return notes, table, verdicts.rules_at_stake(frame.match)
    step, rules = moment.step, [moment.verdict.rule]
    if moment.refused:
        return *_refused(moment, voice), rules

    mover = (frame.match.turn or 0) if isinstance(step, Deal) else step.seat
    scene = Scene.seen(moment, mover if voice.onlooker else LEARNER)
    view, notes = scene.view, [narration.step_taken(scene, voice)]
    if isinstance(step, Deal):
        for other, hand in enumerate(frame.match.hands):
            held = voice("replay.holds", who=voice.person(other, view), cards=hand)
            notes.append(Note(held, Tone.QUIET))
        return notes, scene.table, rules
    happened = narration.consequences(scene, voice)
    if mover == view.seat:
        notes.append(verdicts.rule_on(moment.before, step, voice).note)
    notes += happened
    rules += narration.rules_behind(happened)
    if outcome := frame.match.outcome:
        notes += narration.reckoning(view, outcome, voice)
    return notes, scene.table, rules


def _refused(moment: Moment, voice: TutorVoice) -> tuple[list[Note], Table]:
    if isinstance(step := moment.step, Deal):
        reason = Note(
            rule_for_players(moment.verdict.rule, voice), Tone.REFUSED, rule=moment.verdict.rule
        )
        return [Note(voice("replay.bad-deal")), reason], Table(moment.after.view(0))
    _, reason, table = verdicts.rule_on(moment.before, step, voice)
    if not voice.onlooker and step.seat != LEARNER:
        table = Table(moment.before.view(LEARNER))
    who, deed = voice.person(step.seat, table.view), verdicts.move_in_words(step, voice)
    return [Note(voice("replay.tries", who=who, deed=deed)), reason], table


def _checked(frame: _Frame, source: Phrase, voice: TutorVoice) -> Iterator[Note]:
    """What the scenario says of the step, beside what the rules say."""
    if (refused := frame.refused) or frame.is_misjudged:
        if isinstance(refused, Rule):
            wanted = voice("replay.refused-by", rule=f"{rule_title(refused, voice)} ({refused})")
        else:
            wanted = voice("replay.refused" if refused else "replay.allowed")
        key, tone = ("misjudged", Tone.WARNING) if frame.is_misjudged else ("judged", Tone.QUIET)
        yield Note(voice(f"replay.{key}", source=source, wanted=wanted), tone)
    state = state_of(frame.match)
    for expect in frame.expects:
        found = differences(expect.fields, state)
        for name, wanted, actual in found:
            values = {"wanted": _value(wanted), "actual": _value(actual)}
            key = "replay.absent" if actual is None else "replay.differs"
            yield Note(voice(key, source=source, field=name, **values), Tone.WARNING)
        if not found and not expect.incidental:
            fields = "; ".join(f"{name} {_value(value)}" for name, value in expect.fields.items())
            yield Note(voice("replay.agrees", fields=fields), Tone.QUIET)


def _value(value: object) -> str:
    """As a scenario file writes it."""
    if isinstance(value, list):
        return f"[{', '.join(map(_value, value))}]"
    return "any" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
