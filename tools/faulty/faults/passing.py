"""Faults in passing, its limit and the walkover."""

from tools.faulty.fault import Kind, fault
from tools.faulty.sound.cards import of_suit
from tools.faulty.table import Table

PASS_CARD = {"pass": "card"}
PASS_DEAL = {"pass": "deal"}


@fault("pass", Kind.DUTY, requires=PASS_CARD)
class LeaderMayPass(Table):
    """Anyone may pass in the tricks."""

    def is_time_to_pass(self):
        return super().is_time_to_pass() or (self.options["pass"], self.phase) == ("card", "play")


@fault("pass", Kind.DUTY, requires=PASS_CARD)
class NoPassOnTrumpLead(Table):
    """A player who holds a trump may not pass when trumps are led."""

    def is_time_to_pass(self):
        bound = of_suit(self.trump, self.trick[:1]) and of_suit(self.trump, self.hands[self.turn])
        return not bound and super().is_time_to_pass()


@fault("pass", Kind.ONE_CASE, requires=PASS_CARD, narrow=True)
class NoPassInLastTrick(Table):
    """The fifth trick must be played to."""

    def is_time_to_pass(self):
        return self.trick_number() < 5 and super().is_time_to_pass()


@fault("pass", Kind.UNCHECKED, requires=PASS_DEAL)
class DealerCannotSitOut(Table):
    """`may_pass` is right, but the dealer's pass is refused."""

    def check_pass(self, step):
        if (step.do, step.seat, self.phase) == ("pass", self.dealer, "exchange"):
            return "pass"
        return super().check_pass(step)


@fault("pass", Kind.UNCHECKED, requires=PASS_DEAL)
class BothKindsOfPassAccepted(Table):
    """`may_pass` is right, but a follower's pass is taken under either reading."""

    def check_pass(self, step):
        return not self.trick and super().check_pass(step)


@fault("pass", Kind.SEAT, also=("turn",), requires=PASS_CARD)
class TrickWaitsForEveryCard(Table):
    """A trick ends only with a card from each seat, so after a pass it goes round again."""

    def is_trick_over(self):
        return len(self.trick) >= len(self.in_play())


@fault("pass", Kind.SEAT, also=("turn",), requires=PASS_CARD, narrow=True)
class SecondPassEndsTrick(Table):
    """Two passes end a trick, as they would an auction."""

    def is_trick_over(self):
        return super().is_trick_over() or self.acted - len(self.trick) == 2


@fault("pass", Kind.STOCK, requires=PASS_DEAL)
class PassedHandJoinsStock(Table):
    """The hand of a player who sits out goes under the stock."""

    def give_up_hand(self, seat):
        self.stock += self.hands[seat]
        super().give_up_hand(seat)


@fault("pass-limit", Kind.UNCHECKED)
class ThirdPassAccepted(Table):
    """`may_pass` is right, but the limit is off by one when a step is judged."""

    def check_pass_limit(self, step):
        return super().check_pass_limit(step) and self.passes[step.seat] > 2 and "pass-limit"


@fault("pass-limit", Kind.SCORING)
class PassLimitShared(Table):
    """The table has two passes a deal between all its players."""

    def has_pass_left(self, seat):
        return len(self.passed) < 2 and super().has_pass_left(seat)


@fault("pass-limit", Kind.LINGERING, requires={"pass_limit": "renewed"})
class PassesComeBackSingly(Table):
    """A deal gives back one pass, not both."""

    def renew_passes(self):
        if self.options["pass_limit"] == "renewed":
            for seat in self.in_play():
                self.passes[seat] = max(0, self.passes[seat] - 1)


@fault("pass-limit", Kind.SCORING, requires={"pass": "deal", "pass_limit": "renewed"})
class SittingOutRenewsPasses(Table):
    """Every count returns to 0, even of those who sat out."""

    def renew_passes(self):
        if self.options["pass_limit"] == "renewed":
            self.passes = [0] * self.players


@fault(
    "pass-limit",
    Kind.LINGERING,
    also=("walkover",),
    requires={"pass": "deal", "pass_limit": "renewed"},
    narrow=True,
)
class WalkoverRenewsNothing(Table):
    """The player who is given a walkover keeps their count."""

    def renew_passes(self):
        if not self.is_walkover():
            super().renew_passes()


@fault("pass-limit", Kind.ONE_CASE, requires={"pass_limit": "match"}, narrow=True)
class ThirdDealRenewsPasses(Table):
    """Counts that should last the match are cleared after its third deal."""

    def renew_passes(self):
        super().renew_passes()
        if self.deal_number == 3 and self.options["pass_limit"] == "match":
            self.passes = [0] * self.players


@fault("walkover", Kind.SEAT, requires=PASS_DEAL)
class WalkoverOnlyForDealer(Table):
    """If the last player left is not the dealer, the deal goes on."""

    def is_walkover(self):
        return self.in_play() == [self.dealer]


@fault("walkover", Kind.SCORING, requires=PASS_DEAL)
class WalkoverScoresOnePoint(Table):
    """A walkover counts as a single trick."""

    def write_off(self, seat):
        if not self.is_walkover() or self.tricks[seat] == 1:
            super().write_off(seat)


@fault("walkover", Kind.SCORING, also=("trick-point",), requires=PASS_DEAL, narrow=True)
class WalkoverGoesBelowZero(Table):
    """The five points are written off in one sum."""

    def walk_over(self, seat):
        left = self.scores[seat] - 5
        super().walk_over(seat)
        self.scores[seat] = left


@fault("walkover", Kind.AFTER_THE_END, also=("win",), requires=PASS_DEAL, narrow=True)
class WalkoverCannotWin(Table):
    """Nobody looks for a winner after a deal without play."""

    def note_winner(self, seat):
        if not self.is_walkover():
            super().note_winner(seat)
