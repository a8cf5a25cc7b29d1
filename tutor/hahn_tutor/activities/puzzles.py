"""Puzzles, one after another, against the best defence. A wrong move is refuted and taken back."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from hahn_ref.game import Match, Move, Rule
from hahn_ref.text.notation import departures
from hahn_tutor.activities.tutor import Back, Tutor, at, number, route_of
from hahn_tutor.pages.draft import Dialogue, DraftPage, Table
from hahn_tutor.pages.page import Choose, Command, Note, Option, Proceed, Reply, Tone
from hahn_tutor.puzzles.making import GRADES, Puzzle, PuzzleTurn, make_puzzle
from hahn_tutor.teaching import narration, verdicts
from hahn_tutor.teaching.game import MAX_SEED
from hahn_tutor.teaching.scene import LEARNER, Scene
from hahn_tutor.work import Job

_FRESH_SEEDS = range(1, 100_000)  # short enough to tell somebody


@at("puzzle")
def take_puzzles(tutor: Tutor, grade: str | None = None, seed: int | None = None) -> Dialogue[None]:
    return _one_after_another(tutor, grade, seed) if grade else _choose(tutor, seed)


def _choose(tutor: Tutor, seed: int | None) -> Dialogue[None]:
    voice, grades, place = tutor.voice, list(GRADES), 0
    options = [
        Option(voice(f"puzzle.choice.{name}"), voice(f"puzzle.detail.{name}"))
        for name in (*grades, "seed")
    ]
    page = DraftPage(voice("puzzle.menu"))
    while True:
        which = voice("puzzle.which" if seed is None else "puzzle.which-of", seed=seed)
        menu = Choose(which, options, suggested=place)
        reply = yield from tutor.show(
            DraftPage(page.title, [Note(voice("puzzle.about"))], ask=menu)
        )
        with suppress(Back):
            if reply.chosen[0] < len(grades):
                place, first, seed = reply.chosen[0], seed, None
                yield from _one_after_another(tutor, grades[place], first)
            else:
                seeds = range(MAX_SEED + 1)
                seed = yield from number(tutor, page, voice("puzzle.which-seed"), seeds)


@at("puzzle")
def _one_after_another(tutor: Tutor, grade: str, seed: int | None) -> Dialogue[None]:
    """From that seed on. Each is made while the learner thinks about the one before."""
    voice, make = tutor.voice, partial(make_puzzle, grade=grade, reading=tutor.reading)
    seed = tutor.rng.choice(_FRESH_SEEDS) if seed is None else seed
    making = Job(make(seed))
    assumed = [Note(voice("puzzle.assumed"), Tone.QUIET)]
    while True:
        title = voice("puzzle.title", seed=seed, grade=voice(f"puzzle.grade.{grade}"))
        tutor.route = route_of("puzzle", grade, seed, **departures(tutor.reading))
        puzzle = yield from tutor.awaiting(making.rest(), DraftPage(title), voice("puzzle.making"))
        opening = [Note(voice("puzzle.task", seed=seed)), *assumed]
        again = Note(voice("puzzle.again", command=tutor.address(tutor.route)), Tone.QUIET)
        seed, assumed = (seed + 1) % (MAX_SEED + 1), []
        making = Job(make(seed))
        with tutor.worker.doing(making.rest()):
            yield from Solving(tutor, puzzle, title).solve(opening, [again])


class _HadEnough(Exception):
    """The learner has had enough of this puzzle, or of a refutation."""


class Solving:
    def __init__(self, tutor: Tutor, puzzle: Puzzle, title: str) -> None:
        self._tutor, self._voice = tutor, tutor.voice
        self._puzzle, self._title = puzzle, title
        self._news: list[Note] = []  # since the last page
        self._is_unaided = True

    def solve(self, opening: Sequence[Note], closing: Sequence[Note]) -> Dialogue[None]:
        match, goal = self._puzzle.match, self._puzzle.goal
        self._news = [*opening]
        with suppress(_HadEnough):
            while True:
                work = PuzzleTurn.of(self._puzzle, match)
                waiting = DraftPage(self._title, table=_open_table(match))
                turn = yield from self._tutor.awaiting(work, waiting, self._voice("puzzle.proving"))
                scenes = turn.until_the_next((yield from self._right_move(turn)))
                match = scenes[-1].after
                if match.tricks[LEARNER] == goal:
                    break
                yield from self._tell(scenes)
            key = "puzzle.solved" if self._is_unaided else "puzzle.solved-with-help"
            closing = [Note(self._voice(key), Tone.RIGHT), *closing]
            yield from self._tell(scenes, closing, self._voice("puzzle.next"))

    def _right_move(self, turn: PuzzleTurn) -> Dialogue[Move]:
        """With as many tries and hints as it takes."""
        voice, match, view = self._voice, turn.match, turn.match.view(LEARNER)
        key = "puzzle.ask.crow" if turn.goal == 1 else "puzzle.ask.most"
        ask = verdicts.ask_for_move(view, voice, voice(key, count=turn.missing))
        table, rules = _open_table(match), verdicts.rules_at_stake(match)
        hints = [*self._hints(turn)]
        page = asked = DraftPage(self._title, self._take_news(), table, ask)
        while True:
            commands = [Command.HINT if hints else Command.SOLUTION]
            reply = yield from self._show(replace(page, commands=commands), rules, match)
            if reply.command:
                self._is_unaided = False
                if not hints:
                    self._news = [self._about(turn.solution, "puzzle.solution", Tone.HEADING)]
                    return turn.solution
                page = asked = replace(asked, notes=[*asked.notes, hints.pop(0)])
                continue
            move = verdicts.move_of(reply, view)
            verdict, refusal, marked = verdicts.rule_on(match, move, voice)
            if not verdict.legal:
                page = replace(asked, notes=[refusal], table=table.marked(marked.marks))
                rules = [verdict.rule, *rules]
            elif move in turn.wrong_moves:
                yield from self._refute(turn, move)
                page = replace(asked, notes=[Note(voice("puzzle.try-again"))])
            else:
                self._news = [Note(voice("puzzle.right"), Tone.RIGHT)] * bool(turn.wrong_moves)
                return move

    def _hints(self, turn: PuzzleTurn) -> Iterator[Note]:
        yield Note(self._voice("puzzle.hint.winners", cards=turn.winners), Tone.HINT)
        if len(turn.wrong_moves) > 1:  # or this would be the solution
            yield self._about(turn.wrong_moves[0], "puzzle.hint.not", Tone.HINT)

    def _refute(self, turn: PuzzleTurn, move: Move) -> Dialogue[None]:
        """Going back or skipping only cuts the refutation short."""
        self._is_unaided = False
        self._news = [self._about(move, "puzzle.wrong", Tone.WRONG)]
        key = "puzzle.refuted.crow" if turn.goal == 1 else "puzzle.refuted.most"
        closing = [Note(self._voice(key), Tone.WRONG)]
        with suppress(Back, _HadEnough):
            yield from self._tell(turn.lines[move], closing, self._voice("puzzle.back"))

    def _tell(
        self, scenes: Sequence[Scene], closing: Sequence[Note] = (), way_on: str = ""
    ) -> Dialogue[None]:
        """A page for each trick that ends. `closing` and `way_on` are for the last of them."""
        for scene in scenes:
            happened = narration.consequences(scene, self._voice)
            self._news += [narration.step_taken(scene, self._voice), *happened]
            if not scene.ends_trick:
                continue
            table = replace(scene.table, open_hands=scene.after.hands)
            page = DraftPage(self._title, self._take_news(), table)
            if way_on and scene is scenes[-1]:
                page = replace(page, notes=[*page.notes, *closing], ask=Proceed(way_on))
            yield from self._show(page, narration.rules_behind(happened))

    def _show(
        self, page: DraftPage, rules: Sequence[Rule], turn: Match | None = None
    ) -> Dialogue[Reply]:
        page = replace(page, commands=[*page.commands, Command.JUMP])
        reply = yield from self._tutor.show(page, rules, turn)
        if reply.command is Command.JUMP:
            raise _HadEnough
        return reply

    def _take_news(self) -> list[Note]:
        news, self._news = self._news, []
        return news

    def _about(self, move: Move, key: str, tone: Tone) -> Note:
        return Note(self._voice(key, deed=verdicts.move_in_words(move, self._voice)), tone)


def _open_table(match: Match) -> Table:
    return Table(match.view(LEARNER), open_hands=match.hands)
