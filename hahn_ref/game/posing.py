"""A position that stands apart from any match is posed as one, so that it can be judged as one.

This file states no rule. The seats of a trick are its places: the leader has seat 0. What cannot
come about at any table raises `ValueError`.
"""

from collections.abc import Sequence

from hahn_ref.game import course
from hahn_ref.game.cards import HAND_SIZE, Cards, Suit, suit_of
from hahn_ref.game.cardset import ALL_OF, NO_CARDS, card_set
from hahn_ref.game.match import Match
from hahn_ref.game.options import Options
from hahn_ref.game.rules import START_SCORE, TABLE_SIZES, TRICKS_A_DEAL, Phase
from hahn_ref.game.state import State
from hahn_ref.game.steps import Pass, Play
from hahn_ref.game.verdicts import Situation


def at_a_turn(turn: Situation, players: int = TABLE_SIZES[-1]) -> Match:
    """In this match, the hand is to play to the trick."""
    seat, earlier = len(turn.trick), turn.trick_number - 1
    if seat >= players or not 0 < len(turn.hand) <= HAND_SIZE:
        raise ValueError(f"a hand has 1 to {HAND_SIZE} cards, and the trick has room for one more")
    if earlier not in range(TRICKS_A_DEAL):
        raise ValueError(f"a trick's number is from 1 to {TRICKS_A_DEAL}")
    state = _in_play([START_SCORE] * players, turn.options)
    state.turned, state.trumps = "6" + turn.trump, ALL_OF[turn.trump]
    state.finished, state.takers = ((),) * earlier, (0,) * earlier
    state.moves, state.trick = tuple(map(Play, range(seat), turn.trick)), card_set(turn.trick)
    state.led = ALL_OF[suit_of(turn.trick[0])] if turn.trick else NO_CARDS
    state.hands[seat] = card_set(turn.hand)
    course.give_turn(state, seat)
    return Match(state)


def before_the_last_card(trump: Suit, trick: Cards, options: Options) -> Match:
    """In this match, the last card of the trick is all that the last player holds."""
    if not 0 < len(trick) <= TABLE_SIZES[-1]:
        raise ValueError(f"a trick has 1 to {TABLE_SIZES[-1]} cards")
    return at_a_turn(Situation(trump, trick[-1:], trick[:-1], options=options), len(trick))


def after_a_deal(scores: Sequence[int], tricks: Sequence[int | None], options: Options) -> Match:
    """In this match, a deal has ended in which each took so many tricks. None has sat out."""
    taken = [count or 0 for count in tricks]
    if len(scores) != len(tricks) or len(scores) not in TABLE_SIZES:
        raise ValueError("the scores and the tricks go by seat, at a table of 2 to 5")
    if min(taken) < 0 or sum(taken) != TRICKS_A_DEAL:
        raise ValueError(f"the tricks of a whole deal add up to {TRICKS_A_DEAL}")
    if any(score <= count for score, count in zip(scores, taken, strict=True)):
        raise ValueError("only a deal in which nobody gets down to 0 can be scored by itself")
    state = _in_play([*scores], options)
    state.sitting_out = tuple(seat for seat, count in enumerate(tricks) if count is None)
    is_a_walkover = len(state.sitting_out) == state.players - 1
    for taker in (seat for seat, count in enumerate(taken) for _ in range(count)):
        state.moves = () if is_a_walkover else (Pass(taker),)  # any move shows that it was played
        course.take_trick(state, taker)
    return Match(state)


def _in_play(scores: list[int], options: Options) -> State:
    players = len(scores)
    hands = [NO_CARDS] * players
    return State(players, options, 1, 0, scores, [0] * players, Phase.PLAY, hands=hands)
