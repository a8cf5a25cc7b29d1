"""Puzzles, one after another, against the best defence. A wrong move is refuted and taken back."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from hahn_ref.game import Match, Move, Rule
from hahn_ref.rulebook.outline import settings_in_words
from hahn_ref.text.notation import departures
from hahn_tutor.activities.tutor import Back, Tutor, at, number, route_of
from hahn_tutor.pages.draft import Dialogue, DraftPage, Table
from hahn_tutor.pages.page import Choose, Command, Note, Option, Proceed, Reply, Tone
from hahn_tutor.puzzles.ideas import idea_of
from hahn_tutor.puzzles.making import GRADES, Puzzle, PuzzleTurn, make_puzzle
from hahn_tutor.store.progress import TO_MOVE_UP, PuzzleName, PuzzleRecord
from hahn_tutor.teaching import narration, verdicts
from hahn_tutor.teaching.game import MAX_SEED
from hahn_tutor.teaching.scene import LEARNER, Scene
from hahn_tutor.voice import TutorVoice
from hahn_tutor.work import Job

_FRESH_SEEDS = range(1, 100_000)  # short enough to tell somebody


@at("puzzle")
def take_puzzles(tutor: Tutor, grade: str | None = None, seed: int | None = None) -> Dialogue[None]:
    return _one_after_another(tutor, [grade], seed) if grade else _choose(tutor, seed)


def _choose(tutor: Tutor, seed: int | None) -> Dialogue[None]:
    voice, grades, chosen = tutor.voice, list(GRADES), "next"
    page = DraftPage(voice("puzzle.menu"))
    while True:
        record = tutor.progress.puzzles
        names = ["next", *grades, "seed"] if seed is None else grades
        options = [_option(voice, name, record) for name in names]
        which = voice("puzzle.which" if seed is None else "puzzle.which-of", seed=seed)
        menu = Choose(which, options, suggested=names.index(chosen) if chosen in names else 0)
        about = voice("puzzle.about")
        if count := sum(map(len, record.solved.values())):
            about = voice("puzzle.record", count=count, streak=record.streak)
        reply = yield from tutor.show(replace(page, notes=[Note(about)], ask=menu))
        chosen = names[reply.chosen[0]]
        with suppress(Back):
            if chosen == "seed":
                seeds = range(MAX_SEED + 1)
                seed = yield from number(tutor, page, voice("puzzle.which-seed"), seeds)
            else:
                first, seed = seed, None
                yield from _one_after_another(
                    tutor, grades if chosen == "next" else [chosen], first
                )


def _option(voice: TutorVoice, name: str, record: PuzzleRecord) -> Option:
    own = voice(f"puzzle.grade.{record.grade_among(list(GRADES))}")
    meter = (min(len(record.seeds(name)), TO_MOVE_UP), TO_MOVE_UP) if name in GRADES else None
    return Option(voice(f"puzzle.choice.{name}"), voice(f"puzzle.detail.{name}", grade=own), meter)


@at("puzzle")
def _one_after_another(tutor: Tutor, grades: Sequence[str], seed: int | None) -> Dialogue[None]:
    """The learner moves up through these grades. Missed puzzles come back, unless a seed is given.

    The next new puzzle is made while the learner thinks about the one before.
    """
    voice, reading, is_numbered = tutor.voice, tutor.reading, seed is not None
    making = lru_cache(3)(lambda name: Job(make_puzzle(*name)))
    seed = tutor.rng.choice(_FRESH_SEEDS) if seed is None else seed
    assumed, missed = [Note(voice("puzzle.assumed"), Tone.QUIET)], None
    while True:
        record = tutor.progress.puzzles
        grade = record.grade_among(grades)
        while not is_numbered and seed in record.seeds(grade):
            seed += 1
        # A new puzzle comes between two old ones, however many have been missed.
        missed = None if is_numbered or missed else record.due(grades, reading)
        name = missed or PuzzleName(seed, grade, reading)
        seed = seed if missed else (seed + 1) % (MAX_SEED + 1)
        tutor.route = route_of("puzzle", name.grade, name.seed, **departures(reading))
        waiting = DraftPage(_title(voice, name))
        puzzle = yield from tutor.awaiting(making(name).rest(), waiting, voice("puzzle.making"))
        task = Note(voice("puzzle.task-again" if missed else "puzzle.task", seed=name.seed))
        opening, assumed = [task, *assumed], []
        with tutor.worker.doing(making(PuzzleName(seed, grade, reading)).rest()):
            yield from Solving(tutor, puzzle, name).solve(opening)


def _title(voice: TutorVoice, name: PuzzleName) -> str:
    return voice("puzzle.title", seed=name.seed, grade=voice(f"puzzle.grade.{name.grade}"))


class _HadEnough(Exception):
    """The learner has had enough of this puzzle, or of a refutation."""


class Solving:
    def __init__(self, tutor: Tutor, puzzle: Puzzle, name: PuzzleName) -> None:
        self._tutor, self._voice = tutor, tutor.voice
        self._puzzle, self._name, self._title = puzzle, name, _title(tutor.voice, name)
        self._news: list[Note] = []  # since the last page
        self._is_solved: bool | None = None  # until the first slip, or the last right move

    def solve(self, opening: Sequence[Note]) -> Dialogue[None]:
        match, goal = self._puzzle.match, self._puzzle.goal
        self._news = [*opening]
        played: list[Scene] = []
        with suppress(_HadEnough):
            while True:
                work = PuzzleTurn.of(self._puzzle, match)
                waiting = DraftPage(self._title, table=_open_table(match))
                turn = yield from self._tutor.awaiting(work, waiting, self._voice("puzzle.proving"))
                scenes = turn.until_the_next((yield from self._right_move(turn)))
                played += scenes
                match = scenes[-1].after
                if match.tricks[LEARNER] == goal:
                    break
                yield from self._tell(scenes)
            yield from self._tell(scenes, [*self._ending(played)], self._voice("puzzle.next"))
        self._count(is_solved=False)  # if it was skipped

    def _count(self, *, is_solved: bool) -> None:
        """Only the first result counts. It is stored at once, so that leaving hides no slip."""
        if self._is_solved is None:
            self._is_solved = is_solved
            self._tutor.store.progress.update(lambda old: old.with_puzzle(self._name, is_solved))

    def _ending(self, played: Sequence[Scene]) -> Iterator[Note]:
        tutor, voice, grades = self._tutor, self._voice, list(GRADES)
        before = tutor.progress.puzzles.grade_among(grades)
        self._count(is_solved=True)
        record = tutor.progress.puzzles
        if not self._is_solved:
            yield Note(voice("puzzle.solved-with-help"), Tone.RIGHT)
        else:
            key = "puzzle.solved-in-a-row" if record.streak > 1 else "puzzle.solved"
            yield Note(voice(key, streak=record.streak), Tone.RIGHT)
        if idea := idea_of(self._puzzle, played):
            yield Note(voice("puzzle.the-idea", idea=idea))
        if (grade := record.grade_among(grades)) != before:
            yield Note(voice("puzzle.moved-up", grade=voice(f"puzzle.grade.{grade}")), Tone.HEADING)
        yield Note(self._way_back(), Tone.QUIET)

    def _way_back(self) -> str:
        """A link has the house rules in it. Without a link, they are named."""
        tutor, voice, name = self._tutor, self._voice, self._name
        if tutor.address:
            return voice("puzzle.again", command=tutor.address(tutor.route))
        grade = voice(f"puzzle.grade.{name.grade}")
        way = voice("puzzle.again-by-number", seed=name.seed, grade=grade)
        if rules := departures(tutor.reading) | departures(tutor.reading, tutor.settings.reading):
            way += " " + voice("plain.house-rules", settings=settings_in_words(rules, voice))
        return way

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
                self._count(is_solved=False)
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
        self._count(is_solved=False)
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
