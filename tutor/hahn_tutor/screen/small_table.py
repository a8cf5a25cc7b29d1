"""The table in five lines, for a small window."""

from hahn_tutor.pages.page import PickCards
from hahn_tutor.pages.table import Chair, Table
from hahn_tutor.pages.typed import PASS_KEY
from hahn_tutor.screen import open_hands
from hahn_tutor.screen.cards import colour, small_face, suit_sign
from hahn_tutor.screen.clicks import to_choose
from hahn_tutor.screen.controls import Controls
from hahn_tutor.screen.large_table import remark
from hahn_tutor.screen.lines import Canvas, Line, clipped
from hahn_tutor.voice import TutorVoice

SHEET_HEIGHT = 3

_WIDEST_CHAIR = 25
_SCORES = [f"table.scores.{size}" for size in ("long", "medium", "short", "shortest")]


def draw(table: Table, controls: Controls, width: int) -> list[Line]:
    canvas = Canvas(width, 2, "table")
    _trick(canvas, table.chairs(controls.voice), controls.voice)
    _hand(canvas, table, controls)
    facts, *scores = sheet(table, controls.voice, width)
    trick, hand = canvas.lines()
    if table.open_hands:
        return [facts, *open_hands.with_the_trick(table, controls.voice, width), hand]
    return [facts, *scores, trick, hand]


def sheet(table: Table, voice: TutorVoice, width: int) -> list[Line]:
    canvas, view = Canvas(width, SHEET_HEIGHT, "sheet"), table.view
    facts = [table.stage(voice)]
    if view.turned:
        trumps = voice("table.trumps", suit=suit_sign(view.turned, voice))
        facts = [trumps, *facts, voice("table.stock", count=view.stock)]
    if table.house_rules and len(" · ".join([*facts, table.house_rules])) <= width:
        facts.append(table.house_rules)
    canvas.put(0, 0, voice.fit(" · ".join(facts)), "trumps")
    keys = _SCORES if table.shows_passes else ["table.without-passes.score"]
    for x, room, chair in _columns(table.chairs(voice), width):
        canvas.put(x, 1, clipped(chair.name, room - 1 - chair.deals) + "°" * chair.deals, "name")
        forms = [voice(key, **chair._asdict()) for key in keys]
        canvas.put(x, 2, next((form for form in forms if len(form) < room), forms[-1]))
    return canvas.lines() if table.shows_points else canvas.lines()[:-1]


def _columns(chairs: list[Chair], width: int) -> list[tuple[int, int, Chair]]:
    room = min(_WIDEST_CHAIR, width // len(chairs))
    return [(room * place, room, chair) for place, chair in enumerate(chairs)]


def _trick(canvas: Canvas, chairs: list[Chair], voice: TutorVoice) -> None:
    for x, room, chair in _columns(chairs, canvas.width):
        used = 0
        if chair.card:
            face = small_face(chair.card, voice)
            face = f"[{face}!]" if chair.binds and len(f"[{face}!]★") <= room else f"[{face}]"
            canvas.put(x, 0, face, colour(chair.card))
            canvas.put(x + len(face), 0, "★" * bool(chair.winning), "winning")
            used = len(face) + 1 + bool(chair.winning)
        doing = voice.fit(chair.doing)
        if not used and len(doing) >= room:
            doing = doing.rpartition(" ")[2]  # "aus" is enough of "setzt aus"
        if used + len(doing) < room:
            canvas.put(x + used, 0, doing)


def _hand(canvas: Canvas, table: Table, controls: Controls) -> None:
    picking = isinstance(controls.page.ask, PickCards)
    places = []  # the key, the face with its sign, and the style
    for place, card in enumerate(table.view.hand):
        sign, _, style = remark(table, place, controls)
        places.append((str(place + 1) * picking, small_face(card, controls.voice) + sign, style))
    if picking and controls.places > len(places):
        places.append(("", PASS_KEY, "empty"))
    # What does not fit goes: first the gaps, then the keys, then the brackets.
    spare = canvas.width - sum(len(face) + 2 for _, face, _ in places)
    keys = sum(len(key) for key, _, _ in places)
    x, gap = 0, int(spare - keys >= len(places) - 1)
    for place, (key, face, style) in enumerate(places):
        key = key if spare >= keys else ""
        if picking and place == controls.cursor:
            face, style = f">{face}<", f"{style} cursor"
        else:
            face = f"[{face}]" if spare >= 0 else f"{face} "
        click = to_choose(place) if picking else ""
        canvas.put(x, 1, key, click)
        canvas.put(x + len(key), 1, face, style + click)
        x += len(key) + len(face) + gap
