"""The report as one self-contained page, with each failure drawn as cards, and as a badge."""

from pathlib import Path

from hahn_ref.reports.failures import Account
from hahn_ref.reports.outline import Outline
from hahn_ref.rulebook.outline import rule_title
from hahn_ref.text.safe import render
from hahn_ref.words import CardStyle, Voice

_TEMPLATES = Path(__file__).with_name("templates")


def html_report(outline: Outline) -> str:
    voice, page = Voice(style=CardStyle.SPELT), _TEMPLATES / "report.html"
    return render(page, outline=outline, voice=voice, Account=Account, rule_title=rule_title)


def badge(outline: Outline) -> str:
    return render(_TEMPLATES / "badge.svg", outline=outline)
