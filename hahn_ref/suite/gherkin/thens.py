"""The Thens that say what the state must show."""

from collections.abc import Callable, Iterator
from typing import Any

from hahn_ref.game import Cards, Deal, Phase, Seat
from hahn_ref.game.events import TrickTaken
from hahn_ref.script.case import Attempt, Expect
from hahn_ref.suite.gherkin.story import Story, Table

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
"""The Thens that only name fields. One that is by seat is given for the seats that matter."""


def may_play(story: Story, seat: Seat, cards: Cards) -> None:
    _need_whole_hand(story, seat)
    story.expect(turn=seat, legal=list(cards))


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


def no_match(story: Story) -> None:
    story.setup_refused = True
