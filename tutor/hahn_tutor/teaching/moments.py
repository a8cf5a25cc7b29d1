"""A match with the step that led to it, and moves written as single words."""

from dataclasses import dataclass, replace

from hahn_ref.game import Exchange, Match, Move, Pass, Phase, Play, Seat, Step, View
from hahn_ref.text.errors import InputError
from hahn_ref.text.notation import parse_card
from hahn_ref.text.safe import quoted
from hahn_ref.text.yaml_tree import Node
from hahn_tutor.pages import Table

LEARNER = 0  # their seat, in lessons and in play


@dataclass(frozen=True, slots=True)
class Moment:
    """A step, and the match on either side of it, for the learner in `seat`."""

    seat: Seat
    before: Match
    step: Step
    match: Match

    @classmethod
    def of(cls, seat: Seat, before: Match, step: Step) -> "Moment":
        return cls(seat, before, step, before.apply(step))

    def then(self, step: Step) -> "Moment":
        return self.of(self.seat, self.match, step)

    def seen_by(self, seat: Seat) -> "Moment":
        return replace(self, seat=seat)

    @property
    def view(self) -> View:
        return self.match.view(self.seat)

    @property
    def view_before(self) -> View:
        return self.before.view(self.seat)

    @property
    def ends_trick(self) -> bool:
        return self.before.phase is Phase.PLAY and not self.view.moves

    @property
    def ends_deal(self) -> bool:
        return self.match.turn is None

    @property
    def table(self) -> Table:
        return Table.after_move(self.view)

    @property
    def table_undecided(self) -> Table:
        """Without the outcome of the step, for a question about that."""
        if self.ends_trick and isinstance(self.step, Play | Pass):
            return Table.undecided(self.view_before, self.step)
        return Table(self.view_before if self.ends_deal else self.view, tells=False)


def move_word(move: Move) -> str:
    """10H to play it, 6C+7S to discard those, `keep` to stand pat, or `pass`."""
    if isinstance(move, Exchange):
        return "+".join(move.cards) or "keep"
    return move.card if isinstance(move, Play) else "pass"


def played_on(moment: Moment, words: list[Node]) -> list[Moment]:
    """The moment after each of the moves."""
    moments = [moment]
    for word in words:
        try:
            moments.append(moments[-1].then(_parse_move(word.text(), moments[-1].match)))
        except InputError as error:
            raise error.at(word.place) from None
    return moments[1:]


def _parse_move(word: str, match: Match) -> Move:
    """A legal move of whoever is to act."""
    if (seat := match.turn) is None:
        raise InputError(f"{quoted(word)} comes after the end of the deal")
    move: Move
    if word == "pass":
        move = Pass(seat)
    elif word == "keep":
        move = Exchange(seat)
    elif match.phase is Phase.EXCHANGE:
        move = Exchange(seat, tuple(map(parse_card, word.split("+"))))
    else:
        move = Play(seat, parse_card(word))
    if not (verdict := match.why(move)).legal:
        raise InputError(f"{quoted(word)} by seat {seat} breaks the rule {verdict.rule}")
    return move
