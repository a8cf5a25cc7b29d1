"""The values in a scenario file: cards, seats, numbers and expected states."""

from typing import Any

from hahn_ref.game import DECK, Card, Cards, Rule, Seat
from hahn_ref.game.fields import FIELDS, SHAPES, Shape
from hahn_ref.text.notation import parse_card, parse_suit
from hahn_ref.text.yaml_tree import Node
from hahn_ref.words import Phrase, Voice

ANY = "any"  # in an expected list by seat


def listed(node: Node) -> list[Node]:
    """The words of one string, or of a list: [6C 7C] is one string to YAML, but means two cards."""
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
    """The cards of all the nodes, none of which may be named twice."""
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
