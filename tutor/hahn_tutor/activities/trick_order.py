"""Where the order of the tricks decides a match, as few questions about it as will settle it."""

from collections.abc import Collection
from dataclasses import replace

from hahn_ref.game.tally import CountedDeal
from hahn_tutor.activities.forms import player
from hahn_tutor.activities.tutor import Tutor
from hahn_tutor.pages.page import Dialogue, Note, Number, Page, Tone


def as_it_went(
    tutor: Tutor, endings: list[CountedDeal], names: tuple[str, ...]
) -> Dialogue[CountedDeal]:
    if len(endings) == 1:
        return endings[0]
    voice = tutor.voice
    page = Page(voice("evening.order.title"), [Note(voice("evening.order.decides"))])

    winners = [seat for seat in range(len(names)) if any(e.winner == seat for e in endings)]
    winner = winners[0]
    if len(winners) > 1:
        labels = {seat: names[seat] for seat in winners}
        winner = yield from player(tutor, page, voice("evening.order.winner"), labels)
    endings = [each for each in endings if each.winner == winner]

    question = voice("evening.order.trick", who=names[winner])
    last = yield from _one_of(tutor, page, question, {sum(each.tricks) for each in endings})
    endings = [each for each in endings if sum(each.tricks) == last]

    for seat, name in enumerate(names):
        question = voice("evening.order.by-then", who=name)
        taken = yield from _one_of(tutor, page, question, {each.tricks[seat] for each in endings})
        endings = [each for each in endings if each.tricks[seat] == taken]
    return endings[0]


def _one_of(tutor: Tutor, page: Page, question: str, numbers: Collection[int]) -> Dialogue[int]:
    """Typed, and not picked from a list, in which the first might be 3 and the third 5."""
    if len(numbers) == 1:
        return min(numbers)
    either = tutor.voice.series(sorted(numbers), "language.or")
    page = replace(page, ask=Number(f"{question} ({either})"))
    while (given := (yield from tutor.show(page)).number) not in numbers:
        wrong = tutor.voice("evening.order.cannot-be", number=given)
        page = replace(page, notes=[Note(wrong, Tone.WRONG)])
    return given
