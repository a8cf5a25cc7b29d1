"""An engine that plays at random into a log, and a referee for it that shares no code with Hahn."""

from collections import Counter
from itertools import chain
from typing import NamedTuple

from tools.faulty.engine import TABLE_SIZES, read_step
from tools.faulty.random_play import any_step, legal_step, near_misses, random_setup, with_restock
from tools.faulty.showing import in_order
from tools.faulty.sound.cards import DECK
from tools.faulty.table import Table


class Style(NamedTuple):
    """What an engine writes into its log."""

    deal: str = "deck"  # or "hands"
    states: bool = True
    tries: float = 0.2  # the share of steps that are likely to be refused

    def __str__(self):
        return f"{self.deal}, {'with' if self.states else 'without'} states"


def setup_for(random, requires=()):
    setup = random_setup(random)
    while setup["players"] not in TABLE_SIZES:
        setup = random_setup(random)
    setup["options"] |= requires
    return setup


def logged_match(table, setup, random, style, deals):
    """The events, one at a time, so that a caller can change the table in between."""
    yield {"do": "start", **setup, **_state(table, style)}
    passing, greed = random.choice((0, 0.15, 0.5)), random.choice((0, 0.5, 0.9))
    for _ in range(deals * 100):  # a faulty table may go round in circles
        if table.phase == "over" or table.deal_number > deals:
            break
        yield _logged(table, _some_step(table, random, style, passing, greed), style)
    for _ in range(2 if style.tries else 0):
        yield _logged(table, with_restock(random, table, any_step(random, table)), style)


def _some_step(table, random, style, passing, greed):
    if random.random() < style.tries:
        step = any_step(random, table)
    elif (misses := near_misses(table)) and random.random() < 2 * style.tries:
        step = random.choice(misses)
    elif table.phase == "play" and not table.legal():
        step = any_step(random, table)
    else:
        step = legal_step(random, table, passing, greed)
    return with_restock(random, table, step)


def _logged(table, step, style):
    hands = [hand[:] for hand in table.hands]
    if table.attempt(read_step(step)):
        event = {**step, "refused": True}
    elif style.deal == "hands" and step["do"] == "deal":
        event = {"do": "deal", "hands": [hand[:] for hand in table.hands], "turned": table.turned}
    elif style.deal == "hands" and step["do"] == "exchange":
        seat, cards = step["seat"], step["cards"]
        drawn = Counter(table.hands[seat]) - (Counter(hands[seat]) - Counter(cards))
        event = {"do": "exchange", "seat": seat, "cards": cards, "drawn": [*drawn.elements()]}
    else:
        event = step
    return {**event, **_state(table, style)}


def _state(table, style):
    return {"state": table.state()} if style.states else {}


class Untold(Exception):
    """The log does not say how the discards were shuffled, so nobody can judge what follows."""


class Referee(Table):
    """The sound engine, told by a log how the cards fell."""

    def agrees_with(self, event):
        if event["do"] != "start":
            step = self._step_for(event)
            if step is None or bool(self.attempt(read_step(step))) != ("refused" in event):
                return False
        ours, theirs = self.state(), event.get("state")
        return theirs is None or in_order({"states": [ours]}) == in_order({"states": [theirs]})

    def _step_for(self, event):
        """None if the cards cannot have fallen so."""
        if "hands" in event:
            return self._deal_for(event["hands"], event["turned"])
        if event["do"] == "exchange" and not self.objection(read_step(event)):
            if "drawn" in event:
                return self._exchange_for(event, event["drawn"])
            if len(event["cards"]) > len(self.stock) and not event.keys() & {"restock", "refused"}:
                raise Untold
            if sorted(event.get("restock", self.pile)) != sorted(self.pile):
                return None if len(event["cards"]) > len(self.stock) else event
        return event

    def _deal_for(self, hands, turned):
        if any(len(hand) != 5 for hand in hands) or turned not in hands[self.dealer]:
            return None
        order = [(self.dealer + 1 + place) % self.players for place in self.seats]
        last_is_turned = [sorted(hands[seat], key=turned.__eq__) for seat in order]
        dealt = [*chain(*zip(*last_is_turned, strict=True))]
        return {"do": "deal", "deck": dealt + [card for card in DECK if card not in dealt]}

    def _exchange_for(self, event, drawn):
        def drawn_first(cards):
            return sorted(cards, key=lambda card: card not in drawn)

        self.stock, restock = drawn_first(self.stock), drawn_first(self.pile)
        is_possible = sorted((self.stock + restock)[: len(event["cards"])]) == sorted(drawn)
        return {**event, "restock": restock} if is_possible else None
