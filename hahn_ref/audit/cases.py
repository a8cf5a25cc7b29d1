"""A finding as a case, to put to the engine again."""

from collections.abc import Iterator

from hahn_ref.audit.chance import moments_of
from hahn_ref.audit.findings import Exhibit
from hahn_ref.audit.track import Departure
from hahn_ref.audit.trail import Stretch
from hahn_ref.game import HOUSE_NUMBERS
from hahn_ref.game.fields import state_of
from hahn_ref.script.case import Attempt, Case, Expect, Line
from hahn_ref.suite.judge.comparing import REFUSED
from hahn_ref.text.notation import settings_of


def scenario_of(exhibit: Exhibit) -> Case | None:
    """What the rules expect, up to the finding. None if the way there has another mistake."""
    result, departure = exhibit.result, exhibit.departure
    if departure is None or departure.stretch is None:
        return None
    title = f"Found by hahn audit at {result.case.place}"
    rule, stretch, reading = departure.rule, departure.stretch, departure.stretch.reading
    house = {name: settings_of(reading)[name] for name in HOUSE_NUMBERS if reading.house}
    script = tuple(_by_the_rules(stretch, departure))
    return Case(f"audit/{rule}", title, (rule,), stretch.setup, script, reading.as_dict() | house)


def _by_the_rules(stretch: Stretch, departure: Departure) -> Iterator[Line]:
    match = stretch.setup.start(stretch.reading)
    for entry, moment in moments_of(match, stretch.entries):
        is_last = entry is stretch.entries[-1]
        if moment and (is_last or moment.refused == entry.refused):
            yield Attempt(moment.step, moment.refused and moment.verdict.rule)
            match = moment.after
    fields = [field for field, _, _ in departure.differences] or ["dealer", "trump", "hands"]
    if fields != [REFUSED]:
        yield Expect({name: value for name, value in state_of(match).items() if name in fields})
