"""The course of a deal: what each step does, once it is known to be legal.

These functions write to the state that they are given, which is the step's own copy.
"""

from hahn_ref.game import scoring
from hahn_ref.game.cards import HAND_SIZE
from hahn_ref.game.cardset import ALL_CARDS, JUST, NO_CARDS, WHOLE_SUIT_OF, card_set
from hahn_ref.game.duties import duties, narrowed
from hahn_ref.game.rules import DEAL, EXCHANGE, OVER, PLAY, TRICKS_A_DEAL
from hahn_ref.game.state import State, with_seat
from hahn_ref.game.steps import Deal, Exchange, Pass, Play, Seat
from hahn_ref.game.tricks import taking_card


def deal(state: State, step: Deal) -> None:
    """Five cards each, singly, from the dealer's left. The last one shows trumps."""
    players = state.players
    dealt, state.stock = step.deck[: HAND_SIZE * players], tuple(step.deck[HAND_SIZE * players :])
    state.left_of = (*range(1, players), 0)
    first = state.left_of[state.dealer]
    hands = [card_set(dealt[(seat - first) % players :: players]) for seat in range(players)]
    state.kept, state.unplayed, state.turned = tuple(hands), ALL_CARDS, dealt[-1]
    state.trumps = WHOLE_SUIT_OF[state.turned]
    state.discards = state.sitting_out = state.finished = state.takers = ()
    state.phase, state.turn = EXCHANGE, first


def exchange(state: State, move: Exchange) -> None:
    seat, count = move.seat, len(move.cards)
    discards, drawn = card_set(move.cards), card_set(state.stock[:count])
    state.kept = with_seat(state.kept, seat, state.kept[seat] - discards | drawn)
    state.discards += ((seat, discards),)
    state.stock = state.stock[count:]
    go_on_exchanging(state)


def go_on_exchanging(state: State) -> None:
    if state.turn == state.dealer:
        state.phase = PLAY
        give_turn(state, state.left_of[state.dealer])
    else:
        state.turn = state.left_of[state.turn]


def pass_(state: State, move: Pass) -> None:
    state.passes = with_seat(state.passes, move.seat, state.passes[move.seat] + 1)
    if state.options.pass_ == "card":
        go_on_with_trick(state, move)
    else:
        sit_out(state, move.seat)


def sit_out(state: State, seat: Seat) -> None:
    state.kept = with_seat(state.kept, seat, NO_CARDS)
    state.sitting_out += (seat,)
    beyond = state.left_of[seat]
    state.left_of = tuple(beyond if left == seat else left for left in state.left_of)
    if len(state.sitting_out) == state.players - 1:
        walk_over(state, beyond)
    else:
        go_on_exchanging(state)


def walk_over(state: State, last_player: Seat) -> None:
    state.phase = PLAY
    while state.phase is PLAY:
        take_trick(state, last_player)


def play(state: State, move: Play) -> None:
    card = JUST[move.card]
    state.unplayed -= card
    if not state.trick:
        state.led = WHOLE_SUIT_OF[move.card]
    state.trick |= card
    go_on_with_trick(state, move)


def go_on_with_trick(state: State, move: Play | Pass) -> None:
    state.moves += (move,)
    follower = state.left_of[move.seat]
    if follower == state.moves[0].seat:
        take_trick(state, trick_winner(state))
    else:
        give_turn(state, follower)


def trick_winner(state: State) -> Seat:
    """Whoever held the card that takes the trick."""
    taking = taking_card(state.trick, state.led, state.trumps)
    seat = state.turn
    while not state.kept[seat] & taking:
        seat = state.left_of[seat]
    return seat


def take_trick(state: State, winner: Seat) -> None:
    state.finished += (state.moves,)
    state.takers += (winner,)
    state.moves, state.trick, state.led = (), NO_CARDS, NO_CARDS
    scoring.write_off_point(state, winner)
    if len(state.finished) == TRICKS_A_DEAL:
        end_deal(state)
    elif state.winner is not None and state.options.finish == "trick":
        state.phase = OVER
    else:
        give_turn(state, winner)


def end_deal(state: State) -> None:
    scoring.crow(state)
    if state.winner is not None:
        state.phase = OVER
        return
    if state.options.pass_limit == "renewed":
        renewed = (0,) * state.players
        for seat in state.sitting_out:
            renewed = with_seat(renewed, seat, state.passes[seat])
        state.passes = renewed
    state.phase, state.dealer = DEAL, (state.dealer + 1) % state.players


def give_turn(state: State, seat: Seat) -> None:
    hand, number = state.kept[seat] & state.unplayed, len(state.finished) + 1
    state.turn = seat
    state.allowed = narrowed(
        hand, duties(hand, state.trick, state.led, state.trumps, number, state.options)
    )
