"""A deal as the score keeper types it: `2 1p 0 2`, or `3 - 2 0`."""

import re
from collections.abc import Sequence

from hahn_ref.game import TRICKS_A_DEAL, Match
from hahn_ref.game.tally import Count, CountedDeal, Miscount, endings
from hahn_ref.text.errors import InputError
from hahn_ref.text.safe import quoted
from hahn_ref.words import Phrase
from hahn_tutor.pages.typed import PASS_KEY

SAT_OUT = "-"

_DASHES = str.maketrans("–—−", SAT_OUT * 3)
_COUNT = re.compile(rf"(?P<tricks>[0-9]{{1,2}})?(?P<passes>{PASS_KEY}{{0,9}})")


def parse_counts(line: str, match: Match) -> tuple[Count, ...]:
    counts = tuple(_count(word, match) for word in _words(line))
    if len(counts) != match.players:
        raise InputError(Phrase("evening.one-each", players=match.players, count=len(counts)))
    return counts


def _words(line: str) -> list[str]:
    """The spaces may be left out, as in 21p02."""
    words = re.findall(r"[^\s,;/]+", line.lower().translate(_DASHES))
    if len(words) == 1 and re.fullmatch(rf"[0-9{PASS_KEY}{SAT_OUT}]+", words[0]):
        return re.findall(rf"[0-9]{PASS_KEY}*|.", words[0])
    return words


def _count(word: str, match: Match) -> Count:
    if word == SAT_OUT:
        return Count(sat_out=True)
    if not (found := _COUNT.fullmatch(word)):
        raise InputError(Phrase("evening.no-count", word=quoted(word, 20)))
    tricks, passes = int(found["tricks"] or 0), len(found["passes"])
    if match.options.pass_ == "deal" and passes == 1:  # at such a table, that is what p means
        return Count(tricks, sat_out=True)
    return Count(tricks, passes)


def counts_text(counts: Sequence[Count]) -> str:
    return " ".join(
        SAT_OUT if count.sat_out else f"{count.tricks}{PASS_KEY * count.passes}" for count in counts
    )


def possible_endings(
    match: Match, counts: Sequence[Count], names: Sequence[str]
) -> list[CountedDeal]:
    """A count that cannot be is an error in the players' words."""
    try:
        return endings(match, counts)
    except Miscount as miscount:
        who = "" if miscount.seat is None else names[miscount.seat]
        values = {"who": who, "count": sum(count.tricks for count in counts), "all": TRICKS_A_DEAL}
        raise InputError(Phrase(f"evening.flaw.{miscount.flaw}", **values)) from None
