"""Turns the lines of one match into steps for the judge, and keeps the latest of them."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from enum import IntEnum, auto
from typing import NamedTuple

from hahn_ref.audit.chance import CannotHaveFallen, arranged, deal_of, holder_of
from hahn_ref.audit.entries import LogLine
from hahn_ref.game import (
    DECK,
    PASS_LIMIT,
    Cards,
    Deal,
    Exchange,
    Match,
    Options,
    Phase,
    Rule,
    suit_of,
)
from hahn_ref.game.events import Moment
from hahn_ref.game.fields import FIELDS, Setup
from hahn_ref.game.say import rules_of_effects
from hahn_ref.game.straying import amended
from hahn_ref.judge.judging import Judge
from hahn_ref.judge.results import Departure
from hahn_ref.protocol.engine import Unusable

# A mistake in one of these fields may go back to the last report of the other.
_FOLLOWS_FROM = {
    **dict.fromkeys(FIELDS[Phase.OVER], "scores"),
    "passes": "passes",
    "dealer": "dealer",
}


class LogGap(IntEnum):
    """What a match may lack, where a line could not be read or placed."""

    UNLIKELY = auto()  # nothing, if the next step comes in its turn
    STEPS = auto()
    ANYTHING = auto()  # even the start of another match


class Excerpt(NamedTuple):
    """Lines of one match in a row, with how it stood before them."""

    setup: Setup
    reading: Options
    entries: list[LogLine]


class LoggedMatch:
    """One match, as far as its log has been read."""

    def __init__(self, setup: Setup, reading: Options, waived: Collection[Rule] = ()) -> None:
        self.judge = Judge(setup.start(reading), waived)
        self.players = setup.players
        self.lines: list[LogLine] = []
        self.passed_over = self.unknown_draws = 0
        self.gap: LogGap | None = None
        self.has_missed_a_step = False  # so it seems, from the lines after the latest gap
        self.is_in_the_dark = False  # the deal is lost through the log, and not through the engine
        self.is_whole = True  # no deal ever was
        self._has_scores = bool(setup.scores)
        self._has_deck = self._knows_order_of_stock = False
        self._top: tuple[int, Match] | None = None
        self._starts: list[tuple[int, Match]] = []
        """The lines from which the rules lead here, each with the match before it."""

    def follow(self, line: LogLine) -> list[Departure]:
        """Raises `ValueError` for a line that is malformed, given those before it."""
        if self.gap:
            return self._after_a_gap(line, self.gap)
        judge, step = self.judge, line.step
        if judge.has_strayed:
            self._starts, judge.has_strayed = [], False
        self.lines.append(line)
        try:
            if step is None:
                self._mark()
                return judge.start(line.state, self._has_scores)
            if type(step) is Deal and not line.refused:
                return self._deal(line, step)
            if judge.is_lost:
                self.passed_over += 1
                return []
            if type(step) is Exchange and not line.refused and (step.cards or line.drawn):
                return self._exchange(line, step)
            if line.hands is not None:
                with suppress(CannotHaveFallen):  # it then keeps its empty deck, which is refused
                    step = deal_of(line, judge.match.players, judge.match.dealer)
            return judge.step(Moment.of(judge.match, step), line.refused, line.state)
        except Unusable as error:
            raise ValueError("; ".join([error.diagnosis, *error.details])) from None

    # What a missing line would explain is not held against the engine.

    def widen(self, gap: LogGap) -> None:
        self.gap, self.has_missed_a_step = max(gap, self.gap or gap), False

    def break_off(self) -> list[Departure]:
        """Judge no more of this deal, which the log does not tell."""
        self.is_in_the_dark, self.is_whole = True, False
        return self.judge.lose()

    def _after_a_gap(self, line: LogLine, gap: LogGap) -> list[Departure]:
        judge, step, self.gap = self.judge, line.step, None
        match = judge.match
        if step and not line.refused:
            is_in_turn = match.broken_rule(step) not in (Rule.TURN, Rule.PHASE)
            if gap is LogGap.UNLIKELY and is_in_turn:
                return self.follow(line)
            if type(step) is Deal:
                self.has_missed_a_step = not is_in_turn
                self.break_off()  # whole deals may be missing, and with them the scores
                return self.follow(line)
            if match.phase is Phase.DEAL:  # the deal itself is missing
                judge.match = match.deal(DECK)
                self.break_off()
            gap = min(gap, LogGap.STEPS)
        if self.follow(line):
            self.passed_over += 1
            self.break_off()
        self.has_missed_a_step = judge.is_lost
        self.gap = None if judge.is_lost and gap is not LogGap.ANYTHING else gap
        return []

    # A log may show only the cards that came out, and the judge wants the order of them all.

    def _deal(self, line: LogLine, step: Deal) -> list[Departure]:
        judge, found, self.is_in_the_dark = self.judge, [], False
        if judge.match.phase is not Phase.DEAL and not judge.is_lost:
            # A deal at the wrong time ends the one under way, and is then judged like any other.
            out_of_time = Moment.of(judge.match, Deal(DECK) if line.hands else step)
            found = judge.step(out_of_time, False, {})
        stated, holder = (
            line.reported("dealer", judge.match.players),
            holder_of(line.turned, line.hands or ()),
        )
        judge.take_up(holder if stated is None else stated)
        if not judge.has_strayed:
            self._mark()
        self._has_deck = self._knows_order_of_stock = line.hands is None
        if line.hands is not None:
            return found + self._deal_hands(line, stated, holder)
        found += judge.step(Moment.of(judge.match, step), False, line.state)
        if judge.is_lost and judge.match.phase is Phase.DEAL:
            judge.match = judge.match.deal(DECK)  # so that the next dealer's turn comes
        return found

    def _deal_hands(self, line: LogLine, stated: int | None, holder: int | None) -> list[Departure]:
        judge, match, state = self.judge, self.judge.match, line.state
        dealer = stated if stated in range(match.players) and stated is not None else match.dealer
        try:
            moment = Moment.of(match, deal_of(line, match.players, dealer))
        except CannotHaveFallen as why:
            judge.impossible((why.rule,), moment := Moment.of(match, Deal(DECK)), why.note)
            judge.match, judge.deals = moment.after, judge.deals + 1
            return judge.lose()
        if holder != dealer:
            note = f"The turned card {line.turned} is not in the hand of seat {dealer}, the dealer."
            if holder is not None and stated is None and judge.unseen.deciding("dealer"):
                judge.impossible(
                    (Rule.NEXT_DEALER, Rule.TRUMP),
                    moment,
                    f"{note} Seat {holder} seems to have dealt.",
                )
                judge.match = match = amended(match, "dealer", holder)
                moment = Moment.of(match, deal_of(line, match.players, holder))
            else:
                judge.impossible((Rule.TRUMP,), moment, note)
                judge.doubt("trump")
                state = {"trump": suit_of(line.turned), **state}
        found = judge.step(moment, False, state)
        judge.vouch_for("hands", "trump", "dealer")
        return found

    def _exchange(self, line: LogLine, step: Exchange) -> list[Departure]:
        judge = self.judge
        is_from_the_top = self._knows_order_of_stock and len(step.cards) <= len(judge.match.stock)
        if line.drawn is None and is_from_the_top:
            return judge.step(Moment.of(judge.match, step), False, line.state)
        broken = judge.match.broken_rule(step)
        if not broken and line.drawn is None and not self._has_deck:
            raise ValueError("after a deal that gives 'hands', an exchange must have 'drawn'")
        is_told = broken is Rule.STOCK_LIMIT and (line.drawn or step.restock)
        if (is_told or not broken) and judge.unseen.can_judge("hands"):
            try:
                step = self._as_drawn(line, step)
            except CannotHaveFallen as why:
                moment = Moment.of(judge.match, Exchange(step.seat, step.cards))
                if broken:
                    return judge.step(moment, False, {}) + judge.lose()
                judge.impossible((why.rule,), moment, why.note)
                return judge.lose()
        found = judge.step(Moment.of(judge.match, step), False, line.state)
        if self.lines[-1].drawn is not None and not judge.is_lost:
            judge.vouch_for("hands")
        return found

    def _as_drawn(self, line: LogLine, step: Exchange) -> Exchange:
        """Put the stock, and any restock, in an order that gives the cards that were drawn."""
        judge, match, count = self.judge, self.judge.match, len(step.cards)
        if count > len(match.stock):
            if step.restock and sorted(step.restock) != sorted(match.pile):
                note = f"The restock is not the earlier discards, which are {' '.join(match.pile)}."
                raise CannotHaveFallen(Rule.STOCK_LIMIT, note)
            self._knows_order_of_stock = bool(step.restock)
        if line.drawn is None and not self._knows_order_of_stock:
            line = self.lines[-1] = replace(line, drawn=_drawn_by_state(line, match, step))
        if line.drawn is None:
            if not self._knows_order_of_stock:
                self.unknown_draws += 1
                judge.doubt("hands")
            return step
        if self._knows_order_of_stock:
            due = (match.stock + step.restock)[:count]
            if sorted(due) == sorted(line.drawn):
                return step
            drawn, top = (" ".join(cards) or "nothing" for cards in (line.drawn, due))
            note = f"The player draws {drawn}, but the top of the stock gives {top}."
            moment = Moment.of(match, step)
            judge.impossible(rules_of_effects(moment).get("hands", (Rule.EXCHANGE,)), moment, note)
            self._knows_order_of_stock = False
        judge.match, step = arranged(match, step, line.drawn)
        return step

    # The lines that are kept, to make a scenario of a finding or to try another reading.

    def _mark(self) -> None:
        if min(self.judge.match.scores) > 0:
            self._starts = [*self._starts, (len(self.lines) - 1, self.judge.match)]
            self._top = self._top or self._starts[-1]

    def leading_to(self, departure: Departure) -> Excerpt | None:
        """The lines that show a departure of the latest. None if they have another mistake."""
        starts = self._starts
        if source := _FOLLOWS_FROM.get(departure.field):
            reports = (at for at, line in enumerate(self.lines[:-1]) if source in line.state)
            last = max(reports, default=-1)
            starts = [start for start in starts if start[0] <= last + 1] or starts[:1]
        elif departure.rule is Rule.NEXT_DEALER:
            starts = starts[:-1] or starts
        return self._since(*starts[-1]) if starts else None

    def without_mistake(self) -> Excerpt | None:
        return self._since(*self._starts[0]) if self._starts else None

    def from_the_top(self) -> Excerpt | None:
        """All the lines that are kept, mistakes and all."""
        return self._since(*self._top) if self._top else None

    def shorten(self, most: int) -> None:
        """Keep only the deal under way, or nothing if even that has more lines."""
        at, match = self._starts[-1] if self._starts else (0, None)
        if match and len(self.lines) - at <= most:
            self.lines, self._starts, self._top = self.lines[at:], [(0, match)], (0, match)
        else:
            self.lines, self._starts, self._top = [], [], None

    def _since(self, at: int, match: Match) -> Excerpt:
        """Its setup leaves out what a new match has anyway."""
        setup = Setup(match.players, match.dealer, match.stake)
        if set(match.scores) != {match.options.start}:
            setup = replace(setup, scores=match.scores)
        if any(match.passes):
            passes = tuple(min(max(used, 0), PASS_LIMIT) for used in match.passes)
            setup = replace(setup, passes=passes)
        return Excerpt(setup, match.options, self.lines[at:])


def _drawn_by_state(line: LogLine, match: Match, step: Exchange) -> Cards | None:
    if (hands := line.reported("hands", match.players)) is None:
        return None
    kept = set(match.hands[step.seat]) - set(step.cards)
    return tuple(card for card in hands[step.seat] if card not in kept)
