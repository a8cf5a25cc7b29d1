"""The coach's findings as plain text, in the learner's language. Wrapping is left to the screen."""

from dataclasses import dataclass
from typing import NamedTuple

from hahn_ref.game import Exchange, Move, Phase, Play, View, suit_of
from hahn_ref.words import Phrase, Voice
from hahn_tutor.coach.advice import WORTH_A_WORD, Advice, Mistake, Rated
from hahn_tutor.coach.reasons import Reason
from hahn_tutor.coach.review import CostlyDecision, Review

_NOTABLE_RISK = 0.05


class Row(NamedTuple):
    """A line of the table of advice."""

    move: str  # "play Q♠"
    points: str  # "+1.3"
    crow_risk: str  # "12%"
    grade: str  # "best", "close", "worse" and so on
    reason: str


@dataclass(frozen=True, slots=True)
class Wording:
    voice: Voice

    def advice(self, advice: Advice) -> list[Row]:
        """Best first. The `legend` goes below them."""
        return [
            Row(
                self.move(advice.view, rated.move),
                self.voice.decimal(rated.points, "+"),
                self.voice.percent(rated.crow_risk),
                self.voice("coach.grade.best" if rated is advice.best else _grade(rated)),
                self.reason(rated),
            )
            for rated in advice.ranked
        ]

    def legend(self, advice: Advice) -> str:
        return self.voice("coach.legend", deals=advice.deals)

    def move(self, view: View, move: Move) -> str:
        if isinstance(move, Play):
            return self.voice("coach.move.play", card=move.card)
        if isinstance(move, Exchange):
            key = "coach.move.exchange" if move.cards else "coach.move.keep"
            return self.voice(key, cards=move.cards)
        return self.voice(
            "coach.move.sit-out" if view.phase is Phase.EXCHANGE else "coach.move.pass"
        )

    def reason(self, rated: Rated) -> str:
        return " ".join(map(self._reason, rated.reasons))

    def warning(self, mistake: Mistake) -> str:
        """It does not give the better move away, so that the learner can think again."""
        return f"{self.voice('coach.warning')} {self._cost(mistake)}"

    def review(self, review: Review) -> list[str]:
        """Paragraphs: the result, each costly decision, and how much of it all was luck."""
        if review.expected is None:
            return [self.voice("coach.review.no-turn")]
        return [
            self.voice(
                "coach.review.result", expected=review.expected, points=_signed(review.points)
            ),
            *map(self._decision, review.costly),
            self.voice(f"coach.review.{'costly' if review.costly else 'sound'}.{review.luck}"),
        ]

    def _decision(self, decision: CostlyDecision) -> str:
        view, mistake = decision.view, decision.mistake
        when = "coach.review.exchange" if view.phase is Phase.EXCHANGE else "coach.review.trick"
        choice = self.voice(
            "coach.review.decision",
            when=Phrase(when, number=len(view.finished) + 1),
            chosen=self.move(view, mistake.chosen.move),
            best=self.move(view, mistake.best.move),
        )
        told = "coach.review.told" if decision.hindsight > 0 else "coach.review.untold"
        hindsight = self.voice(told, gain=_signed(decision.hindsight))
        return " ".join([choice, self.reason(mistake.best), self._cost(mistake), hindsight])

    def _cost(self, mistake: Mistake) -> str:
        best, chosen = mistake.best, mistake.chosen
        in_this_deal = abs(best.points - chosen.points - mistake.cost) < 0.05
        key = "coach.cost.points" if in_this_deal else "coach.cost.beyond"
        cost = self.voice(key, cost=mistake.cost)
        if chosen.crow_risk - best.crow_risk < _NOTABLE_RISK:
            return cost
        return f"{cost} {self.voice('coach.cost.crow', low=best.crow_risk, high=chosen.crow_risk)}"

    def _reason(self, reason: Reason) -> str:
        first = {"card": reason.cards[0], "suit": suit_of(reason.cards[0])} if reason.cards else {}
        return self.voice(f"advice.{reason.key}", cards=reason.cards, chance=reason.chance, **first)


def _grade(rated: Rated) -> str:
    if rated.clearly_worse:
        return "coach.grade.worse"
    if rated.loss.mean >= WORTH_A_WORD:
        return "coach.grade.unclear"
    return "coach.grade.close" if round(rated.loss.mean, 1) else "coach.grade.equal"


def _signed(points: int) -> str:
    return f"{points:+}" if points else "0"
