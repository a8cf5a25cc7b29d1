"""A case told step by step, as rows of a label and a text."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, TypeAlias

from hahn_ref.game import (
    HAND_SIZE,
    Deal,
    Match,
    Move,
    Pass,
    Phase,
    Play,
    Rule,
    Seat,
    Step,
    Verdict,
)
from hahn_ref.protocol.states import state_of
from hahn_ref.rule_pages import story_words as say
from hahn_ref.rule_pages.card_table import OR, REFUSED, TRICK
from hahn_ref.rule_pages.replay import Moment, replay
from hahn_ref.rule_pages.story_words import NAMES
from hahn_ref.rulebook import sentences
from hahn_ref.rulebook.explain import explain_move
from hahn_ref.rulebook.phrase import Phrase, listed
from hahn_ref.suite.case import Attempt, Case, Expect
from hahn_ref.text.notation import SUIT_NAMES
from hahn_ref.words import Voice

Row: TypeAlias = tuple[str, str]

# A story shows the deck, the hands and the stake only if it is about a rule that needs them.
_NEEDS_DECK = {Rule.DEAL, Rule.TRUMP}
_NEEDS_HANDS = {Rule.EXCHANGE, Rule.OWN_CARD}
_NEEDS_STAKE = {Rule.STAKE, Rule.PAYMENT}


def story(case: Case, voice: Voice) -> list[Row]:
    return list(_Teller(case, voice).rows())


class _Teller:
    def __init__(self, case: Case, voice: Voice) -> None:
        self.case, self.voice, self.lang = case, voice, voice.lang

    def rows(self) -> Iterator[Row]:
        if self.case.setup_refused:
            yield self.refused, say.NO_MATCH.say(self.lang, players=self.case.setup.players)
            return
        yield from self.setup()
        for _, group in groupby(replay(self.case), _episode):
            moments = list(group)
            first = moments[0]
            if isinstance(first.line, Expect):
                expected = [each.line.fields for each in moments if isinstance(each.line, Expect)]
                yield from self.standing(first.before, expected)
            elif first.verdict and first.refused:
                yield self.refused, self.refusal(first.before, first.line.step, first.verdict)
            elif isinstance(first.line.step, Deal):
                yield from self.deal(first.line.step, first.after)
            else:
                exchanging = first.before.phase is Phase.EXCHANGE
                yield self.exchange(moments) if exchanging else self.trick(moments)
                yield from self.aftermath(moments[-1])

    @property
    def refused(self) -> str:
        return REFUSED.say(self.lang).capitalize()

    def row(self, label: Phrase, *texts: str) -> Row:
        return label.say(self.lang), " ".join(texts)

    def of(self, seat: Seat, phrase: Phrase, **blanks: object) -> str:
        return phrase.say(self.lang, name=NAMES[seat], **blanks)

    def of_all(self, seats: Sequence[Seat], one_or_several: tuple[Phrase, Phrase]) -> str:
        names = listed([NAMES[seat] for seat in seats], self.lang)
        return one_or_several[len(seats) > 1].say(self.lang, name=names)

    def by_seat(self, field: str, values: Sequence[int]) -> Row:
        shown = [f"{value:+}" if field == "payments" and value else value for value in values]
        return self.row(say.BY_SEAT[field], ", ".join(map("{} {}".format, NAMES, shown)))

    def about(self, rules: set[Rule]) -> bool:
        return not rules.isdisjoint(self.case.rules)

    def setup(self) -> Iterator[Row]:
        setup = self.case.setup
        names = listed(list(NAMES[: setup.players]), self.lang)
        yield self.row(say.TABLE, say.SEATED.say(self.lang, names=names))
        if self.about(_NEEDS_STAKE):
            yield self.row(say.STAKE, say.A_POINT.say(self.lang, stake=setup.stake))
        if setup.scores:
            yield self.by_seat("scores", setup.scores)
        if setup.passes and any(setup.passes):
            yield self.by_seat("passes", setup.passes)

    def deal(self, deal: Deal, dealt: Match) -> Iterator[Row]:
        cards = deal.deck[: HAND_SIZE * dealt.players + 1]
        if self.about(_NEEDS_DECK):
            yield self.row(say.DECK, *map(self.voice.card, cards), "...")
        turned, suit = self.voice.card(cards[-2]), SUIT_NAMES[self.lang][dealt.trump or ""]
        yield self.row(say.DEAL, self.of(dealt.dealer, say.DEALS, card=turned, suit=suit))
        if self.about(_NEEDS_HANDS):
            for seat, hand in enumerate(dealt.hands):
                yield self.of(seat, say.HAND), self.voice.run(hand)

    def exchange(self, moments: list[Moment]) -> Row:
        told = []
        turns = zip(_moves(moments), moments, strict=True)
        for discards, group in groupby(turns, lambda turn: getattr(turn[0], "cards", None)):
            alike = list(group)
            seats = [move.seat for move, _ in alike]
            if discards:
                drawn = alike[0][1].before.stock[: len(discards)]
                cards = {"cards": self.voice.run(discards), "drawn": self.voice.run(drawn)}
                told.append(self.of(seats[0], say.EXCHANGES, **cards))
            elif len(seats) == self.case.setup.players:
                told.append(say.ALL_STAND_PAT.say(self.lang))
            else:
                told.append(self.of_all(seats, say.SIT_OUT if discards is None else say.STAND_PAT))
        return self.row(say.EXCHANGE, *told)

    def trick(self, moments: list[Moment]) -> Row:
        laid = [
            f"{NAMES[move.seat]} {self.voice.card(move.card)}"
            if isinstance(move, Play)
            else self.of(move.seat, say.PASSES)
            for move in _moves(moments)
        ]
        number, finished = _trick_number(moments[0].before), moments[-1].after.view(0).finished
        taken = [self.of(trick.winner, say.TAKES) for trick in finished[number - 1 :]]
        return TRICK.say(self.lang, number=number), " ".join([", ".join(laid) + ".", *taken])

    def aftermath(self, moment: Moment) -> Iterator[Row]:
        view = moment.after.view(0)
        if moment.before.phase is Phase.EXCHANGE and view.finished:
            yield self.row(say.WALKOVER, self.of(view.finished[0].winner, say.LEFT_ALONE))
        if view.crowed:
            yield self.row(say.NO_TRICK, self.of_all(view.crowed, say.CROW))
        if outcome := moment.after.outcome:
            yield self.row(say.END, self.of(outcome.winner, say.WINS))

    def refusal(self, match: Match, step: Step, verdict: Verdict) -> str:
        if isinstance(step, Deal):
            attempt = self.of(match.dealer, say.TRIES_TO_DEAL)
            why = self.no_deal(match, step, verdict)
        else:
            voice = self.voice
            attempt = self.attempt(step)
            why = explain_move(match.view(step.seat), step, verdict, voice)
        return f"{attempt} ({verdict.rule}): {say.SPOKEN.say(self.lang, words=why)}"

    def attempt(self, move: Move) -> str:
        if isinstance(move, Pass):
            return self.of(move.seat, say.TRIES_TO_PASS)
        if isinstance(move, Play):
            return self.of(move.seat, say.TRIES_TO_PLAY, cards=self.voice.card(move.card))
        phrase = say.TRIES_TO_DISCARD if move.cards else say.TRIES_TO_STAND_PAT
        return self.of(move.seat, phrase, cards=self.voice.run(move.cards))

    def no_deal(self, match: Match, deal: Deal, verdict: Verdict) -> str:
        if verdict.rule is Rule.PHASE:
            return (sentences.MATCH_OVER if match.outcome else say.DEAL_UNDER_WAY).say(self.lang)
        phrase = say.DECK_HAS_EXTRA if verdict.binding[0] in deal.deck else say.DECK_LACKS
        return phrase.say(self.lang, cards=self.voice.cards(verdict.binding))

    def standing(self, match: Match, expected: list[Mapping[str, Any]]) -> Iterator[Row]:
        """What the case looks at, with the values that the reference has."""
        state = state_of(match)
        fields = [(field, value) for fields in expected for field, value in fields.items()]
        for field in say.BY_SEAT:
            if field in dict(fields):
                yield self.by_seat(field, state[field])
        facts = [fact for field, value in fields for fact in self.facts(match, field, value)]
        if facts:
            yield self.row(say.NOW, *dict.fromkeys(facts))

    def facts(self, match: Match, field: str, expected: Any) -> list[str]:
        if match.outcome:
            return [self.roosters(match.outcome.roosters)] if field == "roosters" else []
        if match.turn is None:
            return [self.of(match.dealer, say.TO_DEAL)] if field in ("phase", "dealer") else []
        match field:
            case "phase" | "turn":
                playing = say.TO_PLAY if match.trick else say.TO_LEAD
                phrase = playing if match.phase is Phase.PLAY else say.TO_EXCHANGE
            case "hands":
                seats = [seat for seat, hand in enumerate(expected) if hand is not None]
                return [self.holding(match, seat) for seat in seats]
            case "may_pass":
                phrase = say.MAY_PASS if match.may_pass else say.MAY_NOT_PASS
            case "max_exchange":
                phrase = say.MAY_EXCHANGE if match.max_exchange else say.MAY_NOT_EXCHANGE
            case _ if field in say.STANDING:
                phrase = say.STANDING[field]
            case _:
                return []
        fact = self.of(
            match.turn,
            phrase,
            suit=SUIT_NAMES[self.lang][match.trump or ""],
            stock=len(match.stock),
            legal=listed(list(map(self.voice.card, match.legal_cards)), self.lang, OR),
            so_many=sentences.SO_MANY_CARDS[match.max_exchange].say(self.lang),
        )
        return [fact]

    def holding(self, match: Match, seat: Seat) -> str:
        hand = match.hands[seat]
        return self.of(seat, say.HOLDS if hand else say.HOLDS_NOTHING, cards=self.voice.run(hand))

    def roosters(self, seats: Sequence[Seat]) -> str:
        return self.of_all(seats, say.ROOSTERS) if seats else say.NO_ROOSTER.say(self.lang)


def _episode(moment: Moment) -> object:
    """Equal for neighbours that share a row: expectations, or an exchange's or trick's moves."""
    if isinstance(moment.line, Expect):
        return None
    if moment.refused or isinstance(moment.line.step, Deal):
        return object()
    return moment.before.phase, _trick_number(moment.before)


def _trick_number(match: Match) -> int:
    return sum(match.tricks) + 1


def _moves(moments: list[Moment]) -> list[Move]:
    steps = [moment.line.step for moment in moments if isinstance(moment.line, Attempt)]
    return [step for step in steps if not isinstance(step, Deal)]
