"""Money is reckoned in hundredths, and changes hands as seldom as it can."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from hahn_ref.text.errors import InputError
from hahn_ref.text.safe import quoted
from hahn_ref.words import Phrase
from hahn_tutor.pages.page import HUNDREDTHS
from hahn_tutor.teaching.game import MAX_STAKE

MAX_PEOPLE = 16  # in one evening: each one more doubles the search for the fewest transfers


class Transfer(NamedTuple):
    payer: str
    payee: str
    amount: int


def hundredths_in(text: str) -> int | None:
    """`1,000` is no amount, as it means one in some countries and a thousand in others."""
    found = re.fullmatch(r"([0-9]{1,15}|(?=[.,]))(?:[.,]([0-9]{1,2}))?", text.strip())
    return int(found[1] + (found[2] or "").ljust(2, "0")) if found else None


def parse_stake(text: str) -> int:
    stake = hundredths_in(text)
    if stake is None or stake > MAX_STAKE * HUNDREDTHS:
        raise InputError(Phrase("evening.bad-stake", word=quoted(text, 20), most=MAX_STAKE))
    return stake


def as_they_stand(scores: Sequence[int], stake: int) -> tuple[int, ...]:
    """Everyone pays for the points that they are behind, and those in the lead share that."""
    payments = [(min(scores) - points) * stake for points in scores]
    leaders = [seat for seat, points in enumerate(scores) if points == min(scores)]
    share, rest = divmod(-sum(payments), len(leaders))
    for place, seat in enumerate(leaders):
        payments[seat] = share + (place < rest)
    return tuple(payments)


def fewest_transfers(balance: Mapping[str, int]) -> list[Transfer]:
    """The most circles give the fewest transfers.

    A circle is people whose balances add up to 0. It needs one transfer fewer than it has people.
    """
    due = {name: amount for name, amount in balance.items() if amount}
    transfers = []
    for circle in _most_circles(due):
        while due[payer := min(circle, key=due.__getitem__)]:
            payee = max(circle, key=due.__getitem__)
            amount = min(-due[payer], due[payee])
            due[payer] += amount
            due[payee] -= amount
            transfers.append(Transfer(payer, payee, amount))
    return sorted(transfers, key=lambda each: [*balance].index(each.payer))


def _most_circles(due: Mapping[str, int]) -> Iterator[list[str]]:
    """A set of people is a number with a bit for each. `most` counts the circles in each set."""
    names = {1 << place: name for place, name in enumerate(due)}
    sums, most = [0], [0]
    for amount in due.values():
        sums += [total + amount for total in sums]
    for people in range(1, len(sums)):
        most.append(max(most[people ^ bit] for bit in names if people & bit) + (sums[people] == 0))
    people, circle = len(sums) - 1, []
    while people:
        leaver = max((bit for bit in names if people & bit), key=lambda bit: most[people ^ bit])
        circle.append(names[leaver])
        people ^= leaver
        if sums[people] == 0:
            yield circle
            circle = []
