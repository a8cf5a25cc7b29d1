"""What a player may look at during a match: the last trick, and the score sheet."""

from contextlib import suppress

from hahn_ref.game import Rule
from hahn_tutor.activities.tutor import Back, Tutor
from hahn_tutor.evening import telling
from hahn_tutor.evening.record import evening_of
from hahn_tutor.pages.page import Command, Dialogue, Note, Page
from hahn_tutor.pages.table import Table
from hahn_tutor.teaching import narration
from hahn_tutor.teaching.game import Game
from hahn_tutor.teaching.scene import LEARNER


def last_trick(tutor: Tutor, game: Game) -> Dialogue[None]:
    scene, voice = game.last_trick, tutor.voice
    assert scene
    notes = [*map(Note, narration.sentences(scene, voice, Rule.TRICK_WINNER))]
    table = Table(game.match.view(LEARNER), lingers=True)
    yield from tutor.aside(Page(voice("play.last-trick"), notes, table), [Rule.TRICK_WINNER])


def score_sheet(tutor: Tutor, game: Game) -> Dialogue[None]:
    """The sheet has room for the latest deals only. Its key, once more, lists them all."""
    voice, view = tutor.voice, game.match.view(LEARNER)
    names = tuple(voice.label(seat, view) for seat in range(view.players))
    sheet = telling.sheet(evening_of(names, game.history), voice)
    page = Page(voice("play.sheet"), commands=[Command.SHEET], sheet=sheet)
    with suppress(Back):
        while (yield from tutor.show(page)).command is Command.SHEET:
            notes = []
            for row in reversed(sheet.deals):
                each = [f"{name} {cell}" for name, cell in zip(names, row.cells, strict=True)]
                notes.append(Note(voice("play.row", deal=row.label, each=each)))
            yield from tutor.aside(Page(voice("evening.every-deal"), notes))
