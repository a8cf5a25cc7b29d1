"""The Whens: steps that the engine must accept."""

from collections.abc import Iterator

from hahn_ref.game import (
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
from hahn_ref.suite.case import Attempt
from hahn_ref.suite.gherkin.phrases import Keyword, Phrases
from hahn_ref.suite.gherkin.story import Story, Table

when = Phrases(Keyword.WHEN)


@when("the cards are dealt")
def deal(story: Story) -> None:
    story.attempt(Deal(shuffled_deck(story.rng)))


@when("the cards are dealt from a deck that begins {cards}")
def deal_from(story: Story, top: Cards) -> None:
    story.attempt(Deal((*top, *(card for card in shuffled_deck(story.rng) if card not in top))))


@when("{player} discards {cards}")
def discard(story: Story, seat: Seat, cards: Cards) -> None:
    story.attempt(Exchange(seat, cards))


@when("{player} exchanges {number} card[s]")
def exchange(story: Story, seat: Seat, count: int) -> None:
    exchange_any(story, seat, count)


def exchange_any(story: Story, seat: Seat, count: int, refused: Rule | bool = False) -> None:
    def lines(table: Table) -> Iterator[Attempt]:
        hand = table.match.hands[seat] if table.match.turn is not None else ()
        if count > len(hand):
            raise story.error(f"{story.names[seat]} holds {len(hand)} cards here, not {count}")
        yield Attempt(Exchange(seat, hand[:count]), refused)

    if count > HAND_SIZE:
        raise story.error(f"a hand has only {HAND_SIZE} cards; to try more, name the discards")
    story.later(lines)


@when("{players} stand[s] pat")
def stand_pat(story: Story, seats: tuple[Seat, ...]) -> None:
    for seat in seats:
        story.attempt(Exchange(seat))


@when("everyone[ else] stands pat")
def all_stand_pat(story: Story) -> None:
    def lines(table: Table) -> Iterator[Attempt]:
        if table.match.phase is not Phase.EXCHANGE:
            raise story.error("nobody is left to stand pat; the exchange follows a deal")
        while table.match.phase is Phase.EXCHANGE and table.match.turn is not None:
            yield Attempt(Exchange(table.match.turn))

    story.later(lines)


@when("{players} sit[s] out")
def sit_out(story: Story, seats: tuple[Seat, ...]) -> None:
    story.needs("pass", "deal")
    for seat in seats:
        story.attempt(Pass(seat))


@when("{player} [leads|plays] {card}")
def play(story: Story, seat: Seat, card: Card) -> None:
    story.attempt(Play(seat, card))


@when("{player} passes")
def pass_the_trick(story: Story, seat: Seat) -> None:
    story.needs("pass", "card")
    story.attempt(Pass(seat))


@when("the [trick goes|tricks go] to {players}")
def tricks_go_to(story: Story, seats: tuple[Seat, ...]) -> None:
    _whole_tricks(story, seats)


@when("the deal is played out")
def play_out(story: Story) -> None:
    _whole_tricks(story, (None,) * (TRICKS_A_DEAL - len(story.winners)))


def _whole_tricks(story: Story, winners: tuple[Seat | None, ...]) -> None:
    """The builder chooses every card of these tricks, so they become part of the position."""
    if story.script:
        raise story.error("whole tricks can only be played straight after the Givens")
    if story.hands or story.laid or story.trick_number or story.leader is not None:
        raise story.error(
            "the cards of whole tricks are chosen for you, "
            "so the Givens cannot state hands or a trick in progress"
        )
    story.in_the_tricks()
    story.winners += winners
