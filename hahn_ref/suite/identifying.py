"""What an engine really plays, whatever it declares: options, house numbers, duties, setups."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from hahn_ref.game import OPTION_VALUES, Exchange, Options, Rule
from hahn_ref.game.fields import Json
from hahn_ref.judge.findings import settled
from hahn_ref.judge.results import Result
from hahn_ref.protocol.engine import Engine, Reply, Unusable
from hahn_ref.protocol.messages import Hello
from hahn_ref.rulebook.outline import rules_under
from hahn_ref.suite.absent_duties import absent_duties
from hahn_ref.suite.habits import cannot_be_given, house_played
from hahn_ref.suite.probes import Probe, endings, probes_for
from hahn_ref.suite.running import run_cases
from hahn_ref.suite.sources import written_cases


class Finding(NamedTuple):
    option: str
    declared: tuple[str, ...]
    played: Mapping[str, str] = {}  # by the value that it is asked for; empty if nothing can tell
    fits_neither: str = ""  # why, if for some declared value it plays neither
    rules: frozenset[Rule] = frozenset()  # under which the values differ

    @property
    def plays(self) -> tuple[str, ...]:
        """As its hello should list them."""
        return tuple(dict.fromkeys(self.played.values()))

    @property
    def differs(self) -> bool:
        return bool(self.plays) and not self.fits_neither and self.plays != self.declared


@dataclass(frozen=True)
class Identity:
    engine: Engine
    findings: tuple[Finding, ...]
    house: Mapping[str, int]
    fixed: tuple[str, ...]
    absent: tuple[Rule, ...]  # duties that it lacks, and that are not waived

    @cached_property
    def as_found(self) -> "AsFound":
        other = {finding.option: finding.played for finding in self.findings if finding.differs}
        return AsFound(self.engine, other, self.house, self.fixed, self.absent)

    @cached_property
    def broken(self) -> list[Rule]:
        """The rules whose written cases it fails even so."""
        results = settled(list(run_cases(self.as_found, written_cases())))
        blamed = {result.rule for result in results if not reshuffles_for_itself(result)}
        return [rule for rule in Rule if rule in blamed - {*self.as_found.hello.waived}]


class AsFound(Engine):
    """An engine as if it had declared all that. It is still asked only for values that it has."""

    def __init__(
        self,
        engine: Engine,
        played: Mapping[str, Mapping[str, str]],
        house: Mapping[str, int],
        fixed: tuple[str, ...],
        absent: Iterable[Rule] = (),
    ) -> None:
        self._engine, self._played, hello = engine, played, engine.hello
        options = {option: tuple(dict.fromkeys(played[option].values())) for option in played}
        self.hello = self.declared = replace(
            hello,
            options={**hello.options, **options},
            house=house,
            fixed=fixed,
            waived=(*hello.waived, *absent),
        )

    def _greet(self) -> Hello:
        return self.hello

    def ask(self, requests: Iterable[Json]) -> Iterator[Reply]:
        return self._engine.ask(map(self._in_its_words, requests))

    def _in_its_words(self, request: Json) -> Json:
        reading = Options.from_dict(request["setup"]["options"])
        for option, played in self._played.items():
            asked_for = {value: asked for asked, value in played.items()}
            reading = reading.changed({option: asked_for[reading.as_dict()[option]]})
        options = self.hello.named(reading)
        return {**request, "setup": {**request["setup"], "options": options}}

    def really(self, asked: Options) -> Options:
        """What it plays when it is asked for that."""
        values = asked.as_dict()
        played = {option: self._played[option][values[option]] for option in self._played}
        return self.hello.usual.changed({**values, **played})


def identify(engine: Engine) -> Identity:
    house, fixed = house_played(engine), cannot_be_given(engine)
    settled = AsFound(engine, {}, house, fixed)
    # How one passes colours everything else.
    passing = _finding(settled, "pass", settled.hello.usual)
    really = settled.hello.usual.changed({"pass": passing.plays[0]} if passing.differs else {})
    absent = tuple(absent_duties(settled, really))
    others = (_finding(settled, option, really, absent) for option in list(OPTION_VALUES)[1:])
    identity = Identity(engine, (passing, *others), house, fixed, absent)
    if not any(finding.differs for finding in identity.findings):
        return identity
    findings = tuple(_unless_a_mistake(each, identity.broken) for each in identity.findings)
    return identity if findings == identity.findings else replace(identity, findings=findings)


def _unless_a_mistake(finding: Finding, broken: Iterable[Rule]) -> Finding:
    """A mistake in a rule can look like another value. Then that value does not fit either."""
    rules = [rule for rule in broken if rule in finding.rules]
    if not finding.differs or not rules:
        return finding
    return finding._replace(played={}, fits_neither=_breaks(rules))


def _breaks(rules: Iterable[Rule]) -> str:
    return f"under either, the engine breaks {' and '.join(sorted(rules))}"


def _finding(engine: Engine, option: str, really: Options, absent: Iterable[Rule] = ()) -> Finding:
    hello, readings = engine.hello, [really.changed({option: v}) for v in OPTION_VALUES[option]]
    rulings = {probe: probe.refusals(readings) for probe in probes_for(option, hello, really)}
    rulings = {probe: rules for probe, rules in rulings.items() if rules.isdisjoint(hello.waived)}
    telling = [probe for probe, rules in rulings.items() if rules.isdisjoint(absent)]
    rules = frozenset(rule for probe in rulings for rule in probe.rules(readings))
    finding = Finding(option, hello.options[option], rules=rules or frozenset(rules_under(option)))
    if rulings and not telling:
        return finding._replace(fits_neither=_breaks(rules.intersection(absent)))
    played, trouble = {}, ""
    for value in finding.declared if telling else ():
        try:
            played[value] = _value_played(engine, option, value, telling, really)
        except Unusable as fault:
            trouble = trouble or fault.diagnosis
    return finding._replace(played=played, fits_neither=trouble)


def _value_played(
    engine: Engine, option: str, asked: str, telling: list[Probe], really: Options
) -> str:
    seen = endings(engine, telling, engine.hello.usual.changed({option: asked}))
    if not seen:
        raise Unusable("the engine refuses legal steps on the way to where they differ")
    readings = {value: really.changed({option: value}) for value in OPTION_VALUES[option]}
    misfits = {
        value: [probe for probe, ending in seen.items() if probe.ending(reading) != ending]
        for value, reading in readings.items()
    }
    for value in (asked, *readings):
        if not misfits[value]:
            return value
    fewest = min(misfits.values(), key=len)
    rules = {rule for probe in fewest for rule in probe.refusals(readings.values())}
    raise Unusable(_breaks(rules or rules_under(option)))


def reshuffles_for_itself(result: Result) -> bool:
    """An engine that has not declared the reshuffle cannot be expected to heed `restock`."""
    cause = result.earliest
    if not cause or cause.field != "hands" or not cause.moment:
        return False
    step, hands = cause.moment.step, cause.differences[0].actual
    is_reshuffle = isinstance(step, Exchange) and cause.moment.before.restock_for(step)
    return bool(is_reshuffle and hands) and [*map(len, hands)] == [*map(len, cause.match.hands)]
