"""Decks that come twice: by the luck of a 32-bit seed, or from a generator that is too small."""

from collections.abc import Iterator, Sequence

from hahn_ref.suite.checks.sample import DECKS_A_REQUEST, Sample

# With a 32-bit seed for each deck, 12,000 decks have one coincidence in 1.7% of runs, and four in
# 3 of 10^9. And 66,000 decks have ten repeats in 2 of 10^10.
_TOO_MANY_COINCIDENCES = 4
_TOO_MANY_REPEATS = 10


def repeated(decks: Sequence[bytes]) -> list[int]:
    """The places of the decks that have come before, but for a cut."""
    first_at: dict[bytes, int] = {}
    uncut = (deck[(top := deck.find(0)) :] + deck[:top] for deck in decks)
    return [at for at, deck in enumerate(uncut) if first_at.setdefault(deck, at) != at]


def beyond_luck(decks: Sequence[bytes]) -> Iterator[str]:
    """A generator that meets an old state goes on as it did then: that is one coincidence."""
    places = set(repeated(decks))
    coincidences = sum(at - 1 not in places or at % DECKS_A_REQUEST == 0 for at in places)
    if coincidences >= _TOO_MANY_COINCIDENCES:
        yield f"only {len(decks) - len(places):,} of them differ by more than a cut"


def by_luck(decks: Sequence[bytes]) -> list[str]:
    if not repeated(decks):
        return []
    return [
        f"A deck came twice among {len(decks):,}, which is within the luck of a 32-bit seed. "
        "Such a seed can give only a tiny part of the orders of a deck."
    ]


def few_states(decks: Sequence[bytes]) -> list[str]:
    if (count := len(repeated(decks))) < _TOO_MANY_REPEATS:
        return []
    return [
        f"Only {len(decks) - count:,} of {len(decks):,} decks differ by more than a cut. The "
        "generator has so few states that a player could learn all its decks."
    ]


def same_decks(fresh: Sequence[Sample]) -> list[str]:
    """Of samples that each come from a process of its own."""
    if len(repeated([deck for sample in fresh for deck in sample.all_decks])) < _TOO_MANY_REPEATS:
        return []
    return [_same_in_every_process("shuffled the same decks")]


def same_dealers(fresh: Sequence[Sample]) -> list[str]:
    if not fresh or fresh[0].dealers != fresh[1].dealers:
        return []
    return [_same_in_every_process("drew the same first dealers")]


def _same_in_every_process(what: str) -> str:
    return (
        f"Started twice, the engine {what} both times. "
        "Seed its generator from the system, not with a constant or the time in seconds."
    )
