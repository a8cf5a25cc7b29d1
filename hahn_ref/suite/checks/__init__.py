"""Named checks, for the three rules that no script can state: the shuffle, the lot, secrecy."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from hahn_ref.game import Rule
from hahn_ref.protocol.engine import Engine, Unusable
from hahn_ref.protocol.messages import Hello
from hahn_ref.suite.case import Kind
from hahn_ref.suite.checks import fairness, secrecy
from hahn_ref.suite.judge.results import Failure, Result, Status


class Examination:
    """An engine under the checks. The shuffle and the lot are judged from the same replies."""

    def __init__(self, engine: Engine, hello: Hello) -> None:
        self.engine, self.hello = engine, hello

    @cached_property
    def sample(self) -> fairness.Sample:
        return fairness.draw_sample(self.engine, self.hello.players)


@dataclass(frozen=True, slots=True)
class Check:
    id: str
    title: str
    rule: Rule
    capability: str
    findings: Callable[[Examination], list[str]]
    """What is wrong, and then the evidence for it. Empty if nothing is."""

    @property
    def rules(self) -> tuple[Rule, ...]:
        return (self.rule,)

    def unrun(self, hello: Hello) -> Result:
        if self.capability in hello.capabilities:
            return self._result(hello, Status.NOT_RUN)
        return self._result(hello, Status.NOT_APPLICABLE, f"needs the capability {self.capability}")

    def run(self, examination: Examination) -> Result:
        hello = examination.hello
        if self.capability not in hello.capabilities:
            return self.unrun(hello)
        try:
            findings = self.findings(examination)
        except Unusable as fault:
            return self._result(hello, Status.ERROR, fault.diagnosis, *fault.details)
        return self._result(hello, Status.FAILED if findings else Status.PASSED, *findings)

    def _result(self, hello: Hello, status: Status, note: str = "", *details: str) -> Result:
        failure = Failure(self.rule) if status is Status.FAILED else None
        about = self.id, self.title, self.rules, Kind.CHECK, hello.usual
        return Result(*about, status, failure=failure, note=note, details=details)


CHECKS = (
    Check(
        "check/shuffle",
        "Every order of the deck is as likely as any other",
        Rule.SHUFFLE,
        "shuffle",
        lambda exam: fairness.bias_of_shuffle(exam.sample.decks),
    ),
    Check(
        "check/first-dealer",
        "Every seat is as likely to deal first as any other",
        Rule.FIRST_DEALER,
        "shuffle",
        lambda exam: fairness.bias_of_lot(exam.sample.dealers),
    ),
    Check(
        "check/hidden-cards",
        "A seat's view does not depend on cards hidden from it",
        Rule.HIDDEN_CARDS,
        "view",
        lambda exam: secrecy.leaks(exam.engine, exam.hello),
    ),
    Check(
        "check/own-hand",
        "A seat's view shows its own hand",
        Rule.HIDDEN_CARDS,
        "view",
        lambda exam: secrecy.blindness(exam.engine, exam.hello),
    ),
)
