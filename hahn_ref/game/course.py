"""The course of a deal: what each step does, once it is known to be legal.

These functions write to the state that they are given, which is the step's own copy.
"""

from hahn_ref.game import scoring
from hahn_ref.game.cards import HAND_SIZE, suit_of
from hahn_ref.game.cardset import JUST, NO_CARDS, card_set
from hahn_ref.game.duties import allowed_cards
from hahn_ref.game.rules import TRICKS_A_DEAL, Phase
from hahn_ref.game.state import State, with_seat
from hahn_ref.game.steps import Deal, Exchange, Pass, Play, Seat, Step
from hahn_ref.game.tricks import Trick, best_card


def after(before: State, step: Step) -> State:
    state = before.copy()
    if isinstance(step, Play):
        play(state, step)
    elif isinstance(step, Exchange):
        exchange(state, step)
    elif isinstance(step, Deal):
        deal(state, step)
    elif state.options.pass_ == "card":
        pass_the_trick(state, step)
    else:
        sit_out(state, step)
    return state


def deal(state: State, step: Deal) -> None:
    """Five cards each, singly, from the dealer's left. The last one shows trumps."""
    players = state.players
    dealt, state.stock = step.deck[: HAND_SIZE * players], tuple(step.deck[HAND_SIZE * players :])
    first = (state.dealer + 1) % players
    state.hands = tuple(
        card_set(dealt[(seat - first) % players :: players]) for seat in range(players)
    )
    state.turned = dealt[-1]
    state.trump = suit_of(state.turned)
    state.discards = (NO_CARDS,) * players
    state.tricks = (0,) * players
    state.sitting_out = state.finished = state.crowed = ()
    state.phase, state.turn = Phase.EXCHANGE, first


def exchange(state: State, move: Exchange) -> None:
    count = len(move.cards)
    discards, drawn = card_set(move.cards), card_set(state.stock[:count])
    state.hands = with_seat(state.hands, move.seat, state.hands[move.seat] & ~discards | drawn)
    state.discards = with_seat(state.discards, move.seat, discards)
    state.stock = state.stock[count:]
    go_on_exchanging(state)


def sit_out(state: State, move: Pass) -> None:
    count_pass(state, move.seat)
    state.hands = with_seat(state.hands, move.seat, NO_CARDS)
    state.sitting_out += (move.seat,)
    if len(state.sitting_out) == state.players - 1:
        walk_over(state, next_in_deal(state, move.seat))
    else:
        go_on_exchanging(state)


def go_on_exchanging(state: State) -> None:
    if state.turn == state.dealer:
        state.phase = Phase.PLAY
        give_turn(state, next_in_deal(state, state.dealer))
    else:
        state.turn = (state.turn + 1) % state.players


def walk_over(state: State, last_player: Seat) -> None:
    state.phase = Phase.PLAY
    while state.phase is Phase.PLAY:
        take_trick(state, last_player)


def play(state: State, move: Play) -> None:
    state.hands = with_seat(state.hands, move.seat, state.hands[move.seat] & ~JUST[move.card])
    state.trick += (move.card,)
    go_on_with_trick(state, move)


def pass_the_trick(state: State, move: Pass) -> None:
    count_pass(state, move.seat)
    go_on_with_trick(state, move)


def count_pass(state: State, seat: Seat) -> None:
    state.passes = with_seat(state.passes, seat, state.passes[seat] + 1)


def go_on_with_trick(state: State, move: Play | Pass) -> None:
    state.moves += (move,)
    follower = next_in_deal(state, move.seat)
    if follower == state.moves[0].seat:
        take_trick(state, trick_winner(state))
    else:
        give_turn(state, follower)


def trick_winner(state: State) -> Seat:
    plays = [move for move in state.moves if isinstance(move, Play)]
    return plays[state.trick.index(best_card(state.trick, state.trump))].seat


def take_trick(state: State, winner: Seat) -> None:
    state.finished += (Trick(state.moves, winner),)
    state.moves = state.trick = ()
    state.tricks = with_seat(state.tricks, winner, state.tricks[winner] + 1)
    scoring.write_off_point(state, winner)
    if len(state.finished) == TRICKS_A_DEAL:
        end_deal(state)
    elif state.winner is not None and state.options.finish == "trick":
        state.phase = Phase.OVER
    else:
        give_turn(state, winner)


def end_deal(state: State) -> None:
    scoring.crow(state)
    if state.winner is not None:
        state.phase = Phase.OVER
        return
    if state.options.pass_limit == "renewed":
        state.passes = tuple(
            count if seat in state.sitting_out else 0 for seat, count in enumerate(state.passes)
        )
    state.phase, state.dealer = Phase.DEAL, (state.dealer + 1) % state.players


def give_turn(state: State, seat: Seat) -> None:
    state.turn = seat
    state.allowed = allowed_cards(
        state.hands[seat], state.trick, state.trump, len(state.finished) + 1, state.options
    )


def next_in_deal(state: State, seat: Seat) -> Seat:
    """The next player to the left who does not sit out."""
    seat = (seat + 1) % state.players
    while seat in state.sitting_out:
        seat = (seat + 1) % state.players
    return seat
