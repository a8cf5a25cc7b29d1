"""Finds out what an engine really plays, whatever it declares.

The engine is sent scripts that tell habits apart, and judge/habits.py searches its replies. What
it cannot be given comes first, since the scripts must be fitted to that.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import NamedTuple

from hahn_ref.game import (
    HOUSE_NUMBERS,
    OPTION_VALUES,
    STANDARD,
    TRICKS_A_DEAL,
    Exchange,
    Options,
    Phase,
    Rule,
    Step,
)
from hahn_ref.game.events import Moment
from hahn_ref.game.fields import FIELDS, OMITTABLE, Json, Setup, omitted
from hahn_ref.game.rules import IN_A_DEAL
from hahn_ref.judge.findings import settled
from hahn_ref.judge.habits import (
    DISPENSABLE,
    Guess,
    Habits,
    Record,
    fit_of,
    is_clean,
    other_numbers,
    other_values,
    search,
)
from hahn_ref.judge.judging import Judge
from hahn_ref.judge.results import Departure, Result
from hahn_ref.protocol.client import Breakdown, Silence
from hahn_ref.protocol.engine import Engine, Reply, Unusable
from hahn_ref.protocol.messages import FIXABLE, Hello, run_request
from hahn_ref.protocol.replies import field_in, phase_in, refusal_in, states_in, usable
from hahn_ref.rulebook.outline import rules_under
from hahn_ref.script.case import Case, steps_of
from hahn_ref.script.probes import FEW_MATCHES, MATCHES, Probe, all_to_seat_0, probes
from hahn_ref.script.question import FunctionCase
from hahn_ref.script.recorder import Run
from hahn_ref.suite.fitting.routes import route_to, within_reach
from hahn_ref.suite.identifying_functions import (
    broken_under_either,
    crow_answered,
    duties_not_answered,
    value_answered,
)
from hahn_ref.suite.questions import written_for
from hahn_ref.suite.running import run_cases

_TRIED_AGAIN = 40


class OptionPlayed(NamedTuple):
    option: str
    declared: tuple[str, ...]
    played: Mapping[str, str] = {}  # by the value that it is asked for; empty if nothing can tell
    fits_neither: str = ""  # why, if for some declared value it plays neither
    rules: frozenset[Rule] = frozenset()  # under which the values differ
    is_tried: bool = False  # some script tells the values apart at its tables

    @property
    def plays(self) -> tuple[str, ...]:
        """Its hello should list these values."""
        return tuple(dict.fromkeys(self.played.values()))

    @property
    def differs(self) -> bool:
        return bool(self.plays) and not self.fits_neither and self.plays != self.declared


@dataclass(frozen=True)
class Identity:
    engine: Engine
    fixed: tuple[str, ...]
    omits: tuple[str, ...]
    numbers: Mapping[str, int] = field(default_factory=dict)  # the house numbers that it has shown
    findings: tuple[OptionPlayed, ...] = ()
    absent: tuple[Rule, ...] = ()  # duties that it lacks, and that are not waived

    @cached_property
    def hello(self) -> Hello:
        """The engine should have declared this."""
        hello = self.engine.hello
        return replace(
            hello,
            options={**hello.options, **{it.option: it.plays for it in self.differing}},
            house=hello.usual.changed(self.numbers).house,
            fixed=self.fixed,
            omits=self.omits,
            waived=(*hello.waived, *self.absent),
        )

    @property
    def differing(self) -> list[OptionPlayed]:
        return [finding for finding in self.findings if finding.differs]

    @cached_property
    def broken(self) -> list[Rule]:
        """The engine fails written cases of these rules even so."""
        results = settled(list(run_cases(Redeclared(self), written_for(self.hello))))
        blamed = {result.rule for result in results if not _reshuffles_for_itself(result)}
        return [rule for rule in Rule if rule in blamed and rule not in self.hello.waived]

    @property
    def habits(self) -> Habits:
        hello, declared, found = self.engine.hello, self.engine.declared, self.hello
        options = {each.option: each.plays for each in self.differing}
        house = {name: n for name, n in self.numbers.items() if n != getattr(hello.usual, name)}
        fixed = [name for name in found.fixed if name not in hello.fixed]
        line: Json = {}
        if options:
            line["options"] = {name: declared.options[name] for name in declared.listed} | options
        if house:
            line["house"] = found.house
        if fixed:
            line["fixed"] = found.fixed
        if omits := [name for name in found.omits if name not in hello.omits]:
            line["omits"] = found.omits
        return Habits(options, house, fixed, omits, self.absent, line)


class Redeclared(Engine):
    """This is the engine with the hello that it should have. It is asked in its own words."""

    def __init__(self, identity: Identity) -> None:
        self._identity = identity
        self.hello = self.declared = identity.hello

    def _greet(self) -> Hello:
        return self.hello

    def ask(self, requests: Iterable[Json]) -> Iterator[Reply]:
        return self._identity.engine.ask(map(self._in_its_words, requests))

    def _in_its_words(self, request: Json) -> Json:
        if "setup" in request:
            return {**request, "setup": self._in_its_words(request["setup"])}
        if "options" not in request:
            return request
        reading = Options.from_dict(request["options"])
        for each in self._identity.differing:
            asked_for = {value: asked for asked, value in each.played.items()}
            reading = reading.changed({each.option: asked_for[reading.as_dict()[each.option]]})
        return {**request, "options": self.hello.named(reading)}


def identify(engine: Engine) -> Identity:
    identity = _with_its_setup(engine)
    hello = identity.hello
    # How one passes colours everything else.
    passing = _option_played(engine, hello, "pass", hello.usual)
    really = replace(identity, findings=(passing,)).hello.usual
    absent = _absent_duties(engine, hello, really)
    others = (_option_played(engine, hello, it, really, absent) for it in [*OPTION_VALUES][1:])
    identity = replace(identity, findings=(passing, *others), absent=absent)
    if not identity.differing:
        return identity
    findings = tuple(_unless_a_mistake(each, identity.broken) for each in identity.findings)
    return identity if findings == identity.findings else replace(identity, findings=findings)


def habits_behind(engine: Engine, failures: Sequence[Result]) -> Habits:
    """The result is empty unless the engine's habits explain some of these failures."""
    scripted = [r for r in failures if isinstance(r.case, Case) and not r.case.setup_refused]
    if not scripted:
        return Habits()
    # Other rules give wrong answers. Where none came at all, only the setup is in doubt.
    identity = identify(engine) if any(r.failed for r in scripted) else _with_its_setup(engine)
    if not identity.habits:
        return Habits()
    sample = scripted[:: (len(scripted) - 1) // _TRIED_AGAIN + 1]
    errors = (r.case for r in sample if not r.failed and isinstance(r.case, Case))
    sample = [r for r in sample if r.failed] + [
        r for r in run_cases(engine, errors) if r.went_wrong
    ]
    again = run_cases(Redeclared(identity), [_as_played(each, identity) for each in sample])
    explained = sum(not result.went_wrong or _reshuffles_for_itself(result) for result in again)
    if not explained:
        return Habits()
    return replace(identity.habits, tried=len(sample), explained=explained)


def _as_played(result: Result, identity: Identity) -> Case:
    """The case has the same steps, and expects what the engine's real rules make of them."""
    assert isinstance(result.case, Case)
    seen = result.seen if result.failed else None
    steps = seen.steps if seen else steps_of(result.case.script)
    # Under another reading, other cards may have been discarded.
    unshuffled = (replace(s, restock=()) if isinstance(s, Exchange) else s for s in steps)
    asked = result.reading.as_dict()
    played = {each.option: each.played[asked[each.option]] for each in identity.differing}
    reading = identity.hello.usual.changed(asked | played)
    if isinstance(result.case, FunctionCase):
        return result.case.under(reading)
    return Run(result.case.setup, reading, tuple(unshuffled)).recorded()


def _reshuffles_for_itself(result: Result) -> bool:
    """An engine that has not declared the reshuffle cannot be expected to heed `restock`."""
    cause = result.earliest
    if not cause or cause.field != "hands" or not cause.moment:
        return False
    step, hands = cause.moment.step, cause.differences[0].actual
    is_reshuffle = isinstance(step, Exchange) and cause.moment.before.restock_for(step)
    return bool(is_reshuffle and hands) and [*map(len, hands)] == [*map(len, cause.match.hands)]


def _states(engine: Engine, scripts: Sequence[Probe], asked: Options) -> list[list[Json]]:
    """An error is no evidence unless it repeats, so only the second raises `Unusable`."""
    requests = [run_request(it.setup, asked, it.steps, engine.hello) for it in scripts]
    found = []
    for request, reply in zip(requests, list(engine.ask(requests)), strict=True):
        if isinstance(reply, Unusable) or reply.get("error"):
            [reply] = engine.ask([request])
        found.append(states_in(usable(reply), len(request["steps"])))
    return found


def _states_after(engine: Engine, setup: Setup, steps: Iterable[Step] = ()) -> list[Json]:
    return _states(engine, [Probe(setup, tuple(steps))], engine.hello.usual)[0]


# What it does not keep, what it cannot be given, and its house numbers.


def _with_its_setup(engine: Engine) -> Identity:
    if engine.hello.functions:
        return Identity(engine, (), (), crow_answered(engine))
    omits, fixed = _not_kept(engine), cannot_be_given(engine)
    if "scores" in omits:  # it is never sent any, so there is nothing more to declare
        fixed = tuple(name for name in fixed if name != "scores" or name in engine.hello.fixed)
        return Identity(engine, fixed, omits)
    return Identity(engine, fixed, omits, _numbers_shown(engine, fixed))


def _not_kept(engine: Engine) -> tuple[str, ...]:
    """The engine has declared that it omits these, or shows so at each of its tables."""
    hello, shown = engine.hello, []
    with suppress(Unusable):
        deals = [Probe(Setup(size), tuple(all_to_seat_0(size))) for size in hello.players]
        shown = [_left_out_of(states) for states in _states(engine, deals, hello.usual)]
    found = set.intersection(*shown) if shown else set()
    return tuple(name for name in OMITTABLE if name in hello.omits or name in found)


def _left_out_of(deal: Sequence[Json]) -> set[str]:
    """These states are of a deal in which one seat takes every trick."""
    due = {name for state in deal for name in FIELDS[phase_in(state)]}
    left_out = {name for name in due if all(state.get(name) is None for state in deal)}
    first, *between, last = [state.get("scores") for state in deal]
    is_played_out = not any(map(refusal_in, deal)) and deal[-1]["phase"] not in IN_A_DEAL
    if is_played_out and all(scores in (first, None) for scores in between):
        left_out.add("scores" if last == first else "running_scores")
    return left_out


def cannot_be_given(engine: Engine) -> tuple[str, ...]:
    """The engine has declared these parts of a setup fixed, or ignores or rejects them."""
    fixed = engine.hello.fixed
    return tuple(name for name in FIXABLE if name in fixed or _is_fixed(engine, name))


def _is_fixed(engine: Engine, name: str) -> bool:
    """A fixed part gets the same answer as a new match, or none where a new match gets one."""
    new = Setup(engine.hello.players[-1])
    seats = range(new.players)
    given = {
        "scores": [replace(new, scores=tuple(7 + seat for seat in seats))],
        "passes": [replace(new, passes=(1,) * new.players)],
        "dealer": [replace(new, dealer=seat) for seat in seats[1:]],
        "stake": [replace(new, stake=10)],
    }[name]
    usual = _shown(engine, new, name)
    if usual is None or (name == "dealer" and usual != new.dealer):
        return False
    return all(_shown(engine, setup, name) in (None, usual) for setup in given)


def _shown(engine: Engine, setup: Setup, name: str) -> object:
    """The result is what comes of that part of the setup, or None if the setup is rejected."""
    unlike_any_other = object()
    try:
        first = _states_after(engine, setup)[0]
    except Unusable as fault:
        is_stray_line = isinstance(fault, Breakdown) and not isinstance(fault, Silence)
        return unlike_any_other if is_stray_line else None
    if name != "stake":
        return first.get(name)
    with suppress(Unusable):
        start = min(int(field_in(first, "scores", setup.players)[0]), HOUSE_NUMBERS["start"][-1])
        last = _states_after(engine, setup, all_to_seat_0(setup.players, start))[-1]
        if last.get("phase") == Phase.OVER and any(field_in(last, "payments", setup.players)):
            return last["payments"]
    return unlike_any_other


def _numbers_shown(engine: Engine, fixed: Sequence[str]) -> dict[str, int]:
    """A number counts only if it fits every seat, at every table, in every deal."""
    usual, setups = engine.hello.usual, [Setup(size) for size in engine.hello.players]
    if "scores" not in fixed:  # from a low start, a match ends before anyone crows
        setups += [replace(it, scores=(3 * TRICKS_A_DEAL,) * it.players) for it in setups]
    records, counts = list[Record](), {0}
    for setup in setups:
        with suppress(Unusable):
            steps = all_to_seat_0(setup.players, 2 * TRICKS_A_DEAL)
            try:
                states = _states_after(engine, setup, steps)
            except Unusable:  # the start may still show
                states = _states_after(engine, setup)
            sheets = _sheets_between_deals(states, setup.players)
            records.append(partial(_judged_sheets, setup, usual, steps, sheets))
            counts.add(len(sheets))
    _, best = search(records, other_numbers)
    misfits = {"crow" if each.moment else "start" for each in best.departures}
    reading, shown = usual.changed(best.guess.changes), ("start", "crow")[: max(counts)]
    return {name: getattr(reading, name) for name in shown if name not in misfits}


def _sheets_between_deals(states: Sequence[Json], players: int) -> dict[int, Json]:
    """The sheets are listed by the number of steps before them."""
    sheets = {}
    for count, state in enumerate(states):
        if refusal_in(state):
            break
        if count == 0 or state.get("phase") == Phase.DEAL:
            sheets[count] = {"scores": field_in(state, "scores", players)}
    return sheets


def _judged_sheets(
    setup: Setup, reading: Options, steps: Sequence[Step], sheets: dict[int, Json], guess: Guess
) -> Iterator[Departure]:
    judge = Judge(setup.start(reading.changed(guess.changes)))
    yield from judge.start(sheets[0], has_scores=bool(setup.scores))
    for count, step in enumerate(steps[: max(sheets)], 1):
        yield from judge.step(Moment.of(judge.match, step), False, sheets.get(count, {}))


# Its options, and the duties that it lacks.


def _option_played(
    engine: Engine, hello: Hello, option: str, really: Options, absent: Sequence[Rule] = ()
) -> OptionPlayed:
    if hello.functions:
        return _option_answered(engine, option, absent)
    readings = [really.changed({option: value}) for value in OPTION_VALUES[option]]
    found = _telling(option, hello, really, readings)
    found = [probe for probe in found if hello.has_a_sheet or not probe.by_phase]
    found = [probe for probe in found if probe.refusals(readings).isdisjoint(hello.waived)]
    telling = [probe for probe in found if probe.refusals(readings).isdisjoint(absent)]
    rules = frozenset(rule for probe in found for rule in probe.rules(readings))
    finding = OptionPlayed(
        option, hello.options[option], rules=rules or frozenset(rules_under(option))
    )
    if found and not telling:
        return finding._replace(fits_neither=broken_under_either(rules.intersection(absent)))
    played, trouble = {}, ""
    for asked in finding.declared if telling else ():
        try:
            reading = really.changed({option: asked})
            records = _records(
                engine, hello, telling, hello.usual.changed({option: asked}), reading
            )
            if value := _value_played(option, asked, records, readings):
                played[asked] = value
        except Unusable as fault:
            trouble = trouble or fault.diagnosis
    if not trouble and len(played) < len(finding.declared):
        played = {}
    return finding._replace(played=played, fits_neither=trouble, is_tried=bool(telling))


def _option_answered(engine: Engine, option: str, absent: Sequence[Rule]) -> OptionPlayed:
    rules = frozenset(rules_under(option))
    finding = OptionPlayed(option, engine.hello.options[option], rules=rules)
    try:
        values = {it: value_answered(engine, option, it, absent) for it in finding.declared}
    except Unusable as fault:
        return finding._replace(fits_neither=fault.diagnosis)
    played = {asked: value for asked, value in values.items() if value}
    return finding._replace(played=played if played == values else {})


def _value_played(
    option: str, asked: str, records: Mapping[Probe, Record], readings: Sequence[Options]
) -> str | None:
    """The result is None if all values fit equally. `Unusable` says why none fits."""
    if not records:
        raise Unusable("the engine refuses legal steps on the way to where they differ")
    guesses = [Guess({option: value}) for value in OPTION_VALUES[option]]
    telling = {
        probe: record
        for probe, record in records.items()
        if not probe.by_phase or len({fit_of([record], it).trouble for it in guesses}) > 1
    }
    _, best = search([*telling.values()], partial(other_values, options=[option]))
    if best.departures:
        misfits = (probe for probe, it in telling.items() if not is_clean([it], best.guess))
        rules = {rule for probe in misfits for rule in probe.refusals(readings)}
        raise Unusable(broken_under_either(rules or rules_under(option)))
    return best.guess.changes.get(option, asked) if telling else None


def _absent_duties(engine: Engine, hello: Hello, really: Options) -> tuple[Rule, ...]:
    """The engine accepts every breach of these."""
    if hello.functions:
        return duties_not_answered(engine)
    found = probes(min(hello.players, key=lambda size: size == 2), really.pass_, MATCHES)
    duties, records = {*DISPENSABLE} - {*hello.waived}, dict[Probe, Record]()
    for duty in sorted(duties):
        with suppress(Unusable):
            breaches = _fitted(found.get(duty, ()), hello, really)
            records |= _records(engine, hello, breaches, hello.usual, really)
    refused = (probe for probe, record in records.items() if is_clean([record], Guess()))
    duties -= {probe.last(really).verdict.rule for probe in refused}
    accepted = [it for probe, it in records.items() if probe.last(really).verdict.rule in duties]
    return search(accepted, other_values, unenforced=duties)[1].guess.absent


def _unless_a_mistake(finding: OptionPlayed, broken: Iterable[Rule]) -> OptionPlayed:
    """A mistake in a rule can look like another value. Then that value does not fit either."""
    rules = [rule for rule in broken if rule in finding.rules]
    if not finding.differs or not rules:
        return finding
    return finding._replace(played={}, fits_neither=broken_under_either(rules))


def _telling(option: str, hello: Hello, really: Options, readings: list[Options]) -> list[Probe]:
    """The probes are for the smallest table that shows the option. Two players show the least."""
    pass_ = None if option == "pass" else really.pass_
    for tried, players in enumerate(sorted(hello.players, key=lambda size: size == 2)):
        found = probes(players, pass_, FEW_MATCHES if tried else MATCHES).get(option, ())
        fitted = _fitted(found, hello, really)
        if telling := [probe for probe in fitted if len({*map(probe.ending, readings)}) > 1]:
            return telling
    return []


def _fitted(found: Iterable[Probe], hello: Hello, really: Options) -> list[Probe]:
    """Probes are found from the standard start, and with any setup."""
    fitted = []
    for probe in found:
        setup = probe.setup
        if "start" in hello.house and "scores" not in hello.fixed and not setup.scores:
            setup = replace(setup, scores=(STANDARD.start,) * setup.players)
        like = within_reach(setup, really, hello.fixed, kept=probe.winners(really))
        if route := route_to(like, really, hello.fixed):
            fitted.append(Probe(route.setup, tuple(route.steps(probe.steps)), probe.by_phase))
    return fitted


def _records(
    engine: Engine, hello: Hello, sent: Sequence[Probe], asked: Options, really: Options
) -> dict[Probe, Record]:
    """A probe that some other mistake stops on the way tells nothing, and gets no record."""
    records: dict[Probe, Record] = {}
    for probe, (*earlier, last) in zip(sent, _states(engine, sent, asked), strict=True):
        before, after = Json(), Json()
        if probe.by_phase:  # whether a match ends is judged on the engine's own scores
            before, after = (_sheet_in(it, hello, probe.setup) for it in (earlier[-1], last))
            after["phase"] = phase_in(last)
        if not any(map(refusal_in, earlier)):
            records[probe] = partial(_judged_end, probe, really, before, refusal_in(last), after)
    return records


def _sheet_in(state: Json, hello: Hello, setup: Setup) -> Json:
    is_kept = "scores" not in omitted(hello.omits, phase_in(state))
    return {"scores": field_in(state, "scores", setup.players)} if is_kept else {}


def _judged_end(
    probe: Probe, reading: Options, before: Json, refused: str | bool, after: Json, guess: Guess
) -> list[Departure]:
    last = probe.last(reading.changed(guess.changes))
    judge = Judge(last.before, guess.absent)
    judge.start(before, has_scores=True)
    # Wrong scores are another mistake, and say nothing of an option.
    return [each for each in judge.step(last, refused, after) if each.field != "scores"]
