"""Check the games that an engine has already played, from a log with a line of JSON for each move.

Exit status: 0 if nothing is found, 1 if something is, 2 if a log cannot be read or holds no deal.
"""

import argparse
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from hahn_ref.audit.auditing import Audit
from hahn_ref.audit.cases import scenario_of
from hahn_ref.audit.log_file import STDIN, lines_of, name_of
from hahn_ref.cli.arguments import add_set, add_waive, input_path, output_folder, report_file
from hahn_ref.cli.console import progress_bar, standard_output
from hahn_ref.game import STANDARD
from hahn_ref.reports.failures import Account, in_brief
from hahn_ref.reports.formats import html_report, junit_report, markdown_report
from hahn_ref.reports.of_audit import json_report, outline_of, terminal_report
from hahn_ref.reports.outline import Outline
from hahn_ref.script.case import Case
from hahn_ref.script.scenario_writer import scenario_file_text
from hahn_ref.suite.catalogue import parse_rules
from hahn_ref.suite.report import FAILED, PASSED
from hahn_ref.text.files import MARK, free_name, sealed, write_output, write_text
from hahn_ref.text.notation import parse_settings
from hahn_ref.text.safe import command_line, path_word

_REPORTS: dict[str, tuple[Callable[[Audit, Outline], str], str]] = {
    "json": (lambda audit, _: json_report(audit), "every finding as JSON"),
    "junit": (lambda _, outline: junit_report(outline), "JUnit XML"),
    "html": (lambda _, outline: html_report(outline), "one self-contained page"),
    "markdown": (lambda _, outline: markdown_report(outline), "a summary in Markdown"),
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "logs",
        nargs="+",
        type=input_path,
        metavar="LOG",
        help="a file, which may be packed with gzip, or - for standard input",
    )
    add_set(parser, "an option or house number, for matches whose start does not give it")
    add_waive(parser)
    parser.add_argument(
        "--out",
        type=output_folder,
        metavar="DIR",
        help="write the smallest finding of each rule there, as a scenario",
    )
    reports = parser.add_argument_group(
        "reports", "Missing folders are made. With - for FILE, to standard output."
    )
    for name, (_, what) in _REPORTS.items():
        reports.add_argument(f"--{name}", type=report_file, metavar="FILE", help=f"write {what}")


def run(args: argparse.Namespace) -> int:
    audit = Audit(
        STANDARD.changed(parse_settings(args.set)), parse_rules(args.waive), in_brief=in_brief
    )
    try:
        with progress_bar(sum(map(_size_of, args.logs)), "bytes") as advance:
            for path in args.logs:
                audit.read(lines_of(path, advance), name_of(path))
    except KeyboardInterrupt:  # the only way out of `tail -f`
        print(f"Interrupted. So far:\n\n{terminal_report(outline_of(audit), standard_output())}")
        raise
    reruns: dict[str, str] = {}
    outline = outline_of(audit, lambda result: reruns.get(result.id, ""))
    try:
        if args.out:
            reruns.update(_write_scenarios(audit, args.out))
        for name, (report, _) in _REPORTS.items():
            if path := getattr(args, name):
                write_output(path, report(audit, outline))
    finally:
        print(terminal_report(outline, standard_output()))
    return FAILED if audit.findings else PASSED


def _size_of(path: Path) -> int:
    try:
        return 0 if path == STDIN else path.stat().st_size
    except OSError:  # reading it will say why
        return 0


def _write_scenarios(audit: Audit, folder: Path) -> dict[str, str]:
    """Gives the command that replays each, by the finding's id."""
    reruns = {}
    for rule, (smallest, *_) in audit.drawn.items():
        if case := scenario_of(smallest):
            summary = Account(smallest.result, symbols=False).summary
            path = _write_scenario(folder, rule, case, summary)
            reruns[smallest.result.id] = command_line(["hahn-tutor", "replay", path_word(path)])
    return reruns


def _write_scenario(folder: Path, name: str, case: Case, summary: str) -> Path:
    """Beside one that was edited it gets an id of its own, so that the two can be run together."""

    def text_under(name: str) -> str:
        scenario = scenario_file_text(replace(case, id=f"audit/{name}"))
        return sealed(f"# {MARK}: {summary}\n{scenario}")

    name = free_name(folder, name, text_under)
    path = folder / f"{name}.yaml"
    write_text(path, text_under(name))
    return path
