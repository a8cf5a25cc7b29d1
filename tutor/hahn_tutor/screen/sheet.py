"""A score sheet in as many lines as it may have."""

from hahn_tutor.pages.sheet import Sheet, SheetRow
from hahn_tutor.screen.lines import Canvas, Line, clipped, width_of
from hahn_tutor.voice import TutorVoice

_WIDEST_COLUMN = 14
_NARROW = 60


def draw(sheet: Sheet, voice: TutorVoice, width: int, most_lines: int) -> list[Line]:
    hidden = max(0, 1 + len(sheet.deals) + len(sheet.standing) - most_lines)
    rows = [
        (SheetRow("", sheet.names), "name"),
        *((row, "faint") for row in sheet.deals[hidden:]),
        *((row, "name") for row in sheet.standing),
    ]
    canvas = Canvas(width, len(rows), "sheet")
    labels = [
        voice.fit(row.brief if row.brief and width < _NARROW else row.label) for row, _ in rows
    ]
    left = max(map(width_of, labels))
    column = min(_WIDEST_COLUMN, (width - left) // len(sheet.names))
    margin = int(left + column * len(sheet.names) < width)
    for y, (row, style) in enumerate(rows):
        canvas.put(margin, y, labels[y], "faint")
        for place, cell in enumerate(row.cells, 1):
            text = clipped(voice.fit(cell), column - 1)
            canvas.put(margin + left + place * column - width_of(text), y, text, style)
    return canvas.lines()
