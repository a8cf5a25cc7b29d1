"""The verdict as an SVG badge."""

from pathlib import Path

from hahn_ref.suite.report import Report
from hahn_ref.text.markup import render


def badge(report: Report) -> str:
    return render(Path(__file__).parent / "templates/badge.svg", report=report)
