"""Play seeded matches between the computer's players, to see what a reading does.

Prints the length of a match, the share left unfinished, each level's strength
and the advantage of each seat, with 95% intervals. The same seed gives the same
decks whoever plays, and the same figures on any number of cores.

examples:
  hahn-tutor simulate --players 5 --set pass=deal
  hahn-tutor simulate --levels search,rules,random --points 10 --matches 30
"""

import argparse
import json
from itertools import cycle, islice

from hahn_ref.cli.arguments import add_number, add_set, whole_number
from hahn_ref.cli.console import progress_bar
from hahn_ref.game import TABLE_SIZES, Options
from hahn_ref.game.options import HOUSE_NUMBERS
from hahn_ref.text.errors import InputError, unknown
from hahn_ref.text.notation import parse_settings
from hahn_tutor.players import LEVELS
from hahn_tutor.simulate.cores import MOST_WORKERS
from hahn_tutor.simulate.matches import Plan
from hahn_tutor.simulate.report import as_json, as_text
from hahn_tutor.simulate.summary import simulate

_USUAL = Plan(("rules",) * 3)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--players",
        type=whole_number(min(TABLE_SIZES), max(TABLE_SIZES)),
        metavar="N",
        help=f"the size of the table (default: {_USUAL.players}, or as many as --levels lists)",
    )
    parser.add_argument(
        "--levels",
        default=_USUAL.levels[0],
        metavar="LEVEL,...",
        help=f"who plays, seat by seat and repeated round the table: {', '.join(LEVELS)}; "
        "search is hundreds of times slower than the others (default: %(default)s)",
    )
    add_set(parser, "the reading to play")
    parser.add_argument(
        "--points",
        type=whole_number(min(HOUSE_NUMBERS["start"]), max(HOUSE_NUMBERS["start"])),
        metavar="N",
        help=f"the starting score, as with --set start=N (default: {_USUAL.options.start})",
    )
    add_number(parser, "--matches", _USUAL.matches, 1, 100_000, "how many matches to play")
    add_number(
        parser, "--max-deals", _USUAL.max_deals, 1, 10_000, "stop a match after so many deals"
    )
    add_number(parser, "--seed", _USUAL.seed, 0, None, "the seed of the decks and the players")
    parser.add_argument(
        "--jobs",
        type=whole_number(1, MOST_WORKERS),
        metavar="N",
        help="how many processes to use (default: one for each core)",
    )
    parser.add_argument("--json", action="store_true", help="print JSON instead of text")


def run(args: argparse.Namespace) -> int:
    points = [f"start={args.points}"] if args.points else []
    plan = Plan(
        _levels_by_seat(args.levels, args.players),
        Options.from_dict(parse_settings([*args.set, *points])),
        args.matches,
        args.max_deals,
        args.seed,
    )
    with progress_bar(plan.matches, "matches") as progress:
        summary = simulate(plan, args.jobs, progress)
    print(json.dumps(as_json(summary), indent=2) if args.json else as_text(summary))
    return 0


def _levels_by_seat(text: str, players: int | None) -> tuple[str, ...]:
    levels = text.replace(",", " ").split() or [text]
    for level in levels:
        if level not in LEVELS:
            raise unknown("level", level, LEVELS)
    most = players or max(TABLE_SIZES)
    if len(levels) > most:
        raise InputError(f"--levels names {len(levels)} players, but the table seats only {most}")
    seats = players or (len(levels) if len(levels) > 1 else _USUAL.players)
    return tuple(islice(cycle(levels), seats))
