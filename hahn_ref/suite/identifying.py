"""Which value of each option an engine really plays, whatever it declares.

A probe is judged by what every engine reports: whether it refuses the last step, and its phase.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hahn_ref.game import OPTION_VALUES, Options
from hahn_ref.protocol.engine import Engine, Reply, Unusable
from hahn_ref.protocol.messages import Hello, run_request
from hahn_ref.protocol.replies import phase_in, refusal_in, states_in, usable
from hahn_ref.suite.probes import Probe, probes


class Finding(NamedTuple):
    option: str
    declared: tuple[str, ...]
    plays: tuple[str, ...]  # as its hello should list them; empty if no probe can tell
    fits_neither: str = ""  # why, if for some declared value it plays neither


def identify(engine: Engine) -> Iterator[Finding]:
    """Only the values that the engine declares are ever asked of it."""
    hello = engine.hello
    really = hello.usual
    for option, declared in hello.options.items():
        telling = _probes_for(option, hello, really)
        plays, trouble = [], ""
        for value in declared if telling else ():
            try:
                plays.append(_value_played(engine, option, value, telling, really))
            except Unusable as fault:
                trouble = trouble or fault.diagnosis
        yield Finding(option, declared, tuple(dict.fromkeys(plays)), trouble)
        if option == "pass" and plays and not trouble:
            really = really.changed({option: plays[0]})


def _probes_for(option: str, hello: Hello, really: Options) -> list[Probe]:
    """At the smallest table that shows the option. With two players, much cannot happen."""
    for players in sorted(hello.players, key=lambda size: size == 2):
        if found := probes(players, None if option == "pass" else really.pass_).get(option):
            return found
    return []


def _value_played(
    engine: Engine, option: str, asked: str, telling: list[Probe], really: Options
) -> str:
    reading = engine.hello.usual.changed({option: asked})
    replies = engine.ask(
        run_request(setup, reading, steps, known=engine.hello.listed) for setup, steps in telling
    )
    endings = dict(_endings(telling, replies))

    def fits(reading: Options) -> bool:
        return all(probe.ending(reading) == ending for probe, ending in endings.items())

    fitting = [value for value in OPTION_VALUES[option] if fits(really.changed({option: value}))]
    if len(fitting) != 1:
        raise Unusable(f"asked for {option}={asked}, it allows and refuses other steps than either")
    return fitting[0]


def _endings(
    telling: list[Probe], replies: Iterable[Reply]
) -> Iterator[tuple[Probe, tuple[bool, str]]]:
    """A probe that some other mistake stops on the way tells nothing."""
    for probe, reply in zip(telling, map(usable, replies), strict=True):
        *on_the_way, last = states_in(reply, len(probe.steps))
        if not any(map(refusal_in, on_the_way)):
            yield probe, (bool(refusal_in(last)), phase_in(last))
