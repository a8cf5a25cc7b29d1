"""Passing, its limit and the walkover."""


class Passing:
    def is_time_to_pass(self):
        if self.options["pass"] == "deal":
            return self.phase == "exchange"
        return self.phase == "play" and bool(self.trick)

    def has_pass_left(self, seat):
        return self.passes[seat] < 2

    def may_pass(self):
        return self.is_time_to_pass() and self.has_pass_left(self.turn)

    def do_pass(self, step):
        self.count_pass(step.seat)
        self.passed.append(step.seat)
        if self.phase == "exchange":
            self.sit_out(step.seat)
        else:
            self.pass_card(step.seat)

    def count_pass(self, seat):
        self.passes[seat] += 1

    def pass_card(self, seat):
        self.after_acting()

    def sit_out(self, seat):
        self.sitting_out.append(seat)
        self.give_up_hand(seat)
        if self.is_walkover():
            self.walk_over(self.in_play()[0])
        else:
            self.after_exchange()

    def give_up_hand(self, seat):
        self.hands[seat] = []

    def is_walkover(self):
        return len(self.in_play()) == 1

    def walk_over(self, seat):
        while self.phase in ("exchange", "play"):
            self.give_trick(seat)

    def renew_passes(self):
        if self.options["pass_limit"] == "renewed":
            for seat in self.in_play():
                self.passes[seat] = 0
