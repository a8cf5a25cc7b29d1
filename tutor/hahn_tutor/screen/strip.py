"""The table in five lines, for a small window."""

from hahn_tutor.pages import PickCards, Table
from hahn_tutor.pages.typed import PASS_KEY
from hahn_tutor.screen.cards import colour, small_face, suit_sign
from hahn_tutor.screen.controls import Controls
from hahn_tutor.screen.felt import SIGNS
from hahn_tutor.screen.lines import Canvas, Line, clipped

HEIGHT = 5

_WIDEST_CHAIR = 20


def draw(table: Table, controls: Controls, width: int) -> list[Line]:
    voice, view = controls.voice, table.view
    sheet = Canvas(width, 1, "sheet")
    facts = [table.stage(voice)]
    if view.turned:
        trumps = voice("table.trumps", suit=suit_sign(view.turned, voice))
        facts = [trumps, *facts, voice("table.stock", count=view.stock), table.house_rules]
    sheet.put(0, 0, voice.fit(" · ".join(filter(None, facts))), "trumps")
    felt = Canvas(width, HEIGHT - 1, "felt")
    _chairs(felt, table, controls)
    _hand(felt, table, controls)
    return sheet.lines() + felt.lines()


def _chairs(felt: Canvas, table: Table, controls: Controls) -> None:
    voice = controls.voice
    chairs = table.chairs(voice)
    width = min(_WIDEST_CHAIR, felt.width // len(chairs))
    for place, chair in enumerate(chairs):
        x = width * place
        felt.put(x, 0, voice.fit(chair.name + "°" * chair.deals), "name")
        felt.put(
            x, 1, voice("table.score" if width > 18 else "table.short-score", **chair._asdict())
        )
        used = 0
        if chair.card:
            face = f"[{small_face(chair.card, voice)}]"
            felt.put(x, 2, face, colour(chair.card))
            felt.put(x + len(face), 2, "★" * bool(chair.winning), "winning")
            used = len(face) + 1
        doing = voice.fit(chair.doing)
        if not used or used + len(doing) < width:
            felt.put(x + used, 2, clipped(doing, width))


def _hand(felt: Canvas, table: Table, controls: Controls) -> None:
    hand, voice = table.view.hand, controls.voice
    picking = isinstance(controls.page.ask, PickCards)
    places: list[tuple[str, str, str, str]] = []  # the key, the face, its style, and a sign
    for place, card in enumerate(hand):
        mark = table.marks.get(card)
        picked = picking and place in controls.picked
        sign, style = ("●", "picked") if picked else (SIGNS[mark], mark) if mark else (" ", "")
        places.append(
            (str(place + 1), small_face(card, voice), f"{colour(card)} {style}-card", sign)
        )
    if picking and controls.places > len(hand):
        places.append(("", PASS_KEY, "empty", ""))
    has_room_for_keys = sum(len(face) + 4 for _, face, _, _ in places) - 2 <= felt.width
    x = 0
    for place, (key, face, style, sign) in enumerate(places):
        pointed_at = picking and place == controls.cursor
        key = key if picking and has_room_for_keys else ""
        face = f">{face}<" if pointed_at else f"[{face}]" if has_room_for_keys else f" {face}"
        for text, look in ((key, ""), (face, f"{style} {'cursor' * pointed_at}"), (sign, "name")):
            felt.put(x, 3, text, look)
            x += len(text)
