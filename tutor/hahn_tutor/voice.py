"""The tutor's voice: it knows who "you" is, and what the others are called."""

from dataclasses import dataclass

from hahn_ref.game import TABLE_SIZES, Seat, View
from hahn_ref.words import Person, Voice, capital


@dataclass(frozen=True)
class TutorVoice(Voice):
    onlooker: bool = False  # then nobody is "you", and the seats are named as in features/
    name: str = ""  # the learner's, if they have given one

    def person(self, seat: Seat, view: View) -> Person:
        if self.onlooker:
            return Person(self("tutor.seat", name=self(f"names.{seat}"), number=seat))
        if seat == view.seat:
            return Person(self("tutor.you"), is_you=True)
        names = (self(f"names.{place}") for place in range(max(TABLE_SIZES)))
        others = [name for name in names if name.casefold() != self.name.casefold()]
        return Person(others[(seat - view.seat - 1) % view.players])

    def label(self, seat: Seat, view: View) -> str:
        """For a player's place at the table."""
        if self.onlooker:
            return f"{seat} {self(f'names.{seat}')}"
        if seat == view.seat and self.name:
            return self.name
        return capital(self.person(seat, view).name)
