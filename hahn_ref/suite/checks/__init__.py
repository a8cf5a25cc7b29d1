"""Named checks, for what no script can state: the shuffle, the lot, secrecy and defaults."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial

from hahn_ref.game import Rule
from hahn_ref.judge.results import Result, Status
from hahn_ref.protocol.engine import Engine, Unusable
from hahn_ref.protocol.messages import Hello
from hahn_ref.script.case import Entry, Kind
from hahn_ref.suite.checks import defaults, fairness, secrecy
from hahn_ref.suite.checks.fairness import Draws, draw_sample

_REQUESTS = 24  # several, to catch a generator seeded anew for each
_FURTHER_REQUESTS = 108  # with which there are more decks than a 16-bit generator has states


class Examination:
    """An engine under the checks. The shuffle and the lot are judged from the same replies."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    @cached_property
    def sample(self) -> Draws:
        return self._draw(_REQUESTS)

    @cached_property
    def fresh_samples(self) -> list[Draws]:
        """The first answers of two fresh processes. None for an engine in this process."""
        return [self._draw(1) for _ in range(2) if self.engine.restart()]

    @cached_property
    def further_decks(self) -> list[bytes]:
        return self._draw(_FURTHER_REQUESTS).all_decks

    def _draw(self, requests: int) -> Draws:
        return draw_sample(self.engine, self.engine.hello.players, requests)


@dataclass(frozen=True, slots=True)
class Check(Entry):
    capability: str
    findings: Callable[[Examination], list[str]]
    """Gives what is wrong, and then the evidence for it; or nothing."""
    doubts: Callable[[Examination], list[str]] = lambda _: []
    """Likewise, for what the protocol allows and a player would not: it is only a warning."""
    kind: Kind = field(default=Kind.CHECK, kw_only=True)

    def why_not_for(self, hello: Hello) -> str:
        if self.rules[0] in hello.waived:
            return f"{self.rules[0]} is waived"
        is_capable = self.capability in hello.capabilities
        return "" if is_capable else f"needs the capability {self.capability}"

    def run(self, examination: Examination) -> Result:
        hello = examination.engine.hello
        result = partial(Result, self, hello.usual)
        if reason := self.why_not_for(hello):
            return result(Status.NOT_APPLICABLE, reason)
        try:
            findings = self.findings(examination)
            doubts = [] if findings else self.doubts(examination)
        except Unusable as fault:
            return result(Status.ERROR, fault.diagnosis, fault.details)
        result = partial(result, tested={self.rules[0]: 1})
        if doubts:
            return result(Status.PASSED, details=tuple(doubts[1:]), warning=doubts[0])
        if not findings:
            return result(Status.PASSED)
        return result(Status.FAILED, findings[0], tuple(findings[1:]), suspect=self.rules[0])


@dataclass(frozen=True, slots=True)
class DefaultsCheck(Check):
    """A check that leaves one key out of a setup. An engine that refuses that is only warned."""

    capability: str = ""
    findings: Callable[[Examination], list[str]] = lambda _: []
    key: str = ""

    def why_not_for(self, hello: Hello) -> str:
        if self.key == "options":
            if not hello.is_usual_its_own:
                return "--set rules out the engine's default reading"
            has_a_choice = any(values[1:] for values in hello.options.values())
            return "" if has_a_choice else "needs an option with two values"
        if Rule.STAKE in hello.waived:
            return f"{Rule.STAKE} is waived"
        if not hello.has_a_sheet:
            return "needs a score sheet"
        return "needs a stake to be set" if "stake" in hello.fixed else ""

    def run(self, examination: Examination) -> Result:
        engine = examination.engine
        result = partial(Result, self, engine.hello.usual)
        if reason := self.why_not_for(engine.hello):
            return result(Status.NOT_APPLICABLE, reason)
        try:
            for omission in defaults.omissions(engine.hello, self.key):
                if wrong := defaults.wrong_default(engine, omission):
                    return result(Status.FAILED, wrong, suspect=omission.rule)
        except defaults.NoAnswer as fault:
            warning = f"The engine has no usable answer to a setup that leaves out `{self.key}`."
            return result(Status.PASSED, details=(fault.diagnosis, *fault.details), warning=warning)
        except Unusable as fault:
            return result(Status.ERROR, fault.diagnosis, fault.details)
        return result(Status.PASSED)


def _doubts_of_the_shuffle(exam: Examination) -> list[str]:
    return (
        fairness.same_decks(exam.fresh_samples)
        or fairness.few_states(exam.sample.all_decks + exam.further_decks)
        or fairness.by_luck(exam.sample.all_decks)
    )


CHECKS = (
    Check(
        "check/shuffle",
        "Every order of the deck is as likely as any other",
        (Rule.SHUFFLE,),
        "shuffle",
        lambda exam: fairness.bias_of_shuffle(exam.sample.decks, exam.further_decks),
        _doubts_of_the_shuffle,
    ),
    Check(
        "check/first-dealer",
        "Every seat is as likely to deal first as any other",
        (Rule.FIRST_DEALER,),
        "shuffle",
        lambda exam: fairness.bias_of_lot(exam.sample.dealers),
        lambda exam: fairness.same_dealers(exam.fresh_samples),
    ),
    Check(
        "check/hidden-cards",
        "A seat's view does not depend on cards hidden from it",
        (Rule.HIDDEN_CARDS,),
        "view",
        lambda exam: secrecy.leaks(exam.engine, exam.engine.hello),
        lambda exam: secrecy.leaks_after_refusals(exam.engine, exam.engine.hello),
    ),
    Check(
        "check/own-hand",
        "A seat's view shows its own hand",
        (Rule.HIDDEN_CARDS,),
        "view",
        lambda exam: secrecy.blindness(exam.engine, exam.engine.hello),
    ),
    DefaultsCheck(
        "check/default-stake",
        "A setup without a stake has a stake of 1",
        (Rule.STAKE,),
        key="stake",
    ),
    DefaultsCheck(
        "check/default-options",
        "A setup without options has the engine's usual reading",
        (Rule.PASS,),
        key="options",
    ),
)
