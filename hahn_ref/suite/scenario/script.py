"""The `steps` of a scenario file, read into a script."""

from collections.abc import Iterable
from dataclasses import replace

from hahn_ref.game import (
    DECK,
    HAND_SIZE,
    Cards,
    Deal,
    Exchange,
    Options,
    Pass,
    Play,
    Rule,
    Seat,
    Step,
)
from hahn_ref.protocol.messages import Setup
from hahn_ref.suite.case import Attempt, Expect, Line
from hahn_ref.suite.scenario.seating import Seating
from hahn_ref.suite.scenario.values import (
    card_of,
    cards_of,
    each_once,
    expectation,
    listed,
    rule_of,
    seat_of,
)
from hahn_ref.suite.scripting.decks import stacked_deck
from hahn_ref.suite.scripting.run import Run
from hahn_ref.text.mistakes import Mistakes
from hahn_ref.text.yaml_tree import Node

_MOVES = ("exchange", "play", "pass")
_ACTIONS = ("deal", *_MOVES, "expect", "stand_pat", "trick")


class ScriptReader:
    def __init__(self, setup: Setup, reading: Options) -> None:
        self.setup, self.reading, self.players = setup, reading, setup.players
        self.seating = Seating(setup)
        self.steps: list[Step] = []
        self.mistakes = Mistakes()  # after the first, how the table stands is not known

    def lines(self, nodes: Iterable[Node]) -> tuple[Line, ...]:
        lines = []
        with self.mistakes:
            for node in nodes:
                with self.mistakes.noted():
                    lines += self.followed(self.entry(node))
        return tuple(lines)

    def followed(self, lines: list[Line]) -> list[Line]:
        for line in lines:
            if isinstance(line, Attempt) and not line.refused and not self.mistakes:
                self.seating.follow(line.step)
                self.steps.append(line.step)
        return lines

    def entry(self, node: Node) -> list[Line]:
        given = node.fields(optional=(*_ACTIONS, "seat", "refused", "restock"))
        actions = [action for action in _ACTIONS if action in given]
        if len(actions) != 1:
            found = f"not {' and '.join(actions)}" if actions else "and this has none"
            raise node.error(f"a step has one of {', '.join(_ACTIONS)}, {found}")
        action, line = actions[0], node.place.line
        needs_seat, may_be_refused = action in (*_MOVES, "trick"), action in (*_MOVES, "deal")
        fitting = {"seat": needs_seat, "refused": may_be_refused, "restock": action == "exchange"}
        for key, fits in fitting.items():
            if key in given and not fits:
                raise given[key].error(f"'{key}' does not go with '{action}'")
        if needs_seat and "seat" not in given:
            raise node.error(f"'{action}' needs a 'seat'")

        value = given[action]
        if action == "expect":
            return [Expect(expectation(value, self.players), line)]
        if action == "stand_pat":
            return [Attempt(step, line=line) for step in self.standing_pat(value)]
        refused = _refusal(given["refused"]) if "refused" in given else False
        if action == "deal":
            return [Attempt(self.deal(value, bool(refused)), refused, line)]
        seat = seat_of(given["seat"], self.players)
        if action == "trick":
            return [Attempt(step, line=line) for step in self.trick(seat, value)]
        move = _move(action, seat, value, bool(refused))
        if isinstance(move, Exchange) and "restock" in given:
            move = self.restocked(move, given["restock"])
        return [Attempt(move, refused, line)]

    def restocked(self, exchange: Exchange, node: Node) -> Exchange:
        if self.reading.short_stock != "reshuffle":
            raise node.error("'restock' needs 'requires: {short_stock: reshuffle}'")
        if self.mistakes:
            return replace(exchange, restock=each_once([node]))
        match = Run(self.setup, self.reading, tuple(self.steps)).matches[-1]
        discards, restock = match.restock_for(exchange), each_once([node])
        if not discards:
            raise node.error("'restock' goes only with an accepted exchange of more than the stock")
        if sorted(restock) != sorted(discards):
            raise node.error(f"'restock' must have all the earlier discards: {' '.join(discards)}")
        return replace(exchange, restock=restock)

    def deal(self, node: Node, refused: bool) -> Deal:
        keys = node.fields(optional=("hands", "stock", "deck"))
        if set(keys) == {"deck"}:
            return Deal(_deck(keys["deck"], refused))
        if "deck" in keys or "hands" not in keys:
            raise node.error("'deal' takes either 'hands', with or without 'stock', or 'deck'")
        hand_nodes = keys["hands"].items()
        if len(hand_nodes) != self.players:
            raise keys["hands"].error(f"{len(hand_nodes)} hands for {self.players} players")
        hands = [cards_of(hand, foreign=refused) for hand in hand_nodes]
        for hand_node, hand in zip(hand_nodes, hands, strict=True):
            if len(hand) != HAND_SIZE:
                raise hand_node.error(f"a hand has {HAND_SIZE} cards, and this has {len(hand)}")
        stock = [keys["stock"]] if "stock" in keys else []
        if not refused:
            each_once([*hand_nodes, *stock])
        top = [card for node in stock for card in cards_of(node, foreign=refused)]
        return Deal(stacked_deck(self.seating.next_dealer, hands, top))

    def standing_pat(self, node: Node) -> list[Step]:
        node.choice("value", ["all"], option="stand_pat")
        if not self.seating.yet_to_exchange and not self.mistakes:
            raise node.error("nobody is left to stand pat; the exchange follows a deal")
        return [Exchange(seat) for seat in self.seating.yet_to_exchange]

    def trick(self, first: Seat, node: Node) -> list[Step]:
        if self.mistakes:
            self.seating.sitting_out.clear()
        if first in self.seating.sitting_out:
            raise node.error(f"seat {first} sits out")
        seats, words = self.seating.round_from(first), listed(node)
        if not 0 < len(words) <= len(seats):
            raise node.error(f"a trick here has 1 to {len(seats)} moves, not {len(words)}")
        return [
            Pass(seat) if word.text().lower() == "pass" else Play(seat, card_of(word))
            for seat, word in zip(seats, words, strict=False)
        ]


def _deck(node: Node, refused: bool) -> Cards:
    if refused:
        return cards_of(node, foreign=True)
    deck = each_once([node])
    if missing := [card for card in DECK if card not in deck]:
        raise node.error(f"the deck lacks {' '.join(missing)}")
    return deck


def _move(action: str, seat: Seat, node: Node, refused: bool) -> Step:
    if action == "play":
        in_a_list = isinstance(node.value, list) and len(node.value) == 1
        return Play(seat, card_of(node.items()[0] if in_a_list else node, foreign=refused))
    if action == "exchange":
        return Exchange(seat, cards_of(node, foreign=True) if refused else each_once([node]))
    if not node.flag():
        raise node.error("'pass' can only be true")
    return Pass(seat)


def _refusal(node: Node) -> Rule | bool:
    return node.flag() if node.text().lower() in ("true", "false", "yes", "no") else rule_of(node)
