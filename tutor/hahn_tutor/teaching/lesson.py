"""The short course and the lessons, read from lessons/, whose README.md has their format."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

from hahn_ref.game import STANDARD, TRICKS_A_DEAL, Deal, Match, Move, Options, Rule, View
from hahn_ref.script.decks import stacked_deck
from hahn_ref.script.scenario_reader import (
    cards_of,
    listed,
    numbers_by_seat,
    required_options,
    seat_of,
)
from hahn_ref.text.yaml_tree import Node, read_documents
from hahn_ref.words import catalogue
from hahn_tutor.pages.page import Note
from hahn_tutor.teaching import question as cards
from hahn_tutor.teaching import table_questions as table
from hahn_tutor.teaching.question import Question
from hahn_tutor.teaching.scene import LEARNER, Scene, move_word, played_on
from hahn_tutor.voice import TutorVoice

FOLDER = Path(__file__).parent.parent / "lessons"
WHOLE_DEAL = "whole-deal"

_GOALS = {"any": cards.any_move, "win": cards.winning_card}
_QUESTIONS: Mapping[str, Callable[[Scene, TutorVoice], Question]] = {
    "legal": cards.legal_cards,
    "trumps": cards.trumps_held,
    "winner": table.trick_winner,
    "turn": table.whose_turn,
    "dealer": table.next_dealer,
    "crow": table.who_crows,
    "over": table.is_over,
    "rooster": table.rooster,
    "most": table.most_discards,
    "may-pass": table.may_pass,
}
_QUESTIONS_ON_A_SEAT = {"points": table.points_after, "payment": table.payment}
_ASKS = ("move", *_QUESTIONS, *_QUESTIONS_ON_A_SEAT, WHOLE_DEAL)


@dataclass(frozen=True, slots=True)
class Step:
    key: str  # under which the catalogue has its texts
    rules: tuple[Rule, ...]
    deal: Callable[[Options], Scene] | None  # a new hand begins here
    first: list[Node]  # the moves before the question
    ask: str | None
    seat: int  # whom the question is about
    goal: cards.Goal
    then: list[Node]  # the moves after the answer
    is_check: bool  # it teaches nothing, and only asks

    @property
    def is_advice(self) -> bool:
        """It asks what pays, and not what is allowed."""
        return catalogue.has(f"{self.key}.instead")

    def opening(self, before: Scene | None, reading: Options) -> Scene:
        """The moment at which it is put, given the end of the step before."""
        scene = self.deal(reading) if self.deal else before
        assert scene, "a lesson begins with a deal"
        return [scene, *played_on(scene, self.first)][-1]

    def question(self, scene: Scene, voice: TutorVoice) -> Question:
        question, done = self._question(scene, voice), self.text("done", voice)
        return question.concluding(done) if done else question

    def _question(self, scene: Scene, voice: TutorVoice) -> Question:
        if self.ask == "move":
            question, instead = self.text("question", voice), self.text("instead", voice)
            return cards.make_a_move(scene, voice, self.goal, question, instead)
        if self.ask in _QUESTIONS_ON_A_SEAT:
            return _QUESTIONS_ON_A_SEAT[self.ask](scene, voice, self.seat)
        return _QUESTIONS[str(self.ask)](scene, voice)

    def text(self, name: str, voice: TutorVoice) -> str:
        key = f"{self.key}.{name}"
        return voice(key) if catalogue.has(key) else ""


@dataclass(frozen=True, slots=True)
class Lesson:
    id: str
    number: int  # 0 for the short course
    key: str  # under which the catalogue has its texts
    steps: tuple[Step, ...]

    @property
    def questions(self) -> set[int]:
        """The steps that ask something, by their places."""
        return {place for place, step in enumerate(self.steps) if step.ask}

    @property
    def tests(self) -> set[int]:
        """The questions that must be answered unaided in order to pass."""
        return {place for place, step in enumerate(self.steps) if step.is_check} or self.questions

    def opening(self, voice: TutorVoice) -> list[Note]:
        """These paragraphs come before any card is dealt."""
        key = f"{self.key}.opening"
        return [*map(paragraph, voice(key).splitlines())] if catalogue.has(key) else []

    def reading_for(self, own: Options) -> Options:
        """The cards are laid for the standard rules, but suit most house numbers."""
        if any(step.is_advice for step in self.steps):
            return STANDARD
        start = own.start if own.start > TRICKS_A_DEAL else STANDARD.start  # to last a deal
        return replace(STANDARD, start=start, crow=own.crow)

    def untaught_at(self, place: int) -> frozenset[Rule]:
        """The course begins from nothing, and the lessons build on it."""
        if self.number:
            return frozenset()
        return frozenset(Rule).difference(*(step.rules for step in self.steps[: place + 1]))


def paragraph(text: str) -> Note:
    """New terms are written between *stars*."""
    return Note(text.replace("*", ""), terms=tuple(re.findall(r"\*(.+?)\*", text)))


@cache
def lessons() -> tuple[Lesson, ...]:
    files = sorted(FOLDER.glob("[0-9]*.yaml"))
    return tuple(_lesson(file, number) for number, file in enumerate(files, 1))


@cache
def course() -> Lesson:
    return _lesson(FOLDER / "course.yaml", 0)


def _lesson(file: Path, number: int) -> Lesson:
    nodes = read_documents(file)[0].entries()
    steps = tuple(_step(node, f"{file.stem}.{name}") for name, node in nodes.items())
    return Lesson(file.stem.lstrip("0123456789-"), number, file.stem, steps)


def _step(node: Node, key: str) -> Step:
    optional = ("deal", "first", "ask", "seat", "goal", "right", "then", "check")
    keys = node.fields(("rules",), optional)
    goal = _GOALS[keys["goal"].choice("goal", _GOALS) if "goal" in keys else "any"]
    return Step(
        key=key,
        rules=tuple(Rule(rule.choice("rule", list(Rule))) for rule in listed(keys["rules"])),
        deal=partial(_deal, keys["deal"]) if "deal" in keys else None,
        first=listed(keys["first"]) if "first" in keys else [],
        ask=keys["ask"].choice("question", _ASKS) if "ask" in keys else None,
        seat=keys["seat"].number(0) if "seat" in keys else LEARNER,
        goal=_one_of(keys["right"]) if "right" in keys else goal,
        then=listed(keys["then"]) if "then" in keys else [],
        is_check="check" in keys and keys["check"].flag(),
    )


def _one_of(node: Node) -> cards.Goal:
    right = [set(word.text().split("+")) for word in listed(node)]

    def goal(view: View, move: Move) -> bool:
        return set(move_word(move).split("+")) in right

    return goal


def _deal(node: Node, reading: Options) -> Scene:
    keys = node.fields(("dealer", "hands"), ("stock", "scores", "stake", "set"))
    hands = [cards_of(hand) for hand in keys["hands"].items()]
    players, dealer = len(hands), seat_of(keys["dealer"], len(hands))
    match = Match.start(
        players,
        dealer,
        stake=keys["stake"].number(0) if "stake" in keys else 1,
        options=reading.changed(required_options(keys["set"]) if "set" in keys else {}),
        scores=numbers_by_seat(keys["scores"], players, 1) if "scores" in keys else None,
    )
    stock = cards_of(keys["stock"]) if "stock" in keys else ()
    return Scene.of(match, Deal(stacked_deck(dealer, hands, stock)))
