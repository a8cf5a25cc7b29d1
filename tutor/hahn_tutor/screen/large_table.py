"""The table at full size: the trick above the hand, and the score sheet beside them."""

import textwrap

from hahn_ref.game import suit_of
from hahn_ref.words.voice import SYMBOLS
from hahn_tutor.pages.page import PickCards
from hahn_tutor.pages.table import Chair, Mark, Table
from hahn_tutor.pages.typed import PASS_KEY
from hahn_tutor.screen.cards import (
    CARD_WIDTH,
    DOTTED,
    TALL,
    THICK,
    THIN,
    blank,
    colour,
    draw_card,
    face,
)
from hahn_tutor.screen.clicks import to_choose
from hahn_tutor.screen.controls import Controls
from hahn_tutor.screen.lines import Canvas, Line, clipped
from hahn_tutor.voice import TutorVoice

_SIGNS = {
    Mark.ALLOWED: "✓",
    Mark.REFUSED: "✗",
    Mark.BINDING: "!",
    Mark.TRUMP: "✓",
    Mark.DRAWN: "+",
    Mark.ADVISED: "★",
    Mark.DISCARD: "↓",
}

_SHEET_WIDTH = 29
_PLACE_WIDTH = CARD_WIDTH + 1
_WIDEST_CHAIR = 16
LEAST_WIDTH = 6 * _PLACE_WIDTH + 1  # five cards and the pass
WIDTH_WITH_SHEET = LEAST_WIDTH + _SHEET_WIDTH


def height_with(card_height: int) -> int:
    return 2 * card_height + 3  # names, captions and the keys of the hand


def draw(table: Table, controls: Controls, width: int, card_height: int) -> list[Line]:
    canvas = Canvas(width, height_with(card_height), "table")
    _trick(canvas, table.chairs(controls.voice), card_height, controls.voice)
    _hand(canvas, table, controls, card_height)
    return canvas.lines()


def with_sheet(table: Table, controls: Controls, width: int, card_height: int) -> list[Line]:
    cards = draw(table, controls, width - _SHEET_WIDTH, card_height)
    sheet = Canvas(_SHEET_WIDTH, len(cards), "sheet")
    _sheet(sheet, table, controls.voice, roomy=card_height == TALL)
    return [left + right for left, right in zip(cards, sheet.lines(), strict=True)]


def _trick(canvas: Canvas, chairs: list[Chair], card_height: int, voice: TutorVoice) -> None:
    width = min(_WIDEST_CHAIR, canvas.width // len(chairs))
    for place, chair in enumerate(chairs):
        x = (canvas.width - width * len(chairs)) // 2 + width * place
        canvas.centre(x, width, 0, chair.name, "name")
        card_x = x + (width - CARD_WIDTH) // 2
        if chair.card:
            style = colour(chair.card) + " binding-card" * chair.binds
            draw_card(canvas, card_x, 1, face(chair.card, card_height, voice), style)
            if chair.binds:
                word = voice("table.mark.binding")
                _tag(canvas, card_x, card_height, _SIGNS[Mark.BINDING], word, style)
        else:
            draw_card(canvas, card_x, 1, blank(card_height), "empty", DOTTED)
        style = "winning" if chair.winning else ""
        canvas.centre(x, width, card_height + 1, voice.fit(_caption(chair, width)), style)


def _caption(chair: Chair, width: int) -> str:
    if not chair.winning:
        return chair.doing
    if not chair.doing:
        return f"★ {chair.winning}"
    both = f"{chair.doing} ★ {chair.winning}"
    return both if len(both) < width else f"{chair.doing} ★"


def _hand(canvas: Canvas, table: Table, controls: Controls, card_height: int) -> None:
    voice, hand, ask = controls.voice, table.view.hand, controls.page.ask
    picking = isinstance(ask, PickCards)
    # The place of the pass is kept free, so that the cards stay put when it comes and goes.
    left = (canvas.width - _PLACE_WIDTH * (len(hand) + 1) + 1) // 2
    top = card_height + 2
    for place in range(controls.places if picking else len(hand)):
        x, pointed_at = left + _PLACE_WIDTH * place, picking and place == controls.cursor
        click = to_choose(place) if picking else ""
        if place == len(hand):
            rows, border = blank(card_height, voice("table.pass")), THICK if pointed_at else DOTTED
            draw_card(canvas, x, top, rows, "empty" + click, border)
        else:
            sign, word, style = remark(table, place, controls)
            rows, border = face(hand[place], card_height, voice), THICK if pointed_at else THIN
            draw_card(canvas, x, top, rows, style + click, border)
            _tag(canvas, x, top + card_height - 1, sign, word, style + click)
        if picking:
            key = PASS_KEY if place == len(hand) else str(place + 1)
            label, style = (f"▲ {key} ▲", "pointer") if pointed_at else (key, "")
            canvas.centre(x, CARD_WIDTH, top + card_height, label, style + click)


def _tag(canvas: Canvas, x: int, y: int, sign: str, word: str, style: str) -> None:
    """On the lower edge of a card."""
    tag = f"{sign} {word}" if len(word) < CARD_WIDTH - 3 else sign + word
    canvas.centre(x, CARD_WIDTH, y, tag.strip(), f"{style} tag")


def remark(table: Table, place: int, controls: Controls) -> tuple[str, str, str]:
    """The sign and the word for a card of the hand, and the card's style."""
    ask, voice, card = controls.page.ask, controls.voice, table.view.hand[place]
    mark = table.marks.get(card)
    if isinstance(ask, PickCards) and place in controls.picked:
        if mark is Mark.REFUSED:
            return "●", voice("table.mark.refused"), f"{colour(card)} refused-card"
        word = voice("table.mark.discard" if ask.is_move else "table.mark.allowed")
        return "●", word, f"{colour(card)} picked-card"
    if mark:
        return _SIGNS[mark], voice(f"table.mark.{mark}"), f"{colour(card)} {mark}-card"
    return "", "", colour(card)


def _sheet(sheet: Canvas, table: Table, voice: TutorVoice, *, roomy: bool) -> None:
    view, inside = table.view, _SHEET_WIDTH - 2

    def row(y: int, left: str, right: str = "", style: str = "") -> None:
        left, right = voice.fit(left), voice.fit(right)
        sheet.put(1, y, clipped(left, inside - len(right) - bool(right)), style)
        sheet.put(1 + inside - len(right), y, right, style)

    if view.turned:
        suit = suit_of(view.turned)
        symbol = f"{SYMBOLS[suit]} " if voice.has_symbols else ""
        trumps = voice("table.trumps", suit=symbol + voice.suit(suit))
        row(0, trumps, "" if roomy else voice.card(view.turned), "trumps")
        if roomy:
            row(1, voice("table.turned", card=view.turned))
        row(1 + roomy, table.stage(voice), voice("table.stock", count=view.stock))
    top, chairs = 5 if roomy else 2, table.chairs(voice)
    if table.shows_passes:
        row(top - roomy, "", voice("table.columns"), "faint")
        if roomy:
            row(top, "", voice("table.units"), "faint")
    elif table.shows_points:
        row(top, "", voice("table.without-passes.columns"), "faint")
    for y, chair in enumerate(chairs, top + 1):
        numbers = f"{chair.points}{chair.tricks:>7}" * table.shows_points
        numbers += f"{chair.passes_left:>7}" * table.shows_passes
        row(y, chair.name + "°" * chair.deals, numbers, "name" if chair.is_viewer else "")
    room = sheet.height - (top + 1 + len(chairs))
    rules = textwrap.wrap(table.house_rules, inside, max_lines=max(1, room - 1), placeholder=" …")
    footnotes = [*rules, voice("table.legend")][:room]
    for y, footnote in enumerate(footnotes, sheet.height - len(footnotes)):
        row(y, footnote, style="faint")
