"""Seeded play with the reference, recorded as a script."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from hahn_ref.game import Deal, Exchange, Match, Move, Pass, Phase, Play, Seat, Step, shuffled_deck
from hahn_ref.game.chance import with_restock
from hahn_ref.script import wrong_steps
from hahn_ref.script.recorder import Recorder


@dataclass(frozen=True, slots=True)
class Temper:
    """Each is a chance from 0 to 1, at a turn."""

    to_pass: float = 0.0
    to_examine: float = 0.0  # try every card that the duties forbid
    to_stray: float = 0.0  # try some other wrong step
    to_drain_stock: float = 0.0


class RandomPlay(Recorder):
    def __init__(self, match: Match, rng: Random, temper: Temper | None = None) -> None:
        super().__init__(match)
        self.rng = rng
        self.temper = temper or Temper()

    def deal(self) -> None:
        self.attempt(Deal(shuffled_deck(self.rng)))

    def take(self, step: Step) -> None:
        super().take(with_restock(self.match, step, self.rng))

    def deals(self, most: int) -> int:
        """Gives the number of deals played, which is fewer if the match ends."""
        for played in range(1, most + 1):
            self.deal()
            self.finish_deal()
            if self.rng.random() < 4 * self.temper.to_stray:
                self.stray()
            if self.match.phase is Phase.OVER:
                return played
        return most

    def finish_deal(self) -> None:
        self.play_until(lambda _: False)

    def finish_trick(self) -> None:
        """The trick under way or, before the lead, the one to come."""
        tricks = sum(self.match.tricks)
        self.play_until(lambda match: sum(match.tricks) > tricks)

    def play_until(self, reached: Callable[[Match], bool]) -> None:
        """Or until the deal ends."""
        rng, temper = self.rng, self.temper
        while (seat := self.match.turn) is not None and not reached(self.match):
            chance = rng.random()
            if chance < temper.to_examine:
                self.try_forbidden_moves()
            if 1 - chance <= temper.to_stray:
                self.stray()
            passes = rng.random() < temper.to_pass and self.match.may_pass
            self.take(Pass(seat) if passes else self.move_of(seat))

    def move_of(self, seat: Seat) -> Move:
        """A legal one, and no pass."""
        match, rng = self.match, self.rng
        if cards := match.legal_cards:
            return Play(seat, rng.choice(cards))
        most = match.max_exchange
        count = most if rng.random() < self.temper.to_drain_stock else rng.randint(0, most)
        return Exchange(seat, tuple(rng.sample(match.hands[seat], count)))

    def stray(self) -> None:
        if steps := list(self.rng.choice(wrong_steps.KINDS)(self.match, self.rng)):
            self.attempt_if_illegal(self.rng.choice(steps))

    def try_wrong_steps(self, kind: wrong_steps.Kind) -> None:
        for step in kind(self.match, self.rng):
            self.attempt_if_illegal(step)

    def try_every_wrong_step(self) -> None:
        for kind in wrong_steps.KINDS:
            self.try_wrong_steps(kind)
