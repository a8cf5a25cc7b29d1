"""A moment of the game as it looks from one seat, and moves as lessons and files write them."""

from dataclasses import dataclass, replace
from typing import Self

from hahn_ref.game import Exchange, Match, Move, Pass, Phase, Play, Seat, Step, View
from hahn_ref.game.events import Moment, TrickTaken
from hahn_ref.text.errors import InputError
from hahn_ref.text.notation import parse_card
from hahn_ref.text.safe import quoted
from hahn_ref.text.yaml_tree import Node
from hahn_tutor.pages.draft import Table

LEARNER = 0  # their seat, in lessons and in play


@dataclass(slots=True)
class Scene(Moment):
    seat: Seat = LEARNER

    @classmethod
    def seen(cls, moment: Moment, seat: Seat) -> Self:
        return cls(moment.before, moment.step, moment.after, seat)

    def then(self, step: Step) -> Self:
        return self.seen(Moment.of(self.after, step), self.seat)

    @property
    def view(self) -> View:
        return self.after.view(self.seat)

    @property
    def view_before(self) -> View:
        return self.before.view(self.seat)

    @property
    def trick_taken(self) -> TrickTaken | None:
        return next((event for event in self.consequences if isinstance(event, TrickTaken)), None)

    @property
    def ends_trick(self) -> bool:
        return self.trick_taken is not None

    @property
    def ends_deal(self) -> bool:
        return self.after.turn is None

    @property
    def table(self) -> Table:
        """Before a finished trick is cleared away."""
        view = self.view
        if self.ends_deal:  # the passes come back only when the cards are gone
            used = enumerate(self.before.passes)
            view = replace(view, passes=tuple(n + (self.step == Pass(seat)) for seat, n in used))
        return Table(view, lingers=bool(view.finished) and not view.moves)

    @property
    def table_undecided(self) -> Table:
        """Without the outcome of the step, for a question about that."""
        if self.ends_trick and isinstance(self.step, Play | Pass):
            view = self.view_before
            hand = tuple(card for card in view.hand if self.step != Play(view.seat, card))
            moves, held = (*view.moves, self.step), [*view.hand_sizes]
            held[self.step.seat] -= isinstance(self.step, Play)
            return Table(replace(view, hand=hand, moves=moves, hand_sizes=(*held,)), tells=False)
        return Table(self.view_before if self.ends_deal else self.view, tells=False)


def move_word(move: Move) -> str:
    """10H to play it, 6C+7S to discard those, `keep` to stand pat, or `pass`.

    Discards that are reshuffled for an exchange follow it after a slash: 6C+7S/9H+6S.
    """
    if isinstance(move, Exchange):
        return "/".join("+".join(cards) for cards in (move.cards, move.restock) if cards) or "keep"
    return move.card if isinstance(move, Play) else "pass"


def played_on(scene: Scene, words: list[Node]) -> list[Scene]:
    """The scene after each of the moves, which must be legal."""
    scenes = []
    for word in words:
        try:
            move = _parse_move(word.text(), scene.after)
        except InputError as error:
            raise error.at(word.place) from None
        if (scene := scene.then(move)).refused:
            who, rule = f"{quoted(word.text())} by seat {move.seat}", scene.verdict.rule
            raise InputError(f"{who} breaks the rule {rule}", word.place)
        scenes.append(scene)
    return scenes


def _parse_move(word: str, match: Match) -> Move:
    """A move of whoever is to act."""
    if (seat := match.turn) is None:
        raise InputError(f"{quoted(word)} comes after the end of the deal")
    if word == "pass":
        return Pass(seat)
    if word == "keep":
        return Exchange(seat)
    if match.phase is Phase.EXCHANGE:
        return _parse_exchange(word, seat, match)
    return Play(seat, parse_card(word))


def _parse_exchange(word: str, seat: Seat, match: Match) -> Exchange:
    discards, _, shuffled = word.partition("/")
    cards = tuple(map(parse_card, discards.split("+")))
    restock = tuple(map(parse_card, shuffled.split("+"))) if shuffled else ()
    if restock and sorted(restock) != sorted(match.restock_for(Exchange(seat, cards))):
        raise InputError(f"{quoted(word)} does not end with the discards that are reshuffled here")
    return Exchange(seat, cards, restock)
