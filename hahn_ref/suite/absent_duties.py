"""Duties that an engine does not have at all, which is more likely a choice than a mistake."""

from collections.abc import Iterator
from functools import cache

from hahn_ref.game import Options, Pass, Play, Rule, Step
from hahn_ref.game.events import Moment, walk
from hahn_ref.game.fields import Setup
from hahn_ref.protocol.engine import Engine, Unusable
from hahn_ref.script.case import steps_of
from hahn_ref.script.dice import Dice
from hahn_ref.script.random_play import RandomPlay, Tendencies
from hahn_ref.suite.probes import Probe, endings

# Not `overtrump` and `stock-limit`: to do without them is a value of an option.
DUTIES = (
    Rule.ACE_LEAD,
    Rule.FOLLOW_SUIT,
    Rule.MUST_BEAT,
    Rule.MUST_TRUMP,
    Rule.HIGHEST_TRUMP,
    Rule.PASS_LIMIT,
)
_MATCHES = 60
_BREACHES = 20  # of a duty; an engine that has it in most situations refuses one of so many


def absent_duties(engine: Engine, reading: Options) -> list[Rule]:
    """Those of which it accepts every breach."""
    found = _breaches(min(engine.hello.players, key=lambda size: size == 2), reading)
    duties = [rule for rule in DUTIES if rule in found and rule not in engine.hello.waived]
    return [rule for rule in duties if _accepts_all(engine, found[rule])]


def _accepts_all(engine: Engine, breaches: list[Probe]) -> bool:
    try:
        refusals = endings(engine, breaches, engine.hello.usual).values()
    except Unusable:
        return False
    return bool(refusals) and not any(refusals)


@cache
def _breaches(players: int, reading: Options) -> dict[Rule, list[Probe]]:
    """From random play in new matches, which any engine can be given."""
    found: dict[Rule, list[Probe]] = {}
    dice, setup = Dice("duties"), Setup(players)
    for number in range(_MATCHES):
        is_passing = number % 10 == 0
        play = RandomPlay(setup.start(reading), dice, Tendencies(to_pass=is_passing, to_examine=1))
        play.deals(4 if is_passing else 1)
        for rule, steps in _lone_breaches(walk(setup.start(reading), steps_of(play.script))):
            found.setdefault(rule, []).append(Probe(setup, steps))
    return {rule: each[:: len(each) // _BREACHES + 1] for rule, each in found.items()}


def _lone_breaches(moments: Iterator[Moment]) -> Iterator[tuple[Rule, tuple[Step, ...]]]:
    """Steps that no later duty would forbid in its place, each with the steps before it."""
    accepted: list[Step] = []
    for moment in moments:
        step, match, rule = moment.step, moment.before, moment.verdict.rule
        if not moment.refused:
            accepted.append(step)
        elif isinstance(step, Pass) or (
            isinstance(step, Play) and match.why(Play(step.seat, match.legal_cards[0])).rule is rule
        ):
            yield rule, (*accepted, step)
