"""A summary as text for people, and as JSON."""

from collections.abc import Callable, Sequence
from math import inf, isfinite

from hahn_ref.game import Options
from hahn_ref.text.notation import departures, show_settings
from hahn_tutor.simulate.estimates import Estimate
from hahn_tutor.simulate.summary import Showing, Summary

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
