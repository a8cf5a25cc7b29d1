"""Hands that lie open, a row for each player."""

from hahn_ref.game import Cards
from hahn_tutor.pages.table import Chair, Table
from hahn_tutor.screen.cards import colour, small_face
from hahn_tutor.screen.lines import Canvas, Line, clipped, length, width_of
from hahn_tutor.voice import TutorVoice

_LONGEST_NAME = 8


def of_the_others(table: Table, voice: TutorVoice, width: int) -> list[Line]:
    """To stand above the large table. No lines, unless the hands are open."""
    chairs = [chair for chair in table.chairs(voice) if table.open_hands and not chair.is_viewer]
    canvas = Canvas(width, len(chairs), "table")
    for y, chair in enumerate(chairs):
        canvas.put(1, y, chair.name, "name")
        _put(canvas, _LONGEST_NAME + 1, y, _cards(chair.hand, voice, "[{}]"))
    return canvas.lines()


def with_the_trick(table: Table, voice: TutorVoice, width: int) -> list[Line]:
    """For the small table: name, tricks and passes, hand, and at the right what has been played."""
    chairs = table.chairs(voice)
    canvas = Canvas(width, len(chairs), "table")
    rows = [_row(chair, voice) for chair in chairs]
    spare = width - max(length(held) + length(played) for held, played in rows)
    names = max(1, min(spare, _LONGEST_NAME, max(width_of(chair.name) for chair in chairs)))
    for y, (chair, (held, played)) in enumerate(zip(chairs, rows, strict=True)):
        doing = voice.fit(f"{chair.doing} ")
        if names + length(held) + len(doing) + length(played) <= width:
            played.insert(0, ("", doing))
        canvas.put(0, y, clipped(voice.fit(chair.name), names), "name")
        _put(canvas, names, y, held)
        _put(canvas, width - length(played), y, played)
    return canvas.lines()


def _row(chair: Chair, voice: TutorVoice) -> tuple[Line, Line]:
    count = voice("table.scores.open", tricks=chair.tricks, passes_left=chair.passes_left)
    held = [("", f" {count} "), *_cards(() if chair.is_viewer else chair.hand, voice, "{}")]
    if not chair.card:
        return held, []
    face = f"[{small_face(chair.card, voice)}{'!' * chair.binds}]"
    return held, [(colour(chair.card), face), ("winning", "★" if chair.winning else " ")]


def _cards(cards: Cards, voice: TutorVoice, form: str) -> Line:
    faces = [(colour(card), form.format(small_face(card, voice))) for card in cards]
    return [span for face in faces for span in (face, ("", " "))]


def _put(canvas: Canvas, x: int, y: int, line: Line) -> None:
    for style, text in line:
        canvas.put(x, y, text, style)
        x += width_of(text)
