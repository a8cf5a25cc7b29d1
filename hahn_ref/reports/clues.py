"""What failures have in common, and passing cases have not: for a narrow mistake, its condition."""

from collections.abc import Iterator, Sequence

from hahn_ref.game import Match, Phase, suit_of
from hahn_ref.game.fields import SHAPES, Shape
from hahn_ref.judge.results import Departure, Result
from hahn_ref.script.case import Case, steps_of
from hahn_ref.script.recorder import Run
from hahn_ref.text.notation import departures, settings_of
from hahn_ref.words import Voice

_ENOUGH_FOR_A_PATTERN = 6  # fewer failures than this share things by chance
_PASSED_LOOKED_AT = 100


def clues(failed: Sequence[Result], passed: Sequence[Result]) -> list[str]:
    causes = [cause for r in failed if (cause := r.earliest)]
    if len(causes) < _ENOUGH_FOR_A_PATTERN:
        return []
    first, *others = (_traits(cause.scene, cause.deals) for cause in causes)
    shared = {k: v for k, v in first.items() if v and all(each.get(k) == v for each in others)}
    unopposed = set(shared)
    for traits in _traits_of_some(passed):
        if not unopposed:
            break
        unopposed = {key for key in unopposed if traits.get(key, shared[key]) == shared[key]}
    found = [clue for key, clue in shared.items() if key not in unopposed]
    wrong = set(map(_seats_wrong, causes))
    return [*found, *filter(None, wrong)] if len(wrong) == 1 else found


def _traits_of_some(passed: Sequence[Result]) -> Iterator[dict[str, str]]:
    """At each step of cases from all over the run."""
    for result in passed[:: len(passed) // _PASSED_LOOKED_AT + 1]:
        if isinstance(case := result.case, Case) and not case.setup_refused:
            run = Run(case.setup, result.reading, tuple(steps_of(case.script)))
            starts = run.deal_starts
            for count, match in enumerate(run.matches):
                yield _traits(match, sum(start < count for start in starts))


def _traits(match: Match, deals: int) -> dict[str, str]:
    """One that has no meaning at this point is left out. One that is not worth a word is empty."""
    voice = Voice()
    traits = {
        "players": f"{match.players} players",
        "dealer": f"seat {match.dealer} deals",
        "deal": "after the first deal" * (deals > 1),
        "passes": "after a pass" * any(match.passes),
    }
    if match.turn is not None and match.trump:
        traits["turn"] = f"seat {match.turn} to act"
        traits["trump"] = f"{voice.suit(match.trump)} are trumps"
    if match.phase is Phase.PLAY:
        traits["trick"] = f"trick {sum(match.tricks) + 1}"
    if match.trick:
        traits["led"] = f"{voice.suit(suit_of(match.trick[0]))} led"
    unusual = departures(match.options)
    for name, value in settings_of(match.options).items():
        traits[name] = f"{name}={value}" * (name in unusual)
    return traits


def _seats_wrong(cause: Departure) -> str:
    if SHAPES.get(cause.field) is not Shape.NUMBERS:
        return ""
    field, expected, actual = cause.differences[0]
    if not expected or not actual:
        return ""
    seats = [seat for seat, number in enumerate(expected) if number not in (None, actual[seat])]
    return f"{field} wrong for seat {' and '.join(map(str, seats))} alone"
