"""Named checks, for the three rules that no script can state: the shuffle, the lot, secrecy."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial

from hahn_ref.game import Rule
from hahn_ref.protocol.engine import Engine, Unusable
from hahn_ref.protocol.messages import Hello
from hahn_ref.suite.case import Entry, Kind
from hahn_ref.suite.checks import fairness, secrecy
from hahn_ref.suite.judge.results import Failure, Result, Status, unrun


class Examination:
    """An engine under the checks. The shuffle and the lot are judged from the same replies."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    @cached_property
    def sample(self) -> fairness.Sample:
        return fairness.draw_sample(self.engine, self.engine.hello.players)


@dataclass(frozen=True, slots=True)
class Check(Entry):
    capability: str
    findings: Callable[[Examination], list[str]]
    """What is wrong, and then the evidence for it. Empty if nothing is."""
    kind: Kind = field(default=Kind.CHECK, kw_only=True)

    def why_not_for(self, hello: Hello) -> str:
        if self.rules[0] in hello.waived:
            return f"{self.rules[0]} is waived"
        is_capable = self.capability in hello.capabilities
        return "" if is_capable else f"needs the capability {self.capability}"

    def run(self, examination: Examination) -> Result:
        hello = examination.engine.hello
        if self.why_not_for(hello):
            return unrun(self, hello)
        result = partial(Result, self, hello.usual)
        try:
            findings = self.findings(examination)
        except Unusable as fault:
            return result(Status.ERROR, fault.diagnosis, fault.details)
        if not findings:
            return result(Status.PASSED)
        return result(Status.FAILED, findings[0], tuple(findings[1:]), Failure(self.rules[0]))


CHECKS = (
    Check(
        "check/shuffle",
        "Every order of the deck is as likely as any other",
        (Rule.SHUFFLE,),
        "shuffle",
        lambda exam: fairness.bias_of_shuffle(exam.sample.decks),
    ),
    Check(
        "check/first-dealer",
        "Every seat is as likely to deal first as any other",
        (Rule.FIRST_DEALER,),
        "shuffle",
        lambda exam: fairness.bias_of_lot(exam.sample.dealers),
    ),
    Check(
        "check/hidden-cards",
        "A seat's view does not depend on cards hidden from it",
        (Rule.HIDDEN_CARDS,),
        "view",
        lambda exam: secrecy.leaks(exam.engine, exam.engine.hello),
    ),
    Check(
        "check/own-hand",
        "A seat's view shows its own hand",
        (Rule.HIDDEN_CARDS,),
        "view",
        lambda exam: secrecy.blindness(exam.engine, exam.engine.hello),
    ),
)
