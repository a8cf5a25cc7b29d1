"""A match against the computer, as a value: its terms, and every step so far."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from random import Random

from hahn_ref.game import (
    STANDARD,
    Deal,
    Match,
    Move,
    Options,
    Phase,
    Rule,
    Seat,
    Step,
    draw_dealer,
    shuffled_deck,
)
from hahn_ref.game.chance import with_restock
from hahn_ref.game.fields import Setup, state_of
from hahn_ref.script.case import Attempt, Case, Expect, Line
from hahn_tutor.players import LEVELS
from hahn_tutor.teaching.scene import LEARNER, Scene
from hahn_tutor.work import Work

MAX_SEED = 10**15 - 1
MAX_STAKE = 10**9
USUAL_LEVEL = "rules"

LARGE_TABLE = 4  # players, or more

_HARMLESS_CROW = 1  # even four who crow add less than the five tricks take off


LENGTHS = {"short": 5, "medium": 15, "full": STANDARD.start}  # as starting scores

# The median deals of each length, by players and what a pass is. docs/opponents.md has the method.
_USUAL_DEALS = {
    (2, "card"): (2, 6, 10),
    (2, "deal"): (2, 5, 10),
    (3, "card"): (2, 8, 16),
    (3, "deal"): (2, 8, 14),
    (4, "deal"): (2, 10, 19),
    (5, "deal"): (2, 12, 27),
}


def usual_deals(players: int, options: Options) -> int | None:
    """Returns None for house rules under which the length has not been measured."""
    if (options.crow, options.pass_limit) != (STANDARD.crow, STANDARD.pass_limit):
        return None
    medians = _USUAL_DEALS.get((players, options.pass_), ())
    return dict(zip(LENGTHS.values(), medians, strict=False)).get(options.start)


def may_never_end(players: int, options: Options) -> bool:
    """At a large table crowing adds points faster than tricks write them off."""
    relieved = (options.pass_, options.pass_limit) == ("deal", "renewed")
    return players >= LARGE_TABLE and options.crow > _HARMLESS_CROW and not relieved


def usual_rules(players: int, options: Options, chosen: Collection[str]) -> Options:
    """At a large table a pass means sitting out, unless `pass` is among the options chosen."""
    if players >= LARGE_TABLE and "pass" not in chosen:
        return replace(options, pass_="deal")
    return options


@dataclass(frozen=True, slots=True)
class Terms:
    seed: int
    players: int = 3
    stake: int = 1
    options: Options = STANDARD
    level: str = USUAL_LEVEL
    tutor_mode: bool = False

    def rematch(self) -> "Terms":
        return replace(self, seed=self.chance("rematch").randint(0, MAX_SEED))

    def chance(self, purpose: str, number: int = 0) -> Random:
        """A generator for one purpose alone, so that no choice and no question moves a deck."""
        return Random(f"{self.seed} {purpose} {number}")


@dataclass(frozen=True, slots=True)
class Game:
    terms: Terms
    setup: Setup
    history: tuple[Scene, ...] = ()

    @classmethod
    def begin(cls, terms: Terms, dealer: Seat | None = None) -> "Game":
        if dealer is None:
            dealer = draw_dealer(terms.players, terms.chance("dealer"))
        return cls(terms, Setup(terms.players, dealer, terms.stake))

    @property
    def match(self) -> Match:
        return self.history[-1].after if self.history else self.setup.start(self.terms.options)

    @property
    def deals(self) -> int:
        return sum(isinstance(scene.step, Deal) for scene in self.history)

    @property
    def goes_on_in(self) -> int:
        """This is the number of the deal that is being played, or is to be dealt."""
        return self.deals + (self.match.phase is Phase.DEAL)

    @property
    def last_deal(self) -> tuple[Scene, ...]:
        """From the dealing on."""
        history = self.history
        return history[max(n for n, each in enumerate(history) if isinstance(each.step, Deal)) :]

    @property
    def last_trick(self) -> Scene | None:
        """The move that ended it, if this deal has had one."""
        return next((scene for scene in reversed(self.last_deal) if scene.ends_trick), None)

    @property
    def is_over(self) -> bool:
        return self.match.phase is Phase.OVER

    def after(self, step: Step) -> "Game":
        step = with_restock(self.match, step, self.terms.chance("restock", len(self.history)))
        return replace(self, history=(*self.history, Scene.of(self.match, step)))

    def next_deal(self) -> Deal:
        return Deal(shuffled_deck(self.terms.chance("deck", self.deals)))

    def opponents_move(self) -> Work[Move]:
        assert self.match.turn is not None
        view = self.match.view(self.match.turn)
        return LEVELS[self.terms.level](view, self.terms.chance("move", len(self.history)))

    def undone(self) -> "Game | None":
        """As it was before the learner's last move."""
        for count in reversed(range(len(self.history))):
            if self.history[count].before.turn == LEARNER:
                return replace(self, history=self.history[:count])
        return None

    def back_to(self, match: Match) -> "Game":
        """As it was at an earlier turn."""
        return replace(self, history=self.history[: [s.before for s in self.history].index(match)])

    def as_case(self, case_id: str) -> Case:
        """The starting score goes as scores, which an engine can take whatever its own is."""
        terms, house = self.terms, self.terms.options.house
        scores = (house.pop("start"),) * terms.players if "start" in house else None
        return Case(
            id=case_id,
            title=f"A match of {terms.players} players, played in the tutor with seed {terms.seed}",
            rules=(Rule.DEAL, Rule.TRICK_WINNER, Rule.TRICK_POINT, Rule.CROW),
            setup=replace(self.setup, scores=scores),
            script=tuple(self._script()),
            requires=terms.options.as_dict() | {name: str(n) for name, n in house.items()},
        )

    def _script(self) -> Iterator[Line]:
        for scene in self.history:
            yield Attempt(scene.step)
            if scene.ends_deal or scene is self.history[-1]:
                yield Expect(state_of(scene.after))
