"""The Thens: what the state must show, and steps that the engine must refuse."""

from collections.abc import Iterator

from hahn_ref.game import (
    DECK,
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
from hahn_ref.suite.case import Attempt, Expect
from hahn_ref.suite.gherkin.phrases import Keyword, Phrases
from hahn_ref.suite.gherkin.story import Story, Table
from hahn_ref.suite.gherkin.whens import exchange_any

then = Phrases(Keyword.THEN)


@then("{player} is to deal")
def to_deal(story: Story, seat: Seat) -> None:
    story.expect(phase="deal", dealer=seat)


@then("{player} is to exchange")
def to_exchange(story: Story, seat: Seat) -> None:
    story.expect(phase="exchange", turn=seat)


@then("{player} is to lead")
def to_lead(story: Story, seat: Seat) -> None:
    story.expect(phase="play", trick=[], turn=seat)


@then("{player} is to play")
def to_play(story: Story, seat: Seat) -> None:
    story.expect(phase="play", turn=seat)


@then("{suit} are trumps")
def trumps(story: Story, suit: Suit) -> None:
    story.expect(trump=suit)


@then("{player} holds {cards}")
def hand(story: Story, seat: Seat, cards: Cards) -> None:
    story.expect(hands=story.by_seat({seat: list(cards)}))


@then("{player} has no cards")
def no_hand(story: Story, seat: Seat) -> None:
    story.expect(hands=story.by_seat({seat: []}))


@then("the stock holds {number} card[s]")
def stock(story: Story, count: int) -> None:
    story.expect(stock=count)


@then("the trick holds {cards}")
def trick(story: Story, cards: Cards) -> None:
    story.expect(trick=list(cards))


@then("{player} may exchange up to {number} card[s]")
def may_exchange(story: Story, seat: Seat, count: int) -> None:
    story.expect(turn=seat, max_exchange=count)


@then("{player} may [lead|play] only {cards}")
def may_play(story: Story, seat: Seat, cards: Cards) -> None:
    _need_whole_hand(story, seat)
    story.expect(turn=seat, legal=list(cards))


@then("{player} may [lead|play] any card")
def may_play_any(story: Story, seat: Seat) -> None:
    def lines(table: Table) -> Iterator[Expect]:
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


@then("{player} may [pass|sit out]")
def may_pass(story: Story, seat: Seat) -> None:
    story.expect(turn=seat, may_pass=True)


@then("{player}'s pass count is {number}")
def pass_count(story: Story, seat: Seat, count: int) -> None:
    story.expect(passes=story.by_seat({seat: count}))


@then("{player} takes the trick")
def takes_the_trick(story: Story, seat: Seat) -> None:
    def lines(table: Table) -> Iterator[Expect]:
        if not table.last or not any(isinstance(each, TrickTaken) for each in table.last.events):
            raise story.error("no trick has just been finished; everyone must play or pass first")
        before = table.last.before
        if table.match.phase is Phase.PLAY:
            taken = [count + (taker == seat) for taker, count in enumerate(before.tricks)]
            yield Expect({"tricks": taken})
        else:  # the deal is over, and only the score sheet still shows who took it
            yield Expect({"scores": story.by_seat({seat: max(0, before.scores[seat] - 1)})})

    story.later(lines)


@then("{player} has taken {number} trick[s]")
def tricks_taken(story: Story, seat: Seat, count: int) -> None:
    story.expect(tricks=story.by_seat({seat: count}))


@then("{player} has {number} point[s]")
def score(story: Story, seat: Seat, points: int) -> None:
    story.expect(scores=story.by_seat({seat: points}))


@then("the scores are {scores}")
def scores(story: Story, points: dict[Seat, int]) -> None:
    story.expect(scores=story.by_seat(points))


@then("{player} wins the match")
def winner(story: Story, seat: Seat) -> None:
    story.expect(phase="over", winner=seat)


@then("{players} [is the rooster|are the roosters]")
def roosters(story: Story, seats: tuple[Seat, ...]) -> None:
    story.expect(roosters=sorted(set(seats)))


@then("nobody is the rooster")
def no_rooster(story: Story) -> None:
    story.expect(roosters=[])


@then("{player} pays {number}[ roubles]")
def pays(story: Story, seat: Seat, amount: int) -> None:
    story.expect(payments=story.by_seat({seat: -amount}))


@then("{player} collects {number}[ roubles]")
def collects(story: Story, seat: Seat, amount: int) -> None:
    story.expect(payments=story.by_seat({seat: amount}))


@then("the match may not begin (players)")
def no_match(story: Story) -> None:
    story.setup_refused = True


@then("the cards may not be dealt ({rule})")
def no_deal(story: Story, rule: Rule) -> None:
    story.attempt(Deal(shuffled_deck(story.rng)), rule)


@then("a deck without {cards} may not be dealt ({rule})")
def no_short_deck(story: Story, missing: Cards, rule: Rule) -> None:
    story.attempt(Deal(tuple(card for card in DECK if card not in missing)), rule)


@then("a deck with {any cards} added may not be dealt ({rule})")
def no_long_deck(story: Story, added: Cards, rule: Rule) -> None:
    story.attempt(Deal(DECK + added), rule)


@then("a deck with {any card} in place of {card} may not be dealt ({rule})")
def no_false_deck(story: Story, false: Card, true: Card, rule: Rule) -> None:
    story.attempt(Deal(tuple(false if card == true else card for card in DECK)), rule)


@then("{player} may not discard {any cards} ({rule})")
def no_discard(story: Story, seat: Seat, cards: Cards, rule: Rule) -> None:
    story.attempt(Exchange(seat, cards), rule)


@then("{player} may not exchange {number} card[s] ({rule})")
def no_exchange(story: Story, seat: Seat, count: int, rule: Rule) -> None:
    exchange_any(story, seat, count, rule)


@then("{player} may not stand pat ({rule})")
def no_standing_pat(story: Story, seat: Seat, rule: Rule) -> None:
    story.attempt(Exchange(seat), rule)


@then("{player} may not [lead|play] {any cards} ({rule})")
def no_play(story: Story, seat: Seat, cards: Cards, rule: Rule) -> None:
    for card in cards:
        story.attempt(Play(seat, card), rule)


@then("{player} may not [pass|sit out] ({rule})")
def no_pass(story: Story, seat: Seat, rule: Rule) -> None:
    story.attempt(Pass(seat), rule)
    if rule in (Rule.PASS, Rule.PASS_LIMIT):  # under these two it is this player's turn
        story.expect(may_pass=False)
