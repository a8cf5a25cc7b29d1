"""A written case as it goes at one table, with that table's options and house numbers."""

from dataclasses import replace

from hahn_ref.game import STANDARD, Options
from hahn_ref.game.events import Moment
from hahn_ref.protocol.messages import Hello
from hahn_ref.rule_pages.examples import course_of
from hahn_ref.script.case import Case
from hahn_ref.suite.catalogue import pinned
from hahn_ref.suite.fitting.cases import DoesNotApply, fitted
from hahn_ref.text.notation import departures


def at_table(case: Case, reading: Options) -> Case:
    """It keeps the values that it needs, and takes the others from the reading.

    If house numbers change only its figures, it loses its title, which may name the old ones.
    If they change its course, it needs the standard numbers.
    """
    requires = {**departures(reading), **case.requires}
    table = pinned(Hello("", house=reading.house), case.reading(reading).as_dict())
    try:
        return replace(fitted(case, table), requires=requires)
    except DoesNotApply:
        retold = replace(case, title="", requires=requires)
    if _course(retold) == _course(case):
        return retold
    return replace(case, requires=requires | _standard_numbers(reading))


def is_played_at(case: Case, reading: Options) -> bool:
    return case.reading(reading) == reading


def _standard_numbers(reading: Options) -> dict[str, str]:
    return {name: str(getattr(STANDARD, name)) for name in reading.house}


def _course(case: Case) -> list[object]:
    moments = (each for each in course_of(case) if isinstance(each, Moment))
    return [(moment.refused, moment.after.phase) for moment in moments]
