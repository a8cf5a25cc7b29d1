"""What a seat may do, and who is still to act, as far as its own view tells."""

from itertools import combinations

from hahn_ref.game import HAND_SIZE, PASS_LIMIT, Exchange, Move, Pass, Play, Seat, View


def legal_moves(view: View) -> list[Move]:
    """As `Match.legal_moves`, for the seat to act."""
    seat = view.seat
    if view.turn != seat:
        raise ValueError(f"it is not the turn of seat {seat}")
    moves: list[Move]
    if situation := view.situation:
        moves = [Play(seat, card) for card in situation.legal_cards()]
        may_pass = situation.why_pass().legal
    else:
        counts = range(min(HAND_SIZE, view.stock) + 1)
        moves = [Exchange(seat, cards) for n in counts for cards in combinations(view.hand, n)]
        may_pass = may_sit_out(view)
    return [*moves, Pass(seat)] if may_pass else moves


def may_sit_out(view: View) -> bool:
    return view.options.pass_ == "deal" and view.passes[view.seat] < PASS_LIMIT


def exchange_order(view: View) -> list[Seat]:
    """From the dealer's left to the dealer, which is also the order of dealing."""
    return [(view.dealer + 1 + place) % view.players for place in range(view.players)]


def still_to_play(view: View) -> list[Seat]:
    """The seats that act in this trick after the viewer."""
    done = [view.seat, *view.sitting_out, *(move.seat for move in view.moves)]
    return [seat for seat in range(view.players) if seat not in done]
