"""A sound match of Hahn that shares no code with the reference.

Every decision is a small method of its own, so that a fault can override just one.
"""

from tools.faulty.sound.cards import DECK, of_suit
from tools.faulty.sound.duties import Duties
from tools.faulty.sound.judging import Judging
from tools.faulty.sound.passing import Passing
from tools.faulty.sound.reporting import Reporting
from tools.faulty.sound.scoring import Scoring


class Table(Judging, Duties, Passing, Scoring, Reporting):
    # Setting up

    def __init__(self, setup, options):
        self.options = options
        self.start = options.get("start", 25)
        self.penalty = options.get("crow", 5)
        self.players = setup["players"]
        self.seats = range(self.players)
        self.dealer = setup["dealer"]
        self.stake = self.agreed_stake(setup["stake"])
        self.scores = list(setup.get("scores") or self.start_scores())
        self.passes = list(setup.get("passes") or [0] * self.players)
        self.phase = "deal"
        self.deal_number = 1
        self.turn = self.trump = self.turned = self.winner = None
        self.hands = [[] for _ in self.seats]
        self.stock = []
        self.clear_table()

    @staticmethod
    def seats_so_many(players):
        return 2 <= players <= 5

    def agreed_stake(self, stake):
        return stake

    def start_scores(self):
        return [self.start] * self.players

    def clear_table(self):
        self.discards = [[] for _ in self.seats]
        self.pile = []  # the discards since the last reshuffle
        self.tricks = [0] * self.players
        self.sitting_out = []
        self.passed = []  # a seat for every pass of this deal
        self.played = []
        self.last_trick = []
        self.clear_trick()

    def clear_trick(self):
        self.trick = []
        self.laid_by = []
        self.acted = 0

    # Chance

    @staticmethod
    def shuffled(random, players):
        return random.sample(DECK, len(DECK))

    @staticmethod
    def lot(random, players):
        return random.randrange(players)

    # Seats

    def left_of(self, seat):
        return (seat + 1) % self.players

    def next_in_play(self, seat):
        seat = self.left_of(seat)
        while seat in self.sitting_out:
            seat = self.left_of(seat)
        return seat

    def in_play(self):
        return [seat for seat in self.seats if seat not in self.sitting_out]

    # Dealing

    def do_deal(self, step):
        self.clear_table()
        self.hands = self.dealt_hands(step.cards)
        self.stock = self.dealt_stock(step.cards)
        self.turned = self.turned_card(step.cards)
        self.trump = self.turned[-1]
        self.phase = "exchange"
        self.turn = self.first_to_exchange()

    def dealt_hands(self, deck):
        firsts = [(seat - self.dealer - 1) % self.players for seat in self.seats]
        return [deck[first : 5 * self.players : self.players] for first in firsts]

    def dealt_stock(self, deck):
        return deck[5 * self.players :]

    def turned_card(self, deck):
        return deck[5 * self.players - 1]

    # The exchange

    def first_to_exchange(self):
        return self.left_of(self.dealer)

    def max_exchange(self):
        return 5 if self.options["short_stock"] == "reshuffle" else min(5, len(self.stock))

    def do_exchange(self, step):
        if self.options["short_stock"] == "reshuffle" and self.is_stock_short(step):
            self.restock(step._replace(restock=step.restock or sorted(self.pile, key=DECK.index)))
            self.pile = []
        self.pile += step.cards
        self.discard(step.seat, step.cards)
        self.hands[step.seat] += self.draw(len(step.cards))
        self.after_exchange()

    def is_stock_short(self, step):
        return len(step.cards) > len(self.stock)

    def restock(self, step):
        self.stock += step.restock

    def discard(self, seat, cards):
        self.remove(seat, cards)
        self.discards[seat] += cards

    def remove(self, seat, cards):
        self.hands[seat] = [card for card in self.hands[seat] if card not in cards]

    def draw(self, count):
        drawn, self.stock = self.stock[:count], self.stock[count:]
        return drawn

    def after_exchange(self):
        if self.is_exchange_over():
            self.start_tricks()
        else:
            self.turn = self.left_of(self.turn)

    def is_exchange_over(self):
        return self.turn == self.dealer

    def start_tricks(self):
        self.phase = "play"
        self.turn = self.first_leader()

    def first_leader(self):
        return self.next_in_play(self.dealer)

    # The tricks

    def do_play(self, step):
        self.remove(step.seat, step.cards)
        self.trick += step.cards
        self.played += step.cards
        self.laid_by.append(step.seat)
        self.after_acting()

    def after_acting(self):
        self.acted += 1
        if self.trick and self.is_trick_over():
            self.finish_trick()
        else:
            self.turn = self.next_to_act()

    def is_trick_over(self):
        return self.acted >= self.players - len(self.sitting_out)

    def next_to_act(self):
        return self.next_in_play(self.turn)

    def winning_card(self):
        return self.highest(of_suit(self.trump, self.trick) or of_suit(self.suit_led(), self.trick))

    def taker(self):
        return self.laid_by[self.trick.index(self.winning_card())]

    def next_leader(self, taker):
        return taker

    def finish_trick(self):
        taker = self.taker()
        self.turn = self.next_leader(taker)
        self.last_trick = self.trick
        self.clear_trick()
        self.give_trick(taker)
