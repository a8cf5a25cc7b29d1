"""The report as one self-contained page, with each failure drawn as cards on a table."""

from functools import partial
from pathlib import Path

from hahn_ref.reports.failures import Account
from hahn_ref.reports.findings import groups
from hahn_ref.reports.rule_rows import rule_rows
from hahn_ref.reports.summary import engine_name, remarks, rerun_command, tally, verdict_in_words
from hahn_ref.rulebook.texts import rule_title
from hahn_ref.suite.report import Report
from hahn_ref.text.markup import render
from hahn_ref.words import CardStyle, Voice


def html_report(report: Report) -> str:
    return render(
        Path(__file__).parent / "templates/report.html",
        report=report,
        title=f"Hahn conformance: {engine_name(report)}",
        verdict=verdict_in_words(report),
        closing=[tally(report), *remarks(report)],
        new=groups(report.new_failures),
        known=groups(report.tolerated),
        rows=rule_rows(report),
        rerun=partial(rerun_command, report),
        voice=Voice(style=CardStyle.SPELT),
        Account=Account,
        rule_title=rule_title,
    )
