"""Cases that went wrong in like manner, and what they have in common."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from hahn_ref.game import Phase, Rule, suit_of
from hahn_ref.protocol.states import SHAPES, Shape
from hahn_ref.suite.judge.results import Divergence, Result, smallness
from hahn_ref.text.settings import departures
from hahn_ref.words import Voice

_ENOUGH_FOR_A_PATTERN = 6  # fewer failures than this share things by chance


@dataclass(frozen=True, eq=False)
class Group:
    """The smallest result is the first."""

    rule: Rule | None  # None for errors, which have a diagnosis
    results: Sequence[Result]

    @property
    def heading(self) -> str:
        count = len(self.results)
        if self.rule is None:
            return f"{count_of(count, 'case')} had no usable reply"
        return f"{count_of(count, 'failure')} point{'s' * (count == 1)} at {self.rule}"

    @property
    def in_common(self) -> str:
        """What holds wherever they fail: for a narrow mistake, its very condition."""
        causes = [result.failure.earliest for result in self.results if result.failure]
        traits = [dict(_traits(cause)) for cause in causes if cause]
        if len(traits) < _ENOUGH_FOR_A_PATTERN:
            return ""
        shared = [v for key, v in traits[0].items() if all(t.get(key) == v for t in traits)]
        return ", ".join(shared)


def _traits(cause: Divergence) -> Iterator[tuple[str, str]]:
    match, voice = cause.scene, Voice()
    yield "players", f"{match.players} players"
    yield "dealer", f"seat {match.dealer} deals"
    if cause.deals > 1:
        yield "deal", "after the first deal"
    if any(match.passes):
        yield "passes", "after a pass"
    if match.turn is not None and match.trump:
        yield "turn", f"seat {match.turn} to act"
        yield "trump", f"{voice.suit(match.trump)} are trumps"
    if match.phase is Phase.PLAY:
        yield "trick", f"trick {sum(match.tricks) + 1}"
    if match.trick:
        yield "led", f"{voice.suit(suit_of(match.trick[0]))} led"
    field, expected, actual = cause.differences[0] if cause.differences else ("", None, None)
    if SHAPES.get(field) is Shape.NUMBERS and expected and actual:
        seats = [seat for seat, number in enumerate(expected) if number not in (None, actual[seat])]
        yield "wrong", f"{field} wrong for seat {' and '.join(map(str, seats))} alone"
    for option, value in departures(match.options).items():
        yield option, f"{option}={value}"


def groups(results: Sequence[Result]) -> list[Group]:
    """The largest group first, as its rule is the likeliest to be the one at fault."""
    alike: dict[tuple[Rule | None, str], list[Result]] = defaultdict(list)
    for result in results:
        alike[(result.failure.rule, "") if result.failure else (None, result.note)].append(result)
    found = [Group(rule, sorted(members, key=smallness)) for (rule, _), members in alike.items()]
    return sorted(found, key=lambda group: (group.rule is not None, -len(group.results)))


def count_of(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"
