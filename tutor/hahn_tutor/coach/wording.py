"""The coach's findings as plain text, in the learner's language. Wrapping is left to the screen."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from hahn_ref.game import Exchange, Move, Phase, Play, View, suit_of
from hahn_ref.words import Phrase, Voice
from hahn_tutor.coach.advice import WORTH_A_WORD, Advice, Contrast, Edge, Mistake, Rated, contrast
from hahn_tutor.coach.reasons import Reason
from hahn_tutor.coach.thinking import CostlyDecision, Decision, MatchReview, Review
from hahn_tutor.pages.page import signed

_NOTABLE_RISK = 0.05


class AdviceLine(NamedTuple):
    """A line of the table of advice."""

    move: str  # "play Q♠"
    points: str  # "-1.3"
    crow_risk: str  # "12%"
    grade: str  # "best", "close", "worse" and so on
    reason: str


@dataclass(frozen=True, slots=True)
class Wording:
    voice: Voice

    def advice(self, advice: Advice, own: Move | None = None) -> list[AdviceLine]:
        """Best first, and set against the learner's own move or else the next best."""
        best, *others = advice.ranked
        yours = advice.of(own) if own else None
        if not others:
            return [
                self._row(advice, best, self._reasons(best.reasons) + self._match_in_reach(best))
            ]
        rival = yours if yours and yours is not best else others[0]
        lead = "contrast.beats-yours" if rival is yours else "contrast.beats-next"
        found, place = contrast(advice.view, best, rival), advice.ranked.index(rival) + 1
        case = [*self._reasons(found.merits), self._verdict(found, lead, place)]
        rows = [self._row(advice, best, case + self._match_in_reach(best))]
        for rated in others:
            found = contrast(advice.view, best, rated)
            case = self._reasons(found.faults)
            if rated is not rival:
                case.append(self._verdict(found, "contrast.beaten", 1))
            rows.append(self._row(advice, rated, case, is_yours=rated is yours))
        return rows

    def legend(self, advice: Advice) -> str:
        return self.voice("coach.legend", deals=advice.deals, crow=advice.view.options.crow)

    def move(self, view: View, move: Move) -> str:
        if isinstance(move, Play):
            return self.voice("coach.move.play", card=move.card)
        if isinstance(move, Exchange):
            key = "coach.move.exchange" if move.cards else "coach.move.keep"
            return self.voice(key, cards=move.cards)
        return self.voice(
            "coach.move.sit-out" if view.phase is Phase.EXCHANGE else "coach.move.pass"
        )

    def warning(self, mistake: Mistake) -> str:
        """It does not give the better move away, so that the learner can think again."""
        low, high = mistake.best.crow_risk, mistake.chosen.crow_risk
        told = [self.voice("coach.warning"), self._cost(mistake)]
        if high - low >= _NOTABLE_RISK:
            told.append(self.voice("coach.cost.crow", low=low, high=high))
        return " ".join(told)

    def review(self, review: Review) -> list[str]:
        """Paragraphs: the result, each costly decision, and of a deal how much was luck."""
        voice = self.voice
        decisions = [self._decision(review, costly) for costly in review.costly]
        if isinstance(review, MatchReview):
            counts = {"deals": review.deals, "tricks": review.tricks, "crows": review.crows}
            found = "coach.match.costly" if decisions else "coach.match.sound"
            return [f"{voice('coach.match.result', **counts)} {voice(found)}", *decisions]
        if review.expected is None:
            return [voice("coach.review.no-turn")]
        verdict = f"{'costly' if decisions else 'sound'}.{review.luck}"
        if verdict == "costly.ordinary" and all(each.hindsight <= 0 for each in review.costly):
            verdict = "costly.harmless"
        return [
            voice("coach.review.result", expected=review.expected, points=signed(review.change)),
            *decisions,
            voice(f"coach.review.{verdict}"),
        ]

    def when(self, review: Review, decision: Decision) -> str:
        view = decision.view
        stage = "coach.review.exchange" if view.phase is Phase.EXCHANGE else "coach.review.trick"
        when = self.voice(stage, number=len(view.finished) + 1)
        if isinstance(review, MatchReview):
            return self.voice("coach.match.when", number=decision.deal, when=when)
        return when

    def _decision(self, review: Review, costly: CostlyDecision) -> str:
        view, mistake = costly.decision.view, costly.mistake
        found = contrast(view, mistake.best, mistake.chosen)
        choice = self.voice(
            "coach.review.decision",
            when=self.when(review, costly.decision),
            chosen=self.move(view, mistake.chosen.move),
            best=self.move(view, mistake.best.move),
        )
        # Both moves have been named, so what differs is news only where a figure goes with it.
        choice += f": {self._difference(found)}" if found.difference.has_figure else "."
        told = [choice, *self._effects(found), self._cost(mistake)]
        if not isinstance(review, MatchReview):
            key = "coach.review.told" if costly.hindsight > 0 else "coach.review.untold"
            told.append(self.voice(key, saved=costly.hindsight))
        return " ".join(told)

    def _row(
        self, advice: Advice, rated: Rated, case: list[str], *, is_yours: bool = False
    ) -> AdviceLine:
        grade = self.voice("coach.grade.best" if rated is advice.best else _grade(rated))
        return AdviceLine(
            self.move(advice.view, rated.move),
            self.voice.decimal(rated.change, "+"),
            self.voice.percent(rated.crow_risk),
            self.voice("coach.grade.yours", grade=grade) if is_yours else grade,
            " ".join(case),
        )

    def _verdict(self, found: Contrast, lead: str, place: int) -> str:
        if not found.gains:
            return self.voice("contrast.level", place=place)
        why = " ".join([self._difference(found), *self._effects(found)])
        return self.voice(lead, place=place, why=why)

    def _difference(self, found: Contrast) -> str:
        cards = found.difference._asdict()
        return self.voice(f"contrast.difference.{cards.pop('key')}", **cards) + "."

    def _effects(self, found: Contrast) -> list[str]:
        def phrases(kind: str, edges: Iterable[Edge]) -> list[Phrase]:
            return [
                Phrase(f"contrast.{kind}.{e.key}", better=e.better, worse=e.worse) for e in edges
            ]

        if not found.gains:
            return []
        why = [self.voice("contrast.brings", gains=phrases("gain", found.gains))]
        if found.prices:
            why.append(self.voice("contrast.price", prices=phrases("loss", found.prices)))
        if found.may_be_chance:
            why.append(self.voice("contrast.may-be-chance"))
        return why

    def _match_in_reach(self, best: Rated) -> list[str]:
        chance = best.chance_of_the_match
        return [self.voice("advice.match-won", chance=chance)] if chance >= _NOTABLE_RISK else []

    def _cost(self, mistake: Mistake) -> str:
        in_this_deal = abs(mistake.chosen.change - mistake.best.change - mistake.cost) < 0.05
        key = "coach.cost.points" if in_this_deal else "coach.cost.beyond"
        return self.voice(key, cost=mistake.cost)

    def _reasons(self, reasons: Iterable[Reason]) -> list[str]:
        return [*map(self._reason, reasons)]

    def _reason(self, reason: Reason) -> str:
        first = {"card": reason.cards[0], "suit": suit_of(reason.cards[0])} if reason.cards else {}
        return self.voice(f"advice.{reason.key}", cards=reason.cards, **first)


def _grade(rated: Rated) -> str:
    if rated.clearly_worse:
        return "coach.grade.worse"
    if rated.loss.mean >= WORTH_A_WORD:
        return "coach.grade.unclear"
    return "coach.grade.close" if round(rated.loss.mean, 1) else "coach.grade.equal"
