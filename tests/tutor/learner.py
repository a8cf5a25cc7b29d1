"""A learner who talks to the tutor's activities through the driver, without a screen."""

from dataclasses import replace
from random import Random

from hahn_ref.game import STANDARD
from hahn_tutor.activities.tutor import Tutor
from hahn_tutor.disk import DiskFolder
from hahn_tutor.driver import Driver
from hahn_tutor.pages.page import Choose, Command, PickCards, Proceed, Reply, Wait
from hahn_tutor.store.store import Store
from hahn_tutor.teaching.verdicts import reply_of
from hahn_tutor.typed import NotUnderstood, Worded, understand
from hahn_tutor.voice import TutorVoice
from hahn_tutor.work import Worker


def new_tutor(folder, lang="en", reading=STANDARD, seed=1):
    voice = TutorVoice(lang, reading=reading)
    return Tutor(voice, Store(DiskFolder(folder)), Worker(), Random(seed))


def driving(tutor, dialogue):
    driver = Driver(tutor)
    driver.hold(dialogue)
    return driver


def latest(shelf):
    return next(iter(shelf)).value


class Learner:
    """`page` is the draft, which has the view, and None at the end. `worded` has the pages."""

    def __init__(self, tutor, dialogue):
        self.tutor, self.driver = tutor, driving(tutor, dialogue)
        self.pages, self.worded = [], []
        self.look()

    def send(self, reply):
        self.driver.send(reply)
        return self.look()

    def look(self):
        while self.driver.is_open and isinstance(self.driver.page.ask, Wait):
            self.driver.step()
        self.page, self.complaint = None, ""
        if self.driver.is_open:
            self.page = self.driver.draft
            self.pages.append(self.page)
            self.worded.append(self.driver.page)
        return self

    def type(self, *lines):
        """Only a line with a form of its own may be one that the terminal cannot read."""
        for line in lines:
            try:
                reply = understand(line, self.driver.page, self.tutor.voice)
                self.send(replace(reply, remark=""))
            except NotUnderstood as error:
                if not isinstance(self.page.ask, Worded):
                    raise
                self.complaint = str(error)
        return self

    def answer(self, *lines):
        """Each line goes to the next question, past any page that is only to be read."""
        for line in lines:
            self.read_on().type(line)
        return self

    def read_on(self):
        return self.until(lambda _: not isinstance(self.page.ask, Proceed))

    @property
    def text(self):
        notes = [note.text for note in self.page.notes]
        return " ".join([*notes, self.page.ask.question, self.complaint]).rstrip()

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
