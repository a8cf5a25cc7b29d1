"""Does search beat rules of thumb, and do they beat random? python -m tools.benchmarks.strength

One player of the higher level sits among players of the lower one. Each deck is played once with
that player in every seat, so both levels hold the same cards equally often. The lead is that
player's points a deal less the mean of the others'. Exits with 1 unless every lead is above 0 with
95% confidence.
"""

import argparse
import sys
from functools import partial
from random import Random
from statistics import fmean

from hahn_ref.cli.arguments import add_set, whole_number
from hahn_ref.cli.console import guarded, progress_bar
from hahn_ref.game import START_SCORE, TABLE_SIZES, Match, Options
from hahn_ref.text.notation import parse_settings
from hahn_tutor.simulate.command import show_points
from hahn_tutor.simulate.cores import run_jobs
from hahn_tutor.simulate.estimates import mean
from hahn_tutor.simulate.matches import decks, play_deal

PAIRS = [("rules", "random"), ("search", "rules")]


def rotate(higher, lower, players, options, seed, number):
    """The mean points of each level, over one deck with the higher level in each seat in turn."""
    dealt = Match.start(players, options=options).deal(next(decks(seed, number)))
    own, others = [], []
    for seat in range(players):
        levels = [higher if other == seat else lower for other in range(players)]
        ended = play_deal(dealt, levels, Random(f"{seed} {number} {seat}"))
        points = [START_SCORE - score for score in ended.scores]
        own.append(points.pop(seat))
        others += points
    return fmean(own), fmean(others)


def main(argv=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, choices=TABLE_SIZES, nargs="+", default=[2, 3, 4])
    parser.add_argument("--deals", type=whole_number(10), default=1200, help="for each row")
    parser.add_argument("--seed", type=whole_number(0), default=0)
    parser.add_argument("--jobs", type=whole_number(1))
    add_set(parser, "the reading to play")
    args = parser.parse_args(argv)
    options = Options.from_dict(parse_settings(args.set))

    print("| players | one player | the others | points a deal | the others' | lead, 95% |")
    print("|---|---|---|---|---|---|")
    leads = []
    for higher, lower in PAIRS:
        for players in args.players:
            count = args.deals // players
            job = partial(rotate, higher, lower, players, options, args.seed)
            with progress_bar(count, "decks") as progress:
                results = run_jobs(job, count, args.jobs, progress)
            leads.append(mean([own - others for own, others in results]))
            points = [f"{fmean(column):+.2f}" for column in zip(*results, strict=True)]
            cells = [str(players), higher, lower, *points, show_points(leads[-1])]
            print(f"| {' | '.join(cells)} |", flush=True)
    return 0 if all(lead.low > 0 for lead in leads) else 1


if __name__ == "__main__":
    sys.exit(guarded("strength", main))
