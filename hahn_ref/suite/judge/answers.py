"""Whether two results went wrong in the same way."""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterable

from hahn_ref.game import sort_cards
from hahn_ref.game.fields import SHAPES, Shape
from hahn_ref.suite.judge.comparing import REFUSED, Difference
from hahn_ref.suite.judge.results import Result, Status, smallness
from hahn_ref.text.safe import printable

_NUMBER_OR_CARD = re.compile(r"\b(0x[0-9a-f]+|(10|[2-9JQKA])[CDHS])\b|\d+")
_LONGEST_ANSWER = 72


def alike(results: Iterable[Result]) -> list[list[Result]]:
    """Those that went wrong, by what is to blame or else by the error. The smallest lead."""
    found: dict[str, list[Result]] = defaultdict(list)
    for result in results:
        if result.went_wrong:
            found[result.blame or gist(result.note)].append(result)
    return [sorted(members, key=smallness) for members in found.values()]


def gist(error: str) -> str:
    """One bug words its error in one way, but for the seat, the card or the address."""
    return _NUMBER_OR_CARD.sub("_", error)


def wrong_answer(result: Result) -> str:
    """In a short line. Lists of known failures keep it, so its form must stay as it is.

    It is empty for a named check, whose evidence is different on every run.
    """
    if result.status is Status.ERROR:
        return _short(gist(result.note))
    first = result.failure and result.failure.earliest
    if not first:
        return ""
    return _short(f"step {len(first.steps)}, " + ", ".join(map(_given, first.differences)))


def _given(difference: Difference) -> str:
    field, _, actual = difference
    if field == REFUSED:
        return "accepted" if not actual else "refused" + f" under {actual}" * (actual is not True)
    if actual is None:
        return f"no {field}"
    if SHAPES[field] is Shape.HANDS:
        return f"{field} " + " / ".join(" ".join(sort_cards(hand)) for hand in actual)
    if SHAPES[field] is Shape.CARDS:
        actual = sort_cards(actual)
    elif SHAPES[field] is Shape.SEATS:
        actual = sorted(actual)
    values = actual if isinstance(actual, list | tuple) else [actual]
    return f"{field} {' '.join(map(str, values)) or 'none'}"


def _short(answer: str) -> str:
    """A checksum stands for what is cut off."""
    answer = " ".join(printable(answer).replace("#", "").split())
    if len(answer) <= _LONGEST_ANSWER:
        return answer
    checksum = f"... {zlib.crc32(answer.encode()):08x}"
    return answer[: _LONGEST_ANSWER - len(checksum)] + checksum
