"""How often does the coach warn of a good move? python -m tools.benchmarks.false_alarms

Several coaches with different seeds rank the moves of each position. What one of them says of a
move is held against the move's loss as measured by all the others together.
"""

import argparse
from functools import partial
from random import Random
from statistics import fmean

from hahn_ref.cli.arguments import whole_number
from hahn_ref.cli.console import progress_bar
from hahn_ref.game import TABLE_SIZES, Options
from hahn_tutor.coach.thinking import PLAYOUTS, Coach
from hahn_tutor.simulate.cores import run_jobs
from hahn_tutor.work import finished
from tools.positions import dealt, moments

COACHES = 8
BANDS = {"under 0.1": 0.1, "0.1 to 0.25": 0.25, "0.25 to 0.5": 0.5, "0.5 or more": float("inf")}


def judge(playouts, number):
    """For each coach and move of one position: its true loss, and whether there was a warning."""
    rng = Random(number)
    options = Options(pass_=rng.choice(["card", "deal"]))
    deal = moments(dealt(rng, rng.choice(TABLE_SIZES), options), rng, ["rules"])
    views = [match.view(match.turn) for match in deal]
    view = rng.choice([view for view in views if len(view.legal_moves()) > 1])
    advices = [finished(Coach(seed, playouts).advise(view)) for seed in range(COACHES)]
    found = []
    for advice in advices:
        others = [other for other in advices if other is not advice]
        behind = {r.move: fmean(o.of(r.move).loss.mean for o in others) for r in advice.ranked}
        least = min(behind.values())
        found += [(behind[rated.move] - least, rated.clearly_worse) for rated in advice.ranked]
    return found


def main(argv=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=whole_number(1), default=100)
    parser.add_argument("--playouts", type=whole_number(100), default=PLAYOUTS)
    parser.add_argument("--jobs", type=whole_number(1))
    args = parser.parse_args(argv)
    with progress_bar(args.positions, "positions") as progress:
        positions = run_jobs(partial(judge, args.playouts), args.positions, args.jobs, progress)

    warnings = {band: [] for band in BANDS}
    for position in positions:
        for loss, warned in position:
            warnings[next(band for band, top in BANDS.items() if loss < top)].append(warned)
    print("| the move loses, in points | judgements | warnings |\n|---|---|---|")
    for band, warned in warnings.items():
        if warned:
            print(f"| {band} | {len(warned)} | {sum(warned)} ({fmean(warned):.1%}) |")


if __name__ == "__main__":
    main()
