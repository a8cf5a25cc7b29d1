"""Stepping through a scenario, be it right or wrong.

The table is always the one that the rules make of the steps. Where the scenario says otherwise,
the page says so, and the replay goes on.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from hahn_ref.game import TABLE_SIZES, Deal, Match, Options, Refused, Rule, Step, Verdict
from hahn_ref.protocol.states import state_of
from hahn_ref.rulebook.texts import rule_in_words, rule_title
from hahn_ref.suite.case import Attempt, Case, Expect
from hahn_ref.suite.judge.comparing import differences
from hahn_ref.text.safe import printable
from hahn_tutor.activities.tutor import Back, Tutor
from hahn_tutor.pages import Choose, Command, Dialogue, Note, Option, Page, Table, Tone
from hahn_tutor.teaching import narration, verdicts
from hahn_tutor.teaching.moments import Moment
from hahn_tutor.words import Voice

_TURN_FIELDS = {"legal", "may_pass", "max_exchange"}  # they are about the next player's hand


@dataclass(slots=True)
class _Frame:
    """A step, or else the setup or a look at a turn, with what the scenario expects then."""

    before: Match
    attempt: Attempt | None
    match: Match
    expects: list[Expect] = field(default_factory=list)

    @property
    def verdict(self) -> Verdict | None:
        return self.before.why(self.attempt.step) if self.attempt else None

    @property
    def is_misjudged(self) -> bool:
        """Whether the scenario and the rules disagree on allowing the step."""
        if not (self.attempt and (verdict := self.verdict)):
            return False
        if verdict.legal:
            return bool(self.attempt.refused)
        return self.attempt.refused not in (True, verdict.rule)

    @property
    def fails(self) -> bool:
        state, players = state_of(self.match), self.match.players
        return self.is_misjudged or any(differences(e.fields, state, players) for e in self.expects)


def replay_any(tutor: Tutor, cases: Sequence[Case]) -> Dialogue[None]:
    tutor.voice = replace(tutor.voice, onlooker=True)
    options = [Option(printable(case.title), case.id) for case in cases]
    place = 0
    with suppress(Back):
        while len(cases) > 1:
            menu = Choose(tutor.voice("replay.which"), options, suggested=place)
            page = Page(tutor.voice("replay.title"), ask=menu, commands=[Command.QUIT])
            place = (yield from tutor.show(page)).chosen[0]
            with suppress(Back):
                yield from replay(tutor, cases[place])
        yield from replay(tutor, cases[0])


def replay(tutor: Tutor, case: Case) -> Dialogue[None]:
    voice = tutor.voice
    title = f"{voice('replay.title')}: {case.id}"
    opening = [Note(printable(case.title), Tone.HEADING)]
    if case.setup_refused:
        is_right = case.setup.players not in TABLE_SIZES
        text = voice("replay.no-table" if is_right else "replay.table", players=case.setup.players)
        note = Note(text, Tone.REFUSED if is_right else Tone.WARNING)
        yield from tutor.show(Page(title, [*opening, note]), [Rule.PLAYERS])
        return
    frames = _frames(case, tutor.reading.changed(case.requires))
    failing = [place for place, frame in enumerate(frames) if frame.fails]
    if failing:
        opening.append(Note(voice("replay.fails", step=failing[0] + 1), Tone.WARNING))
    opening.append(
        Note(
            voice(
                "replay.opening",
                rules="; ".join(rule_title(rule, voice.lang) for rule in case.rules),
            )
        )
    )

    place, last = 0, len(frames) - 1
    while place <= last:
        frame = frames[place]
        notes, table, rules = _told(frame, voice)
        notes = opening * (place == 0) + notes + [*_checked(frame, voice)]
        if place == last:
            notes.append(Note(voice("replay.failed" if failing else "replay.passed"), Tone.HEADING))
        commands = [Command.PREVIOUS, *[Command.JUMP] * (place < last)]
        page = Page(title, notes, table, commands=commands, step=(place + 1, last + 1))
        turns = [match for match in (frame.before, frame.match) if match.turn == table.view.seat]
        reply = yield from tutor.show(page, rules or case.rules, turns[0] if turns else None)
        if reply.command is Command.JUMP:
            place = next((later for later in failing if later > place), last)
        else:
            place = max(0, place - 1) if reply.command is Command.PREVIOUS else place + 1


def _frames(case: Case, reading: Options) -> list[_Frame]:
    match = case.setup.start(reading)
    frames = [_Frame(match, None, match)]
    for line in case.script:
        if isinstance(line, Expect):
            is_about_a_turn = not line.incidental and _TURN_FIELDS & set(line.fields)
            if is_about_a_turn and frames[-1].attempt and match.turn is not None:
                frames.append(_Frame(match, None, match))
            frames[-1].expects.append(line)
            continue
        before = match
        with suppress(Refused):
            match = match.apply(line.step)
        frames.append(_Frame(before, line, match))
    return frames


def _told(frame: _Frame, voice: Voice) -> tuple[list[Note], Table, list[Rule]]:
    """The step as the player who takes it sees it."""
    if not (frame.attempt and (verdict := frame.verdict)):
        if (turn := frame.match.turn) is None:
            return [], Table(frame.match.view(0)), []
        notes, table = verdicts.every_card(frame.match, turn, voice)
        notes.insert(0, Note(voice("replay.to-move", who=voice.person(turn, table.view))))
        return notes, table, verdicts.rules_at_stake(frame.match)
    step = frame.attempt.step
    seat = (frame.match.turn or 0) if isinstance(step, Deal) else step.seat
    if not verdict.legal:
        return *_refused(frame, step, verdict, voice), [verdict.rule]

    moment = Moment(seat, frame.before, step, frame.match)
    view, rules = moment.view, [verdict.rule]
    notes = [narration.step_taken(step, view, voice)]
    if isinstance(step, Deal):
        for other, hand in enumerate(frame.match.hands):
            held = voice("replay.holds", who=voice.person(other, view), cards=voice.cards(hand))
            notes.append(Note(held, Tone.QUIET))
        return notes, moment.table, rules
    notes.append(verdicts.rule_on(frame.before, step, voice).note)
    for rule, note in narration.consequences(moment.view_before, view, voice):
        rules.append(rule)
        notes.append(note)
    if outcome := frame.match.outcome:
        notes += narration.reckoning(view, outcome, voice)
    return notes, moment.table, rules


def _refused(frame: _Frame, step: Step, verdict: Verdict, voice: Voice) -> tuple[list[Note], Table]:
    if isinstance(step, Deal):
        reason = Note(rule_in_words(verdict.rule, voice.lang), Tone.REFUSED)
        return [Note(voice("replay.bad-deal")), reason], Table(frame.match.view(0))
    _, reason, table = verdicts.rule_on(frame.before, step, voice)
    who, deed = voice.person(step.seat, table.view), verdicts.move_in_words(step, voice)
    return [Note(voice("replay.tries", who=who, deed=deed)), reason], table


def _checked(frame: _Frame, voice: Voice) -> Iterator[Note]:
    """What the scenario says of the step, beside what the rules say."""
    if frame.attempt and (frame.attempt.refused or frame.is_misjudged):
        refused = frame.attempt.refused
        if isinstance(refused, Rule):
            wanted = voice(
                "replay.refused-by", rule=f"{rule_title(refused, voice.lang)} ({refused})"
            )
        else:
            wanted = voice("replay.refused" if refused else "replay.allowed")
        key, tone = ("misjudged", Tone.WARNING) if frame.is_misjudged else ("judged", Tone.QUIET)
        yield Note(voice(f"replay.{key}", wanted=wanted), tone)
    state = state_of(frame.match)
    for expect in frame.expects:
        found = differences(expect.fields, state, frame.match.players)
        for name, wanted, actual in found:
            values = {"wanted": _value(wanted), "actual": _value(actual)}
            key = "replay.absent" if actual is None else "replay.differs"
            yield Note(voice(key, field=name, **values), Tone.WARNING)
        if not found and not expect.incidental:
            fields = "; ".join(f"{name} {_value(value)}" for name, value in expect.fields.items())
            yield Note(voice("replay.agrees", fields=fields), Tone.QUIET)


def _value(value: object) -> str:
    """As a scenario file writes it."""
    if isinstance(value, list):
        return f"[{', '.join(map(_value, value))}]"
    return "any" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
