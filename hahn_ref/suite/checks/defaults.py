"""Whether a setup that leaves out the stake or the options gets the defaults.

An engine that reuses its last match's settings would pass every case, as cases state them all.
Its answers are compared with its own, so that a mistake in the rules does not show here as well.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from hahn_ref.game import Match, Options, Rule, Step
from hahn_ref.game.events import walk
from hahn_ref.game.fields import FIELDS, Json, Setup
from hahn_ref.protocol.engine import Engine, Reply, Unusable
from hahn_ref.protocol.messages import Hello, run_request
from hahn_ref.protocol.replies import field_in, phase_in, refusal_in, states_in, usable
from hahn_ref.rulebook.outline import rules_under
from hahn_ref.script.case import steps_of
from hahn_ref.script.dice import Dice
from hahn_ref.script.random_play import RandomPlay, Tendencies

_OTHER_STAKE = 7
_FEW_POINTS = 4
_MATCHES = 60  # among which one is looked for that turns on a setting
_MOST_DEALS = 40
_TENDENCIES = Tendencies(to_pass=0.3, to_examine=1, to_drain_stock=0.7)


class Omission(NamedTuple):
    """Two requests with the same steps, whose outcome turns on one setting."""

    key: str  # in the setup
    rule: Rule
    setting: str  # as the other request has it
    by_default: Json  # it states what the default is
    other: Json


class NoAnswer(Unusable):
    """The engine answers the same steps, but not if their setup leaves something out."""


def omissions(hello: Hello, key: str) -> Iterator[Omission]:
    """One for each setting under that key that the engine can be given and that a match shows."""
    usual = hello.usual
    changes = [(Rule.STAKE, f"stake={_OTHER_STAKE}", _OTHER_STAKE, usual)]
    if key == "options":
        changes = [
            (_rule_of(option), f"{option}={value}", 1, usual.changed({option: value}))
            for option, values in hello.options.items()
            for value in values[1:]
        ]
    for rule, setting, stake, reading in changes:
        for setup, steps in _matches(hello):
            other = replace(setup, stake=stake)
            if telling := _until_apart(steps, setup.start(usual), other.start(reading)):
                by_default = run_request(setup, usual, telling, hello)
                yield Omission(
                    key, rule, setting, by_default, run_request(other, reading, telling, hello)
                )
                break


def wrong_default(engine: Engine, omission: Omission) -> str:
    """What is wrong with the engine's answer when the setting is left out, if anything is."""
    key, _, setting, by_default, other = omission
    setup = {name: value for name, value in by_default["setup"].items() if name != key}
    silent = {**by_default, "setup": setup}
    *replies, reply, again = engine.ask([by_default, other, silent, by_default])
    right, kept, once_more = (_said(each, by_default) for each in (*replies, again))
    try:
        answer = _said(reply, silent)
    except Unusable as fault:
        raise NoAnswer(fault.diagnosis, fault.details) from None
    if answer == right or once_more != right:  # answers that vary by themselves show nothing
        return ""
    if answer == kept:
        return f"If a setup leaves out `{key}`, the engine keeps {setting} from the match before."
    default = "1" if key == "stake" else "the first value of each in its hello"
    return f"If a setup leaves out `{key}`, the engine must take {default}, and does not."


def _rule_of(option: str) -> Rule:
    rules = rules_under(option)
    return next((rule for rule in rules if rule == option.replace("_", "-")), rules[0])


def _said(reply: Reply, request: Json) -> list[Json]:
    """The states, without what may differ between two right answers."""
    said, players = [], request["setup"]["players"]
    for state in states_in(usable(reply), len(request["steps"])):
        names = [name for name in FIELDS[phase_in(state)] if name in state]
        fields = {name: field_in(state, name, players) for name in names}
        fields["hands"] = [sorted(hand) for hand in fields.get("hands", ())]
        in_order = {name: sorted(fields.get(name, ())) for name in ("legal", "roosters")}
        said.append({**fields, **in_order, "refused": refusal_in(state)})
    return said


def _until_apart(steps: list[Step], one: Match, other: Match) -> list[Step]:
    """The steps up to the first that goes otherwise in the two matches, or none if none does."""
    moments = zip(walk(one, steps), walk(other, steps), strict=True)
    for count, pair in enumerate(moments, 1):
        this, that = ((each.refused, each.after.outcome, each.after.passes) for each in pair)
        if this != that:
            return steps[:count]
    return []


def _matches(hello: Hello) -> Iterator[tuple[Setup, list[Step]]]:
    """Matches under the usual reading, in which every forbidden move is tried."""
    for seed in range(_MATCHES):
        players = hello.players[-1 - seed % len(hello.players)]
        setup = Setup(players, scores=None if "scores" in hello.fixed else (_FEW_POINTS,) * players)
        yield setup, _played(setup, hello.usual, seed)


@lru_cache(maxsize=_MATCHES)
def _played(setup: Setup, reading: Options, seed: int) -> list[Step]:
    play = RandomPlay(setup.start(reading), Dice(seed), _TENDENCIES)
    play.deals(_MOST_DEALS)
    return list(steps_of(play.script))
