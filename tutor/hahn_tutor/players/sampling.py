"""Guessing the hidden cards: whole deals that agree with all that one seat knows.

What the rules exclude is never drawn. Among the rest, likelier deals are drawn more often: players
tend to keep trumps and high cards, so one who took a single card probably holds four good ones.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, reduce
from random import Random
from typing import NamedTuple

from hahn_ref.game import (
    DECK,
    HAND_SIZE,
    Card,
    Cards,
    Exchange,
    Match,
    Move,
    Pass,
    Phase,
    Seat,
    View,
    height,
    suit_of,
)
from hahn_tutor.players.choices import exchange_order
from hahn_tutor.players.inference import Turn, fits, possible_cards, trick_moves, turns, unseen

# How likely a player is to keep a card. None is 0 or 1, so every legal deal can be drawn.
_KEEPS_TRUMP = 0.98
_KEEPS_PLAIN = (0.03, 0.03, 0.03, 0.03, 0.04, 0.06, 0.15, 0.7, 0.95)  # from the six up
_TRIES_A_HAND = 30  # then the hands before it have probably taken what it needs


class _Rival(NamedTuple):
    """What is known of another seat that is in the deal."""

    seat: Seat
    turns: list[Turn]
    possible: Cards  # but for the turned card
    chosen: int  # how many of its five cards it kept by choice


@dataclass(frozen=True)
class Sample:
    """A stacked deck, and the moves that lead from it to the viewer's turn."""

    start: Match
    deck: Cards
    moves: tuple[Move, ...]

    @cached_property
    def match(self) -> Match:
        return reduce(Match.apply, self.moves, self.start.deal(self.deck))

    def after(self, move: Move) -> Match:
        """The stock lies in no known order, so we may put it such that later players draw the same
        cards however many this one takes. That takes much of the luck out of comparing exchanges.
        """
        if self.match.phase is not Phase.EXCHANGE:
            return self.match.apply(move)
        top = len(DECK) - len(self.match.stock)
        cut, end = top + (len(move.cards) if isinstance(move, Exchange) else 0), top + HAND_SIZE
        deck = self.deck[:cut] + self.deck[end:] + self.deck[cut:end]
        return Sample(self.start, deck, (*self.moves, move)).match


def samples(view: View, rng: Random) -> Iterator[Sample]:
    """Endless deals, drawn independently, in each of which the viewer has just this view."""
    sampler = _Sampler(view, rng)
    while True:
        if hands := sampler.hands():
            yield sampler.stack(hands)


class _Sampler:
    def __init__(self, view: View, rng: Random) -> None:
        if view.turn is None or view.turned is None:
            raise ValueError("cards are hidden only during a deal")
        self.view, self.rng, self.turned = view, rng, view.turned
        self.order = exchange_order(view)
        exchanging = view.phase is Phase.EXCHANGE
        self.done = self.order[: self.order.index(view.turn)] if exchanging else self.order
        self.history = trick_moves(view)
        self.turns = [[t for t in turns(view) if t.seat == seat] for seat in range(view.players)]
        self.start = _before_the_deal(view)

        hidden = unseen(view)
        self.pool = [card for card in hidden if card != self.turned]
        self.turned_is_hidden = self.turned in hidden
        self.dealer_may_hold_it = self.turned in possible_cards(view, view.dealer)
        others = [seat for seat in self.order if seat != view.seat and view.hand_sizes[seat]]
        self.rivals = sorted(map(self._rival, others), key=lambda rival: len(rival.possible))

        self.kept = {
            card: _KEEPS_TRUMP if suit_of(card) == view.trump else _KEEPS_PLAIN[height(card)]
            for card in DECK
        }
        self.thrown = {card: 1 - chance for card, chance in self.kept.items()}
        self.usually_kept = sum(self.kept.values()) / len(DECK)
        # A card that came by chance is rather a good one, as so many poor ones lie face down.
        face_down = sum(view.exchanged) - len(view.discards) + HAND_SIZE * len(view.sitting_out)
        share = face_down / sum(self.thrown[card] for card in self.pool)
        self.by_chance = {card: max(0.2, 1 - share * self.thrown[card]) for card in DECK}

    def _rival(self, seat: Seat) -> _Rival:
        view = self.view
        possible = tuple(card for card in possible_cards(view, seat) if card != self.turned)
        drawn_so_far = sum(view.exchanged[s] for s in self.order[: self.order.index(seat) + 1])
        had_to_stop = drawn_so_far == len(DECK) - HAND_SIZE * view.players
        chose = seat in self.done and not had_to_stop
        chosen = HAND_SIZE - view.exchanged[seat] if chose else 0
        return _Rival(seat, self.turns[seat], possible, chosen)

    def hands(self) -> dict[Seat, Cards] | None:
        """The hands as they are now, or None at a dead end."""
        hands = {self.view.seat: self.view.hand}
        taken: set[Card] = set()
        for rival in self.rivals:
            cards = [card for card in rival.possible if card not in taken]
            guesses = (self._guess(rival, cards) for _ in range(_TRIES_A_HAND))
            size = self.view.hand_sizes[rival.seat]
            for hand in guesses:
                if len(hand) == size and fits(self.view, rival.turns, hand):
                    break
            else:
                return None
            hands[rival.seat] = hand
            taken.update(hand)
        return hands

    def _guess(self, rival: _Rival, cards: list[Card]) -> Cards:
        hand: Cards = ()
        chosen, places = rival.chosen, HAND_SIZE
        known = [turn.card for turn in rival.turns]
        if rival.seat == self.view.dealer and self._turned_card_stayed():
            hand = (self.turned,)
        if self.turned in (*hand, *known):
            chosen, places = max(0, chosen - 1), places - 1
        for card in known:
            if card != self.turned:  # was it kept, or did it come by chance?
                odds = chosen * self.kept[card] / self.usually_kept
                chosen -= self.rng.random() * (odds + places - chosen) < odds
                places -= 1
        hand += self._draw(cards, chosen, self.kept)
        rest = [card for card in cards if card not in hand]
        return hand + self._draw(rest, places - chosen, self.by_chance)

    def _turned_card_stayed(self) -> bool:
        stood_pat = not self.view.exchanged[self.view.dealer]
        return self.dealer_may_hold_it and (stood_pat or self.rng.random() < _KEEPS_TRUMP)

    def _draw(self, cards: list[Card], count: int, weights: Mapping[Card, float]) -> Cards:
        """Without replacement: each card runs a race at its own pace, and the first home count."""
        if not count:
            return ()
        random = self.rng.random
        return tuple(sorted(cards, key=lambda card: -(random() ** (1 / weights[card])))[:count])

    def stack(self, hands: dict[Seat, Cards]) -> Sample:
        """A deck from which the public moves lead to these hands."""
        view = self.view
        held = {card for hand in hands.values() for card in hand}
        pool = [card for card in self.pool if card not in held]
        face_down = list(self._draw(pool, len(pool), self.thrown))
        # The poorest were thrown away, but in no order that says by whom.
        stock = face_down[len(pool) - view.stock :]
        del face_down[len(pool) - view.stock :]
        self.rng.shuffle(face_down)
        self.rng.shuffle(stock)

        dealt: list[Cards] = []
        drawn: list[Card] = []
        moves: list[Move] = []
        for seat in self.order:
            cards = (*hands.get(seat, ()), *(turn.card for turn in self.turns[seat]))
            gone = self._given_up(seat, cards, face_down)
            # The turned card goes last, to be dealt as the dealer's fifth.
            cards = tuple(sorted(cards, key=self.turned.__eq__))
            count = view.exchanged[seat]
            drawn += cards[:count]
            dealt.append(tuple(sorted(gone + cards[count:], key=self.turned.__eq__)))
            if seat in self.done:
                moves.append(Pass(seat) if seat in view.sitting_out else Exchange(seat, gone))

        singly = [card for one_each in zip(*dealt, strict=True) for card in one_each]
        return Sample(self.start, (*singly, *drawn, *stock), (*moves, *self.history))

    def _given_up(self, seat: Seat, cards: Cards, face_down: list[Card]) -> Cards:
        """A seat's discards, or the hand with which it sat out."""
        view = self.view
        if seat == view.seat:
            return view.discards
        count = HAND_SIZE if seat in view.sitting_out else view.exchanged[seat]
        gone = [self.turned] if seat == view.dealer and self.turned not in cards else []
        return (*gone, *(face_down.pop() for _ in range(count - len(gone))))


def _before_the_deal(view: View) -> Match:
    passed = [*view.sitting_out, *(m.seat for m in trick_moves(view) if isinstance(m, Pass))]
    scores = [score + tricks for score, tricks in zip(view.scores, view.tricks, strict=True)]
    if view.winner is not None:
        scores[view.winner] = 1  # so that no other seat now at 0 gets there first
    return Match.start(
        view.players,
        view.dealer,
        stake=view.stake,
        options=view.options,
        scores=scores,
        passes=[count - passed.count(seat) for seat, count in enumerate(view.passes)],
    )
