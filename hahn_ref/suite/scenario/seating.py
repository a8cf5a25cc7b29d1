"""Whose deal it is and who sits out, which `hands` and a scenario's shorthands depend on.

It follows from the steps alone and asks no `Match`: a scenario is read the same under every reading
of the rules, and also when it has a step that the reference would refuse.
"""

from hahn_ref.game import Deal, Pass, Seat, Step, round_after, round_from
from hahn_ref.protocol.messages import Setup


class Seating:
    def __init__(self, setup: Setup) -> None:
        self.players = setup.players
        self.next_dealer = setup.dealer
        self.yet_to_exchange: list[Seat] = []
        self.sitting_out: set[Seat] = set()
        self._moves_in_trick = 0

    def follow(self, step: Step) -> None:
        """Take note of a step that is accepted."""
        if isinstance(step, Deal):
            self.yet_to_exchange = round_after(self.next_dealer, self.players)
            self.next_dealer = self.yet_to_exchange[0]
            self.sitting_out = set()
            self._moves_in_trick = 0
        elif step.seat in self.yet_to_exchange:
            self.yet_to_exchange.remove(step.seat)
            if isinstance(step, Pass):
                self.sitting_out.add(step.seat)
        elif len(self.rest_of_trick(step.seat)) > 1:
            self._moves_in_trick += 1
        else:
            self._moves_in_trick = 0

    def round_from(self, first: Seat) -> list[Seat]:
        return round_from(first, self.players, self.sitting_out)

    def rest_of_trick(self, turn: Seat) -> list[Seat]:
        seats = self.round_from(turn)
        return seats[: len(seats) - self._moves_in_trick]
