"""The coach's findings as plain text, in the learner's language. Wrapping is left to the screen."""

from collections.abc import Iterable
from dataclasses import dataclass

from hahn_ref.game import Exchange, Move, Phase, Play, View, suit_of
from hahn_ref.words import Phrase, Voice
from hahn_tutor.coach.advice import Advice, Contrast, Edge, Mistake, Rated, contrast
from hahn_tutor.coach.reasons import Reason
from hahn_tutor.coach.thinking import CostlyDecision, Decision, MatchReview, Review
from hahn_tutor.pages.page import signed

_NOTABLE_RISK = 0.05
_MOST_LISTED = 5  # moves, beside the learner's own


@dataclass(frozen=True, slots=True)
class Wording:
    voice: Voice

    def best(self, advice: Advice) -> str:
        return self.voice("coach.best", move=self.move(advice.view, advice.best.move))

    def reason(self, advice: Advice, own: Move | None = None) -> str:
        """One reason for the best move. Against the learner's own move, a figure comes first."""
        merits = [reason for reason in advice.best.reasons if not reason.is_fault]
        if rival := _rival(advice, own):
            found = contrast(advice.view, advice.best, rival)
            if found.gains and (own or not found.merits):
                lead = "contrast.over-yours" if own and rival is advice.of(own) else "contrast.over"
                gain, *_ = _phrases("gain", found.gains)
                return self.voice(lead, move=self.move(advice.view, rival.move), gain=gain)
            merits = [*found.merits, *merits]
        if merits:
            return self._reason(merits[0])
        if len(advice.ranked) == 1:
            return self.voice("coach.only-move")
        return self.voice("coach.ahead" if rival else "coach.level")

    def ranking(self, advice: Advice, own: Move | None = None) -> list[str]:
        """A line for each of the better moves, with no figures where the gap may be chance."""
        yours, rows = advice.of(own) if own else None, []
        for place, rated in enumerate(advice.ranked):
            if place < _MOST_LISTED or rated is yours:
                row = self.voice(
                    "coach.row.figures" if rated.is_behind or not place else "coach.row.level",
                    move=self.move(advice.view, rated.move),
                    points=rated.change,
                    risk=rated.crow_risk,
                )
                rows.append(self.voice("coach.row.yours", row=row) if rated is yours else row)
        return rows

    def comparison(self, advice: Advice, own: Move | None = None) -> list[str]:
        """Paragraphs: all that is sure to speak for the best move, against one other."""
        told = []
        if rival := _rival(advice, own):
            found, move = contrast(advice.view, advice.best, rival), rival.move
            why = " ".join([self._difference(found), *self._effects(found)])
            told.append(self.voice("contrast.why", move=self.move(advice.view, move), why=why))
            if found.faults:
                fault = self._reason(found.faults[0])
                told.append(
                    self.voice("contrast.fault", move=self.move(advice.view, move), fault=fault)
                )
        return told + self._match_in_reach(advice.best)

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

    def _difference(self, found: Contrast) -> str:
        cards = found.difference._asdict()
        return self.voice(f"contrast.difference.{cards.pop('key')}", **cards) + "."

    def _effects(self, found: Contrast) -> list[str]:
        if not found.gains:
            return []
        why = [self.voice("contrast.brings", gains=_phrases("gain", found.gains))]
        if found.prices:
            why.append(self.voice("contrast.price", prices=_phrases("loss", found.prices)))
        return why

    def _match_in_reach(self, best: Rated) -> list[str]:
        chance = best.chance_of_the_match
        return [self.voice("advice.match-won", chance=chance)] if chance >= _NOTABLE_RISK else []

    def _cost(self, mistake: Mistake) -> str:
        in_this_deal = abs(mistake.chosen.change - mistake.best.change - mistake.cost) < 0.05
        key = "coach.cost.points" if in_this_deal else "coach.cost.beyond"
        return self.voice(key, cost=mistake.cost)

    def _reason(self, reason: Reason) -> str:
        first = {"card": reason.cards[0], "suit": suit_of(reason.cards[0])} if reason.cards else {}
        return self.voice(f"advice.{reason.key}", cards=reason.cards, **first)


def _rival(advice: Advice, own: Move | None) -> Rated | None:
    """The learner's own move, or else the best of those that are behind by more than chance."""
    yours = [advice.of(own)] if own else []
    return next((rated for rated in (*yours, *advice.ranked) if rated.is_behind), None)


def _phrases(kind: str, edges: Iterable[Edge]) -> list[Phrase]:
    return [Phrase(f"contrast.{kind}.{e.key}", better=e.better, worse=e.worse) for e in edges]
