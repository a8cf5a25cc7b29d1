"""Moves as single words, the way that lessons and saved matches write them."""

from hahn_ref.game import Exchange, Match, Move, Pass, Phase, Play, Seat
from hahn_ref.text.errors import InputError
from hahn_ref.text.notation import parse_card
from hahn_ref.text.safe import quoted
from hahn_ref.text.yaml_tree import Node
from hahn_tutor.teaching.scene import Scene


def move_word(move: Move) -> str:
    """10H to play it, 6C+7S to discard those, `keep` to stand pat, or `pass`.

    Discards that are reshuffled for an exchange follow it after a slash: 6C+7S/9H+6S.
    """
    if isinstance(move, Exchange):
        return "/".join("+".join(cards) for cards in (move.cards, move.restock) if cards) or "keep"
    return move.card if isinstance(move, Play) else "pass"


def played_on(scene: Scene, words: list[Node]) -> list[Scene]:
    """The scene after each of the moves, which must be legal."""
    scenes = []
    for word in words:
        try:
            move = _parse_move(word.text(), scene.after)
        except InputError as error:
            raise error.at(word.place) from None
        if (scene := scene.then(move)).refused:
            who, rule = f"{quoted(word.text())} by seat {move.seat}", scene.verdict.rule
            raise InputError(f"{who} breaks the rule {rule}", word.place)
        scenes.append(scene)
    return scenes


def _parse_move(word: str, match: Match) -> Move:
    """A move of whoever is to act."""
    if (seat := match.turn) is None:
        raise InputError(f"{quoted(word)} comes after the end of the deal")
    if word == "pass":
        return Pass(seat)
    if word == "keep":
        return Exchange(seat)
    if match.phase is Phase.EXCHANGE:
        return _parse_exchange(word, seat, match)
    return Play(seat, parse_card(word))


def _parse_exchange(word: str, seat: Seat, match: Match) -> Exchange:
    discards, _, shuffled = word.partition("/")
    cards = tuple(map(parse_card, discards.split("+")))
    restock = tuple(map(parse_card, shuffled.split("+"))) if shuffled else ()
    if restock and sorted(restock) != sorted(match.restock_for(Exchange(seat, cards))):
        raise InputError(f"{quoted(word)} does not end with the discards that are reshuffled here")
    return Exchange(seat, cards, restock)
