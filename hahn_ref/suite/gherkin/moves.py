"""Steps for the engine: the Whens, and the Thens that name a `rule` under which one is refused."""

from collections.abc import Iterator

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
    shuffled_deck,
)
from hahn_ref.script.case import Attempt
from hahn_ref.suite.gherkin.story import Story, Table


def deal(story: Story, rule: Rule | bool = False) -> None:
    story.attempt(Deal(shuffled_deck(story.rng)), rule)


def deal_from(story: Story, cards: Cards) -> None:
    story.attempt(Deal((*cards, *(card for card in shuffled_deck(story.rng) if card not in cards))))


def discard(story: Story, seat: Seat, cards: Cards = (), rule: Rule | bool = False) -> None:
    story.attempt(Exchange(seat, cards), rule)


def reshuffle(story: Story, cards: Cards) -> None:
    def lines(table: Table) -> Iterator[Attempt]:
        if sorted(cards) != sorted(table.match.pile):
            raise story.error(f"the discards here are {' '.join(table.match.pile) or 'none'}")
        table.restock = cards
        yield from ()

    story.needs("short_stock", "reshuffle")
    story.later(lines)


def exchange(story: Story, seat: Seat, number: int, rule: Rule | bool = False) -> None:
    def lines(table: Table) -> Iterator[Attempt]:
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
    def lines(table: Table) -> Iterator[Attempt]:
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
