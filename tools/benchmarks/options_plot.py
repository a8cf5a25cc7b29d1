"""The plot and the tables of docs/choosing-options.md: python -m tools.benchmarks.options_plot

Every figure is what `hahn-tutor simulate` prints for that table and reading, with rules of thumb.
The plot needs the `bench` extra.
"""

import argparse
from functools import cache
from itertools import product
from pathlib import Path

from hahn_ref.cli.arguments import whole_number
from hahn_ref.cli.console import progress_bar
from hahn_ref.game import OPTION_VALUES, STANDARD, TABLE_SIZES, Options
from hahn_ref.text.notation import show_settings
from hahn_tutor.simulate.command import show_deals, show_points
from hahn_tutor.simulate.matches import Plan, simulate

PLOT = Path(__file__).parents[2] / "docs" / "match-length.svg"
USUAL = Plan(())
SITTING_OUT = Options(pass_="deal")
HOUSES = ({"start": 10}, {"start": 15}, {"crow": 2}, {"crow": 10})
FIGURES = ("median deals", "crows", "dealer's points", "others' points")
# Colours that the colour-blind can tell apart; the dashes repeat what the names say.
PASSING = {
    "standard": (STANDARD, "#0072b2", "-"),
    "pass=deal": (SITTING_OUT, "#d55e00", "-"),
    "pass_limit=match": (Options(pass_limit="match"), "#0072b2", (0, (3, 2))),
    "both": (Options(pass_="deal", pass_limit="match"), "#d55e00", (0, (3, 2))),
}


def draw(summary, file):
    import matplotlib  # late: the tables need no extra

    matplotlib.rcParams.update({"svg.hashsalt": "hahn", "svg.fonttype": "none", "font.size": 10})
    from matplotlib.figure import Figure

    figure = Figure(figsize=(9, 3.3), layout="constrained", facecolor="white")
    deals = range(USUAL.max_deals + 1)
    panels = figure.subplots(1, len(TABLE_SIZES), sharey=True)
    for players, panel in zip(TABLE_SIZES, panels, strict=True):
        for name, (options, colour, dashes) in PASSING.items():
            lengths = summary(players, options).lengths
            over = [
                100 * sum(length <= deal for length in lengths) / len(lengths) for deal in deals
            ]
            panel.plot(deals, over, color=colour, linestyle=dashes, label=name, clip_on=False)
        panel.set(title=f"{players} players", xlabel="deals", xlim=(0, deals[-1]), ylim=(0, 100))
        panel.spines[["top", "right"]].set_visible(False)
        panel.grid(color="#e6e6e6")
    panels[0].set_ylabel("matches finished, %")
    legend = panels[0].get_legend_handles_labels()
    figure.legend(*legend, loc="outside upper center", ncols=len(PASSING), frameon=False)
    figure.savefig(file, metadata={"Date": None, "Creator": None})


def length(summary):
    median = show_deals(summary.median, summary.plan.max_deals)
    unfinished = summary.unfinished.value
    return f"{median}, {unfinished:.0%} unfinished" if round(100 * unfinished) else median


def length_rows(summary):
    yield ["reading", *(f"{players} players" for players in TABLE_SIZES)]
    for name, (options, _, _) in PASSING.items():
        yield [name, *(length(summary(players, options)) for players in TABLE_SIZES)]


def house_rows(summary):
    yield ["pass=deal and", *(f"{players} players" for players in TABLE_SIZES)]
    for house in HOUSES:
        options = SITTING_OUT.changed(house)
        yield [
            show_settings(house),
            *(length(summary(players, options)) for players in TABLE_SIZES),
        ]


def short_stock_rows(summary):
    yield ["table", "short_stock", *FIGURES]
    for players, passing, value in product((4, 5), ("card", "deal"), OPTION_VALUES["short_stock"]):
        result = summary(players, Options(pass_=passing, short_stock=value))
        yield [f"{players} players, pass={passing}", value, *figures(result)]


def figures(result):
    *rest, dealer = (place.points for place in result.places)
    crows = result.levels["rules"].crows.value
    rest_mean = sum(points.value for points in rest) / len(rest)
    return [length(result), f"{crows:.1%}", show_points(dealer), f"{rest_mean:+.2f}"]


def other_option_rows(summary):
    yield ["4 players, pass=deal and", *FIGURES]
    others = {
        f"{option}={values[1]}": SITTING_OUT.changed({option: values[1]})
        for option, values in OPTION_VALUES.items()
        if option not in ("pass", "pass_limit", "short_stock")
    }
    for name, options in {"nothing else": SITTING_OUT, **others}.items():
        yield [name, *figures(summary(4, options))]


def print_table(rows):
    head, *body = rows
    for row in (head, ["---"] * len(head), *body):
        print(f"| {' | '.join(row)} |")
    print()


def main(argv=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=whole_number(1), default=USUAL.matches, help="a reading")
    parser.add_argument("--jobs", type=whole_number(1))
    parser.add_argument("--plot", type=Path, default=PLOT, help="a new SVG file to write")
    args = parser.parse_args(argv)
    if args.plot.exists() and args.plot.resolve() != PLOT.resolve():
        parser.error(f"{args.plot} is already there, and was left as it is; name another")

    @cache
    def run(plan):
        with progress_bar(plan.matches, "matches") as progress:
            return simulate(plan, args.jobs, progress)

    def summary(players, options):
        levels = ("rules",) * players
        return run(Plan(levels, options, args.matches))

    for rows in (length_rows, short_stock_rows, other_option_rows, house_rows):
        print_table(rows(summary))
    draw(summary, args.plot)


if __name__ == "__main__":
    main()
