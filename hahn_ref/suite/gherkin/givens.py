"""The Givens: who plays, and how things stand."""

from hahn_ref.game import HAND_SIZE, TRICKS_A_DEAL, Card, Cards, Pass, Play, Seat, Suit
from hahn_ref.script.case import Attempt
from hahn_ref.suite.gherkin.story import Story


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
