"""Scoring and the end."""


class Scoring:
    def give_trick(self, seat):
        self.tricks[seat] += 1
        self.write_off(seat)
        self.note_winner(seat)
        if self.is_deal_over():
            self.finish_deal()
        elif self.ends_at_once():
            self.phase = "over"

    def write_off(self, seat):
        self.scores[seat] = max(0, self.scores[seat] - 1)

    def note_winner(self, seat):
        if self.winner is None and self.scores[seat] <= 0:
            self.winner = seat

    def is_deal_over(self):
        return sum(self.tricks) >= 5

    def ends_at_once(self):
        return self.winner is not None and self.options["finish"] == "trick"

    def finish_deal(self):
        for seat in self.crowers():
            self.crow(seat)
        self.renew_passes()
        self.dealer = self.next_dealer()
        self.deal_number += 1
        self.phase = "deal" if self.winner is None else "over"

    def crowers(self):
        return [seat for seat in self.in_play() if not self.tricks[seat]]

    def crow(self, seat):
        self.scores[seat] += self.penalty

    def next_dealer(self):
        return self.left_of(self.dealer)

    def debt(self, seat):
        return self.scores[seat] * self.stake

    def payments(self):
        payments = [0 if seat == self.winner else -self.debt(seat) for seat in self.seats]
        payments[self.winner] = -sum(payments)
        return payments

    def roosters(self):
        most = max(self.scores)
        return [seat for seat in self.seats if self.scores[seat] == most > 0]
