"""A page as the lines of a window of any size.

The title, the table, the question and the keys stay put. The text between them scrolls, and the
table shrinks to leave it room.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from hahn_tutor.pages.page import (
    Amount,
    Choose,
    Command,
    Note,
    Number,
    Option,
    PickCards,
    Tabletop,
    Tone,
    Wait,
)
from hahn_tutor.screen import tables
from hahn_tutor.screen.controls import Controls
from hahn_tutor.screen.lines import (
    CARD_WIDTH,
    SHORT,
    TALL,
    Canvas,
    Line,
    colour,
    draw_card,
    face,
    filled,
    flowed,
    length,
    paragraph,
    tail,
    to_choose,
    to_press,
    width_of,
)
from hahn_tutor.typed import KEEP_KEY, KEYS, PASS_KEY, Worded, how_to_type

MAX_WIDTH = 100  # longer lines are hard to read

_LEAST_TEXT = 4  # lines; a table that leaves fewer gives way to a smaller one
_ROOMY = 20  # lines; from this height on, some can be spared
_SIGNS = {
    Tone.RIGHT: ("good-sign", "✓ "),
    Tone.ALLOWED: ("good-sign", "✓ "),
    Tone.WRONG: ("bad-sign", "✗ "),
    Tone.REFUSED: ("bad-sign", "✗ "),
    Tone.HINT: ("hint-sign", "? "),
    Tone.WARNING: ("warning-sign", "! "),
}
_BANNER = ("10S", "JH", "QC", "KD", "AS")
_MOST_DOTS = 12
_NEEDED_KEYS = 2  # to choose, and to confirm


@dataclass(frozen=True, slots=True)
class Layout:
    top: list[Line]
    text: list[Line]
    bottom: list[Line]
    bottom_while_reading: list[Line]  # in its place, as long as Enter only scrolls
    room: int  # for so many lines of the text
    starts: list[int]  # the line on which each note begins
    cursor: int | None  # the line of the chosen option, if it is in the text

    @property
    def most_scroll(self) -> int:
        return max(0, len(self.text) - self.room)

    def reads_on(self, scroll: int, controls: Controls) -> bool:
        """Enter first turns to text that is yet to be read, so that none is skipped unseen."""
        needed = len(self.text) - 1 if self.cursor is None else self.cursor
        return needed >= scroll + self.room and not (controls.typed or controls.picked)


def lay_out(controls: Controls, width: int, height: int) -> Layout:
    page = controls.page
    margin = 1 if width >= tables.LEAST_WIDTH else 0
    inside = width - 2 * margin
    text, starts = _notes(controls, inside, spaced=not controls.has_picture and height >= _ROOMY)
    row, cursor = _option_row(controls, inside), None
    question = paragraph(controls.voice.fit(page.ask.question), "question", inside)
    if isinstance(page.ask, Choose) and not row:
        text += [[]] * bool(text and height >= _ROOMY) + question
        cursor, question = len(text) + controls.cursor, []
        text += _option_list(controls, page.ask.options, inside)
    entry, commands = _entry(controls, inside, height), _commands(controls, inside)
    bottom = reading = [*question, *row, *entry, *commands]
    if not controls.complaint and not isinstance(page.ask, Wait):
        read_on = _keys([("Enter", controls.voice("keys.read-on"))], controls, inside)
        reading = [*question, *row, *read_on, *[[] for _ in entry[1:]], *commands]

    free = height - 1 - len(bottom)
    picture = _picture(controls, width, free, len(text))
    top = [_title(controls, width), *picture]
    if picture and free - len(picture) < max(1, min(len(text), _LEAST_TEXT - 1)):
        # The title is what can best be spared, and after it the top of the table.
        top = picture[max(0, len(picture) - free) :]
    elif len(top) + max(1, len(text)) + len(bottom) < height:
        top.append([])
    if _has_short_scores(page.table, width, height) and len(top + text + bottom) < height:
        text += paragraph(controls.voice.fit(controls.voice("table.scores.key")), "quiet", inside)
    pad: Line = [("", " " * margin)]
    room = max(1, height - len(top) - len(bottom))
    text, bottom, reading = ([pad + line for line in lines] for lines in (text, bottom, reading))
    return Layout(top, text, bottom, reading, room, starts, cursor)


def _has_short_scores(table: Tabletop | None, width: int, height: int) -> bool:
    if not table or not table.shows_passes:
        return False
    return width < tables.WIDTH_WITH_SHEET or (table.has_open_hands and height < _ROOMY)


def frame(layout: Layout, scroll: int, controls: Controls, width: int) -> list[Line]:
    shown = layout.text[scroll : scroll + layout.room]
    shown += [[] for _ in range(layout.room - len(shown))]
    bottom = layout.bottom_while_reading if layout.reads_on(scroll, controls) else layout.bottom
    if arrows := "↑" * (scroll > 0) + "↓" * (scroll < layout.most_scroll):
        bottom = _with_tag(
            bottom, controls.voice.fit(f"{arrows} {controls.voice('tutor.more')}"), width
        )
    return [*layout.top, *shown, *bottom]


def _with_tag(lines: list[Line], tag: str, width: int) -> list[Line]:
    """At the end of the first line that has room for it, or for its arrows alone."""
    for text in (tag, tag.split()[0]):
        for place, line in enumerate(lines):
            if (gap := width - length(line) - len(text)) > 0:
                tagged = [*line, ("", " " * gap), ("more", text)]
                return [*lines[:place], tagged, *lines[place + 1 :]]
    return lines


def _title(controls: Controls, width: int) -> Line:
    page, step = controls.page, ""
    if page.step:
        number, total = page.step
        dotted = total <= _MOST_DOTS and width >= tables.LEAST_WIDTH
        step = "●" * number + "○" * (total - number) if dotted else f"{number}/{total}"
    room = width - len(step) - 3
    return [("title", f" {filled(controls.voice.fit(page.title), room)} {step} ")]


def _picture(controls: Controls, width: int, free: int, text_height: int) -> list[Line]:
    page = controls.page
    if page.sheet:
        return tables.score_sheet(page.sheet, controls.voice, width, free - text_height - 1)
    if page.table is None:
        return _banner(controls, width, free - text_height - 1) if page.is_front else []
    has_sheet = width >= tables.WIDTH_WITH_SHEET
    hands = tables.open_hands(page.table, controls.voice, width)
    free -= len(hands) + (0 if has_sheet else tables.SHEET_HEIGHT)
    for card_height, least_text in ((TALL, max(1, text_height)), (SHORT, _LEAST_TEXT)):
        if width >= tables.LEAST_WIDTH and free - tables.height_with(card_height) >= least_text:
            if has_sheet:
                return hands + tables.with_sheet(page.table, controls, width, card_height)
            above = tables.small_sheet(page.table, controls.voice, width)
            return above + hands + tables.large_table(page.table, controls, width, card_height)
    return tables.small_table(page.table, controls, width)


def _banner(controls: Controls, width: int, room: int) -> list[Line]:
    if room < TALL:
        return []
    margin = int(room >= TALL + 2)
    canvas = Canvas(width, TALL + 2 * margin, "table")
    left = (width - len(_BANNER) * (CARD_WIDTH + 1) + 1) // 2
    for place, card in enumerate(_BANNER):
        rows = face(card, TALL, controls.voice)
        draw_card(canvas, left + place * (CARD_WIDTH + 1), margin, rows, colour(card))
    return canvas.lines()


def _notes(controls: Controls, width: int, *, spaced: bool) -> tuple[list[Line], list[int]]:
    lines: list[Line] = []
    starts = []
    before: Note | None = None
    for note in controls.page.notes:
        if spaced and before and before.tone is not Tone.HEADING:
            lines.append([])
        starts.append(len(lines))
        sign = _SIGNS.get(note.tone, ("", ""))
        terms = map(controls.voice.fit, note.terms)
        lines += paragraph(controls.voice.fit(note.text), note.tone, width, sign, terms)
        before = note
    if not (controls.page.sheet and controls.page.sheet.deals) and not controls.complaint:
        how = how_to_type(controls.page.ask, controls.voice)
        lines += paragraph(controls.voice.fit(how), Tone.QUIET, width)
    return lines, starts


def _option(controls: Controls, place: int, label: str, digits: int = 1) -> Line:
    here = place == controls.cursor
    box = ("[●] " if place in controls.picked else "[ ] ") if controls.many else ""
    style = "cursor" if here else ""
    number = f"{'▸' if here else ' '}{place + 1:>{digits}} "
    click = to_choose(place)
    return [((style or "key") + click, number), (style + click, f"{box}{label} ")]


def _option_row(controls: Controls, width: int) -> list[Line]:
    """Short answers stand side by side, under the question."""
    ask = controls.page.ask
    if not isinstance(ask, Choose) or not controls.has_picture:
        return []
    labels = [controls.voice.fit(option.label) for option in ask.options]
    return flowed((_option(controls, *item) for item in enumerate(labels)), width, gap=0)


def _option_list(controls: Controls, options: Sequence[Option], width: int) -> list[Line]:
    fit, digits = controls.voice.fit, len(str(len(options)))
    meter_width = max(option.meter[1] + 1 if option.meter else 0 for option in options)
    label_width = min(
        max(width_of(fit(o.label)) for o in options), width - digits - meter_width - 4
    )
    lines = []
    for place, option in enumerate(options):
        line = _option(controls, place, filled(fit(option.label), label_width), digits)
        full, total = option.meter or (0, 0)
        line += [("", " "), ("meter", "●" * full), ("quiet", "○" * (total - full))]
        line.append(("", " " * (meter_width - total)))
        if width_of(detail := fit(option.detail)) <= width - length(line):
            line.append(("quiet", detail))
        lines.append(line)
    return lines


def _entry(controls: Controls, width: int, height: int) -> list[Line]:
    """What has been typed or, until then, how to answer."""
    voice = controls.voice
    complaint = paragraph(voice.fit(controls.complaint), "", width, _SIGNS[Tone.WRONG])
    if complaint and height < _ROOMY:
        return complaint
    if controls.typed or isinstance(controls.page.ask, Number | Amount | Worded):
        wants_digits = not controls.typed and isinstance(controls.page.ask, Number | Amount)
        command = controls.typed_command
        use = voice(f"command.{command}" if command else "keys.answer")
        key = ("0-9", voice("keys.type")) if wants_digits else ("Enter", use)
        hint = [("", "  "), *_keys([key], controls, width)[0]]
        end = tail(voice.fit(controls.typed), width - length(hint) - 3)
        return [*complaint, [("key", "> "), ("term", end), ("cursor", " "), *hint]]
    keys = _ways_to_answer(controls)
    while len(keys) > _NEEDED_KEYS and len(_keys(keys, controls, width)) > 1:
        keys.pop()
    return complaint + (_keys(keys, controls, width, least_gap=1) or [[]])


def _ways_to_answer(controls: Controls) -> list[tuple[str, str]]:
    """The most needed first."""
    voice, ask = controls.voice, controls.page.ask
    if isinstance(ask, Wait):
        return []
    if not isinstance(ask, PickCards | Choose):
        return [("Enter", voice("keys.proceed"))]
    numbers = f"1-{controls.numbered}" if controls.numbered > 1 else "1"
    arrows = "←→" if controls.has_picture else "↑↓"
    typing = [("", voice("keys.or-type"))] if isinstance(ask, PickCards) else []
    answers = [_way_to_confirm(controls)]
    if controls.page.offers_pass and not controls.on_pass:
        answers.append((PASS_KEY, voice("tutor.pass")))
    if ask.many:
        space = (f"{arrows} {voice('keys.space')}", voice("keys.mark"))
        return [(numbers, voice("keys.mark")), *answers, space, *typing]
    return [(f"{arrows} {numbers}", voice("keys.choose")), *answers, *typing]


def _way_to_confirm(controls: Controls) -> tuple[str, str]:
    voice, ask = controls.voice, controls.page.ask
    if controls.on_pass:
        return "Enter", voice("tutor.pass")
    if not isinstance(ask, PickCards) or not ask.is_move:
        return "Enter", voice("keys.answer")
    if not ask.many:
        return "Enter", voice("keys.play")
    if controls.picked:
        return "Enter", voice("keys.discard", count=len(controls.picked))
    return KEEP_KEY, voice("keys.keep")


def _commands(controls: Controls, width: int) -> list[Line]:
    voice = controls.voice
    keys = [
        ("Esc" if command is Command.BACK else KEYS[command], voice(f"command.{command}"))
        for command in controls.page.commands
    ]
    lines = _keys(keys, controls, width, least_gap=1)
    if Command.QUIT in controls.page.commands:
        return lines
    with_quit = _keys([*keys, (voice("keys.control-c"), voice("command.quit"))], controls, width)
    return with_quit if len(with_quit) == 1 else lines


def _keys(
    keys: list[tuple[str, str]], controls: Controls, width: int, least_gap: int = 2
) -> list[Line]:
    items = []
    for key, use in keys:
        click, label = to_press(key), " " * bool(key) + controls.voice.fit(use)
        items.append([("key" + click, key), ("quiet" + click, label)])
    return min((flowed(items, width, gap) for gap in range(3, least_gap - 1, -1)), key=len)
