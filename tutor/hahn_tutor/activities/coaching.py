"""The coach at the table. It thinks while the learner does, and Back calls it off."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from typing import TypeVar

from hahn_ref.game import Exchange, Move, View
from hahn_tutor.activities.tutor import Back, Tutor
from hahn_tutor.coach.advice import Advice
from hahn_tutor.coach.thinking import Coach, DealReview, Decision, Review
from hahn_tutor.coach.wording import Wording
from hahn_tutor.pages.draft import Dialogue, DraftPage, Table
from hahn_tutor.pages.page import Choose, Command, Mark, Note, Option, Tone
from hahn_tutor.teaching.scene import LEARNER, Scene
from hahn_tutor.teaching.verdicts import reply_of
from hahn_tutor.work import Work

T = TypeVar("T")

_WAYS_ON = ("coach.anyway", "coach.again", "coach.show")


class Coaching:
    def __init__(self, tutor: Tutor, seed: int) -> None:
        self._tutor, self._voice = tutor, tutor.voice
        self._coach = Coach(seed)
        self._words = Wording(tutor.voice)

    def thinking_ahead(self, view: View) -> AbstractContextManager[object]:
        """The coach thinks meanwhile, so that advice, warning and review come at once."""
        return self._tutor.worker.doing(self._coach.advise(view))

    def advise(self, page: DraftPage, view: View, also: Move | None = None) -> Dialogue[None]:
        with suppress(Back):
            advice = yield from self._think(page, self._coach.advise(view, also))
            pages = self._advice(advice, also)
            for shown in pages:
                more = [] if shown is pages[-1] else [Command.MORE]
                reply = yield from self._tutor.show(replace(shown, commands=more))
                if reply.command is not Command.MORE:
                    break

    def lets_stand(self, page: DraftPage, view: View, move: Move) -> Dialogue[bool]:
        """Speaks up if the move is clearly worse than the best. Back is thinking again."""
        with suppress(Back):
            mistake = yield from self._think(page, self._coach.check(view, move))
            if mistake is None:
                return True
            warning = Note(self._words.warning(mistake), Tone.WARNING)
            question = self._voice("coach.sure", deed=self._words.move(view, move))
            menu = Choose(question, [Option(self._voice(way)) for way in _WAYS_ON], suggested=1)
            reply = yield from self._tutor.show(DraftPage(page.title, [warning], Table(view), menu))
            way = _WAYS_ON[reply.chosen[0]]
            if way == "coach.show":
                yield from self.advise(page, view, move)
            return way == "coach.anyway"
        return False

    def review_deal(self, page: DraftPage, deal: Sequence[Scene]) -> Dialogue[Review]:
        return (yield from self._think(page, self._coach.review_deal(deal, LEARNER)))

    def review_match(self, page: DraftPage, match: Sequence[Scene]) -> Dialogue[Review]:
        return (yield from self._think(page, self._coach.review_match(match, LEARNER)))

    def tell(self, review: Review, *, is_read: bool = False) -> Dialogue[Decision | None]:
        """Gives the decision that the learner would like to try again, if any."""
        voice, words = self._voice, self._words
        decisions = [costly.decision for costly in review.costly]
        title = voice(
            "coach.review.title" if isinstance(review, DealReview) else "coach.match.title"
        )
        page = DraftPage(title, [] if is_read else [*map(Note, words.review(review))])
        if not decisions:
            yield from self._tutor.show(page)
            return None
        options = [Option(voice("coach.retry.decline"))]
        options += [Option(words.when(review, decision)) for decision in decisions]
        menu = Choose(voice("coach.retry.offer"), options, suggested=0)
        reply = yield from self._tutor.show(replace(page, ask=menu))
        return [None, *decisions][reply.chosen[0]]

    def _think(self, page: DraftPage, work: Work[T]) -> Dialogue[T]:
        return self._tutor.awaiting(work, page, self._voice("coach.thinks"))

    def _advice(self, advice: Advice, own: Move | None) -> list[DraftPage]:
        """The best move with one reason, and then the pages that may be asked for."""
        words, title = self._words, self._voice("coach.title")
        mark = Mark.DISCARD if isinstance(advice.best.move, Exchange) else Mark.ADVISED
        table = Table(advice.view, dict.fromkeys(reply_of(advice.best.move).cards, mark))
        brief = [Note(words.best(advice), Tone.HEADING), Note(words.reason(advice, own))]
        legend = Note(self._voice("coach.legend"), Tone.QUIET)
        return [
            DraftPage(title, brief, table),
            DraftPage(title, [legend, *map(Note, words.ranking(advice, own))]),
            *(DraftPage(title, [Note(text)]) for text in words.comparison(advice, own)),
        ]
