"""Each function here adds a step to the story. Its name is the step's meaning in steps.yaml."""

from collections.abc import Callable, Iterator
from typing import Any

from hahn_ref.game import (
    DECK,
    HAND_SIZE,
    TRICKS_A_DEAL,
    Card,
    Cards,
    Deal,
    Exchange,
    Pass,
    Phase,
    Play,
    Rule,
    Seat,
    Suit,
    shuffled_deck,
)
from hahn_ref.game.events import TrickTaken
from hahn_ref.script.case import Attempt, Expect
from hahn_ref.suite.gherkin.story import Rehearsal, Story

# The Givens say who plays, and how things stand.


def seating(story: Story, names: tuple[str, ...]) -> None:
    story.once("who sits at the table")
    for name in names:
        if names.count(name) > 1:
            raise story.error(f"two players are called {name}")
    story.names, story.dealer = names, len(names) - 1


def dealer(story: Story, seat: Seat) -> None:
    story.once("the dealer")
    story.dealer = seat


def stake(story: Story, number: int) -> None:
    story.once("the stake")
    story.stake = number


def earlier_scores(story: Story, scores: dict[Seat, int]) -> None:
    story.once("the score sheet")
    if 0 in scores.values():
        raise story.error("a score before the deal is at least 1; at 0 the match is over")
    story.scores = scores


def earlier_passes(story: Story, seat: Seat, number: int) -> None:
    story.once(f"{story.names[seat]}'s pass count")
    story.passes[seat] = number


def just_dealt(story: Story) -> None:
    story.in_the_deal()
    story.just_dealt = True


def trumps(story: Story, suit: Suit) -> None:
    story.once("the trump suit")
    story.in_the_deal()
    story.trump = suit


def turned(story: Story, card: Card) -> None:
    story.once("the turned card")
    story.in_the_deal()
    story.turned = card


def whole_hand(story: Story, seat: Seat, cards: Cards) -> None:
    part_of_hand(story, seat, cards)
    story.whole_hands[seat] = story.line


def part_of_hand(story: Story, seat: Seat, cards: Cards) -> None:
    story.once(f"{story.names[seat]}'s hand")
    if len(cards) > HAND_SIZE:
        raise story.error(f"a hand has at most {HAND_SIZE} cards, and this has {len(cards)}")
    story.place(cards)
    story.in_the_deal()
    story.hands[seat] = cards


def stock(story: Story, cards: Cards) -> None:
    story.once("the top of the stock")
    story.place(cards)
    story.in_the_deal()
    story.stock = cards


def exchange_over(story: Story) -> None:
    story.in_the_tricks()


def sitting_out(story: Story, seats: tuple[Seat, ...]) -> None:
    story.needs("pass", "deal")
    story.in_the_tricks()
    story.sitting_out.update(seats)


def trick_number(story: Story, number: int) -> None:
    story.once("the number of the trick")
    story.in_the_tricks()
    story.trick_number = _trick(story, number)


def earlier_tricks(story: Story, seats: tuple[Seat, ...]) -> None:
    story.once("who took the earlier tricks")
    story.in_the_tricks()
    story.winners = seats


def passed_tricks(story: Story, seat: Seat, numbers: tuple[int, ...]) -> None:
    story.needs("pass", "card")
    story.in_the_tricks()
    story.passed.update((_trick(story, number), seat) for number in numbers)


def _trick(story: Story, number: int) -> int:
    if not 1 <= number <= TRICKS_A_DEAL:
        raise story.error(f"the tricks of a deal are 1 to {TRICKS_A_DEAL}, not {number}")
    return number


def leader(story: Story, seat: Seat) -> None:
    story.once("the leader")
    story.in_the_tricks()
    story.leader = seat


def has_played(story: Story, seat: Seat, card: Card) -> None:
    story.place((card,))
    story.in_the_tricks()
    story.laid.append(Attempt(Play(seat, card), line=story.line))


def has_passed(story: Story, seat: Seat) -> None:
    story.needs("pass", "card")
    story.in_the_tricks()
    story.laid.append(Attempt(Pass(seat), line=story.line))


# The Whens are steps for the engine. So is a Then that names a `rule` under which one is refused.


def deal(story: Story, rule: Rule | bool = False) -> None:
    story.attempt(Deal(shuffled_deck(story.rng)), rule)


def deal_from(story: Story, cards: Cards) -> None:
    story.attempt(Deal((*cards, *(card for card in shuffled_deck(story.rng) if card not in cards))))


def discard(story: Story, seat: Seat, cards: Cards = (), rule: Rule | bool = False) -> None:
    story.attempt(Exchange(seat, cards), rule)


def reshuffle(story: Story, cards: Cards) -> None:
    def lines(table: Rehearsal) -> Iterator[Attempt]:
        if sorted(cards) != sorted(table.match.pile):
            raise story.error(f"the discards here are {' '.join(table.match.pile) or 'none'}")
        table.restock = cards
        yield from ()

    story.needs("short_stock", "reshuffle")
    story.later(lines)


def exchange(story: Story, seat: Seat, number: int, rule: Rule | bool = False) -> None:
    def lines(table: Rehearsal) -> Iterator[Attempt]:
        hand = table.match.hands[seat] if table.match.turn is not None else ()
        if number > len(hand):
            raise story.error(f"{story.names[seat]} holds {len(hand)} cards here, not {number}")
        yield Attempt(Exchange(seat, hand[:number]), rule)

    if number > HAND_SIZE:
        raise story.error(f"a hand has only {HAND_SIZE} cards; to try more, name the discards")
    story.later(lines)


def stand_pat(story: Story, seats: tuple[Seat, ...]) -> None:
    for seat in seats:
        story.attempt(Exchange(seat))


def all_stand_pat(story: Story) -> None:
    def lines(table: Rehearsal) -> Iterator[Attempt]:
        if table.match.phase is not Phase.EXCHANGE:
            raise story.error("nobody is left to stand pat; the exchange follows a deal")
        while table.match.phase is Phase.EXCHANGE and table.match.turn is not None:
            yield Attempt(Exchange(table.match.turn))

    story.later(lines)


def sit_out(story: Story, seats: tuple[Seat, ...]) -> None:
    story.needs("pass", "deal")
    for seat in seats:
        story.attempt(Pass(seat))


def play(story: Story, seat: Seat, card: Card) -> None:
    story.attempt(Play(seat, card))


def pass_the_trick(story: Story, seat: Seat) -> None:
    story.needs("pass", "card")
    story.attempt(Pass(seat))


def play_out(story: Story) -> None:
    tricks_go_to(story, (None,) * (TRICKS_A_DEAL - len(story.winners)))


def tricks_go_to(story: Story, seats: tuple[Seat | None, ...]) -> None:
    """The builder chooses every card of these tricks, so they become part of the position."""
    if story.script:
        raise story.error("whole tricks can only be played straight after the Givens")
    if story.hands or story.laid or story.trick_number or story.leader is not None:
        raise story.error(
            "the cards of whole tricks are chosen for you, "
            "so the Givens cannot state hands or a trick in progress"
        )
    story.in_the_tricks()
    story.winners += seats


def no_short_deck(story: Story, cards: Cards, rule: Rule) -> None:
    story.attempt(Deal(tuple(card for card in DECK if card not in cards)), rule)


def no_long_deck(story: Story, cards: Cards, rule: Rule) -> None:
    story.attempt(Deal(DECK + cards), rule)


def no_false_deck(story: Story, false_card: Card, card: Card, rule: Rule) -> None:
    story.attempt(Deal(tuple(false_card if each == card else each for each in DECK)), rule)


def no_play(story: Story, seat: Seat, cards: Cards, rule: Rule) -> None:
    for card in cards:
        story.attempt(Play(seat, card), rule)


def no_pass(story: Story, seat: Seat, rule: Rule) -> None:
    story.attempt(Pass(seat), rule)
    if rule in (Rule.PASS, Rule.PASS_LIMIT):  # under these two it is this player's turn
        story.expect(may_pass=False)


# The other Thens say what the state must show.

STATE_SHOWS: dict[str, Callable[..., dict[str, Any]]] = {
    "to_deal": lambda seat: {"phase": "deal", "dealer": seat},
    "to_exchange": lambda seat: {"phase": "exchange", "turn": seat},
    "to_lead": lambda seat: {"phase": "play", "trick": [], "turn": seat},
    "to_play": lambda seat: {"phase": "play", "turn": seat},
    "trumps": lambda suit: {"trump": suit},
    "hand": lambda seat, cards=(): {"hands": {seat: list(cards)}},
    "stock": lambda number: {"stock": number},
    "trick": lambda cards: {"trick": list(cards)},
    "may_exchange": lambda seat, number: {"turn": seat, "max_exchange": number},
    "may_pass": lambda seat: {"turn": seat, "may_pass": True},
    "pass_count": lambda seat, number: {"passes": {seat: number}},
    "tricks_taken": lambda seat, number: {"tricks": {seat: number}},
    "score": lambda seat, number: {"scores": {seat: number}},
    "scores": lambda scores: {"scores": scores},
    "winner": lambda seat: {"phase": "over", "winner": seat},
    "roosters": lambda seats=(): {"roosters": sorted(set(seats))},
    "pays": lambda seat, number: {"payments": {seat: -number}},
    "collects": lambda seat, number: {"payments": {seat: number}},
}
"""These Thens only name fields. One that is by seat is given for the seats that matter."""


def may_play(story: Story, seat: Seat, cards: Cards) -> None:
    _need_whole_hand(story, seat)
    story.expect(turn=seat, legal=list(cards))


def may_play_any(story: Story, seat: Seat) -> None:
    def lines(table: Rehearsal) -> Iterator[Expect]:
        held = table.match.hands[seat] if table.match.turn is not None else ()
        yield Expect({"turn": seat, "legal": list(held)})

    _need_whole_hand(story, seat)
    story.later(lines)


def _need_whole_hand(story: Story, seat: Seat) -> None:
    from_a_deck = any(
        isinstance(entry, Attempt) and isinstance(entry.step, Deal) and not entry.refused
        for entry in story.script
    )
    if seat not in story.whole_hands and not from_a_deck:
        raise story.lacks_whole_hand(seat)


def takes_the_trick(story: Story, seat: Seat) -> None:
    def lines(table: Rehearsal) -> Iterator[Expect]:
        if not table.last or not any(isinstance(each, TrickTaken) for each in table.last.events):
            raise story.error("no trick has just been finished; everyone must play or pass first")
        before = table.last.before
        if table.match.phase is Phase.PLAY:
            taken = list(before.tricks)
            taken[seat] += 1
            yield Expect({"tricks": taken})
        else:  # the deal is over, and only the score sheet still shows who took it
            yield Expect({"scores": story.by_seat({seat: max(0, before.scores[seat] - 1)})})

    story.later(lines)


def no_match(story: Story) -> None:
    story.setup_refused = True
