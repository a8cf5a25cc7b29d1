"""Plays each faulty engine at random into a log, and asks what `hahn audit` makes of it.

In the first match that shows the mistake, the first finding must be at the first line that the
sound engine disagrees with. There the mistake is mended, and whatever else is found is an echo.
A second log has several matches that show it, unmended: its findings should name the right rule,
and no other. Exit status 1 if a finding is at another line, or if a sound log has one.
"""

import argparse
import json
from collections import Counter
from itertools import chain, islice, product
from random import Random

from hahn_ref.audit.auditing import Audit
from hahn_ref.game import STANDARD
from hahn_ref.reports.failures import in_brief
from tools.faulty import FAULTS
from tools.faulty.engine import OPTIONS
from tools.faulty.logs import Referee, Style, Untold, logged_match, setup_for
from tools.faulty.table import Table

STYLES = [Style(deal, states) for states in (True, False) for deal in ("deck", "hands")]
DEALS = 3
MOST_MATCHES = 100
COLUMNS = ("shows", "at the line", "once only", "among those named", "named alone")
MATCHES_TO_NAME = 8  # that show the mistake


def findings_in(events):
    audit = Audit(STANDARD, in_brief=in_brief)
    closing = [{"do": "start", "players": 2, "dealer": 0}, _ANY_DEAL]  # a log must hold a deal
    audit.read((json.dumps(event) + "\n" for event in [*events, *closing]), "log")
    return audit.findings


_ANY_DEAL = {"do": "deal", "deck": Table.shuffled(Random(0), 2)}


def log_with_mistake(fault, style, seed, mended=True):
    """The events of one match, and the first line that is wrong, if one is."""
    random = Random(f"{fault.name} {seed}")
    setup = setup_for(random, fault.requires)
    table, referee = fault.table(setup, setup["options"]), Referee(setup, setup["options"])
    events, wrong_line = [], None
    try:
        for event in logged_match(table, setup, random, style, DEALS):
            events.append(event)
            if wrong_line is None and not referee.agrees_with(event):
                wrong_line, table.__class__ = len(events), Table if mended else fault.table
    except Untold:
        return events, None
    except (ValueError, IndexError, TypeError):
        pass  # the mistake left the table in a state that it cannot play on from
    return events, wrong_line


def verdicts_on(fault, style, matches=MOST_MATCHES):
    """Those of `COLUMNS` that hold for the first match in which the mistake shows."""
    logs = ((seed, *log_with_mistake(fault, style, seed)) for seed in range(matches))
    showing = list(islice((log for log in logs if log[-1]), MATCHES_TO_NAME))
    if not showing:
        return set()
    _, events, wrong_line = showing[0]
    found, fair = findings_in(events), {fault.rule, *fault.also}
    unmended = (log_with_mistake(fault, style, seed, mended=False)[0] for seed, *_ in showing)
    named = [finding.rules for finding in findings_in(chain.from_iterable(unmended))]
    chief = {rules[0] for rules in named}
    holds = (
        True,
        bool(found) and found[0].line == wrong_line,
        len(found) == 1,
        not fair.isdisjoint(chain(*named)),
        len(chief) == 1 and chief <= fair,
    )
    return {column for column, it in zip(COLUMNS, holds, strict=True) if it}


def sound_logs(style, every=1):
    """A match under every reading."""
    for number, values in list(enumerate(product(*OPTIONS.values())))[::every]:
        random = Random(number)
        setup = setup_for(random, dict(zip(OPTIONS, values, strict=True)))
        yield list(logged_match(Table(setup, setup["options"]), setup, random, style, DEALS))


def shows_in_play(fault):
    return fault.capability not in ("shuffle", "view", "reasons")


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="python -m tools.strength.audits", description=__doc__)
    parser.add_argument("faults", nargs="*", metavar="FAULT", help="only these (default: all)")
    parser.add_argument("--matches", type=int, default=MOST_MATCHES, help="to play at most")
    parser.add_argument("--list", choices=COLUMNS, help="name those for which this does not hold")
    args = parser.parse_args(arguments)
    faults = [FAULTS[name] for name in args.faults or FAULTS if shows_in_play(FAULTS[name])]
    is_well = True
    for style in STYLES:
        verdicts = {fault.name: verdicts_on(fault, style, args.matches) for fault in faults}
        counts = Counter(column for holding in verdicts.values() for column in holding)
        print(f"{style}: of {len(faults)},", ", ".join(f"{counts[c]} {c}" for c in COLUMNS))
        if args.list:
            shown = {name for name in verdicts if verdicts[name] or args.list == "shows"}
            print("  not so:", *sorted(name for name in shown if args.list not in verdicts[name]))
        is_well &= counts["at the line"] == counts["shows"]
        if not args.faults:
            logs = [len(findings_in(events)) for events in sound_logs(style)]
            print(f"  the sound engine, under {len(logs)} readings: {sum(logs)} findings")
            is_well &= not any(logs)
    return 0 if is_well else 1


if __name__ == "__main__":
    raise SystemExit(main())
