"""Whether the shuffle and the lot are fair.

Each test here wrongs a fair engine at most once in 10^8 runs. A run makes fewer than 40 of them,
which keeps its false alarms under one in a million. A cut evens out where each card lies, so most
of them look at what no cut changes: which card follows which, going round the deck.
"""

from cmath import rect
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import chain, pairwise, permutations, product
from math import e, log, sqrt, tau
from operator import eq, getitem, gt
from typing import NamedTuple, TypeVar

from hahn_ref.game import DECK, RANKS, SUITS
from hahn_ref.protocol.engine import Engine
from hahn_ref.protocol.messages import shuffle_request
from hahn_ref.protocol.replies import read_shuffles, usable

DECKS_A_REQUEST = 500
_NUMBER_OF = {card: number for number, card in enumerate(DECK)}


# Drawing decks and dealers.


class Draws(NamedTuple):
    """Decks and first dealers by table size. A card is its place in the unshuffled deck."""

    decks: dict[int, list[bytes]]
    dealers: dict[int, list[int]]

    @property
    def all_decks(self) -> list[bytes]:
        return [*chain.from_iterable(self.decks.values())]


def draw_sample(engine: Engine, tables: Sequence[int], requests: int) -> Draws:
    sizes = [tables[number % len(tables)] for number in range(requests)]
    sample = Draws({players: [] for players in sizes}, {players: [] for players in sizes})
    replies = engine.ask(shuffle_request(players, DECKS_A_REQUEST) for players in sizes)
    for players, reply in zip(sizes, map(usable, replies), strict=True):
        decks, dealers = read_shuffles(reply, DECKS_A_REQUEST)
        sample.decks[players] += (bytes([_NUMBER_OF[card] for card in deck]) for deck in decks)
        sample.dealers[players] += dealers
    return sample


# Counts against chance.

_SURPRISE = log(1e8)

# Counts that share a deck are not independent, and vary together by up to 1 + 2/35 of what
# independent ones would.
_MOST_VARIANCE = 1.1

Cell = TypeVar("Cell", bound=Hashable)


def _surprise(count: int, trials: int, chance: float) -> float:
    """Chernoff's bound: a count this far out has a chance of at most exp(-surprise)."""
    parts = ((count, trials * chance), (trials - count, trials * (1 - chance)))
    return sum(seen * log(seen / expected) for seen, expected in parts if seen)


def outlier(
    counts: Counter[Cell], cells: Iterable[Cell], trials: int, chance: float
) -> Cell | None:
    """The cell that is too far from `trials * chance` to be luck, if there is one."""
    by_count = sorted(cells, key=counts.__getitem__)
    extreme = max(by_count[0], by_count[-1], key=lambda c: _surprise(counts[c], trials, chance))
    beyond_luck = _SURPRISE + log(2 * len(by_count))
    return extreme if _surprise(counts[extreme], trials, chance) > beyond_luck else None


def is_uneven(counts: Counter[Cell], cells: Iterable[Cell], trials: int, chance: float) -> bool:
    """Whether many cells are each a little off, by chi-squared and the Laurent-Massart bound."""
    expected = trials * chance
    terms = [(counts[cell] - expected) ** 2 / expected for cell in cells]
    mean, tail = len(terms) * (1 - chance), _MOST_VARIANCE * _SURPRISE
    return sum(terms) > mean + 2 * sqrt(mean * tail) + 2 * tail


def mean_is_above_one(values: Sequence[float]) -> bool:
    """This is Chernoff's bound, for values that are exponential with mean 1 or vary less."""
    mean = sum(values) / len(values)
    return mean > 1 and len(values) * (mean - 1 - log(mean)) > _SURPRISE


# Decks that come twice.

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


def same_decks(fresh: Sequence[Draws]) -> list[str]:
    """Each of the `fresh` draws comes from a process of its own."""
    if len(repeated([deck for sample in fresh for deck in sample.all_decks])) < _TOO_MANY_REPEATS:
        return []
    return [_same_in_every_process("shuffled the same decks")]


def same_dealers(fresh: Sequence[Draws]) -> list[str]:
    if not fresh or fresh[0].dealers != fresh[1].dealers:
        return []
    return [_same_in_every_process("drew the same first dealers")]


def _same_in_every_process(what: str) -> str:
    return (
        f"Started twice, the engine {what} both times. "
        "Seed its generator from the system, not with a constant or the time in seconds."
    )


# Bias.

_SIZE = len(DECK)
_SORTED = bytes(range(_SIZE))

_DECKS_FOR_AN_ECHO = 8000  # at which the classic mistake stands 10 deviations out
_DECKS_FOR_RIFFLES = 4000  # at which seven riffles stand 20 deviations beyond the limit
_DECKS_FOR_CYCLES = 200  # about one fair deck in three is no single cycle, however it is cut
# How programs lay out a new deck: suit by suit, in any order but for a cut, or rank by rank.
_NEW_DECKS = [
    *([rank + suit for suit in ("C", *rest) for rank in RANKS] for rest in permutations("DHS")),
    [rank + suit for rank in RANKS for suit in SUITS],
]
# For riffles, it matters little in which order the suits follow each other.
_ORDERS_TO_RIFFLE = [
    DECK,
    *([rank + suit for rank in RANKS for suit in ("C", *rest)] for rest in permutations("DHS")),
]


def bias_of_shuffle(by_table: Mapping[int, Sequence[bytes]], further: Sequence[bytes]) -> list[str]:
    """The `further` decks go only into two quick tests, which then find a slighter bias."""
    decks = [*chain.from_iterable(by_table.values())]
    for deck in chain(decks, further):
        if len(deck) != _SIZE or _SORTED.translate(None, deck):
            return ["A shuffled deck is not the 36 cards.", " ".join(DECK[card] for card in deck)]
    # A small generator goes round in that many, which is only a doubt, so each deck counts once.
    many = [*decks, *set(further).difference(decks)]
    found = [*beyond_luck(decks), *_places(many), *_neighbours(many), *_memory(decks)]
    found += _echo_of_the_new_deck(decks[:_DECKS_FOR_AN_ECHO])
    found += _riffles(decks[:_DECKS_FOR_RIFFLES])
    found += _single_cycles(decks[:_DECKS_FOR_CYCLES])
    found = found or [
        f"at a table of {players}, {bias}"
        for players, dealt_there in by_table.items()
        for bias in _places(dealt_there)
    ]
    return _headed(f"The shuffle is biased, judging by {len(many):,} decks.", found)


def _by_place(decks: Sequence[bytes]) -> list[bytes]:
    """For each place in a deck, the cards that lay there."""
    all_cards = b"".join(decks)
    return [all_cards[place::_SIZE] for place in range(_SIZE)]


def _places(decks: Sequence[bytes]) -> Iterator[str]:
    columns = _by_place(decks)
    cells = list(product(range(_SIZE), range(_SIZE)))
    counts = Counter({(place, card): columns[place].count(card) for place, card in cells})
    if cell := outlier(counts, cells, len(decks), 1 / _SIZE):
        seen = _times(counts[cell], len(decks) / _SIZE)
        yield f"{DECK[cell[1]]} is card {cell[0] + 1} of the deck {seen}"
    elif is_uneven(counts, cells, len(decks), 1 / _SIZE):
        yield "cards favour some places in the deck"


def _neighbours(decks: Sequence[bytes]) -> Iterator[str]:
    # To translate by a deck's table turns each card into the one that follows it there.
    tables = (bytes.maketrans(deck, deck[1:] + deck[:1]) for deck in decks)
    followers = _by_place([table[:_SIZE] for table in tables])
    cells, chance = list(permutations(range(_SIZE), 2)), 1 / (_SIZE - 1)
    counts = Counter({(card, other): followers[card].count(other) for card, other in cells})
    if cell := outlier(counts, cells, len(decks), chance):
        yield f"{DECK[cell[1]]} follows {DECK[cell[0]]} {_times(counts[cell], len(decks) * chance)}"
    elif is_uneven(counts, cells, len(decks), chance):
        yield "cards favour some neighbours"


def _echo_of_the_new_deck(decks: Sequence[bytes]) -> Iterator[str]:
    """Swapping each card with any place, and then cutting, gets past all the other tests.

    But it leaves cards a little too near their old places, give or take the cut. With places as
    angles, each card's move is an arrow, and then the arrows add up to more than they should.
    """
    angles = [rect(1, tau * place / _SIZE) for place in range(_SIZE)]
    fair = _SIZE**2 / (_SIZE - 1)
    for order in _NEW_DECKS:
        old_places = [order.index(card) for card in DECK]
        arrows = [[angles[place - old] for old in old_places] for place in range(_SIZE)]
        lengths = [abs(sum(map(getitem, arrows, deck))) ** 2 / fair for deck in decks]
        if mean_is_above_one(lengths):
            yield f"but for the cut, cards stay near their places in {' '.join(order[:11])} ..."
            return


def _riffles(decks: Sequence[bytes]) -> Iterator[str]:
    """Too few riffles leave runs of cards in their old order, spread through the deck.

    Then it takes too few laps of the deck to pick its cards up in that order, however it is cut.
    Beyond the first, the laps of a fair deck vary less than the heads in 34 tosses of a coin.
    """
    earlier = {"in the deck before": decks[:-1]}
    for order in _ORDERS_TO_RIFFLE:
        earlier[f"in {' '.join(order[:11])} ..."] = [bytes(map(DECK.index, order))] * (
            len(decks) - 1
        )
    for name, orders in earlier.items():
        laps = sum(map(_laps, orders, decks[1:]))
        if outlier(Counter(heads=laps - len(orders)), ["heads"], (_SIZE - 2) * len(orders), 1 / 2):
            yield f"as after too few riffles, runs of cards keep their order {name}"
            return


def _laps(order: bytes, deck: bytes) -> int:
    places = order.translate(bytes.maketrans(deck, _SORTED))
    return sum(map(gt, places, places[1:] + places[:1]))


def _single_cycles(decks: Sequence[bytes]) -> Iterator[str]:
    """Sattolo's algorithm never swaps a card with itself, and so moves all round one cycle."""
    for suits, ranks in product(permutations(SUITS), (RANKS, RANKS[::-1])):
        by_suits = [rank + suit for suit in suits for rank in ranks]
        for order in (by_suits, [rank + suit for rank in ranks for suit in suits]):
            old_place = bytes(map(order.index, DECK)).ljust(256)
            if all(_is_a_cut_of_one_cycle(deck.translate(old_place)) for deck in decks):
                yield "but for the cut, the cards always move round one cycle, as by Sattolo"
                return


def _is_a_cut_of_one_cycle(places: bytes) -> bool:
    def is_one_cycle(moved: bytes) -> bool:
        place, length = moved[0], 1
        while place:
            place, length = moved[place], length + 1
        return length == _SIZE

    return any(is_one_cycle(places[cut:] + places[:cut]) for cut in range(_SIZE))


def _memory(decks: Sequence[bytes]) -> Iterator[str]:
    """An engine that shuffles the same cards over and over may leave traces of the deck before."""
    pairs = list(pairwise(decks))
    in_place = Counter(any(map(eq, one, other)) for one, other in pairs)
    neighbours = Counter(one[:2] in other + other[:1] for one, other in pairs)
    for counts, chance, what in (
        (in_place, 1 - 1 / e, "some card lies where it did in the deck before"),
        (neighbours, 1 / (_SIZE - 1), "the top two cards stay together in the next deck"),
    ):
        if outlier(counts, [True], len(pairs), chance):
            yield f"{what} {_times(counts[True], len(pairs) * chance)}"


def bias_of_lot(dealers: Mapping[int, Sequence[int]]) -> list[str]:
    found = [bias for players, drawn in dealers.items() for bias in _lot(players, drawn)]
    return _headed("The lot for the first dealer is biased.", found)


def _lot(players: int, drawn: Sequence[int]) -> Iterator[str]:
    seats, counts = range(players), Counter(drawn)
    steps = Counter((later - earlier) % players for earlier, later in pairwise(drawn))
    table, fair = f"at a table of {players}", len(drawn) / players
    if strangers := [seat for seat in counts if seat not in seats]:
        yield f"{table}, seat {strangers[0]} is drawn; seats are numbered from 0"
    elif (seat := outlier(counts, seats, len(drawn), 1 / players)) is not None:
        yield f"{table}, seat {seat} is drawn {_times(counts[seat], fair)}"
    elif (step := outlier(steps, seats, len(drawn) - 1, 1 / players)) is not None:
        which = f"the seat {step} to the left of the last" if step else "the same seat as last time"
        yield f"{table}, {which} is drawn {_times(steps[step], fair)}"


def _headed(heading: str, found: list[str]) -> list[str]:
    return [heading, *(f"- {bias}" for bias in found)] if found else []


def _times(count: int, fair: float) -> str:
    return f"{'once' if count == 1 else f'{count:,} times'}, where about {fair:,.0f} would be fair"
