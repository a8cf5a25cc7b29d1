"""The table as one player sees it. It is made from a `View`, so no hidden card can slip in."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import NamedTuple

from hahn_ref.game import (
    PASS_LIMIT,
    TRICKS_A_DEAL,
    Card,
    Cards,
    Pass,
    Phase,
    Play,
    Rule,
    Seat,
    View,
    best_card,
    round_after,
)
from hahn_ref.text.notation import departures, show_settings
from hahn_tutor.players.inference import have_exchanged
from hahn_tutor.voice import TutorVoice


class Mark(StrEnum):
    """What is pointed out about a card in the hand. One in the trick can only be binding."""

    ALLOWED = auto()
    REFUSED = auto()
    BINDING = auto()
    TRUMP = auto()
    DRAWN = auto()
    ADVISED = auto()  # to be played
    DISCARD = auto()  # advised to be given up


class Chair(NamedTuple):
    """One player's place at the table."""

    seat: Seat
    name: str
    is_viewer: bool
    deals: bool
    card: Card | None  # played to the trick or, in the exchange, turned up
    binds: bool  # that card sets the duty which the learner has just broken
    doing: str  # a word or two, such as "led" or "sits out"
    winning: str  # how to say that this card is the best, or nothing if it is not
    points: int
    tricks: int
    passes_left: int
    hand: Cards  # if it lies open


@dataclass(frozen=True, slots=True)
class Table:
    view: View
    marks: Mapping[Card, Mark] = field(default_factory=dict)
    lingers: bool = False  # the trick just taken is still lying there
    tells: bool = True  # who is winning and whose turn it is, unless that is the question
    untaught: frozenset[Rule] = frozenset()  # a newcomer is shown nothing of these
    open_hands: tuple[Cards, ...] = ()  # by seat, in a puzzle

    def marked(self, marks: Mapping[Card, Mark]) -> "Table":
        return replace(self, marks=marks)

    @property
    def shows_points(self) -> bool:
        return Rule.TRICK_POINT not in self.untaught

    @property
    def shows_passes(self) -> bool:
        return Rule.PASS not in self.untaught

    @property
    def moves(self) -> tuple[Play | Pass, ...]:
        return self.view.finished[-1].moves if self.lingers else self.view.moves

    def stage(self, voice: TutorVoice) -> str:
        view = self.view
        if view.phase is Phase.EXCHANGE:
            return voice("table.exchange")
        if not self.moves:
            if view.phase is Phase.OVER:
                return voice("table.over")
            if view.phase is Phase.DEAL:
                return voice("table.between-deals")
        number = len(view.finished) + (not self.lingers)
        return voice("table.trick", number=number, total=TRICKS_A_DEAL)

    @property
    def house_rules(self) -> str:
        return "" if Rule.CROW in self.untaught else show_settings(departures(self.view.options))

    def chairs(self, voice: TutorVoice) -> list[Chair]:
        """In the order of play, the learner last."""
        view = self.view
        seats = range(view.players) if voice.onlooker else round_after(view.seat, view.players)
        cards = {move.seat: move.card for move in self.moves if isinstance(move, Play)}
        best = None
        if view.phase is Phase.EXCHANGE and view.turned:
            cards = {} if view.turn == view.dealer and self.tells else {view.dealer: view.turned}
        elif cards and view.trump and self.tells:
            best = best_card(tuple(cards.values()), view.trump)
        winning = voice("table.chair.takes" if self.lingers else "table.chair.winning")
        return [
            Chair(
                seat=seat,
                name=voice.label(seat, view),
                is_viewer=seat == view.seat,
                deals=seat == view.last_dealer,
                card=cards.get(seat),
                binds=self.marks.get(cards.get(seat, "")) is Mark.BINDING,
                doing=self._doing(seat, voice),
                winning=winning if best and cards.get(seat) == best else "",
                points=view.scores[seat],
                tricks=view.tricks[seat],
                passes_left=PASS_LIMIT - view.passes[seat],
                hand=self.open_hands[seat] if self.open_hands else (),
            )
            for seat in seats
        ]

    def _doing(self, seat: Seat, voice: TutorVoice) -> str:
        view = self.view
        if seat in view.sitting_out:
            return voice("table.chair.sits-out")
        if Pass(seat) in self.moves:
            return voice("table.chair.passed")
        if self.moves and self.moves[0].seat == seat:
            return voice("table.chair.led")
        if seat == view.turn and self.tells and not self.lingers:
            return voice("table.chair.to-move")
        if view.phase is Phase.EXCHANGE and seat in have_exchanged(view):
            count = view.exchanged[seat]
            return voice("table.chair.drew", count=count) if count else voice("table.chair.kept")
        if view.phase is Phase.EXCHANGE and seat == view.dealer:
            return voice("table.chair.turned")
        return ""
