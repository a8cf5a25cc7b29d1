"""Plays a match beside its log. After a mistake it goes by what the engine did, where it can."""

from hahn_ref.audit import dealing, moves, states
from hahn_ref.audit.entries import Entry
from hahn_ref.audit.track import Departure, Track
from hahn_ref.game import Deal, Exchange


def follow(track: Track, entry: Entry) -> Departure | None:
    """Raises `ValueError` for a line that is malformed, given those before it."""
    track.trail.entries.append(entry)
    track.departure, before, step = None, track.match, entry.step
    if step is None:
        track.trail.mark(before)
    elif isinstance(step, Deal) and not entry.refused:
        before, step = dealing.deal(track, entry, step)
    elif track.is_lost:
        track.passed_over += 1
    elif entry.refused:
        step = moves.refuse(track, entry, step)
    elif isinstance(step, Exchange) and (step.cards or entry.drawn):
        before, step = dealing.exchange(track, entry, step)
    else:
        moves.take(track, step)
    if entry.state and not track.is_lost:
        states.compare(track, entry.state, before, step)
    return track.departure
