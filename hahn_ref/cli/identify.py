"""Work out from an engine's behaviour which value of each option it plays, whatever it declares.

Exit status: 0 if it fits a value of every option, 1 if not, 3 if it could not be started.
"""

import argparse
import json
import sys

from hahn_ref.cli.arguments import add_waive
from hahn_ref.cli.console import standard_output
from hahn_ref.cli.engine_arguments import add_engine, engine_of
from hahn_ref.protocol.engine import EngineLost
from hahn_ref.reports.terminal import fault_text
from hahn_ref.suite.catalogue import parse_rules, pinned
from hahn_ref.suite.identifying import Finding, identify
from hahn_ref.suite.report import ENGINE_LOST, FAILED, PASSED

_FORMAT = 1


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")
    add_waive(parser)
    add_engine(parser, "[options] -- COMMAND...")


def run(args: argparse.Namespace) -> int:
    waived = parse_rules(args.waive)
    try:
        with engine_of(args) as unstarted, unstarted as engine:
            engine.hello = pinned(engine.declared, {}, waived)
            findings = list(identify(engine))
    except EngineLost as lost:
        print(fault_text(lost, standard_output()), file=sys.stderr)
        return ENGINE_LOST
    print(_as_json(findings) if args.json else _as_text(findings, engine.hello.players))
    return FAILED if any(finding.fits_neither for finding in findings) else PASSED


def _options(findings: list[Finding]) -> dict[str, tuple[str, ...]]:
    """Where nothing can tell, the engine's word stands."""
    return {f.option: f.plays or f.declared for f in findings if f.plays or not f.fits_neither}


def _as_json(findings: list[Finding]) -> str:
    return json.dumps(
        {
            "format": _FORMAT,
            "options": _options(findings),
            "declared": {finding.option: finding.declared for finding in findings},
            "fits_neither": {f.option: f.fits_neither for f in findings if f.fits_neither},
            "undetermined": [f.option for f in findings if not f.plays and not f.fits_neither],
        }
    )


def _as_text(findings: list[Finding], tables: tuple[int, ...]) -> str:
    lines = [f"{'option':<19}{'declares':<21}plays"]
    lines += [f"{f.option:<19}{', '.join(f.declared):<21}{_plays(f, tables)}" for f in findings]
    for finding in findings:
        if finding.fits_neither:
            lines.append(f"\n{finding.option} fits neither value: {finding.fits_neither}.")
    if any(finding.fits_neither for finding in findings):
        lines.append("`hahn check` shows where it goes wrong.")
    return "\n".join([*lines, "", "For its hello:", f'"options": {json.dumps(_options(findings))}'])


def _plays(finding: Finding, tables: tuple[int, ...]) -> str:
    if finding.fits_neither:
        return ", ".join([*finding.plays, "neither value"])
    if not finding.plays:
        where = "with two players" if tables == (2,) else "at its tables"
        return f"(makes no difference {where})"
    return ", ".join(finding.plays) + "  <- differs" * (finding.plays != finding.declared)
