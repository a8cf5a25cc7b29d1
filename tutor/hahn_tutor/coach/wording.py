"""The coach's findings as plain text, in the learner's language. Wrapping is left to the screen."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from hahn_ref.game import Cards, Exchange, Move, Phase, Play, View, suit_of
from hahn_tutor.coach.advice import WORTH_A_WORD, Advice, Mistake, Rated
from hahn_tutor.coach.reasons import Reason
from hahn_tutor.coach.review import CostlyDecision, Review
from hahn_tutor.words import Voice, phrases

FOLDER = Path(__file__).parent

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
                self._number(rated.points, "+"),
                self._percent(rated.crow_risk),
                self._say("grade.best" if rated is advice.best else _grade(rated)),
                self.reason(rated),
            )
            for rated in advice.ranked
        ]

    def legend(self, advice: Advice) -> str:
        return self._say("legend", deals=advice.deals)

    def move(self, view: View, move: Move) -> str:
        if isinstance(move, Play):
            key, cards = "move.play", Cards((move.card,))
        elif isinstance(move, Exchange):
            key, cards = "move.exchange" if move.cards else "move.keep", move.cards
        else:
            key, cards = "move.sit-out" if view.phase is Phase.EXCHANGE else "move.pass", ()
        return self._say(key, cards=" ".join(map(self.voice.card, cards)))

    def reason(self, rated: Rated) -> str:
        return " ".join(map(self._reason, rated.reasons))

    def warning(self, mistake: Mistake) -> str:
        """It does not give the better move away, so that the learner can think again."""
        return f"{self._say('warning')} {self._cost(mistake)}"

    def review(self, review: Review) -> list[str]:
        """Paragraphs: the result, each costly decision, and how much of it all was luck."""
        if review.expected is None:
            return [self._say("review.no-turn")]
        expected, points = self._number(review.expected, "+"), _signed(review.points)
        return [
            self._say("review.result", expected=expected, points=points),
            *map(self._decision, review.costly),
            self._say(f"review.{'costly' if review.costly else 'sound'}.{review.luck}"),
        ]

    def _decision(self, decision: CostlyDecision) -> str:
        view, mistake = decision.view, decision.mistake
        when = "review.exchange" if view.phase is Phase.EXCHANGE else "review.trick"
        choice = self._say(
            "review.decision",
            when=self._say(when, number=len(view.finished) + 1),
            chosen=self.move(view, mistake.chosen.move),
            best=self.move(view, mistake.best.move),
        )
        told = "review.told" if decision.hindsight > 0 else "review.untold"
        hindsight = self._say(told, gain=_signed(decision.hindsight))
        return " ".join([choice, self.reason(mistake.best), self._cost(mistake), hindsight])

    def _cost(self, mistake: Mistake) -> str:
        best, chosen = mistake.best, mistake.chosen
        in_this_deal = abs(best.points - chosen.points - mistake.cost) < 0.05
        key = "cost.points" if in_this_deal else "cost.beyond"
        cost = self._say(key, cost=self._number(mistake.cost))
        if chosen.crow_risk - best.crow_risk < _NOTABLE_RISK:
            return cost
        low, high = self._percent(best.crow_risk), self._percent(chosen.crow_risk)
        return f"{cost} {self._say('cost.crow', low=low, high=high)}"

    def _reason(self, reason: Reason) -> str:
        suit = self.voice.suit(suit_of(reason.cards[0])) if reason.cards else ""
        cards, chance = self.voice.cards(reason.cards), self._percent(reason.chance)
        return self._say(reason.key, cards=cards, suit=suit, chance=chance)

    def _number(self, number: float, sign: str = "") -> str:
        text = f"{number:{sign}.1f}" if round(number, 1) else "0.0"
        return text.replace(".", ",") if self.voice.lang == "de" else text

    def _percent(self, share: float) -> str:
        return self._say("percent", number=round(100 * share))

    def _say(self, key: str, **values: object) -> str:
        return phrases(FOLDER)[key][self.voice.lang].format(**values)


def _grade(rated: Rated) -> str:
    if rated.clearly_worse:
        return "grade.worse"
    if rated.loss.mean >= WORTH_A_WORD:
        return "grade.unclear"
    return "grade.close" if round(rated.loss.mean, 1) else "grade.equal"


def _signed(points: int) -> str:
    return f"{points:+}" if points else "0"
