"""Scenario files in YAML, read into Cases. The format is described in docs/scenarios.md."""

import re
from dataclasses import replace
from pathlib import Path

from hahn_ref.game import (
    HOUSE_NUMBERS,
    OPTION_VALUES,
    PASS_LIMIT,
    STANDARD,
    TABLE_SIZES,
    Rule,
)
from hahn_ref.protocol.messages import Setup
from hahn_ref.rulebook.outline import sources
from hahn_ref.suite.case import ID_PATTERN, Case
from hahn_ref.suite.scenario.script import ScriptReader
from hahn_ref.suite.scenario.values import (
    listed,
    numbers_by_seat,
    rule_of,
    seat_of,
)
from hahn_ref.text.files import read_text
from hahn_ref.text.mistakes import Mistakes
from hahn_ref.text.safe import quoted
from hahn_ref.text.yaml_tree import Node, parse_documents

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
    """Both numbers or neither: one that is left out is the standard one."""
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
