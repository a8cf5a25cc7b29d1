"""The steps that lead from a new deck to what the Givens describe."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from hahn_ref.game import (
    DECK,
    HAND_SIZE,
    OPTION_VALUES,
    STANDARD,
    SUITS,
    TRICKS_A_DEAL,
    Cards,
    Deal,
    Exchange,
    Pass,
    Play,
    Rule,
    Seat,
    Step,
    Suit,
    round_after,
    suit_of,
)
from hahn_ref.script.builder import build, build_deal, strictest_readings
from hahn_ref.script.case import Attempt
from hahn_ref.script.position import Impossible, Position
from hahn_ref.script.search import search
from hahn_ref.suite.gherkin.story import Story
from hahn_ref.text.errors import InputError
from hahn_ref.words import Voice


def opening(story: Story) -> list[Attempt]:
    """The deal, the exchange, the earlier tricks and the cards on the table, as far as given."""
    if story.deal_line is None:
        return []
    story.line = story.deal_line
    if story.just_dealt and story.tricks_line:
        cause = "the cards have just been dealt, so the exchange is still to come"
        raise story.error(cause, story.tricks_line)
    position = _position(story)
    try:
        steps = _steps(story, position)
    except Impossible as error:
        raise _in_the_story(error, story, position) from None
    before_the_trick = steps[: len(steps) - len(position.trick)]
    return [*(Attempt(step, line=story.deal_line) for step in before_the_trick), *story.laid]


def _steps(story: Story, position: Position) -> list[Step]:
    if story.just_dealt:
        return [build_deal(position, story.rng)]
    return build(position, story.rng, strictest_readings(story.requires))


def _position(story: Story) -> Position:
    if len(story.stock) > (size := len(DECK) - HAND_SIZE * len(story.names)):
        raise story.error(f"the stock holds only {size} cards at this table")
    hands = _hands(story)
    winners = () if story.just_dealt else _winners(story, hands)
    trick = () if story.just_dealt else _trick(story)
    before_the_trick = Position(
        players=len(story.names),
        dealer=story.dealer,
        trump=_trump(story, hands),
        hands=hands,
        winners=winners,
        passed=story.passed,
        sitting_out=story.sitting_out,
        turned=story.turned,
        stock=story.stock,
        most_tricks=_most_tricks(story, winners),
    )
    _check_whole_hands(story, before_the_trick)
    played = [move.card for move in trick if isinstance(move, Play)]
    left = {seat: _without(hand, played) for seat, hand in hands.items()}
    return replace(before_the_trick, hands=left, trick=trick)


def _most_tricks(story: Story, winners: tuple[Seat | None, ...]) -> dict[Seat, int]:
    """No trick that the builder gives away may end the match."""
    reading = STANDARD.changed(story.requires)
    if reading.finish == "deal":
        return {}
    points = (story.scores.get(seat, reading.start) for seat in range(len(story.names)))
    return {seat: max(left - 1, winners.count(seat)) for seat, left in enumerate(points)}


def _check_whole_hands(story: Story, position: Position) -> None:
    for seat, line in story.whole_hands.items():
        if extra := len(position.hands[seat]) - position.hand_size(seat):
            name, stated = story.names[seat], len(story.hands[seat])
            cause = f"{name} holds {stated - extra} cards at this point, not {stated}"
            example = story.given("part_of_hand", player=name, cards="...")
            raise story.error(f"{cause}; for part of a hand, say {example}", line)


def _without(cards: Cards, others: list[str]) -> Cards:
    return tuple(card for card in cards if card not in others)


def _attempts(story: Story) -> Iterator[Attempt]:
    """Of this deal, from the lead of the current trick on."""
    for entry in (*story.laid, *story.script):
        if isinstance(entry, Attempt):
            if isinstance(entry.step, Deal) and not entry.refused:
                return
            yield entry


def _moves(story: Story) -> list[Play | Pass]:
    accepted = (attempt.step for attempt in _attempts(story) if not attempt.refused)
    return [step for step in accepted if isinstance(step, Play | Pass)]


def _hands(story: Story) -> dict[Seat, Cards]:
    """As the current trick begins. Whoever plays or discards a card is dealt it."""
    hands = dict(story.hands)
    if len(story.winners) >= TRICKS_A_DEAL:
        return hands
    placed = {*story.stock, *(card for hand in hands.values() for card in hand)}
    for attempt in _attempts(story):
        step = attempt.step
        if not isinstance(step, Play | Exchange) or attempt.refused is Rule.OWN_CARD:
            continue
        if step.seat in story.whole_hands and attempt not in story.laid:
            continue
        for card in (step.card,) if isinstance(step, Play) else step.cards:
            if card in DECK and card not in placed:
                placed.add(card)
                hands[step.seat] = (*hands.get(step.seat, ()), card)
    return hands


def _trick(story: Story) -> tuple[Play | Pass, ...]:
    """The moves that the builder must make legal: those given, and those from open hands."""
    moves = _moves(story)[: max(len(story.names) - len(story.sitting_out), len(story.laid))]
    while len(moves) > len(story.laid) and (
        isinstance(moves[-1], Pass) or moves[-1].seat in story.whole_hands
    ):
        moves.pop()
    return tuple(moves)


def _winners(story: Story, hands: Mapping[Seat, Cards]) -> tuple[Seat | None, ...]:
    number = _trick_number(story, hands)
    if story.winners and len(story.winners) != number - 1:
        raise story.error(
            f"by the tricks so far this is trick {len(story.winners) + 1}, not {number}"
        )
    for passed, seat in sorted(story.passed):
        if passed >= number:
            name = story.names[seat]
            raise story.error(f"it is trick {number}, so {name} has not yet passed trick {passed}")
    first = next(iter(round_after(story.dealer, len(story.names), story.sitting_out)), None)
    if story.winners or number == 1:
        leader = story.winners[-1] if story.winners else first
        if story.leader is not None and leader not in (None, story.leader):
            name = story.names[story.leader]
            raise story.error(
                f"it is not {name}'s lead in trick {number}", story.stated["the leader"]
            )
        return story.winners
    leaders = (story.leader, *(move.seat for move in _moves(story)), first)
    return (None,) * (number - 2) + (next((seat for seat in leaders if seat is not None), None),)


def _trick_number(story: Story, hands: Mapping[Seat, Cards]) -> int:
    if story.trick_number or story.winners:
        return story.trick_number or len(story.winners) + 1
    for seat in story.whole_hands:
        if seat not in story.sitting_out:
            kept = sum(passer == seat for _, passer in story.passed)
            return max(1, HAND_SIZE - len(hands[seat]) + kept + 1)
    return max((number for number, _ in story.passed), default=0) + 1


def _trump(story: Story, hands: Mapping[Seat, Cards]) -> Suit:
    if trump := story.trump or (story.turned and suit_of(story.turned)):
        return trump
    if story.dealer in story.whole_hands and story.just_dealt:
        return suit_of(hands[story.dealer][-1])
    if not story.just_dealt and hands:
        hearts = Voice(story.language.folders[0]).suit("H")
        raise story.error(f"say what is trumps, as in {story.given('trumps', suit=hearts)}")
    return story.rng.choice(SUITS)


def _in_the_story(error: Impossible, story: Story, position: Position) -> InputError:
    """The builder's complaint in the players' names, at the step that it is about."""
    cause = Voice().say(error.naming(story.names))
    if error.why == "undecided":
        return story.error(cause)
    at_fault = error.facts.get("seat"), error.facts.get("card")
    lines = (
        attempt.line
        for attempt in _attempts(story)
        if isinstance(play := attempt.step, Play)
        and not attempt.refused
        and (play.seat, play.card) == at_fault
    )
    if not story.just_dealt and (tag := _tag_that_helps(story, position)):
        cause += f"; that turns on the reading, so try the tag {tag}"
    return story.error(f"this cannot come about: {cause}", next(lines, None))


def _tag_that_helps(story: Story, position: Position) -> str | None:
    for option, values in OPTION_VALUES.items():
        for value in () if option in story.requires else values:
            readings = strictest_readings({**story.requires, option: value})
            if readings == strictest_readings(story.requires):
                continue
            try:
                search(position, readings)
            except Impossible:
                continue
            return f"@{option}={value}"
    return None
