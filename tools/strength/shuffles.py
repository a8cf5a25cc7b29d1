"""How often does the test of the shuffle fail a fair one, and how often does it pass a biased one?

Each run judges as many decks as `hahn check` does. A rate of one in a million cannot be seen in
such runs, so the decks that repeat under 32-bit seeds are also counted from the seeds alone.
"""

import argparse
from collections import Counter
from functools import partial
from random import Random

from hahn_ref.suite.checks.fairness import bias_of_shuffle
from tools.faulty.faults.chance import cut, riffled

DECKS, FURTHER_DECKS, CARDS = 12_000, 54_000, 36


def fair(rng):
    cards = list(range(CARDS))
    rng.shuffle(cards)
    return cards


def from_a_32_bit_seed(rng):
    return fair(Random(rng.getrandbits(32)))


def byte_modulo(rng):
    """Fisher and Yates, but with a random byte modulo the range, which favours low places."""
    cards = list(range(CARDS))
    for place, byte in zip(range(CARDS - 1, 0, -1), rng.randbytes(CARDS - 1), strict=True):
        other = byte % (place + 1)
        cards[place], cards[other] = cards[other], cards[place]
    return cards


def riffles(count, rng):
    cards = list(range(CARDS))
    for _ in range(count):
        cards = riffled(rng, cards)
    return cut(rng, cards)


SHUFFLES = {
    "fair": fair,
    "32-bit": from_a_32_bit_seed,
    "byte-modulo": byte_modulo,
    "byte-modulo-and-cut": lambda rng: cut(rng, byte_modulo(rng)),
    **{f"{count}-riffles": partial(riffles, count) for count in range(7, 11)},
}


def fails(shuffle, seed):
    rng = Random(seed)
    decks = {size: [bytes(shuffle(rng)) for _ in range(DECKS // 4)] for size in (2, 3, 4, 5)}
    return bool(bias_of_shuffle(decks, [bytes(shuffle(rng)) for _ in range(FURTHER_DECKS)]))


def repeated_seeds(run):
    seeds = memoryview(Random(run).randbytes(4 * DECKS)).cast("I")
    return DECKS - len(set(seeds))


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="python -m tools.strength.shuffles", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=SHUFFLES, default=SHUFFLES)
    parser.add_argument("--runs", type=int, default=20)
    parser.add_argument("--seed-runs", type=int, default=20_000, help="from the seeds alone")
    args = parser.parse_args(arguments)
    for name in args.only:
        failed = sum(fails(SHUFFLES[name], seed) for seed in range(args.runs))
        print(f"{name}: {failed} of {args.runs} runs failed", flush=True)
    for repeats, runs in sorted(Counter(map(repeated_seeds, range(args.seed_runs))).items()):
        print(f"{repeats} repeated 32-bit seeds: {runs:,} runs")


if __name__ == "__main__":
    main()
