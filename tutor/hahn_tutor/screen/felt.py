"""The table at full size: the trick above the hand, and the score sheet beside them."""

import textwrap

from hahn_ref.game import suit_of
from hahn_ref.text.notation import SYMBOLS
from hahn_tutor.pages import Chair, Mark, PickCards, Table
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
from hahn_tutor.screen.controls import Controls
from hahn_tutor.screen.lines import Canvas, Line, clipped
from hahn_tutor.words import Voice

SIGNS = {
    Mark.ALLOWED: "✓",
    Mark.REFUSED: "✗",
    Mark.BINDING: "!",
    Mark.DRAWN: "+",
    Mark.ADVISED: "★",
}

_SHEET_WIDTH = 29
_PLACE_WIDTH = CARD_WIDTH + 1
_WIDEST_CHAIR = 16
LEAST_WIDTH = _SHEET_WIDTH + 6 * _PLACE_WIDTH + 1  # five cards and the pass


def height_with(card_height: int) -> int:
    return 2 * card_height + 3  # names, captions and the keys of the hand


def draw(table: Table, controls: Controls, width: int, card_height: int) -> list[Line]:
    voice, height = controls.voice, height_with(card_height)
    felt = Canvas(width - _SHEET_WIDTH, height, "felt")
    _trick(felt, table.chairs(voice), card_height, voice)
    _hand(felt, table, controls, card_height)
    sheet = Canvas(_SHEET_WIDTH, height, "sheet")
    _sheet(sheet, table, voice, roomy=card_height == TALL)
    return [left + right for left, right in zip(felt.lines(), sheet.lines(), strict=True)]


def _trick(felt: Canvas, chairs: list[Chair], card_height: int, voice: Voice) -> None:
    width = min(_WIDEST_CHAIR, felt.width // len(chairs))
    for place, chair in enumerate(chairs):
        x = (felt.width - width * len(chairs)) // 2 + width * place
        felt.centre(x, width, 0, chair.name, "name")
        card_x = x + (width - CARD_WIDTH) // 2
        if chair.card:
            draw_card(felt, card_x, 1, face(chair.card, card_height, voice), colour(chair.card))
        else:
            draw_card(felt, card_x, 1, blank(card_height), "empty", DOTTED)
        style = "winning" if chair.winning else ""
        felt.centre(x, width, card_height + 1, voice.fit(_caption(chair, width)), style)


def _caption(chair: Chair, width: int) -> str:
    if not chair.winning:
        return chair.doing
    if not chair.doing:
        return f"★ {chair.winning}"
    both = f"{chair.doing} ★ {chair.winning}"
    return both if len(both) < width else f"{chair.doing} ★"


def _hand(felt: Canvas, table: Table, controls: Controls, card_height: int) -> None:
    voice, hand, ask = controls.voice, table.view.hand, controls.page.ask
    picking = isinstance(ask, PickCards)
    # The place of the pass is kept free, so that the cards stay put when it comes and goes.
    left = (felt.width - _PLACE_WIDTH * (len(hand) + 1) + 1) // 2
    top = card_height + 2
    for place in range(controls.places if picking else len(hand)):
        x, pointed_at = left + _PLACE_WIDTH * place, picking and place == controls.cursor
        if place == len(hand):
            rows, border = blank(card_height, voice("pass.short")), THICK if pointed_at else DOTTED
            draw_card(felt, x, top, rows, "empty", border)
            label, style = PASS_KEY, ""
        else:
            card = hand[place]
            word, style = _remark(table, place, controls)
            rows, border = face(card, card_height, voice), THICK if pointed_at else THIN
            draw_card(felt, x, top, rows, f"{colour(card)} {style}-card", border)
            label = f"{place + 1} {word}".strip() if picking else word
        label = "▲" + label if pointed_at else label
        felt.centre(x, _PLACE_WIDTH, top + card_height, voice.fit(label), f"{style}-label")


def _remark(table: Table, place: int, controls: Controls) -> tuple[str, str]:
    """What to write under a card of the hand, and in which style."""
    ask, voice = controls.page.ask, controls.voice
    if isinstance(ask, PickCards) and place in controls.picked:
        return "●" + (voice("mark.discard") if ask.is_move else ""), "picked"
    if mark := table.marks.get(table.view.hand[place]):
        return SIGNS[mark] + voice(f"mark.{mark}"), mark
    return "", ""


def _sheet(sheet: Canvas, table: Table, voice: Voice, *, roomy: bool) -> None:
    view, inside = table.view, _SHEET_WIDTH - 2

    def row(y: int, left: str, right: str = "", style: str = "") -> None:
        left, right = voice.fit(left), voice.fit(right)
        sheet.put(1, y, clipped(left, inside - len(right)), style)
        sheet.put(1 + inside - len(right), y, right, style)

    if view.turned:
        suit = suit_of(view.turned)
        symbol = f"{SYMBOLS[suit]} " if voice.symbols else ""
        trumps, turned = (
            voice("table.trumps", suit=symbol + voice.suit(suit)),
            voice.card(view.turned),
        )
        row(0, trumps, "" if roomy else turned, "trumps")
        if roomy:
            row(1, voice("table.turned", card=turned))
        row(1 + roomy, table.stage(voice), voice("table.stock", count=view.stock))
    top, chairs = 4 if roomy else 2, table.chairs(voice)
    row(top, "", voice("table.columns"), "faint")
    for y, chair in enumerate(chairs, top + 1):
        numbers = f"{chair.points:>4}{chair.tricks:>7}{chair.passes_left:>7}"
        row(y, chair.name + "°" * chair.deals, numbers, "name" if chair.is_viewer else "")
    room = sheet.height - (top + 1 + len(chairs))
    footnotes = [*textwrap.wrap(table.house_rules, inside), voice("table.legend")][:room]
    for y, footnote in enumerate(footnotes, sheet.height - len(footnotes)):
        row(y, footnote, style="faint")
