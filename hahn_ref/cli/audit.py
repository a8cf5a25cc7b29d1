"""Check the games that an engine has already played, from a log with a line of JSON for each move.

Exit status: 0 if nothing is found, 1 if something is, 2 if a log's moves could not be judged.
"""

import argparse
from dataclasses import replace
from pathlib import Path

from hahn_ref.audit.auditing import Audit
from hahn_ref.audit.cases import scenario_of
from hahn_ref.audit.log_file import STDIN, logs_in
from hahn_ref.cli.arguments import add_set, add_waive, input_path, output_folder
from hahn_ref.cli.console import progress_bar
from hahn_ref.cli.reporting import add_reports, publish
from hahn_ref.game import STANDARD
from hahn_ref.reports.failures import Account, in_brief
from hahn_ref.reports.of_audit import outline_of
from hahn_ref.script.case import Case
from hahn_ref.script.scenario_writer import scenario_file_text
from hahn_ref.suite.catalogue import parse_rules
from hahn_ref.suite.report import FAILED, INTERRUPTED, PASSED
from hahn_ref.text.files import MARK, free_name, sealed, write_text
from hahn_ref.text.notation import parse_settings
from hahn_ref.text.safe import command_line, path_word


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "logs",
        nargs="+",
        type=input_path,
        metavar="LOG",
        help="a file, which may be compressed or a piece of a rotated log, or - for standard input",
    )
    add_set(parser, "an option or house number, for matches whose start does not give it")
    add_waive(parser)
    parser.add_argument(
        "--out",
        type=output_folder,
        metavar="DIR",
        help="write the smallest finding of each rule there, as a scenario",
    )
    add_reports(parser, ("json", "junit", "html", "markdown"))


def run(args: argparse.Namespace) -> int:
    audit = Audit(
        STANDARD.changed(parse_settings(args.set)), parse_rules(args.waive), in_brief=in_brief
    )
    try:
        with progress_bar(sum(map(_size_of, args.logs)), "bytes") as advance:
            for pieces in logs_in(args.logs, advance):
                audit.read_pieces(pieces)
    except KeyboardInterrupt:  # the only way out of `tail -f`
        audit.interrupted = True
    if audit.error and not (audit.events or audit.interrupted):  # there is nothing to report
        raise audit.error
    reruns: dict[str, str] = {}
    try:
        if args.out:
            reruns = _write_scenarios(audit, args.out)
    finally:
        publish(outline_of(audit, lambda result: reruns.get(result.id, "")), args)
    if audit.interrupted:
        return INTERRUPTED
    if audit.error and not audit.findings:
        raise audit.error
    return FAILED if audit.findings else PASSED


def _size_of(path: Path) -> int:
    try:
        return 0 if path == STDIN else path.stat().st_size
    except OSError:  # reading it will say why
        return 0


def _write_scenarios(audit: Audit, folder: Path) -> dict[str, str]:
    """This gives the command that replays each, by the finding's id."""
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
