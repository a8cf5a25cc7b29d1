"""What is reported."""


class Reporting:
    def state(self):
        state = {"phase": self.phase, "scores": self.scores[:]}
        if self.phase == "over":
            state.update(winner=self.winner, roosters=self.roosters(), payments=self.payments())
            return state
        state.update(dealer=self.dealer, passes=self.passes[:])
        if self.phase == "deal":
            return state
        state.update(turn=self.turn, trump=self.trump, hands=[hand[:] for hand in self.hands])
        state.update(stock=len(self.stock), may_pass=self.may_pass())
        if self.phase == "exchange":
            state["max_exchange"] = self.max_exchange()
        else:
            state.update(legal=self.legal()[:], trick=self.trick[:], tricks=self.tricks[:])
        return state

    def view(self, seat):
        return {
            "phase": self.phase,
            "turn": self.turn,
            "hand": sorted(self.hands[seat]),
            "discards": sorted(self.discards[seat]),
            "turned": self.turned,
            "played": self.played[:],
            "hand_sizes": [len(hand) for hand in self.hands],
            "stock": len(self.stock),
            "tricks": self.tricks[:],
            "passes": self.passes[:],
            "scores": self.scores[:],
        }
