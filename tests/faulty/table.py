"""A sound match of Hahn that shares no code with the reference.

Every decision is a small method of its own, so that a fault can override just one.
"""

from typing import NamedTuple

RANKS = ("6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = ("C", "D", "H", "S")
DECK = tuple(rank + suit for suit in SUITS for rank in RANKS)
HEIGHT = {card: RANKS.index(card[:-1]) for card in DECK}
PHASES_OF = {
    "deal": ("deal",),
    "exchange": ("exchange",),
    "play": ("play",),
    "pass": ("exchange", "play"),
}


class Step(NamedTuple):
    do: str
    seat: int | None
    cards: list[str]  # the deck, the discards or the one card played


def of_suit(suit, cards):
    return [card for card in cards if card[-1] == suit]


class Table:
    # Setting up

    def __init__(self, setup, options):
        self.options = options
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
        return [25] * self.players

    def clear_table(self):
        self.discards = [[] for _ in self.seats]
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

    # Judging a step

    def attempt(self, step):
        """Takes the step, or names the rule that refuses it."""
        if rule := self.objection(step):
            self.on_refusal(step, rule)
            return rule
        getattr(self, "do_" + step.do)(step)
        return None

    def objection(self, step):
        return (
            self.check_phase(step)
            or self.check_deck(step)
            or self.check_turn(step)
            or self.check_own_card(step)
            or self.check_stock_limit(step)
            or self.check_pass(step)
            or self.check_pass_limit(step)
            or self.check_duties(step)
        )

    def on_refusal(self, step, rule):
        """A refused step changes nothing."""

    def check_phase(self, step):
        return self.phase not in PHASES_OF[step.do] and "phase"

    def check_deck(self, step):
        return step.do == "deal" and not self.is_deck(step.cards) and "deck"

    def check_turn(self, step):
        return step.do != "deal" and step.seat != self.turn and "turn"

    def check_own_card(self, step):
        return step.do != "deal" and not self.holds(step.seat, step.cards) and "own-card"

    def check_stock_limit(self, step):
        return step.do == "exchange" and len(step.cards) > self.max_exchange() and "stock-limit"

    def check_pass(self, step):
        return step.do == "pass" and not self.is_time_to_pass() and "pass"

    def check_pass_limit(self, step):
        return step.do == "pass" and not self.has_pass_left(step.seat) and "pass-limit"

    def check_duties(self, step):
        if step.do != "play":
            return None
        for rule, allowed in self.narrowings(self.hands[step.seat]):
            if step.cards[0] not in allowed:
                return rule
        return None

    def is_deck(self, cards):
        return len(cards) == len(DECK) and set(cards) == set(DECK)

    def holds(self, seat, cards):
        return len(set(cards)) == len(cards) and set(cards) <= set(self.hands[seat])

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
        return min(5, len(self.stock))

    def do_exchange(self, step):
        self.discard(step.seat, step.cards)
        self.hands[step.seat] += self.draw(len(step.cards))
        self.after_exchange()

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

    # Which cards may be played

    def height(self, card):
        return HEIGHT[card]

    def highest(self, cards):
        return max(cards, key=self.height, default=None)

    def above(self, best, cards):
        if best is None:
            return []
        suit, height = best[-1], self.height(best)
        return [card for card in cards if card[-1] == suit and self.height(card) > height]

    def suit_led(self):
        return self.trick[0][-1]

    def trick_number(self):
        return sum(self.tricks) + 1

    def is_trumped(self):
        return bool(of_suit(self.trump, self.trick))

    def legal(self):
        legal = self.hands[self.turn]
        for _, allowed in self.narrowings(legal):
            legal = allowed
        return legal

    def narrowings(self, hand):
        """Each duty that binds, with the cards that it leaves."""
        allowed = hand
        for rule in self.duties(hand):
            if left := getattr(self, rule.replace("-", "_"))(allowed):
                allowed = left
                yield rule, allowed

    def duties(self, hand):
        if not self.trick:
            return self.leader_duties()
        if self.suit_led() == self.trump:
            return self.trump_led_duties()
        return self.suit_duties(hand) + self.trumping_duties()

    def leader_duties(self):
        binds = self.options["ace_lead"] == "always" or self.trick_number() == 1
        return ["ace-lead"] if binds else []

    def trump_led_duties(self):
        highest = self.options["trump_lead"] == "highest"
        return ["follow-suit", "highest-trump" if highest else "must-beat"]

    def suit_duties(self, hand):
        if self.options["cannot_beat"] == "trump" and self.trumps_instead(hand):
            return []
        if self.options["beat_when_trumped"] == "free" and self.is_trumped():
            return ["follow-suit"]
        return ["follow-suit", "must-beat"]

    def trumps_instead(self, hand):
        return of_suit(self.trump, hand) and not self.above(self.card_to_beat(), hand)

    def trumping_duties(self):
        required = self.options["overtrump"] == "required"
        return ["must-trump", "overtrump"] if required else ["must-trump"]

    def card_to_beat(self):
        return self.highest(of_suit(self.suit_led(), self.trick))

    def trump_to_beat(self):
        return self.highest(of_suit(self.trump, self.trick))

    def ace_lead(self, cards):
        return [card for card in cards if card == "A" + self.trump]

    def follow_suit(self, cards):
        return of_suit(self.suit_led(), cards)

    def must_beat(self, cards):
        return self.above(self.card_to_beat(), cards)

    def must_trump(self, cards):
        return of_suit(self.trump, cards)

    def overtrump(self, cards):
        return self.above(self.trump_to_beat(), cards)

    def highest_trump(self, cards):
        return sorted(of_suit(self.trump, cards), key=self.height)[-1:]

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

    # Passing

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

    # Scoring and the end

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
        self.scores[seat] += 5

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

    # What is reported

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
