"""The table at full size and for a small window, the open hands, and the score sheet."""

import textwrap
from dataclasses import asdict

from hahn_ref.game import Cards, suit_of
from hahn_ref.words.voice import SYMBOLS
from hahn_tutor.pages.page import Chair, Mark, PickCards, Sheet, SheetRow, Tabletop
from hahn_tutor.screen.controls import Controls
from hahn_tutor.screen.lines import (
    CARD_WIDTH,
    DOTTED,
    TALL,
    THICK,
    THIN,
    Canvas,
    Line,
    blank,
    clipped,
    colour,
    draw_card,
    face,
    length,
    small_face,
    suit_sign,
    to_choose,
    width_of,
)
from hahn_tutor.typed import PASS_KEY, TerminalVoice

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
_WIDEST_LARGE_CHAIR = 16
LEAST_WIDTH = 6 * _PLACE_WIDTH + 1  # five cards and the pass
WIDTH_WITH_SHEET = LEAST_WIDTH + _SHEET_WIDTH


def height_with(card_height: int) -> int:
    return 2 * card_height + 3  # names, captions and the keys of the hand


def large_table(table: Tabletop, controls: Controls, width: int, card_height: int) -> list[Line]:
    canvas = Canvas(width, height_with(card_height), "table")
    _large_trick(canvas, table.chairs, card_height, controls.voice)
    _large_hand(canvas, table, controls, card_height)
    return canvas.lines()


def with_sheet(table: Tabletop, controls: Controls, width: int, card_height: int) -> list[Line]:
    cards = large_table(table, controls, width - _SHEET_WIDTH, card_height)
    sheet = Canvas(_SHEET_WIDTH, len(cards), "sheet")
    _side_sheet(sheet, table, controls.voice, roomy=card_height == TALL)
    return [left + right for left, right in zip(cards, sheet.lines(), strict=True)]


def _large_trick(
    canvas: Canvas, chairs: list[Chair], card_height: int, voice: TerminalVoice
) -> None:
    width = min(_WIDEST_LARGE_CHAIR, canvas.width // len(chairs))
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


def _large_hand(canvas: Canvas, table: Tabletop, controls: Controls, card_height: int) -> None:
    voice, hand, ask = controls.voice, table.hand, controls.page.ask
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


def remark(table: Tabletop, place: int, controls: Controls) -> tuple[str, str, str]:
    """The sign and the word for a card of the hand, and the card's style."""
    ask, voice, card = controls.page.ask, controls.voice, table.hand[place]
    mark = table.marks.get(card)
    if isinstance(ask, PickCards) and place in controls.picked:
        word = voice("table.mark.discard" if ask.is_move else "table.mark.allowed")
        return "●", word, f"{colour(card)} picked-card"
    if mark:
        return _SIGNS[mark], voice(f"table.mark.{mark}"), f"{colour(card)} {mark}-card"
    return "", "", colour(card)


def _side_sheet(sheet: Canvas, table: Tabletop, voice: TerminalVoice, *, roomy: bool) -> None:
    inside = _SHEET_WIDTH - 2

    def row(y: int, left: str, right: str = "", style: str = "") -> None:
        left, right = voice.fit(left), voice.fit(right)
        sheet.put(1, y, clipped(left, inside - len(right) - bool(right)), style)
        sheet.put(1 + inside - len(right), y, right, style)

    if table.turned:
        suit = suit_of(table.turned)
        symbol = f"{SYMBOLS[suit]} " if voice.has_symbols else ""
        trumps = voice("table.trumps", suit=symbol + voice.suit(suit))
        row(0, trumps, "" if roomy else voice.card(table.turned), "trumps")
        if roomy:
            row(1, voice("table.turned", card=table.turned))
        row(1 + roomy, table.stage, voice("table.stock", count=table.stock))
    top, chairs = 5 if roomy else 2, table.chairs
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


SHEET_HEIGHT = 3

_WIDEST_SMALL_CHAIR = 25
_SCORES = [f"table.scores.{size}" for size in ("long", "medium", "short", "shortest")]


def small_table(table: Tabletop, controls: Controls, width: int) -> list[Line]:
    canvas = Canvas(width, 2, "table")
    _small_trick(canvas, table.chairs, controls.voice)
    _small_hand(canvas, table, controls)
    facts, *scores = small_sheet(table, controls.voice, width)
    trick, hand = canvas.lines()
    if table.has_open_hands:
        return [facts, *_hands_with_the_trick(table, controls.voice, width), hand]
    return [facts, *scores, trick, hand]


def small_sheet(table: Tabletop, voice: TerminalVoice, width: int) -> list[Line]:
    canvas = Canvas(width, SHEET_HEIGHT, "sheet")
    facts = [table.stage]
    if table.turned:
        trumps = voice("table.trumps", suit=suit_sign(table.turned, voice))
        facts = [trumps, *facts, voice("table.stock", count=table.stock)]
    if table.house_rules and len(" · ".join([*facts, table.house_rules])) <= width:
        facts.append(table.house_rules)
    canvas.put(0, 0, voice.fit(" · ".join(facts)), "trumps")
    keys = _SCORES if table.shows_passes else ["table.without-passes.score"]
    for x, room, chair in _columns(table.chairs, width):
        canvas.put(x, 1, clipped(chair.name, room - 1 - chair.deals) + "°" * chair.deals, "name")
        forms = [voice(key, **asdict(chair)) for key in keys]
        canvas.put(x, 2, next((form for form in forms if len(form) < room), forms[-1]))
    return canvas.lines() if table.shows_points else canvas.lines()[:-1]


def _columns(chairs: list[Chair], width: int) -> list[tuple[int, int, Chair]]:
    room = min(_WIDEST_SMALL_CHAIR, width // len(chairs))
    return [(room * place, room, chair) for place, chair in enumerate(chairs)]


def _small_trick(canvas: Canvas, chairs: list[Chair], voice: TerminalVoice) -> None:
    for x, room, chair in _columns(chairs, canvas.width):
        used = 0
        if chair.card:
            shown = small_face(chair.card, voice)
            shown = f"[{shown}!]" if chair.binds and len(f"[{shown}!]★") <= room else f"[{shown}]"
            canvas.put(x, 0, shown, colour(chair.card))
            canvas.put(x + len(shown), 0, "★" * bool(chair.winning), "winning")
            used = len(shown) + 1 + bool(chair.winning)
        doing = voice.fit(chair.doing)
        if not used and len(doing) >= room:
            doing = doing.rpartition(" ")[2]  # "aus" is enough of "setzt aus"
        if used + len(doing) < room:
            canvas.put(x + used, 0, doing)


def _small_hand(canvas: Canvas, table: Tabletop, controls: Controls) -> None:
    picking = isinstance(controls.page.ask, PickCards)
    places = []  # the key, the face with its sign, and the style
    for place, card in enumerate(table.hand):
        sign, _, style = remark(table, place, controls)
        places.append((str(place + 1) * picking, small_face(card, controls.voice) + sign, style))
    if picking and controls.places > len(places):
        places.append(("", PASS_KEY, "empty"))
    # What does not fit goes: first the gaps, then the keys, then the brackets.
    spare = canvas.width - sum(len(shown) + 2 for _, shown, _ in places)
    keys = sum(len(key) for key, _, _ in places)
    x, gap = 0, int(spare - keys >= len(places) - 1)
    for place, (key, shown, style) in enumerate(places):
        key = key if spare >= keys else ""
        if picking and place == controls.cursor:
            shown, style = f">{shown}<", f"{style} cursor"
        else:
            shown = f"[{shown}]" if spare >= 0 else f"{shown} "
        click = to_choose(place) if picking else ""
        canvas.put(x, 1, key, click)
        canvas.put(x + len(key), 1, shown, style + click)
        x += len(key) + len(shown) + gap


_LONGEST_NAME = 8


def open_hands(table: Tabletop, voice: TerminalVoice, width: int) -> list[Line]:
    """To stand above the large table. No lines, unless the hands are open."""
    chairs = [chair for chair in table.chairs if table.has_open_hands and not chair.is_viewer]
    canvas = Canvas(width, len(chairs), "table")
    for y, chair in enumerate(chairs):
        canvas.put(1, y, chair.name, "name")
        _put(canvas, _LONGEST_NAME + 1, y, _cards(chair.hand, voice, "[{}]"))
    return canvas.lines()


def _hands_with_the_trick(table: Tabletop, voice: TerminalVoice, width: int) -> list[Line]:
    """For the small table: name, tricks and passes, hand, and at the right what has been played."""
    chairs = table.chairs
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


def _row(chair: Chair, voice: TerminalVoice) -> tuple[Line, Line]:
    count = voice("table.scores.open", tricks=chair.tricks, passes_left=chair.passes_left)
    held = [("", f" {count} "), *_cards(() if chair.is_viewer else chair.hand, voice, "{}")]
    if not chair.card:
        return held, []
    shown = f"[{small_face(chair.card, voice)}{'!' * chair.binds}]"
    return held, [(colour(chair.card), shown), ("winning", "★" if chair.winning else " ")]


def _cards(cards: Cards, voice: TerminalVoice, form: str) -> Line:
    faces = [(colour(card), form.format(small_face(card, voice))) for card in cards]
    return [span for each in faces for span in (each, ("", " "))]


def _put(canvas: Canvas, x: int, y: int, line: Line) -> None:
    for style, text in line:
        canvas.put(x, y, text, style)
        x += width_of(text)


_WIDEST_COLUMN = 14
_NARROW = 60


def score_sheet(sheet: Sheet, voice: TerminalVoice, width: int, most_lines: int) -> list[Line]:
    hidden = max(0, 1 + len(sheet.deals) + len(sheet.standing) - most_lines)
    rows = [
        (SheetRow("", [*sheet.names]), "name"),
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
