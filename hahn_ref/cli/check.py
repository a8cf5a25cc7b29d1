"""Run the conformance suite against an engine, or without one against the reference.

Exit status: 0 if nothing failed but known failures, 1 if something did, 2 for bad input,
3 if the engine could not be started or was given up on.
"""

import argparse
from dataclasses import replace

from hahn_ref.cli.arguments import add_set, add_waive, input_path, updated_file
from hahn_ref.cli.console import progress_bar
from hahn_ref.cli.engine_arguments import add_engine, engine_of, engine_words
from hahn_ref.cli.reporting import REPORTS, add_reports, publish
from hahn_ref.reports.of_check import outline_of
from hahn_ref.suite.catalogue import Selection, parse_rules, parse_subjects
from hahn_ref.suite.checking import check
from hahn_ref.suite.known_failures import read_known_failures
from hahn_ref.suite.report import accepted
from hahn_ref.text.files import STDOUT
from hahn_ref.text.notation import parse_settings


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="*",
        type=input_path,
        metavar="PATH",
        help="your own .yaml and .feature files or folders, in place of the built-in suite",
    )
    add_set(parser, "pin an option, so that cases for its other value do not apply")
    add_waive(parser)
    parser.add_argument(
        "--rule",
        action="append",
        default=[],
        metavar="ID",
        help="only the cases of this rule, or of this item of the source (S13)",
    )
    parser.add_argument(
        "--only", action="append", default=[], metavar="GLOB", help="only cases whose id fits"
    )
    parser.add_argument("--fail-fast", action="store_true", help="stop at the first new failure")
    known = parser.add_mutually_exclusive_group()
    known.add_argument(
        "--known-failures",
        type=input_path,
        metavar="FILE",
        help="tolerate the failures listed in FILE",
    )
    known.add_argument(
        "--write-known-failures",
        type=updated_file,
        metavar="FILE",
        help="make FILE list what fails now, keeping its comments and all that was not judged",
    )
    add_reports(parser, REPORTS)
    add_engine(parser, "[PATH...] [options] [-- COMMAND...]")


def run(args: argparse.Namespace) -> int:
    selection = Selection(
        args.paths,
        parse_settings(args.set),
        parse_subjects(args.rule),
        args.only,
        parse_rules(args.waive),
    )
    listing = args.known_failures or args.write_known_failures
    is_listed = args.known_failures or (listing and listing != STDOUT and listing.exists())
    known = read_known_failures(listing) if is_listed else None

    with engine_of(args) as engine:
        report = check(
            engine, selection, known=known, fail_fast=args.fail_fast, progress=progress_bar
        )
    report = replace(report, command=engine_words(args))
    is_accepting = bool(args.write_known_failures) and not (report.lost or report.interrupted)
    try:
        if is_accepting:
            report = accepted(report, args.write_known_failures)
    finally:
        publish(outline_of(report)._replace(is_accepting=is_accepting), args)
    return report.exit_status
