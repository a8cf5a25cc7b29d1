"""The default `hahn check` for many engines in a row: its scripts are written only once."""

from functools import cache
from itertools import islice

from hahn_ref.protocol.local import LocalEngine
from hahn_ref.protocol.messages import Hello
from hahn_ref.reports.findings import groups
from hahn_ref.suite.catalogue import built_in
from hahn_ref.suite.checks import CHECKS, Check, Examination
from hahn_ref.suite.judge.joint_blame import blamed_together
from hahn_ref.suite.judge.runner import reading_for
from hahn_ref.suite.judge.trial import Trial

PLAYS_EVERYTHING = Hello("any")


class Entry:
    """A case or a named check, ready to be put to any engine that plays everything."""

    def __init__(self, entry):
        self.entry, self.trial = entry, None

    def put_to(self, engine, examination):
        if isinstance(self.entry, Check):
            return self.entry.run(examination)
        if self.trial is None:
            reading = reading_for(self.entry, PLAYS_EVERYTHING.usual)
            self.trial = Trial(self.entry, reading, PLAYS_EVERYTHING)
        return self.trial.judge(list(engine.ask(self.trial.requests)))


@cache
def suite():
    return {entry.id: Entry(entry) for entry in built_in(PLAYS_EVERYTHING)}


def failures(fault, first=(), most=None):
    """The results that went wrong. The order, with the ids in `first` first, only saves time."""
    with LocalEngine(fault.engine()) as engine:
        examination = Examination(engine, engine.hello)
        entries = (suite()[case_id] for case_id in dict.fromkeys([*first, *suite()]))
        results = (entry.put_to(engine, examination) for entry in entries)
        return list(islice((result for result in results if result.went_wrong), most))


def likely_ids(fault):
    if fault.capability in {check.capability for check in CHECKS}:
        return [check.id for check in CHECKS if check.capability == fault.capability]
    return [case_id for case_id, each in suite().items() if fault.rule in each.entry.rules]


def blamed(results):
    """The rule that the report would name as the likeliest."""
    return next((group.rule for group in groups(blamed_together(results)) if group.rule), None)
