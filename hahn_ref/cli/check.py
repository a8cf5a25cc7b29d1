"""Run the conformance suite against an engine, or without one against the reference.

Exit status: 0 if nothing failed but known failures, 1 if something did, 2 for bad input,
3 if the engine could not be started or was given up on.
"""

import argparse
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from hahn_ref.cli.arguments import add_set, add_waive, input_path, report_file, updated_file
from hahn_ref.cli.console import progress_bar, standard_output
from hahn_ref.cli.engine_arguments import add_engine, engine_of, engine_words
from hahn_ref.reports.formats import (
    badge,
    html_report,
    junit_report,
    markdown_report,
    terminal_report,
)
from hahn_ref.reports.of_check import json_report, outline_of
from hahn_ref.suite.catalogue import Selection, parse_rules, parse_subjects
from hahn_ref.suite.checking import check
from hahn_ref.suite.known_failures import read_known_failures, update_known_failures
from hahn_ref.suite.report import Report
from hahn_ref.text.errors import InputError
from hahn_ref.text.files import STDOUT, write_output
from hahn_ref.text.notation import parse_settings

_REPORTS: dict[str, tuple[Callable[[Report], str], str]] = {
    "json": (json_report, "every case's result as JSON"),
    "junit": (lambda report: junit_report(outline_of(report)), "JUnit XML"),
    "html": (lambda report: html_report(outline_of(report)), "one self-contained page"),
    "markdown": (lambda report: markdown_report(outline_of(report)), "a summary in Markdown"),
    "badge": (lambda report: badge(outline_of(report)), "the verdict as an SVG badge"),
}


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
    reports = parser.add_argument_group(
        "reports", "Missing folders are made. With - for FILE, to standard output."
    )
    for name, (_, what) in _REPORTS.items():
        reports.add_argument(f"--{name}", type=report_file, metavar="FILE", help=f"write {what}")
    add_engine(parser, "[PATH...] [options] [-- COMMAND...]")


def run(args: argparse.Namespace) -> int:
    selection = Selection(
        args.paths,
        parse_settings(args.set),
        parse_subjects(args.rule),
        args.only,
        parse_rules(args.waive),
    )
    wanted = {name: path for name in _REPORTS if (path := getattr(args, name))}
    listing = args.known_failures or args.write_known_failures
    is_listed = args.known_failures or (listing and listing != STDOUT and listing.exists())
    known = read_known_failures(listing) if is_listed else None

    with engine_of(args) as engine:
        report = check(
            engine, selection, known=known, fail_fast=args.fail_fast, progress=progress_bar
        )
    report = replace(report, command=engine_words(args))
    try:
        if args.write_known_failures and not (report.lost or report.interrupted):
            report = _with_list_updated(report, args.write_known_failures)
        _write_reports(report, wanted)
    finally:
        print(terminal_report(report, standard_output()))
    return report.exit_status


def _with_list_updated(report: Report, path: Path) -> Report:
    listed = [result for result in report.tolerated if result.id in report.known.lines]
    unanswered = [result for result in listed if not report.known.lines[result.id].answer]
    gone = [*report.known_but_passed, *report.known_but_withdrawn]
    update_known_failures(path, [*unanswered, *report.new_failures], gone)
    if path == STDOUT:
        return report
    return replace(report, known=read_known_failures(path), known_but_absent=())


def _write_reports(report: Report, wanted: dict[str, Path]) -> None:
    """One that cannot be written does not cost the others."""
    errors = []
    for name, path in wanted.items():
        try:
            write_output(path, _REPORTS[name][0](report))
        except InputError as error:
            errors.append(error)
    if errors:
        raise errors[0]
