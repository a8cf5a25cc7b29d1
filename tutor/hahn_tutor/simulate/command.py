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
from collections.abc import Callable, Sequence
from itertools import cycle, islice
from math import inf, isfinite

from hahn_ref.cli.arguments import add_number, add_set, whole_number
from hahn_ref.cli.console import progress_bar
from hahn_ref.game import TABLE_SIZES, Options
from hahn_ref.game.options import HOUSE_NUMBERS
from hahn_ref.text.errors import InputError, unknown
from hahn_ref.text.notation import departures, parse_settings, show_settings
from hahn_tutor.players import LEVELS
from hahn_tutor.simulate.cores import MOST_WORKERS
from hahn_tutor.simulate.estimates import Estimate
from hahn_tutor.simulate.matches import Plan, Showing, Summary, simulate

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


_JSON_VERSION = 1
_PLACES = ("dealer's left", "second", "third", "fourth")


def as_text(summary: Summary) -> str:
    plan = summary.plan
    usual = Options(start=plan.options.start)  # as the starting score is named anyway
    reading = show_settings(departures(plan.options, usual)) or "standard reading"
    length = [
        ["median", show_deals(summary.median, plan.max_deals)],
        ["9 in 10 end within", show_deals(summary.nine_in_ten, plan.max_deals)],
        [f"unfinished after {plan.max_deals}", show_share(summary.unfinished)],
    ]
    levels = {
        level if (seats := plan.levels.count(level)) == 1 else f"{level} ({seats} seats)": record
        for level, record in summary.levels.items()
    }
    places = dict(zip(_place_names(plan.players), summary.places, strict=True))
    return "\n\n".join(
        [
            f"{plan.players} players starting at {plan.options.start}, {reading}\n"
            f"Matches: {plan.matches}, seed {plan.seed}. In brackets, 95% intervals.",
            _table([["Match length in deals", ""], *length]),
            _records("Strength", levels),
            _records("Seat advantage", places),
            f"Points are tricks, less {plan.options.crow} for crowing. "
            "Wins are shares of the finished matches;\n"
            "under seat advantage they go by the winner's place in the first deal.",
        ]
    )


def as_json(summary: Summary) -> dict[str, object]:
    """A length past the limit, and an end of an interval that has no bound, are null."""
    plan = summary.plan
    return {
        "version": _JSON_VERSION,
        "levels": plan.levels,
        "options": plan.options.as_dict(),
        "points": plan.options.start,
        "crow": plan.options.crow,
        "matches": plan.matches,
        "max_deals": plan.max_deals,
        "seed": plan.seed,
        "median_deals": _estimate(summary.median),
        "ninth_decile_deals": _estimate(summary.nine_in_ten),
        "unfinished": _estimate(summary.unfinished),
        "strength": {level: _record(record) for level, record in summary.levels.items()},
        "places": [_record(record) for record in summary.places],
        "deals": [_number(length) for length in summary.lengths],
    }


def show_deals(estimate: Estimate, limit: int) -> str:
    if estimate.low == inf:
        return f"over {limit}"
    return _show(estimate, lambda deals: f"over {limit}" if deals == inf else f"{max(1, deals):g}")


def show_share(estimate: Estimate | None) -> str:
    return _show(estimate, "{:.1%}".format) if estimate else "-"


def show_points(estimate: Estimate) -> str:
    signed = "{:+z.2f}".format
    return _show(estimate, signed) if isfinite(estimate.low) else signed(estimate.value)


def _show(estimate: Estimate, show: Callable[[float], str]) -> str:
    value, low, high = map(show, estimate)
    return f"{value} [{low}, {high}]"


def _place_names(players: int) -> list[str]:
    return [*_PLACES[: players - 1], "dealer"]


def _records(title: str, records: dict[str, Showing]) -> str:
    rows = [
        [name, show_points(points), _show(crows, "{:.0%}".format), show_share(wins)]
        for name, (points, crows, wins) in records.items()
    ]
    return _table([[title, "points a deal", "crows", "wins"], *rows])


def _table(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _record(record: Showing) -> dict[str, object]:
    return {name: _estimate(estimate) for name, estimate in record._asdict().items()}


def _estimate(estimate: Estimate | None) -> dict[str, float | None] | None:
    if estimate is None:
        return None
    return {name: _number(number) for name, number in estimate._asdict().items()}


def _number(number: float) -> float | None:
    return round(number, 4) if isfinite(number) else None
