"""A learner who talks to the tutor's activities directly, with neither screen nor keys."""

from random import Random

from hahn_ref.game import STANDARD
from hahn_tutor.activities.tutor import Tutor
from hahn_tutor.pages.page import Choose, Command, PickCards, Reply, Wait
from hahn_tutor.pages.typed import understand
from hahn_tutor.teaching.verdicts import reply_of
from hahn_tutor.voice import TutorVoice


def new_tutor(folder, lang="en", reading=STANDARD, seed=1):
    return Tutor(TutorVoice(lang), folder, reading, Random(seed))


def latest(shelf):
    return next(iter(shelf)).value


class Learner:
    """`page` is None once the activity has ended."""

    def __init__(self, tutor, dialogue):
        self.tutor, self.dialogue = tutor, dialogue
        self.pages = []
        self.send(None)

    def send(self, reply):
        try:
            self.page = self.dialogue.send(reply)
        except StopIteration:
            self.page = None
            return self
        if isinstance(self.page.ask, Wait):
            self.page.ask.work.result()
            return self.send(Reply())
        self.pages.append(self.page)
        return self

    def type(self, *lines):
        for line in lines:
            self.send(understand(line, self.page, self.tutor.voice))
        return self

    @property
    def text(self):
        return " ".join([*(note.text for note in self.page.notes), self.page.ask.question])

    @property
    def view(self):
        return self.page.table.view

    def play_on(self, choose=lambda moves: moves[0]):
        """One legal move, or past a page that asks for none."""
        if isinstance(self.page.ask, PickCards):
            return self.send(reply_of(choose(self.view.legal_moves())))
        return self.send(Reply(chosen=(0,)) if isinstance(self.page.ask, Choose) else Reply())

    def until(self, is_reached, choose=lambda moves: moves[0]):
        for _ in range(3000):
            if self.page is None or is_reached(self):
                return self
            self.play_on(choose)
        raise AssertionError("it never came to that")

    def to_the_end(self, choose=lambda moves: moves[0]):
        return self.until(lambda _: False, choose)

    def to_next_move(self):
        return self.until(lambda _: Command.COACH in self.page.commands)
