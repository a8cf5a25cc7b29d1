"""Until the coach asks the view itself."""

from hahn_ref.game import Move, Seat, View


def legal_moves(view: View) -> list[Move]:
    return list(view.legal_moves())


def still_to_play(view: View) -> list[Seat]:
    return view.still_to_play
