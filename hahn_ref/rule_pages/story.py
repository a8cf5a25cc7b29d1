"""A case is told as rows of a label and a text: its steps, and how the match stands between."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, TypeAlias

from hahn_ref.game import Cards, Deal, Exchange, Match, Pass, Phase, Play, Rule, Seat, Step
from hahn_ref.game.events import (
    Crowed,
    Dealt,
    Event,
    Exchanged,
    Moment,
    Passed,
    Played,
    Refusal,
    SatOut,
    TrickTaken,
    WalkedOver,
    Won,
)
from hahn_ref.game.fields import state_of
from hahn_ref.rule_pages.examples import Checkpoint, course_of
from hahn_ref.rule_pages.turn import verdict_in_a_word
from hahn_ref.rulebook.explain import explain_move, explain_refused_deal, so_many_cards
from hahn_ref.script.case import Case
from hahn_ref.words import Phrase, Voice, capital

Row: TypeAlias = tuple[str, str]  # a label and a text

_BY_SEAT = ("scores", "passes", "tricks", "payments")


def name_of(seat: Seat) -> Phrase:
    return Phrase(f"names.{seat}")


def said_of_all(seats: Sequence[Seat], key: str) -> Phrase:
    return Phrase(key, names=list(map(name_of, seats)), count=len(seats))


def by_seat(field: str, values: Sequence[int], voice: Voice) -> Row:
    shown = [f"{value:+}" if field == "payments" and value else value for value in values]
    named = [f"{voice.say(name_of(seat))} {value}" for seat, value in enumerate(shown)]
    return voice(f"story.by-seat.{field}"), ", ".join(named)


def standing(match: Match, expected: Sequence[Mapping[str, Any]], voice: Voice) -> Iterator[Row]:
    """The fields are the case's choice; the values are the reference engine's."""
    fields = [(field, value) for each in expected for field, value in each.items()]
    for field in _BY_SEAT:
        if field in dict(fields):
            yield by_seat(field, state_of(match)[field], voice)
    if facts := [
        voice.say(fact) for field, value in fields for fact in _facts(match, field, value)
    ]:
        yield voice("story.now"), " ".join(dict.fromkeys(facts))


def _facts(match: Match, field: str, expected: Any) -> Iterator[Phrase]:
    if match.outcome:
        if field == "roosters":
            roosters = match.outcome.roosters
            yield said_of_all(roosters, "story.roosters" if roosters else "story.no-rooster")
    elif match.turn is None:
        if field in ("phase", "dealer"):
            yield Phrase("story.to-deal", name=name_of(match.dealer))
    elif field == "hands":
        for seat, hand in enumerate(match.hands):
            if expected[seat] is not None:
                key = "story.holds" if hand else "story.holds-nothing"
                yield Phrase(key, name=name_of(seat), cards=hand)
    elif fact := _at_a_turn(match, name_of(match.turn), field):
        yield fact


def _at_a_turn(match: Match, name: Phrase, field: str) -> Phrase | None:
    match field:
        case "phase" | "turn" if match.phase is Phase.EXCHANGE:
            return Phrase("story.to-exchange", name=name)
        case "phase" | "turn":
            return Phrase("story.to-play" if match.trick else "story.to-lead", name=name)
        case "may_pass":
            return Phrase("story.may-pass" if match.may_pass else "story.may-not-pass", name=name)
        case "max_exchange":
            key = "story.may-exchange" if match.max_exchange else "story.may-not-exchange"
            return Phrase(key, name=name, so_many=so_many_cards(match.max_exchange))
        case "legal":
            return Phrase("story.legal", name=name, legal=match.legal_cards)
        case "trump":
            return Phrase("story.trump", suit=match.trump)
        case "stock":
            return Phrase("story.stock", stock=len(match.stock))
    return None


# A story shows the deck, the hands and the stake only if it is about a rule that needs them.
_NEEDS_DECK = {Rule.DEAL, Rule.TRUMP}
_NEEDS_HANDS = {Rule.EXCHANGE, Rule.OWN_CARD}
_NEEDS_STAKE = {Rule.STAKE, Rule.PAYMENT}


def story(case: Case, voice: Voice) -> list[Row]:
    return list(_Narrator(case, voice).rows())


def judged(moment: Moment, voice: Voice) -> Row:
    """The row has a step, the verdict on it and the reason. A deal must be a refused one."""
    match, step, verdict = moment.before, moment.step, moment.verdict
    if isinstance(step, Deal):
        why = explain_refused_deal(match.phase, step, verdict, voice)
    else:
        why = explain_move(match.view(step.seat), step, verdict, voice)
    attempt, reason = voice.say(_attempt(step, match.dealer)), voice("story.spoken", words=why)
    return capital(verdict_in_a_word(verdict, voice)), f"{attempt} ({verdict.rule}): {reason}"


@dataclass(frozen=True)
class _Narrator:
    case: Case
    voice: Voice

    def rows(self) -> Iterator[Row]:
        if self.case.setup_refused:
            cause = self.voice("story.no-match", players=self.case.setup.players)
            yield capital(self.voice("turn.refused")), cause
            return
        yield from self.setup()
        for _, group in groupby(course_of(self.case), _episode):
            episode = list(group)
            if checks := [each for each in episode if isinstance(each, Checkpoint)]:
                yield from standing(checks[0].match, [each.fields for each in checks], self.voice)
            else:
                yield from self.episode([each for each in episode if isinstance(each, Moment)])

    def episode(self, moments: Sequence[Moment]) -> Iterator[Row]:
        first, events = moments[0], [event for moment in moments for event in moment.events]
        if first.refused:
            yield judged(first, self.voice)
        elif isinstance(first.step, Deal) and isinstance(dealt := first.deed, Dealt):
            yield from self.deal(dealt, first.step.deck, first.after)
        elif first.before.phase is Phase.EXCHANGE:
            yield self.row("story.exchange", *_exchange(events, self.case.setup.players))
        else:
            yield self.trick(_trick_number(first.before), events)
        yield from self.end_of_deal(events)

    def setup(self) -> Iterator[Row]:
        setup = self.case.setup
        yield self.row("story.table", said_of_all(range(setup.players), "story.seated"))
        if self.is_about(_NEEDS_STAKE):
            yield self.row("story.stake", Phrase("story.a-point", stake=setup.stake))
        if setup.scores:
            yield by_seat("scores", setup.scores, self.voice)
        if setup.passes and any(setup.passes):
            yield by_seat("passes", setup.passes, self.voice)

    def deal(self, dealt: Dealt, deck: Cards, match: Match) -> Iterator[Row]:
        voice, turned = self.voice, dealt.turned
        if self.is_about(_NEEDS_DECK):
            yield voice("story.deck"), f"{voice.run(deck[: deck.index(turned) + 2])} ..."
        deals = _said_of(dealt.seat, "story.deals", card=turned, suit=match.trump)
        yield self.row("story.deal", deals)
        if self.is_about(_NEEDS_HANDS):
            for seat, hand in enumerate(match.hands):
                yield voice("story.hand", name=name_of(seat)), voice.run(hand)

    def trick(self, number: int, events: Sequence[Event]) -> Row:
        moves, taken = [], []
        for event in events:
            match event:
                case Played(seat, card):
                    moves.append(_said_of(seat, "story.plays", card=card))
                case Passed(seat):
                    moves.append(_said_of(seat, "story.passes"))
                case TrickTaken(seat):
                    taken.append(_said_of(seat, "story.takes"))
        return self.row("turn.trick", Phrase("story.moves", moves=moves), *taken, number=number)

    def end_of_deal(self, events: Sequence[Event]) -> Iterator[Row]:
        for kind, alike in groupby(events, type):
            seats = [event.seat for event in alike if not isinstance(event, Refusal)]
            if kind is WalkedOver:
                yield self.row("story.walkover", _said_of(seats[0], "story.left-alone"))
            elif kind is Crowed:
                yield self.row("story.no-trick", said_of_all(seats, "story.crow"))
            elif kind is Won:
                yield self.row("story.end", _said_of(seats[0], "story.wins"))

    def row(self, label: str, *sentences: Phrase, **blanks: object) -> Row:
        return self.voice(label, **blanks), " ".join(map(self.voice.say, sentences))

    def is_about(self, rules: set[Rule]) -> bool:
        return not rules.isdisjoint(self.case.rules)


def _episode(item: Moment | Checkpoint) -> object:
    """Neighbours with one episode are told together: checks, an exchange, or a trick."""
    if isinstance(item, Checkpoint):
        return None
    if item.refused or isinstance(item.step, Deal):
        return object()
    return item.before.phase, _trick_number(item.before)


def _trick_number(match: Match) -> int:
    return sum(match.tricks) + 1


def _exchange(events: Sequence[Event], players: int) -> Iterator[Phrase]:
    """Neighbours who do the same share a sentence."""
    turns = [event for event in events if isinstance(event, Exchanged | SatOut)]
    for _, group in groupby(turns, lambda turn: isinstance(turn, SatOut) or turn.discards):
        alike = list(group)
        seats = [turn.seat for turn in alike]
        match alike[0]:
            case SatOut():
                yield said_of_all(seats, "story.sit-out")
            case Exchanged(seat, discards, drawn, restock) if discards:
                if restock:
                    yield Phrase("story.reshuffle", cards=restock)
                yield _said_of(seat, "story.exchanges", cards=discards, drawn=drawn)
            case _ if len(seats) == players:
                yield Phrase("story.all-stand-pat")
            case _:
                yield said_of_all(seats, "story.stand-pat")


def _attempt(step: Step, dealer: Seat) -> Phrase:
    match step:
        case Deal():
            return _said_of(dealer, "story.tries-to-deal")
        case Pass(seat):
            return _said_of(seat, "story.tries-to-pass")
        case Play(seat, card):
            return _said_of(seat, "story.tries-to-play", cards=[card])
        case Exchange(seat, cards):
            key = "story.tries-to-discard" if cards else "story.tries-to-stand-pat"
            return _said_of(seat, key, cards=cards)


def _said_of(seat: Seat, key: str, **blanks: object) -> Phrase:
    return Phrase(key, name=name_of(seat), **blanks)
