"""A scenario becomes a Case: its steps tell a story, and the builder finds a deck for that.

The script is walked through on a match of the reference, but only to learn the cards that the
builder chose. Whether a When or a Then is true is left to the engine under test.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from hahn_ref.game import (
    DECK,
    HAND_SIZE,
    OPTION_VALUES,
    STANDARD,
    SUITS,
    TABLE_SIZES,
    TRICKS_A_DEAL,
    Cards,
    Deal,
    Exchange,
    Options,
    Pass,
    Phase,
    Play,
    Rule,
    Seat,
    Step,
    Suit,
    round_after,
    suit_of,
)
from hahn_ref.game.events import Moment
from hahn_ref.game.fields import Setup
from hahn_ref.script.builder import build, build_deal, strictest_readings
from hahn_ref.script.case import Attempt, Case, Line
from hahn_ref.script.dice import Dice
from hahn_ref.script.position import Impossible, Position
from hahn_ref.script.search import search
from hahn_ref.suite.gherkin.language import Keyword
from hahn_ref.suite.gherkin.scenarios import PLACEHOLDER, Scenario, Sentence
from hahn_ref.suite.gherkin.story import Later, Rehearsal, Story
from hahn_ref.suite.gherkin.vocabulary import find, tell, unknown_phrase
from hahn_ref.text.errors import InputError, Mistakes, Place
from hahn_ref.words import Voice


def case_of(scenario: Scenario, house: Mapping[str, int]) -> Case:
    story = story_of(scenario)
    reading = STANDARD.changed({**story.requires, **house})
    setup = _setup(story, reading.start)
    try:
        script = () if story.setup_refused else tuple(_script(story, setup, reading))
    except InputError as error:
        raise _placed(error, story, scenario) from None
    return Case(
        id=scenario.id,
        title=scenario.title,
        rules=scenario.tags.rules,
        source=scenario.tags.source,
        setup=setup,
        script=script,
        requires=story.requires,
        setup_refused=story.setup_refused,
        place=scenario.place,
        lang=scenario.language.code,
        names=tuple(story.names),
        staged_for=None if house else partial(case_of, scenario),
    )


def _setup(story: Story, start: int) -> Setup:
    seats = range(len(story.names))
    if story.setup_refused and (story.script or story.deal_line):
        line = story.script[0].line if story.script else story.deal_line
        raise story.error("nothing can happen in a match that may not begin", line)
    if len(seats) not in TABLE_SIZES and not story.setup_refused:
        example = story.language.example(Keyword.THEN, "no_match")
        raise story.error(
            f"Hahn is for 2 to 5 players, not {len(seats)}; to test that, say {example}",
            story.stated["who sits at the table"],
        )
    scores = tuple(story.scores.get(seat, start) for seat in seats)
    passes = tuple(story.passes.get(seat, 0) for seat in seats)
    return Setup(
        len(seats),
        story.dealer,
        story.stake,
        scores if story.scores else None,
        passes if story.passes else None,
    )


def _script(story: Story, setup: Setup, reading: Options) -> Iterator[Line]:
    table = Rehearsal(setup.start(reading))
    for attempt in _opening(story):
        if rule := _try(attempt, table):
            why = "the match is over by then" if rule is Rule.PHASE else f"it breaks '{rule}'"
            raise story.error(f"this cannot come about: {why}", attempt.line)
        yield attempt
    for entry in story.script:
        story.line = entry.line or story.line
        for line in entry.lines(table) if isinstance(entry, Later) else [entry]:
            if table.restock and isinstance(line, Attempt) and not line.refused:
                line = line._replace(step=_with_the_restock(story, line.step, table))
            if isinstance(line, Attempt) and (rule := _try(line, table)):
                _check_refusal(story, line, rule, table)
            yield line._replace(line=story.line)


def _with_the_restock(story: Story, step: Step, table: Rehearsal) -> Step:
    if not isinstance(step, Exchange) or not table.match.restock_for(step):
        raise story.error("the discards are shuffled only for an exchange that needs them")
    restock, table.restock = table.restock, ()
    return replace(step, restock=restock)


def _try(attempt: Attempt, table: Rehearsal) -> Rule | None:
    """This gives the rule that the step breaks, or else takes it unless it is to be refused."""
    moment = Moment.of(table.match, attempt.step)
    if moment.refused:
        return moment.verdict.rule
    if not attempt.refused:
        table.match, table.last = moment.after, moment
    return None


def _check_refusal(story: Story, attempt: Attempt, broken: Rule, table: Rehearsal) -> None:
    """A step must not be refused for a reason that the scenario's author overlooked."""
    step, match = attempt.step, table.match
    if isinstance(step, Deal) or broken is attempt.refused:
        return
    if not table.last:
        raise story.error(f"no cards have been dealt; add {story.given('just_dealt')}")
    if broken is Rule.OWN_CARD:
        missing = " ".join(match.why(step).binding)
        raise story.error(f"{story.names[step.seat]} does not hold {missing}")
    breaks_a_duty = isinstance(step, Play) and match.phase is Phase.PLAY and match.turn == step.seat
    if breaks_a_duty and step.seat not in story.whole_hands and not attempt.refused:
        raise story.lacks_whole_hand(step.seat)


# Telling the story. Every step at fault is reported.


def story_of(scenario: Scenario) -> Story:
    file, requires = scenario.place.file, scenario.tags.requires
    story = Story(file, requires, Dice(scenario.id), scenario.language)
    with Mistakes() as mistakes:
        for sentence in scenario.sentences:
            story.line = sentence.line
            try:
                _tell(story, sentence, has_gaps=bool(mistakes) or not scenario.is_whole)
            except InputError as error:
                in_any_row = sentence.text == sentence.written or _is_unknown(story, sentence)
                mistakes.note(_placed(error, story, None if in_any_row else scenario))
    return story


def _placed(error: InputError, story: Story, scenario: Scenario | None) -> InputError:
    """The error is put at the step that is being read, and names the scenario's row."""
    row = f" (in the row on line {scenario.place.line})" if scenario and scenario.row else ""
    return InputError(error.cause + row, error.place or Place(story.file, story.line))


def _tell(story: Story, sentence: Sentence, *, has_gaps: bool) -> None:
    """With gaps in the story, nothing is blamed for what may only be missing."""
    keyword = sentence.keyword
    if not (found := find(story.language, keyword, sentence.text)):
        text = sentence.written if _is_unknown(story, sentence) else sentence.text
        raise unknown_phrase(story, keyword, text)
    if not story.names and found.meaning != "seating":
        if not has_gaps:
            example = story.given("seating", names="Anna, Boris")
            raise InputError(f"name the players first, as in {example}")
    elif has_gaps and keyword is Keyword.THEN:
        found.values(story)
    else:
        tell(story, keyword, found)


def _is_unknown(story: Story, sentence: Sentence) -> bool:
    """A step that no row could make known is one mistake, and not one for each row."""
    texts = sentence.text, PLACEHOLDER.sub("x", sentence.written)
    return not any(find(story.language, sentence.keyword, text) for text in texts)


# Finding the steps that lead from a new deck to what the Givens describe.


def _opening(story: Story) -> list[Attempt]:
    """The opening has the deal, the exchange, earlier tricks and the cards on the table."""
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
    """The attempts are this deal's, from the lead of the current trick on."""
    for entry in (*story.laid, *story.script):
        if isinstance(entry, Attempt):
            if isinstance(entry.step, Deal) and not entry.refused:
                return
            yield entry


def _moves(story: Story) -> list[Play | Pass]:
    accepted = (attempt.step for attempt in _attempts(story) if not attempt.refused)
    return [step for step in accepted if isinstance(step, Play | Pass)]


def _hands(story: Story) -> dict[Seat, Cards]:
    """The hands are as the current trick begins. Whoever plays or discards a card is dealt it."""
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
    """The builder must make these moves legal: those given, and those from open hands."""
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
    """The builder's complaint gets the players' names, and the step that it is about."""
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
