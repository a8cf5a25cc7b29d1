"""The verdict as an SVG badge."""

from hahn_ref.suite.report import Conformance, Report

_LABEL = "Hahn rules"
_COLOURS = {  # each dark enough for white text
    Conformance.CONFORMANT: "#1a7f37",
    Conformance.PARTIAL: "#9a6700",
    Conformance.NOT_CONFORMANT: "#cf222e",
}
_PIXELS_A_LETTER, _MARGIN = 6, 8


def badge(report: Report) -> str:
    verdict = report.verdict
    left, right = (len(text) * _PIXELS_A_LETTER + 2 * _MARGIN for text in (_LABEL, verdict))
    return f"""\
<svg xmlns="http://www.w3.org/2000/svg" width="{left + right}" height="20" role="img"
     aria-label="{_LABEL}: {verdict}">
  <title>{_LABEL}: {verdict}</title>
  <clipPath id="corners"><rect width="{left + right}" height="20" rx="3"/></clipPath>
  <g clip-path="url(#corners)">
    <rect width="{left}" height="20" fill="#555"/>
    <rect x="{left}" width="{right}" height="20" fill="{_COLOURS[verdict]}"/>
  </g>
  <g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
    <text x="{_MARGIN}" y="14" textLength="{left - 2 * _MARGIN}">{_LABEL}</text>
    <text x="{left + _MARGIN}" y="14" textLength="{right - 2 * _MARGIN}">{verdict}</text>
  </g>
</svg>
"""
