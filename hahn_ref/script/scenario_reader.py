"""Scenario files in YAML are read into Cases. The format is described in docs/scenarios.md."""

import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from hahn_ref.game import (
    DECK,
    HAND_SIZE,
    HOUSE_NUMBERS,
    OPTION_VALUES,
    PASS_LIMIT,
    STANDARD,
    TABLE_SIZES,
    Card,
    Cards,
    Deal,
    Exchange,
    Options,
    Pass,
    Play,
    Rule,
    Seat,
    Step,
    round_after,
    round_from,
)
from hahn_ref.game.fields import FIELDS, SHAPES, Setup, Shape
from hahn_ref.rulebook.outline import sources
from hahn_ref.script.case import ID_PATTERN, Attempt, Case, Expect, Line
from hahn_ref.script.decks import stacked_deck
from hahn_ref.script.recorder import Run
from hahn_ref.text.errors import Mistakes
from hahn_ref.text.files import read_text
from hahn_ref.text.notation import parse_card, parse_suit
from hahn_ref.text.safe import quoted
from hahn_ref.text.yaml_tree import Node, parse_documents
from hahn_ref.words import Phrase, Voice

FORMAT = 1

_OPTIONAL_KEYS = ("steps", "source", "requires", "format")


def read_scenarios(path: Path, encoding: str | None = None) -> list[Case]:
    cases = []
    with Mistakes() as mistakes:
        for document in parse_documents(read_text(path, encoding), str(path)):
            with mistakes.noted():
                cases.append(scenario(document))
    return cases


def scenario(document: Node) -> Case:
    document.check_format(FORMAT)
    keys = document.fields(("id", "title", "rules", "setup"), _OPTIONAL_KEYS)
    with Mistakes() as mistakes:
        with mistakes.noted():
            case_id = _id(keys["id"])
        with mistakes.noted():
            title = _title(keys["title"])
        with mistakes.noted():
            rules = _rules(keys["rules"])
        with mistakes.noted():
            source = _source(keys["source"]) if "source" in keys else ()
        requires: dict[str, str] = {}
        with mistakes.noted():
            requires = required_options(keys["requires"]) if "requires" in keys else {}
        # The steps mean nothing without the table, so a mistake in that is the last.
        setup, setup_refused = _setup(keys["setup"])
        requires |= _house(keys["setup"])
        steps = keys["steps"].items() if "steps" in keys and keys["steps"].value else []
        if setup_refused and steps:
            raise keys["steps"].error("a setup that is refused can have no steps")
        script = ScriptReader(setup, STANDARD.changed(requires)).lines(steps)
        # 'refused: false' says that a step's being accepted is the point.
        checks = ({"expect", "refused"} & set(step.entries()) for step in steps)
        if not setup_refused and not any(checks):
            raise document.error("the scenario checks nothing; add an 'expect' or a 'refused'")
    return Case(
        id=case_id,
        title=title,
        rules=rules,
        source=source,
        setup=setup,
        script=script,
        requires=requires,
        setup_refused=setup_refused,
        place=document.place,
    )


def _id(node: Node) -> str:
    if not re.fullmatch(ID_PATTERN, text := node.text()):
        raise node.error(f"the id {quoted(text)} must be 1 to 200 letters, digits and _.=+/-")
    return text


def _title(node: Node) -> str:
    if not (words := node.text().split()):
        raise node.error("'title' is empty; say in a sentence what must hold")
    return " ".join(words)


def _rules(node: Node) -> tuple[Rule, ...]:
    if not (rules := tuple(dict.fromkeys(map(rule_of, listed(node))))):
        raise node.error("'rules' must name at least one rule")
    return rules


def required_options(node: Node) -> dict[str, str]:
    given = node.fields(optional=OPTION_VALUES, kind="option") if node.value else {}
    return {
        option: value.choice("value", OPTION_VALUES[option], option=option)
        for option, value in given.items()
    }


def _source(node: Node) -> tuple[str, ...]:
    return tuple(dict.fromkeys(item.choice("source", sources()) for item in listed(node)))


def _house(setup: Node) -> dict[str, str]:
    """A case has both numbers or neither. One that is left out is the standard one."""
    node = setup.entries().get("house")
    if node is None or not node.value:
        return {}
    given = node.fields(optional=HOUSE_NUMBERS, kind="house number")
    numbers = {name: getattr(STANDARD, name) for name in HOUSE_NUMBERS}
    for name, value in given.items():
        numbers[name] = value.number(min(HOUSE_NUMBERS[name]), max(HOUSE_NUMBERS[name]))
    return {name: str(number) for name, number in numbers.items()}


def _setup(node: Node) -> tuple[Setup, bool]:
    keys = node.fields(("players",), ("dealer", "stake", "scores", "passes", "house", "refused"))
    players = keys["players"].number()
    refused = "refused" in keys
    if refused:
        keys["refused"].choice("reason to refuse a setup:", ["players"])
    if players not in TABLE_SIZES:
        if refused:
            return Setup(players, keys["dealer"].number(0) if "dealer" in keys else 0), True
        raise keys["players"].error(
            f"Hahn is for 2 to 5 players, not {players}; to test that, add 'refused: players'"
        )
    if "dealer" not in keys and not refused:
        raise node.error("'setup' lacks the key 'dealer'")
    setup = Setup(players, seat_of(keys["dealer"], players) if "dealer" in keys else 0)
    if "stake" in keys:
        setup = replace(setup, stake=keys["stake"].number(0))
    if "scores" in keys:
        setup = replace(setup, scores=numbers_by_seat(keys["scores"], players, 1))
    if "passes" in keys:
        setup = replace(setup, passes=numbers_by_seat(keys["passes"], players, 0, PASS_LIMIT))
    return setup, refused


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


class Seating:
    """The seating tells whose deal it is and who sits out, which a scenario's shorthands need.

    It follows from the steps alone and asks no `Match`: a scenario is read the same under every
    reading of the rules, and also when it has a step that the reference would refuse.
    """

    def __init__(self, setup: Setup) -> None:
        self.players = setup.players
        self.next_dealer = setup.dealer
        self.yet_to_exchange: list[Seat] = []
        self.sitting_out: set[Seat] = set()
        self._moves_in_trick = 0

    def follow(self, step: Step) -> None:
        """The seating takes note of a step that is accepted."""
        if isinstance(step, Deal):
            self.yet_to_exchange = round_after(self.next_dealer, self.players)
            self.next_dealer = self.yet_to_exchange[0]
            self.sitting_out = set()
            self._moves_in_trick = 0
        elif step.seat in self.yet_to_exchange:
            self.yet_to_exchange.remove(step.seat)
            if isinstance(step, Pass):
                self.sitting_out.add(step.seat)
        elif len(self.rest_of_trick(step.seat)) > 1:
            self._moves_in_trick += 1
        else:
            self._moves_in_trick = 0

    def round_from(self, first: Seat) -> list[Seat]:
        return round_from(first, self.players, self.sitting_out)

    def rest_of_trick(self, turn: Seat) -> list[Seat]:
        seats = self.round_from(turn)
        return seats[: len(seats) - self._moves_in_trick]


ANY = "any"  # in an expected list by seat


def listed(node: Node) -> list[Node]:
    """A string or a list is cut into words: [6C 7C] is one string to YAML, but two cards."""
    items = [node] if isinstance(node.value, str) else node.items()
    name = Phrase("error.item", name=node.name)
    return [
        Node(word, item.place, name)
        for item in items
        for word in item.text().replace(",", " ").split()
    ]


def card_of(node: Node, *, foreign: bool = False) -> Card:
    return node.parsed(lambda text: parse_card(text, foreign=foreign))


def cards_of(node: Node, *, foreign: bool = False) -> Cards:
    return tuple(card_of(word, foreign=foreign) for word in listed(node))


def each_once(nodes: list[Node]) -> Cards:
    """No card may be named twice in all these nodes."""
    lines: dict[Card, int | None] = {}
    for word in (word for node in nodes for word in listed(node)):
        card = card_of(word)
        if card in lines:
            where = "" if lines[card] == word.place.line else f", first on line {lines[card]}"
            raise word.error(f"{card} is there twice{where}")
        lines[card] = word.place.line
    return tuple(lines)


def rule_of(node: Node) -> Rule:
    return Rule(node.choice("rule", list(Rule)))


def seat_of(node: Node, players: int) -> Seat:
    return node.number(0, players - 1)


def numbers_by_seat(
    node: Node, players: int, least: int, most: int | None = None
) -> tuple[int, ...]:
    return tuple(item.number(least, most) for item in _by_seat(node, listed(node), players))


def _by_seat(node: Node, items: list[Node], players: int) -> list[Node]:
    if len(items) != players:
        name = Voice().say(node.name)
        raise node.error(f"{name} needs one item for each of {players} seats, not {len(items)}")
    return items


def expectation(node: Node, players: int) -> dict[str, Any]:
    for key, value in node.entries().items():
        if key.upper() in DECK and value.value == "":
            raise value.error(f"a comma cuts {key} off; inside {{ }}, put spaces between cards")
    given = node.fields(optional=SHAPES, kind="state field")
    if not given:
        raise node.error("'expect' names no state field, so it checks nothing")
    fields = {name: _expected(SHAPES[name], value, players) for name, value in given.items()}
    if "phase" in fields:
        present = FIELDS[fields["phase"]]
        if absent := [name for name in fields if name not in present]:
            raise given[absent[0]].error(
                f"in phase {fields['phase']} a state has no '{absent[0]}', "
                f"only {', '.join(present)}"
            )
    elif not any(set(fields) <= set(present) for present in FIELDS.values()):
        raise node.error(f"no state has all of these fields at once: {', '.join(fields)}")
    return fields


def _expected(shape: Shape, node: Node, players: int) -> Any:
    match shape:
        case Shape.PHASE:
            return node.choice("phase", FIELDS)
        case Shape.SUIT:
            return node.parsed(parse_suit)
        case Shape.FLAG:
            return node.flag()
        case Shape.NUMBER:
            return node.number(0)
        case Shape.SEAT:
            return seat_of(node, players)
        case Shape.SEATS:
            return [seat_of(item, players) for item in listed(node)]
        case Shape.CARDS | Shape.CARDS_IN_ORDER:
            return list(each_once([node]))
    items = _by_seat(node, node.items() if shape is Shape.HANDS else listed(node), players)
    if all(item.value == ANY for item in items):
        name = Voice().say(node.name)
        raise node.error(f"{name} is '{ANY}' for every seat, so it checks nothing")
    return [_of_one_seat(shape, item) for item in items]


def _of_one_seat(shape: Shape, node: Node) -> Any:
    if node.value == ANY:
        return None
    return list(each_once([node])) if shape is Shape.HANDS else node.number()
