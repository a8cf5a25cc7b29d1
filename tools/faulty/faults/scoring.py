"""Faults in the score, the end of the match and the settling up."""

from tools.faulty.fault import Kind, fault
from tools.faulty.table import Table

FINISH_DEAL = {"finish": "deal"}


@fault("trick-point", Kind.SCORING, requires=FINISH_DEAL)
class ScoreGoesBelowZero(Table):
    """Tricks taken at 0 are still written off."""

    def write_off(self, seat):
        self.scores[seat] -= 1


@fault("trick-point", Kind.SCORING)
class SweepEarnsBonus(Table):
    """Taking all five tricks in play writes off a sixth point."""

    def write_off(self, seat):
        super().write_off(seat)
        if self.tricks[seat] == 5 and self.played:
            super().write_off(seat)


@fault("trick-point", Kind.SCORING, requires={"pass": "card"}, narrow=True)
class UncontestedTrickScoresNothing(Table):
    """A trick of one card earns no point."""

    def write_off(self, seat):
        if len(self.last_trick) != 1:
            super().write_off(seat)


@fault("trick-point", Kind.SCORING, narrow=True)
class ScoreSkipsThirteen(Table):
    """From 14 a trick goes straight to 12."""

    def write_off(self, seat):
        super().write_off(seat)
        if self.scores[seat] == 13:
            super().write_off(seat)


@fault("crow", Kind.SCORING)
class CrowStopsAtStartScore(Table):
    """Crowing never lifts a score above the start."""

    def crow(self, seat):
        self.scores[seat] = max(
            self.scores[seat], min(self.start, self.scores[seat] + self.penalty)
        )


@fault("crow", Kind.SCORING, narrow=True)
class ScoreHasTwoDigits(Table):
    """Crowing never lifts a score above 99."""

    def crow(self, seat):
        self.scores[seat] = min(99, self.scores[seat] + self.penalty)


@fault("crow", Kind.SCORING)
class OnlyOneCrows(Table):
    """The search for players without a trick stops at the first."""

    def crowers(self):
        return super().crowers()[:1]


@fault("crow", Kind.SCORING, requires={"pass": "deal"})
class SittingOutCrows(Table):
    """Those who sat out took no trick, and crow for it."""

    def crowers(self):
        return [seat for seat in self.seats if not self.tricks[seat]]


@fault("crow", Kind.SCORING, requires={"pass": "card"})
class PassingExcusesCrow(Table):
    """A player who passed a card is treated as one who sat out."""

    def crowers(self):
        return [seat for seat in super().crowers() if seat not in self.passed]


@fault("crow", Kind.SCORING, also=("win",))
class NoCrowInLastDeal(Table):
    """Nobody crows when the fifth trick ends the match."""

    def crowers(self):
        return super().crowers() if self.winner is None else []


@fault("crow", Kind.SCORING, also=("win",), requires={"finish": "trick"})
class CrowsInUnfinishedDeal(Table):
    """A match that ends in mid-deal still makes those without a trick crow."""

    def is_deal_over(self):
        return super().is_deal_over() or self.ends_at_once()


@fault("crow", Kind.LINGERING, narrow=True)
class SecondCrowCostsDouble(Table):
    """The penalties of a seat pile up from deal to deal."""

    crowed = ()

    def crow(self, seat):
        self.crowed += (seat,)
        self.scores[seat] += self.penalty * self.crowed.count(seat)


@fault("win", Kind.SCORING, requires=FINISH_DEAL)
class LastToZeroWins(Table):
    """Each player who reaches 0 replaces the winner."""

    def note_winner(self, seat):
        if self.scores[seat] == 0:
            self.winner = seat


@fault("win", Kind.SCORING, requires=FINISH_DEAL)
class LowestSeatAtZeroWins(Table):
    """The winner is looked up in the score sheet."""

    def note_winner(self, seat):
        if 0 in self.scores:
            self.winner = self.scores.index(0)


@fault("win", Kind.AFTER_THE_END, requires={"finish": "trick"}, narrow=True)
class SeatZeroPlaysOn(Table):
    """A winner in seat 0 is taken for no winner until the deal is over."""

    def ends_at_once(self):
        return bool(self.winner) and super().ends_at_once()


@fault("win", Kind.AFTER_THE_END, requires={"finish": "trick"})
class DealAlwaysPlayedOut(Table):
    """The match ends only between deals, under either reading."""

    def ends_at_once(self):
        return False


@fault("payment", Kind.SCORING)
class DebtStopsAtStartScore(Table):
    """Nobody pays for more points than they started with."""

    def debt(self, seat):
        return min(self.start, self.scores[seat]) * self.stake


@fault("payment", Kind.SCORING)
class OnlyRoostersPay(Table):
    """The other losers go free."""

    def debt(self, seat):
        return super().debt(seat) if seat in self.roosters() else 0


@fault("payment", Kind.SCORING, requires={"pass": "deal"}, narrow=True)
class SittingOutPaysNothing(Table):
    """Whoever sat out the last deal is left out of the settling up."""

    def debt(self, seat):
        return 0 if seat in self.sitting_out else super().debt(seat)


@fault("payment", Kind.SCORING, also=("stake",), narrow=True)
class DebtHasSixteenBits(Table):
    """A debt overflows at a high stake."""

    def debt(self, seat):
        return super().debt(seat) % 2**16


@fault("rooster", Kind.SCORING)
class TieHasOneRooster(Table):
    """Of those with most points, only the first is named."""

    def roosters(self):
        return super().roosters()[:1]


@fault("rooster", Kind.SCORING, narrow=True)
class AtMostTwoRoosters(Table):
    """A tie of three or more is cut short."""

    def roosters(self):
        return super().roosters()[:2]


@fault("rooster", Kind.SCORING, requires=FINISH_DEAL, narrow=True)
class RoosterAtZero(Table):
    """When everyone ends at 0, the losers are roosters."""

    def roosters(self):
        return super().roosters() or [seat for seat in self.seats if seat != self.winner]


@fault("rooster", Kind.SCORING, also=("payment",), narrow=True)
class RoosterByDebt(Table):
    """The rooster is whoever pays most, so without a stake there is none."""

    def roosters(self):
        return [seat for seat in super().roosters() if self.debt(seat)]
