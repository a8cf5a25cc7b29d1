"""Tells the events that count from their echoes, such as `DEBUG received {...}`.

Where two lines in different forms tell the same step in a row, one of the forms is an echo's. That
may show only some lines later, so all but bare events wait a while before they are passed on.
"""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import islice

from hahn_ref.audit.log_file import MAX_LINE
from hahn_ref.audit.sightings import BARE, OF_A_STEP, Sighting, Skipped
from hahn_ref.text.errors import InputError

_MOST_WAITING = 200
_MOST_APART = 20  # events of other matches may stand between the two
_MOST_FORMS = 1000
DEBUGGING = re.compile(r"\b(debug|dbg|trace|verbose)\b", re.IGNORECASE)
_DEBUG_LEVELS = ("debug", "trace", "verbose", "10", "20")  # the numbers are pino's
_AT_DEBUG_LEVEL = "(debug)"  # ends the form of an event that has such a level among its fields


def with_echoes_marked(sightings: Iterable[Sighting]) -> Iterator[Sighting]:
    waiting: deque[Sighting] = deque()
    forms: dict[str, bool] = {}  # that echo, and whether they surely do nothing else
    passed_on: list[Sighting] = []  # the latest
    size = 0
    try:
        for sighting in sightings:
            if "level" in sighting.event and str(sighting.event["level"]).lower() in _DEBUG_LEVELS:
                sighting.form += _AT_DEBUG_LEVEL
            if sighting.form == BARE and not waiting:
                passed_on = [sighting]
                yield sighting
                continue
            _pair(sighting, [*islice(reversed(waiting), _MOST_APART), *passed_on], forms)
            waiting.append(sighting)
            size += sighting.size
            while waiting and (
                len(waiting) > _MOST_WAITING or size > MAX_LINE or waiting[0].form == BARE
            ):
                size -= waiting[0].size
                passed_on = [_marked(waiting.popleft(), forms)]
                yield from passed_on
    except (InputError, KeyboardInterrupt):  # what was read before is still judged
        yield from (_marked(each, forms) for each in waiting)
        raise
    yield from (_marked(each, forms) for each in waiting)


def _pair(later: Sighting, latest_first: list[Sighting], forms: dict[str, bool]) -> None:
    """If it tells the same step as the line before it in its match, the lesser is an echo."""
    before = (it for it in latest_first if not it.flaw and _agree(it, later, ("match",)))
    earlier = None if later.flaw else next(before, None)
    if not earlier or earlier.form == later.form or not _agree(earlier, later, OF_A_STEP):
        return
    echo, told = sorted((earlier, later), key=lambda it: _weight(it, forms))
    # A step may well be tried twice, and be refused once.
    if echo.form in forms or not any(it.event.get("refused") for it in (echo, told)):
        echo.flaw = Skipped.ECHO
        if len(forms) < _MOST_FORMS:
            is_sure = told.form == BARE or bool(DEBUGGING.search(echo.form))
            forms[echo.form] = is_sure or forms.get(echo.form, False)


def _agree(one: Sighting, other: Sighting, keys: tuple[str, ...]) -> bool:
    first, second = one.event, other.event
    return all(first[key] == second[key] for key in keys if key in first and key in second)


def _weight(sighting: Sighting, forms: dict[str, bool]) -> tuple[int, ...]:
    form = sighting.form
    return form == BARE, form not in forms, not DEBUGGING.search(form), len(sighting.event)


def _marked(sighting: Sighting, forms: dict[str, bool]) -> Sighting:
    if sighting.flaw is Skipped.NO_EVENT:
        return sighting
    if forms.get(sighting.form):
        sighting.flaw = Skipped.ECHO
    elif sighting.form in forms and not sighting.flaw:
        sighting.flaw = Skipped.UNCLEAR
    sighting.form = sighting.form.removesuffix(_AT_DEBUG_LEVEL)  # moves may be logged at any level
    return sighting
