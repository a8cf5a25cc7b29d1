"""Wrong states that no rule of the game is to blame for, told by the states around them."""

from collections.abc import Sequence

from hahn_ref.game.fields import FIELDS, Json, state_of
from hahn_ref.script.run import Run
from hahn_ref.suite.judge.comparing import REFUSED, Mismatch, differences
from hahn_ref.suite.judge.results import Slip


def slip_in(run: Run, states: Sequence[Json], first: Mismatch) -> Slip | None:
    """`first` is where the engine's states first depart from the reference's."""
    if _shows_the_end_from_the_start(run, states, first):
        return Slip.SHARED_LIST
    if not first.steps or first.differences[0].field == REFUSED:
        return None
    if run.is_refused(first.steps - 1):
        return Slip.REFUSAL
    return Slip.STALE if _is_stale(states[first.steps - 1], states[first.steps], first) else None


def _is_stale(before: Json, after: Json, first: Mismatch) -> bool:
    """The whole of the state before, or the legal cards of the player before."""
    if first.differences[0].field == "legal" and before.get("turn") != after.get("turn"):
        return bool(after.get("legal")) and after["legal"] == before.get("legal")
    return all(after.get(name) == before.get(name) for name in ("phase", *FIELDS[after["phase"]]))


def _shows_the_end_from_the_start(run: Run, states: Sequence[Json], first: Mismatch) -> bool:
    """A list that is the same in every state that has it, and right for the last."""
    field, _, actual = first.differences[0]
    having_it = [at for at, state in enumerate(states) if state.get(field) is not None]
    return (
        isinstance(actual, list)
        and first.steps == having_it[0] < having_it[-1]
        and all(states[at][field] == actual for at in having_it)
        and not differences({field: actual}, state_of(run.matches[-1]), run.setup.players)
    )
