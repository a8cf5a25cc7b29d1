"""A page as an activity drafts it, and how it is worded for the front ends.

The table is made from one player's `View`, so no hidden card can slip in.
"""

from collections.abc import Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias, TypeVar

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
from hahn_ref.rulebook.outline import settings_in_words
from hahn_ref.text.notation import departures
from hahn_ref.words import CardStyle
from hahn_tutor.pages.page import (
    Ask,
    Chair,
    Command,
    Mark,
    Note,
    Page,
    PickCards,
    Proceed,
    Reply,
    Sheet,
    Tabletop,
)
from hahn_tutor.players.inference import have_exchanged
from hahn_tutor.voice import TutorVoice
from hahn_tutor.work import Job

_SAME_FOR_ANYONE = ("course", "lesson/", "drill/", "puzzle/", "dispute/", "rules/")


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

    def house_rules(self, voice: TutorVoice) -> str:
        if Rule.CROW in self.untaught:
            return ""
        return settings_in_words(departures(self.view.options), voice)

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
                is_to_move=self._is_to_move(seat),
                card=cards.get(seat),
                binds=self.marks.get(cards.get(seat, "")) is Mark.BINDING,
                doing=self._doing(seat, voice),
                winning=winning if best and cards.get(seat) == best else "",
                points=view.scores[seat],
                tricks=view.tricks[seat],
                passes_left=PASS_LIMIT - view.passes[seat],
                held=view.hand_sizes[seat],
                hand=self.open_hands[seat] if self.open_hands else (),
                spoken_score=self._score(seat, voice),
                spoken_hand=self._open_hand(seat, voice),
            )
            for seat in seats
        ]

    def worded(self, voice: TutorVoice, *, asks_for_a_move: bool) -> Tabletop:
        view, chairs = self.view, self.chairs(voice)
        holder, situation = voice.person(view.seat, view), view.situation
        return Tabletop(
            chairs=chairs,
            order=self._order(chairs),
            taken_by=view.finished[-1].winner if self.lingers else None,
            hand=view.hand,
            holder=holder.name,
            is_yours=holder.is_you,
            marks=dict(self.marks),
            playable=situation.legal_cards() if situation and asks_for_a_move else None,
            trump=view.trump,
            turned=view.turned,
            stock=view.stock,
            stage=self.stage(voice),
            house_rules=self.house_rules(voice),
            shows_points=self.shows_points,
            shows_passes=self.shows_passes,
            spoken=[*self._spoken(chairs, replace(voice, style=CardStyle.SPELT))],
        )

    def _order(self, chairs: list[Chair]) -> tuple[Seat, ...]:
        view = self.view
        if self.moves:
            return tuple(round_after(self.moves[0].seat - 1, view.players))
        if view.phase is Phase.EXCHANGE:
            return tuple(round_after(view.dealer, view.players))
        if view.turn is not None and self.tells:
            return tuple(round_after(view.turn - 1, view.players))
        return tuple(chair.seat for chair in chairs)

    def _spoken(self, chairs: list[Chair], voice: TutorVoice) -> Iterator[str]:
        view, order = self.view, self._order(chairs)
        if house_rules := self.house_rules(voice):
            yield voice("plain.house-rules", settings=house_rules)
        if view.trump and view.turned:
            dealer = voice.person(view.last_dealer, view)
            yield voice("plain.trumps", suit=view.trump, who=dealer, card=view.turned)
            yield voice("plain.stock", count=view.stock)
        if self.shows_points:
            yield " ".join(chair.spoken_score for chair in chairs)
        in_turn = sorted(chairs, key=lambda chair: order.index(chair.seat))
        doings = [_spoken_doing(chair, voice) for chair in in_turn]
        yield " ".join([f"{self.stage(voice)}.", *filter(None, doings)])
        yield from (chair.spoken_hand for chair in chairs if chair.spoken_hand)

    def _score(self, seat: Seat, voice: TutorVoice) -> str:
        view = self.view
        return voice(
            "plain.score" if self.shows_passes else "plain.score-without-passes",
            name=voice.label(seat, view),
            points=view.scores[seat],
            tricks=view.tricks[seat],
            passes_left=PASS_LIMIT - view.passes[seat],
        )

    def _open_hand(self, seat: Seat, voice: TutorVoice) -> str:
        if seat == self.view.seat or not (self.open_hands and self.open_hands[seat]):
            return ""
        cards = map(replace(voice, style=CardStyle.SPELT).bare_card, self.open_hands[seat])
        return voice("plain.hand", who=voice.person(seat, self.view), cards=", ".join(cards))

    def _is_to_move(self, seat: Seat) -> bool:
        return seat == self.view.turn and self.tells and not self.lingers

    def _doing(self, seat: Seat, voice: TutorVoice) -> str:
        view = self.view
        if seat in view.sitting_out:
            return voice("table.chair.sits-out")
        if Pass(seat) in self.moves:
            return voice("table.chair.passed")
        if self.moves and self.moves[0].seat == seat:
            return voice("table.chair.led")
        if self._is_to_move(seat):
            return voice("table.chair.to-move")
        if view.phase is Phase.EXCHANGE and seat in have_exchanged(view):
            count = view.exchanged[seat]
            return voice("table.chair.drew", count=count) if count else voice("table.chair.kept")
        if view.phase is Phase.EXCHANGE and seat == view.dealer:
            return voice("table.chair.turned")
        return ""


def _spoken_doing(chair: Chair, voice: TutorVoice) -> str:
    parts = [voice.bare_card(chair.card) if chair.card else "", chair.doing, chair.winning]
    if chair.binds:
        parts.append(voice("plain.binding"))
    return f"{chair.name}: {', '.join(filter(None, parts))}." if any(parts) else ""


@dataclass(frozen=True, slots=True)
class DraftPage:
    """A draft has the fields of a `Page` that an activity must choose."""

    title: str
    notes: Sequence[Note] = ()
    table: Table | None = None
    ask: Ask = field(default_factory=Proceed)
    commands: Sequence[Command] = ()
    step: tuple[int, int] | None = None
    is_front: bool = False
    sheet: Sheet | None = None
    to_share: str = ""
    job: Job[Any] | None = None  # that it waits for

    def worded(self, voice: TutorVoice, route: str) -> Page:
        ask, table = self.ask, self.table
        is_move = isinstance(ask, PickCards) and ask.is_move
        is_time_to_pass = isinstance(ask, PickCards) and ask.time_to_pass
        return Page(
            title=self.title,
            notes=[*self.notes],
            table=table.worded(voice, asks_for_a_move=is_move) if table else None,
            ask=ask,
            commands=[*self.commands],
            step=self.step,
            is_front=self.is_front,
            sheet=self.sheet,
            to_share=self.to_share,
            offers_pass=is_time_to_pass and (not table or table.shows_passes),
            lang=voice.lang,
            route=route,
            has_link=route.startswith(_SAME_FOR_ANYONE),
        )


T = TypeVar("T")
Dialogue: TypeAlias = Generator[DraftPage, Reply, T]
