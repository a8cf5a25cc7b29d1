"""`check` and `audit` ask for their reports, and write them, in one way."""

import argparse
from collections.abc import Callable, Iterable

from hahn_ref.cli.arguments import report_file
from hahn_ref.cli.console import standard_output
from hahn_ref.reports.formats import (
    badge,
    html_report,
    junit_report,
    markdown_report,
    terminal_report,
)
from hahn_ref.reports.outline import Outline
from hahn_ref.text.errors import InputError
from hahn_ref.text.files import write_output

REPORTS: dict[str, tuple[Callable[[Outline], str], str]] = {
    "json": (lambda outline: outline.as_json(), "every result as JSON"),
    "junit": (junit_report, "JUnit XML"),
    "html": (html_report, "one self-contained page"),
    "markdown": (markdown_report, "a summary in Markdown"),
    "badge": (badge, "the verdict as an SVG badge"),
}


def add_reports(parser: argparse.ArgumentParser, names: Iterable[str]) -> None:
    group = parser.add_argument_group(
        "reports", "Missing folders are made. With - for FILE, to standard output."
    )
    for name in names:
        what = REPORTS[name][1]
        group.add_argument(f"--{name}", type=report_file, metavar="FILE", help=f"write {what}")


def publish(outline: Outline, args: argparse.Namespace) -> None:
    """This writes the reports and prints one. A file that fails does not cost the others."""
    errors = []
    for name, (report, _) in REPORTS.items():
        try:
            if path := getattr(args, name, None):
                write_output(path, report(outline))
        except InputError as error:
            errors.append(error)
    print(terminal_report(outline, standard_output()))
    if errors:
        raise errors[0]
