"""This file says what each step does, once it is known to be legal.

These functions write to the state that they are given, which is the step's own copy.
"""

from hahn_ref.game import scoring
from hahn_ref.game.cards import HAND_SIZE, Card, Cards, Suit
from hahn_ref.game.cardset import (
    ALL_OF,
    NO_CARDS,
    SET_OF,
    WHOLE_SUIT_OF,
    CardSet,
    card_set,
    cards_in,
    highest,
)
from hahn_ref.game.duties import duties, narrowed
from hahn_ref.game.rules import TRICKS_A_DEAL, Phase
from hahn_ref.game.state import State
from hahn_ref.game.steps import Deal, Exchange, Pass, Play, Seat


def player_left_of(state: State, seat: Seat) -> Seat:
    """Whoever sits out is passed over."""
    left = (seat + 1) % state.players
    while left in state.sitting_out:
        left = (left + 1) % state.players
    return left


# Dealing.


def deal(state: State, step: Deal) -> None:
    """`deal`: each gets five cards, singly, from the dealer's left. `trump`: the last sets it."""
    players, deck = state.players, tuple(step.deck)
    dealt, state.stock = deck[: HAND_SIZE * players], deck[HAND_SIZE * players :]
    state.hands = [NO_CARDS] * players
    for place in range(players):
        every_nth_card = dealt[place::players]
        state.hands[(state.dealer + 1 + place) % players] = card_set(every_nth_card)
    state.turned = dealt[-1]
    state.trumps = WHOLE_SUIT_OF[state.turned]
    state.pile = NO_CARDS
    state.discards = state.sitting_out = state.finished = state.takers = ()
    state.phase, state.turn = Phase.EXCHANGE, player_left_of(state, state.dealer)


# The exchange.


def exchange(state: State, move: Exchange) -> None:
    """`exchange`: the player draws as many cards from the top of the stock as they put away."""
    discards, count = card_set(move.cards), len(move.cards)
    if restock := restock_for(state, move):
        state.stock, state.pile = state.stock + restock, NO_CARDS
    drawn, state.stock = card_set(state.stock[:count]), state.stock[count:]
    state.hands[move.seat] -= discards
    state.hands[move.seat] |= drawn
    state.discards += ((move.seat, discards),)
    state.pile |= discards
    go_on_exchanging(state)


def restock_for(state: State, move: Exchange) -> Cards:
    """`stock-limit`, with short_stock=reshuffle: the earlier discards fill up a short stock."""
    if len(move.cards) <= len(state.stock):
        return ()
    pile = cards_in(state.pile)
    if move.restock and sorted(move.restock) != sorted(pile):
        raise ValueError(f"the restock must be the earlier discards: {' '.join(pile)}")
    return tuple(move.restock) or pile


def go_on_exchanging(state: State) -> None:
    """`exchange-order`: the dealer is last. `first-lead`: then the dealer's left leads."""
    if state.turn == state.dealer:
        state.phase = Phase.PLAY
        give_turn(state, player_left_of(state, state.dealer))
    else:
        state.turn = player_left_of(state, state.turn)


# Passing.


def pass_(state: State, move: Pass) -> None:
    """`pass`: the player skips this trick or, with pass=deal, the whole deal."""
    state.passes[move.seat] += 1
    if state.options.pass_ == "card":
        go_on_with_trick(state, move)
    else:
        sit_out(state, move.seat)


def sit_out(state: State, seat: Seat) -> None:
    state.hands[seat] = NO_CARDS
    state.sitting_out += (seat,)
    if len(state.sitting_out) == state.players - 1:
        walk_over(state, player_left_of(state, seat))
    else:
        go_on_exchanging(state)


def walk_over(state: State, last_player: Seat) -> None:
    """`walkover`: the last player takes every trick, until the deal or the match is over."""
    state.phase = Phase.PLAY
    while state.phase is Phase.PLAY:
        take_trick(state, last_player)


# The tricks.


def give_turn(state: State, seat: Seat) -> None:
    """The seat gets the turn, and the duties say which cards it may play."""
    hand, trick_number = state.hands[seat], len(state.finished) + 1
    state.turn = seat
    state.allowed = narrowed(
        hand, duties(hand, state.trick, state.led, state.trumps, trick_number, state.options)
    )


def play(state: State, move: Play) -> None:
    if not state.trick:
        state.led = WHOLE_SUIT_OF[move.card]
    state.hands[move.seat] -= SET_OF[move.card]
    state.trick |= SET_OF[move.card]
    go_on_with_trick(state, move)


def go_on_with_trick(state: State, move: Play | Pass) -> None:
    """`turn`: play goes to the left, until it would come back to the leader."""
    state.moves += (move,)
    leader, follower = state.moves[0].seat, player_left_of(state, move.seat)
    if follower == leader:
        take_trick(state, trick_winner(state))
    else:
        give_turn(state, follower)


def taking_card(trick: CardSet, led: CardSet, trumps: CardSet) -> CardSet:
    """`trick-winner`: the highest trump wins, or else the highest card of the suit led."""
    is_trumped = trick & trumps
    return highest(trick & trumps if is_trumped else trick & led)


def best_card(trick: Cards, trump: Suit) -> Card:
    """This card takes the trick as it lies."""
    return cards_in(taking_card(card_set(trick), WHOLE_SUIT_OF[trick[0]], ALL_OF[trump]))[0]


def trick_winner(state: State) -> Seat:
    best = taking_card(state.trick, state.led, state.trumps)
    for move in state.moves:
        if isinstance(move, Play) and SET_OF[move.card] == best:
            return move.seat
    raise AssertionError("a trick has at least its lead")


def take_trick(state: State, taker: Seat) -> None:
    """This follows "What happens after a trick". `winner-leads`: the taker leads next."""
    state.finished += (state.moves,)
    state.takers += (taker,)
    state.moves, state.trick, state.led, state.allowed = (), NO_CARDS, NO_CARDS, NO_CARDS
    scoring.write_off_point(state, taker)
    scoring.crow(state)
    if is_over(state):
        state.phase = Phase.OVER
    elif len(state.finished) == TRICKS_A_DEAL:
        end_deal(state)
    else:
        give_turn(state, taker)


# The end of the deal.


def is_over(state: State) -> bool:
    """`win`: the match ends with the winning trick or, with finish=deal, with its deal."""
    is_the_time = state.options.finish == "trick" or len(state.finished) == TRICKS_A_DEAL
    return state.winner is not None and is_the_time


def end_deal(state: State) -> None:
    """`next-dealer`: one seat to the left, even to a player who sat this deal out."""
    renew_passes(state)
    state.phase, state.dealer = Phase.DEAL, (state.dealer + 1) % state.players


def renew_passes(state: State) -> None:
    """`pass-limit`: with pass_limit=renewed, all who played this deal get their passes back."""
    if state.options.pass_limit == "renewed":
        for seat in range(state.players):
            if seat not in state.sitting_out:
                state.passes[seat] = 0
