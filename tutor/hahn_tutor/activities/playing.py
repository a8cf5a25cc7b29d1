"""Sitting at the table against the computer."""

from collections.abc import Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace
from typing import NoReturn

from hahn_ref.game import Deal, Exchange, Move, Phase, Play, Rule, Step, Verdict
from hahn_ref.text.errors import InputError
from hahn_ref.text.safe import printable
from hahn_tutor.activities.coaching import Coaching
from hahn_tutor.activities.tutor import Back, Tutor, route_of
from hahn_tutor.coach.thinking import Decision, Review
from hahn_tutor.evening import telling
from hahn_tutor.evening.record import scored_as_played
from hahn_tutor.pages.draft import Dialogue, DraftPage, Table
from hahn_tutor.pages.page import Choose, Command, Note, Option, PickCards, Reply, Tone, signed
from hahn_tutor.store.store import Kept
from hahn_tutor.teaching import narration, verdicts
from hahn_tutor.teaching.game import Game, usual_deals
from hahn_tutor.teaching.question import drawn_marked
from hahn_tutor.teaching.scene import LEARNER, Scene


class _Undone(Exception):
    """The game has gone back to the learner's last move, or forward again."""


class Sitting:
    """The match is saved after every step, if it is one to be kept. A lesson's is not."""

    def __init__(self, tutor: Tutor, game: Game, kept: Kept[Game] | None, title: str = "") -> None:
        self.refusals = 0
        self._tutor, self._voice, self._game = tutor, tutor.voice, game
        self._kept, self._title = kept, title
        self._coaching = Coaching(tutor, game.terms.seed)
        self._table = Table(game.match.view(LEARNER))
        self._news = narration.house_rules(self._table, self._voice)  # since the last pause
        if (
            kept
            and not game.history
            and (deals := usual_deals(game.terms.players, game.terms.options))
        ):
            self._news.append(Note(self._voice("play.length", count=deals), Tone.QUIET))
        self._before_undo: list[Game] = []

    def play_the_match(self) -> Dialogue[bool]:
        """Gives whether the learner wants a rematch."""
        self._say_where()
        while True:
            with suppress(_Undone):
                while not self._game.is_over:
                    yield from self.play_a_deal()
                return (yield from self._settle_up())

    def play_a_deal(self, opening: Sequence[Note] = ()) -> Dialogue[None]:
        self._news[:0] = opening
        if self._game.match.phase is Phase.DEAL:
            self._take(self._game.next_deal())
        while self._game.match.turn is not None:
            with suppress(_Undone):
                yield from self._one_turn()

    def _one_turn(self) -> Dialogue[None]:
        seat = self._game.match.turn
        assert seat is not None
        if seat == LEARNER:
            match = self._game.match
            has_choice = len(match.legal_moves()) > 1
            ahead = self._coaching.thinking_ahead(match.view(LEARNER))
            with ahead if has_choice else nullcontext():
                move = yield from self._learners_move(has_choice=has_choice)
        else:
            thinks = self._voice("play.thinks", who=self._voice.person(seat, self._table.view))
            work = self._game.opponents_move()
            move = yield from self._tutor.awaiting(work, self._page(), thinks)
        scene = self._take(move)
        if happened := narration.consequences(scene, self._voice):
            self._news += happened
            yield from self._pause(scene, narration.rules_behind(happened))
            self._table = Table(scene.view)

    def _take(self, step: Step) -> Scene:
        self._before_undo.clear()
        self._keep(self._game.after(step))
        scene = self._game.history[-1]
        if isinstance(step, Deal | Exchange) or step.seat != LEARNER:
            self._news.append(narration.step_taken(scene, self._voice))
        if isinstance(step, Deal) or step.seat != LEARNER:
            self._table = scene.table.marked(self._table.marks)
        else:
            self._table = drawn_marked(scene)
            if drawn := self._table.marks:
                self._news.append(Note(self._voice("play.drawn", cards=drawn)))
        return scene

    def _learners_move(self, *, has_choice: bool) -> Dialogue[Move]:
        match, view = self._game.match, self._game.match.view(LEARNER)
        is_watched = has_choice and self._game.terms.tutor_mode
        ask = verdicts.ask_for_move(view, self._voice)
        page = asked = replace(self._page(), ask=ask, commands=[Command.COACH])
        rules, is_first_try = verdicts.rules_at_stake(match), True
        aids_before = self._tutor.aids
        while True:
            reply = yield from self._show(page, rules)
            if reply.command is Command.COACH:
                self._tutor.aids += 1
                yield from self._coaching.advise(page, view)
                continue
            move = verdicts.move_of(reply, view)
            verdict, note, table = verdicts.rule_on(match, move, self._voice)
            if is_first_try:
                self._record(move, verdict, is_unaided=self._tutor.aids == aids_before)
            page, is_first_try = asked, False
            if not verdict.legal:
                self.refusals += 1
                page = replace(asked, notes=[*asked.notes, note], table=table)
                rules = [verdict.rule, *rules]
            elif not is_watched or (yield from self._coaching.lets_stand(page, view, move)):
                # "You may discard" would sound as if the exchange were still to be made.
                is_exchange = isinstance(move, Exchange)
                self._news = [] if is_exchange else [verdicts.allowed(match, move, self._voice)]
                return move

    def _record(self, move: Move, verdict: Verdict, *, is_unaided: bool) -> None:
        """An allowed card counts towards mastery only unaided, and if some other was forbidden."""
        match = self._game.match
        could_err = isinstance(move, Play) and len(match.legal_cards) < len(match.hands[LEARNER])
        if (could_err and is_unaided) or not verdict.legal:
            self._tutor.record_answer(verdict.rule, verdict.legal)

    def _pause(self, scene: Scene, rules: Sequence[Rule]) -> Dialogue[None]:
        """The table stays as it is until the learner has seen it."""
        deal = self._game.last_deal
        can_review = scene.ends_deal and any(each.before.turn == LEARNER for each in deal)
        page = replace(self._page(), commands=[Command.GRADE] * can_review)
        is_due = can_review and self._game.terms.tutor_mode
        while (yield from self._show(page, rules)).command is Command.GRADE:
            yield from self._look_back(self._coaching.review_deal(page, deal))
            is_due = False
        if is_due:
            yield from self._look_back(self._coaching.review_deal(page, deal))
        self._news = []

    def _settle_up(self) -> Dialogue[bool]:
        view, outcome, voice = self._game.match.view(LEARNER), self._game.match.outcome, self._voice
        assert outcome
        ways_on = [Option(voice("play.finish")), Option(voice("play.rematch"))]
        ending = voice("play.won" if outcome.winner == LEARNER else "play.lost")
        page = replace(
            self._page(),
            notes=narration.reckoning(view, outcome, voice),
            table=Table(view),
            ask=Choose(ending, ways_on, suggested=0),
            commands=[Command.GRADE],
        )
        rules = [Rule.PAYMENT, Rule.ROOSTER]
        while (reply := (yield from self._show(page, rules))).command is Command.GRADE:
            yield from self._look_back(self._coaching.review_match(page, self._game.history))
        return reply.chosen == (1,)

    def _look_back(self, reviewing: Dialogue[Review]) -> Dialogue[None]:
        with suppress(Back):
            review = yield from reviewing
            decision = yield from self._coaching.tell(review)
            while decision:
                with suppress(Back):
                    yield from _SecondTry(self._tutor, self._game, decision).play_a_deal()
                decision = yield from self._coaching.tell(review, is_read=True)

    def _page(self) -> DraftPage:
        title = self._title or self._voice("play.title", number=self._game.deals)
        return DraftPage(title, tuple(self._news), self._table)

    def _show(self, page: DraftPage, rules: Sequence[Rule]) -> Dialogue[Reply]:
        """Sees to looking things up, undoing and saving."""
        earlier = self._undone()
        has_last_trick = self._game.last_trick and not self._table.lingers
        commands = [*page.commands, *[Command.LAST_TRICK] * bool(has_last_trick)]
        commands += [Command.UNDO] * bool(earlier) + [Command.REDO] * bool(self._before_undo)
        commands += [Command.SHEET, Command.SAVE] * bool(self._kept)
        page = shown = replace(page, commands=commands)
        turn = self._game.match if isinstance(page.ask, PickCards) else None
        while True:
            reply = yield from self._tutor.show(shown, rules, turn)
            match reply.command:
                case Command.UNDO if earlier:
                    self._before_undo.append(self._game)
                    self._go_to(earlier, "play.undone")
                case Command.REDO:
                    self._go_to(self._before_undo.pop(), "play.redone")
                case Command.LAST_TRICK:
                    yield from _show_last_trick(self._tutor, self._game)
                case Command.SHEET:
                    yield from _show_sheet(self._tutor, self._game)
                case Command.SAVE:
                    shown = replace(page, notes=[*page.notes, *self._write_files()])
                case _:
                    return reply

    def _undone(self) -> Game | None:
        return self._game.undone()

    def _go_to(self, game: Game, news: str) -> NoReturn:
        self._keep(game)
        self._news = [Note(self._voice(news), Tone.QUIET)]
        self._table = Table(game.match.view(LEARNER))
        raise _Undone

    def _keep(self, game: Game) -> None:
        self._game = game
        if self._kept:
            self._tutor.store.matches.save(self._kept, game)
            self._say_where()

    def _say_where(self) -> None:
        if self._kept and self._kept.name:
            self._tutor.route = route_of("match", self._kept.name)

    def _write_files(self) -> list[Note]:
        try:
            path, log = self._tutor.store.export(self._game)
        except InputError as error:
            return [Note(error.said(self._voice), Tone.WARNING)]
        written = self._voice("play.written", path=printable(path))
        logged = self._voice("play.logged", path=printable(log))
        is_resumable = not self._game.is_over and not self._tutor.store.matches.unsaved
        kept = [Note(self._voice("play.kept"), Tone.QUIET)] * is_resumable
        return [Note(written), Note(logged), *kept]


class _SecondTry(Sitting):
    """The rest of a deal once more, with the coach watching. The match is not touched."""

    def __init__(self, tutor: Tutor, played: Game, decision: Decision) -> None:
        game = played.back_to(decision.match)
        game = replace(game, terms=replace(game.terms, tutor_mode=True))
        super().__init__(tutor, game, None, tutor.voice("coach.retry.title"))
        self._news = [Note(self._voice("coach.retry.opening"))]
        self._start = len(game.history)
        self._first_end = next(scene for scene in played.history[self._start :] if scene.ends_deal)

    def _undone(self) -> Game | None:
        return self._game.undone() if len(self._game.history) > self._start else None

    def _pause(self, scene: Scene, rules: Sequence[Rule]) -> Dialogue[None]:
        if scene.ends_deal:
            dealt = self._game.last_deal[0].after.scores[LEARNER]
            now, then = (end.after.scores[LEARNER] - dealt for end in (scene, self._first_end))
            result = self._voice("coach.retry.result", now=signed(now), then=signed(then))
            self._news.append(Note(result, Tone.HEADING))
        yield from self._show(self._page(), rules)
        self._news = []


def _show_last_trick(tutor: Tutor, game: Game) -> Dialogue[None]:
    scene, voice = game.last_trick, tutor.voice
    assert scene
    notes = [*map(Note, narration.sentences(scene, voice, Rule.TRICK_WINNER))]
    table = scene.table if scene.ends_deal else Table(game.match.view(LEARNER), lingers=True)
    yield from tutor.aside(DraftPage(voice("play.last-trick"), notes, table), [Rule.TRICK_WINNER])


def _show_sheet(tutor: Tutor, game: Game) -> Dialogue[None]:
    """The sheet has room for the latest deals only. Its key, once more, lists them all."""
    voice, view = tutor.voice, game.match.view(LEARNER)
    names = tuple(voice.label(seat, view) for seat in range(view.players))
    record = scored_as_played(names, game.history)
    sheet, legend = telling.sheet(record, voice), [*telling.legend(record.deals, voice)]
    page = DraftPage(voice("play.sheet"), legend, commands=[Command.SHEET], sheet=sheet)
    with suppress(Back):
        while (yield from tutor.show(page)).command is Command.SHEET:
            notes = []
            for row in reversed(sheet.deals):
                each = [f"{name} {cell}" for name, cell in zip(names, row.cells, strict=True)]
                notes.append(Note(voice("play.row", deal=row.label, each=each)))
            yield from tutor.aside(DraftPage(voice("evening.every-deal"), [*notes, *legend]))
