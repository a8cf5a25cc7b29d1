"""Leaving the tutor while a score sheet or a match is still not saved."""

from collections.abc import Iterator

from hahn_tutor.activities.tutor import Tutor
from hahn_tutor.evening import telling


def unsaved_in_full(tutor: Tutor) -> Iterator[str]:
    """Yields the lines of each, to be read and to be copied into a file."""
    voice, store = tutor.voice, tutor.store
    for sheet in store.evenings.unsaved:
        evening = sheet.value
        yield voice("tutor.leaving.sheet")
        yield telling.sheet(evening, voice).spoken
        if evening.match.outcome:
            yield from (note.text for note in telling.reckoning(evening, voice))
        elif evening.records[1:]:
            yield telling.balance(evening, voice).text
        yield voice("tutor.leaving.sheet-file")
        yield f"\n{store.evenings.show(evening)}"
    for match in store.matches.unsaved:
        yield voice("tutor.leaving.match-file")
        yield f"\n{store.matches.show(match.value)}"
