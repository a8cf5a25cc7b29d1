"""The Givens: who plays, and how things stand."""

from hahn_ref.game import HAND_SIZE, TRICKS_A_DEAL, Card, Cards, Pass, Play, Seat, Suit
from hahn_ref.suite.case import Attempt
from hahn_ref.suite.gherkin.phrases import Keyword, Phrases
from hahn_ref.suite.gherkin.story import Story

given = Phrases(Keyword.GIVEN)

SEATING = "{names} sit[s] at the table"


@given(SEATING)
def seating(story: Story, names: tuple[str, ...]) -> None:
    story.once("who sits at the table")
    for name in names:
        if names.count(name) > 1:
            raise story.error(f"two players are called {name}")
    story.names, story.dealer = names, len(names) - 1


@given("{player} is the dealer")
def dealer(story: Story, seat: Seat) -> None:
    story.once("the dealer")
    story.dealer = seat


@given("the stake is {number}[ roubles] a point")
def stake(story: Story, amount: int) -> None:
    story.once("the stake")
    story.stake = amount


@given("the scores before the deal are {scores}")
def scores(story: Story, points: dict[Seat, int]) -> None:
    story.once("the score sheet")
    if 0 in points.values():
        raise story.error("a score before the deal is at least 1; at 0 the match is over")
    story.scores = points


@given("{player} has passed {times} in earlier deals")
def earlier_passes(story: Story, seat: Seat, count: int) -> None:
    story.once(f"{story.names[seat]}'s pass count")
    story.passes[seat] = count


@given("the cards have just been dealt")
def just_dealt(story: Story) -> None:
    story.in_the_deal()
    story.just_dealt = True


@given("{suit} are trumps")
def trumps(story: Story, suit: Suit) -> None:
    story.once("the trump suit")
    story.in_the_deal()
    story.trump = suit


@given("the dealer has turned up {card}")
def turned(story: Story, card: Card) -> None:
    story.once("the turned card")
    story.in_the_deal()
    story.turned = card


@given("{player}'s hand includes {cards}")
def part_of_hand(story: Story, seat: Seat, cards: Cards) -> None:
    _hand(story, seat, cards)


@given("{player} holds {cards}")
def whole_hand(story: Story, seat: Seat, cards: Cards) -> None:
    _hand(story, seat, cards)
    story.whole_hands[seat] = story.line


def _hand(story: Story, seat: Seat, cards: Cards) -> None:
    story.once(f"{story.names[seat]}'s hand")
    if len(cards) > HAND_SIZE:
        raise story.error(f"a hand has at most {HAND_SIZE} cards, and this has {len(cards)}")
    story.place(cards)
    story.in_the_deal()
    story.hands[seat] = cards


@given("the stock begins {cards}")
def stock(story: Story, cards: Cards) -> None:
    story.once("the top of the stock")
    story.place(cards)
    story.in_the_deal()
    story.stock = cards


@given("the exchange is over")
def exchange_over(story: Story) -> None:
    story.in_the_tricks()


@given("{players} [is|are] sitting out")
def sitting_out(story: Story, seats: tuple[Seat, ...]) -> None:
    story.needs("pass", "deal")
    story.in_the_tricks()
    story.sitting_out.update(seats)


@given("it is trick {number}")
def trick_number(story: Story, number: int) -> None:
    story.once("the number of the trick")
    story.in_the_tricks()
    story.trick_number = _trick(story, number)


@given("the [trick so far has|tricks so far have] gone to {players}")
def earlier_tricks(story: Story, seats: tuple[Seat, ...]) -> None:
    story.once("who took the earlier tricks")
    story.in_the_tricks()
    story.winners = seats


@given("{player} has passed in trick[s] {numbers}")
def passed_tricks(story: Story, seat: Seat, numbers: tuple[int, ...]) -> None:
    story.needs("pass", "card")
    story.in_the_tricks()
    story.passed.update((_trick(story, number), seat) for number in numbers)


def _trick(story: Story, number: int) -> int:
    if not 1 <= number <= TRICKS_A_DEAL:
        raise story.error(f"the tricks of a deal are 1 to {TRICKS_A_DEAL}, not {number}")
    return number


@given("{player} is to lead")
def leader(story: Story, seat: Seat) -> None:
    story.once("the leader")
    story.in_the_tricks()
    story.leader = seat


@given("{player} has [led|played] {card}")
def has_played(story: Story, seat: Seat, card: Card) -> None:
    story.place((card,))
    story.in_the_tricks()
    story.laid.append(Attempt(Play(seat, card), line=story.line))


@given("{player} has passed")
def has_passed(story: Story, seat: Seat) -> None:
    story.needs("pass", "card")
    story.in_the_tricks()
    story.laid.append(Attempt(Pass(seat), line=story.line))
