"""Why a solution works, where that can be proved.

An idea is something that the first move does in the solution as it was played, that a later trick
pays for, and that no other first move does against the best defence.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from hahn_ref.game import Card, Cards, Match, Move, Pass, Play, Trick, best_card, suit_of
from hahn_ref.words import Phrase
from hahn_tutor.puzzles.making import Puzzle
from hahn_tutor.teaching.scene import LEARNER, Scene


def idea_of(puzzle: Puzzle, played: Sequence[Scene]) -> Phrase | None:
    """The most telling idea. `played` goes from the puzzle to the trick that reaches its goal."""
    match, right = puzzle.match, _Line.of(played)
    others = [move for move in match.legal_moves() if move != puzzle.answer]
    wrong = [_Line.of([*puzzle.proof.line(match, move)]) for move in others]
    kinds = (_drawing, _emptying, _saving, _timing, _forcing)
    return next(chain.from_iterable(kind(puzzle, right, wrong) for kind in kinds), None)


@dataclass(frozen=True, slots=True)
class _Line:
    """A line is the tricks that follow one of the learner's first moves."""

    scenes: Sequence[Scene]
    first: Trick
    then: Match  # when the first trick is over
    later: Sequence[Trick]

    @classmethod
    def of(cls, scenes: Sequence[Scene]) -> "_Line":
        ends = [scene for scene in scenes if scene.ends_trick]
        first, *later = (scene.view.finished[-1] for scene in ends)
        return cls(scenes, first, ends[0].after, later)

    @property
    def move(self) -> Move:
        return _own_move(self.first)

    @property
    def later_wins(self) -> dict[Card, Trick]:
        """The learner's later tricks, by the card that takes each."""
        won = [(_own_move(trick), trick) for trick in self.later if trick.winner == LEARNER]
        return {move.card: trick for move, trick in won if isinstance(move, Play)}

    def loses(self, card: Card, to: Card) -> bool:
        """A card that is only thrown on another suit is not beaten by anything."""
        trump = self.then.view(LEARNER).trump
        assert trump
        return any(
            suit_of(card) in (suit_of(cards[0]), trump) and best_card(cards, trump) == to
            for cards in map(_cards, (self.first, *self.later))
            if card in cards
        )


def _drawing(puzzle: Puzzle, right: _Line, wrong: Sequence[_Line]) -> Iterator[Phrase]:
    """The lead draws a card that beats one of the learner's winners in a refutation."""
    trump = puzzle.match.view(LEARNER).trump
    for card in right.later_wins:
        # To lead the winner itself may draw the same card, but at the price of the winner.
        for drawn in _drawn(right, [line for line in wrong if line.move != Play(LEARNER, card)]):
            if any(line.loses(card, to=drawn) for line in wrong):
                is_last = suit_of(drawn) == trump and trump not in map(suit_of, _held(right.then))
                yield _idea("last-trump" if is_last else "draw-out", card=card, drawn=drawn)


def _emptying(_: Puzzle, right: _Line, wrong: Sequence[_Line]) -> Iterator[Phrase]:
    """The move parts with the last card of a suit, which the learner then trumps."""
    for card, trick in right.later_wins.items():
        led = suit_of(_cards(trick)[0])
        holds = [led in map(suit_of, line.then.hands[LEARNER]) for line in (right, *wrong)]
        if led != suit_of(card) and not holds[0] and all(holds[1:]):
            yield _idea("void", card=card, suit=led)


def _saving(puzzle: Puzzle, right: _Line, wrong: Sequence[_Line]) -> Iterator[Phrase]:
    """The move keeps a later winner that would lose now, or a last pass that is needed later."""
    others = [line for line in wrong if isinstance(line.move, Play)]
    for card in right.later_wins:
        is_saved = [
            line.move == Play(LEARNER, card) and line.first.winner != LEARNER for line in others
        ]
        if isinstance(right.move, Pass):
            if any(is_saved):
                yield _idea("pass", card=card)
        elif is_saved == [True]:
            yield _idea("keep", card=card)
    if not others and puzzle.match.view(LEARNER).passes_left == 1:
        turns = [scene.before for scene in right.scenes if scene.step == Pass(LEARNER)]
        if any(puzzle.proof.stands_alone(turn, Pass(LEARNER)) for turn in turns):
            yield _idea("last-pass")


def _timing(puzzle: Puzzle, right: _Line, wrong: Sequence[_Line]) -> Iterator[Phrase]:
    """The move takes this trick while its card can, or leaves it to make sure of the next."""

    def gains_by_losing(line: _Line) -> bool:
        tricks = line.then.tricks
        is_sure = puzzle.proof.can_take(line.then, tricks[LEARNER] + 1, until=sum(tricks) + 1)
        return is_sure and line.first.winner != LEARNER

    if right.first.winner == LEARNER and isinstance(right.move, Play):
        card = right.move.card
        if not any(_can_win_with(puzzle.match.apply(line.move), card) for line in wrong):
            yield _idea("now", card=card)
    elif right.later and right.later[0].winner == LEARNER:
        # A follower gives nothing away if the trick is lost whatever they do.
        had_it = not puzzle.match.trick or all(line.first.winner == LEARNER for line in wrong)
        if had_it and gains_by_losing(right) and not any(map(gains_by_losing, wrong)):
            yield _idea("off-lead")


def _forcing(puzzle: Puzzle, right: _Line, wrong: Sequence[_Line]) -> Iterator[Phrase]:
    """A plain lead costs the others a trump, and one of the learner's then takes a trick."""
    trump = puzzle.match.view(LEARNER).trump
    winners = [card for card in right.later_wins if suit_of(card) == trump]
    for drawn in _drawn(right, wrong):
        if winners and suit_of(drawn) == trump != suit_of(_cards(right.first)[0]):
            yield _idea("force", card=winners[0], drawn=drawn)


def _drawn(right: _Line, wrong: Sequence[_Line]) -> Cards:
    """The others' cards that fall to this lead of the learner's, and to no other."""
    if right.first.moves[0] != right.move:
        return ()
    cards = _cards(right.first)[1:]
    return tuple(card for card in cards if all(card in _held(line.then) for line in wrong))


def _can_win_with(match: Match, card: Card) -> bool:
    """Whether the learner can make sure that this card takes a trick, at whatever cost."""
    if card not in match.hands[LEARNER] and card not in match.trick:
        return match.view(LEARNER).finished[-1].winner == LEARNER
    if match.turn is None:
        return False
    results = (_can_win_with(match.apply(move), card) for move in match.legal_moves())
    return any(results) if match.turn == LEARNER else all(results)


def _idea(name: str, **cards: str) -> Phrase:
    return Phrase(f"puzzle.idea.{name}", **cards)


def _own_move(trick: Trick) -> Move:
    return next(move for move in trick.moves if move.seat == LEARNER)


def _cards(trick: Trick) -> Cards:
    return tuple(move.card for move in trick.moves if isinstance(move, Play))


def _held(match: Match) -> Cards:
    """The cards of those who play against the learner."""
    out = (LEARNER, *match.view(LEARNER).sitting_out)
    return tuple(card for seat, hand in enumerate(match.hands) if seat not in out for card in hand)
