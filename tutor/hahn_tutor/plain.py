"""The plain mode: whole sentences, one after another, for screen readers and for pipes.

It says what is new on a page and never redraws. Cards are spelt out, and no line is wrapped.
"""

import sys
from collections.abc import Iterator
from typing import TextIO

from hahn_ref.game import Phase, round_after
from hahn_tutor.activities.tutor import Tutor
from hahn_tutor.pages.page import (
    Choose,
    Command,
    Dialogue,
    Number,
    Page,
    PickCards,
    Reply,
    Text,
    Tone,
    Wait,
    next_page,
)
from hahn_tutor.pages.table import Chair, Table
from hahn_tutor.pages.typed import COMMAND_SIGN, NotUnderstood, command_word, means, understand
from hahn_tutor.voice import TutorVoice

_BLANK = Page("")
# The other tones speak for themselves.
_ANNOUNCED = (Tone.ALLOWED, Tone.REFUSED, Tone.HINT, Tone.WARNING)


def run_plain(tutor: Tutor, dialogue: Dialogue[None]) -> None:
    try:
        page, shown = next(dialogue), _BLANK
        while (reply := _reply_to(page, shown, tutor.voice)).command is not Command.QUIT:
            shown = shown if isinstance(page.ask, Wait) else page
            page = next_page(dialogue, reply)
    except StopIteration:
        return
    except (EOFError, KeyboardInterrupt):
        print()


def _reply_to(page: Page, shown: Page, voice: TutorVoice) -> Reply:
    if isinstance(page.ask, Wait):
        page.ask.work.result()
        return Reply()
    lines = [*_lines(page, shown, voice)]
    while True:
        print(voice.fit("\n".join(lines)))
        as_typed = _read_line(sys.stdin).strip()
        line = command_word(as_typed, page)
        if line == "l" or means(line, "tutor.look"):
            lines = [*_lines(page, _BLANK, voice)]
            continue
        is_word = isinstance(page.ask, Text) and len(line) > 1  # not h, which may be hearts
        if is_word and (lines := _asked_for(line, page, voice)):
            continue
        try:
            return understand(as_typed, page, voice)
        except NotUnderstood as error:
            lines = _asked_for(line, page, voice) or [str(error), _commands(page, voice)]


def _asked_for(line: str, page: Page, voice: TutorVoice) -> list[str]:
    """The part of the page that the line wants to hear again, if any."""
    if line == "?" or means(line, "plain.words.help"):
        return [*_question(page, _BLANK, voice), _commands(page, voice), voice("plain.help")]
    if page.sheet and means(line, "plain.words.score"):
        return [page.sheet.spoken]
    for word, say in (("score", _scores), ("hand", _hands)):
        if means(line, f"plain.words.{word}"):
            return [say(page.table, voice) if page.table else voice("plain.no-table")]
    return []


def _read_line(stream: TextIO | None) -> str:
    print("> ", end="", flush=True)
    line = stream.readline() if stream else ""
    if not line:
        raise EOFError
    if stream and not stream.isatty():
        print()  # as the Enter key would have done
    return line.lstrip("\ufeff")


def _lines(page: Page, before: Page, voice: TutorVoice) -> Iterator[str]:
    yield ""
    if (page.title, page.step) != (before.title, before.step):
        step = voice("plain.step", number=page.step[0], total=page.step[1]) if page.step else ""
        yield f"{page.title}{step}"
    for note in page.notes:
        if note not in before.notes:
            yield (
                f"{voice(f'plain.tone.{note.tone}')} {note.text}"
                if note.tone in _ANNOUNCED
                else note.text
            )
    if page.sheet and page.sheet != before.sheet:
        yield page.sheet.spoken
    if page.table:
        known = list(_table(before.table, voice)) if before.table else []
        *others, hand = _table(page.table, voice)
        yield from (line for line in others if line not in known)
        if hand not in known or isinstance(page.ask, PickCards):
            yield hand
    yield from _question(page, before, voice)
    if page.commands != before.commands or _sign(page) != _sign(before):
        yield _commands(page, voice)


def _table(table: Table, voice: TutorVoice) -> Iterator[str]:
    """The hand comes last."""
    view, chairs = table.view, table.chairs(voice)
    if table.house_rules:
        yield voice("plain.house-rules", settings=table.house_rules)
    if view.trump and view.turned:
        dealer = voice.person(view.last_dealer, view)
        yield voice("plain.trumps", suit=view.trump, who=dealer, card=view.turned)
        yield voice("plain.stock", count=view.stock)
    if table.shows_points:
        yield _scores(table, voice)
    doings = [doing for chair in _in_turn(table, chairs) if (doing := _doing(chair, voice))]
    yield " ".join([f"{table.stage(voice)}.", *doings])
    yield from _open_hands(table, voice)
    yield _hand(table, voice)


def _scores(table: Table, voice: TutorVoice) -> str:
    key = "plain.score" if table.shows_passes else "plain.score-without-passes"
    return " ".join(voice(key, **chair._asdict()) for chair in table.chairs(voice))


def _hands(table: Table, voice: TutorVoice) -> str:
    return " ".join([*_open_hands(table, voice), _hand(table, voice)])


def _open_hands(table: Table, voice: TutorVoice) -> Iterator[str]:
    for chair in table.chairs(voice):
        if chair.hand and not chair.is_viewer:
            cards = ", ".join(map(voice.bare_card, chair.hand))
            yield voice("plain.hand", who=voice.person(chair.seat, table.view), cards=cards)


def _hand(table: Table, voice: TutorVoice) -> str:
    view = table.view
    cards = [
        f"{place}: {voice.bare_card(card)}"
        + (f" ({voice(f'plain.{table.marks[card]}')})" if card in table.marks else "")
        for place, card in enumerate(view.hand, 1)
    ]
    holder = voice.person(view.seat, view)
    return voice("plain.hand", who=holder, cards=", ".join(cards) or voice("plain.no-cards"))


def _in_turn(table: Table, chairs: list[Chair]) -> list[Chair]:
    view = table.view
    if not table.moves and view.phase is not Phase.EXCHANGE:
        return chairs
    order = round_after(table.moves[0].seat - 1 if table.moves else view.dealer, view.players)
    return sorted(chairs, key=lambda chair: order.index(chair.seat))


def _doing(chair: Chair, voice: TutorVoice) -> str:
    parts = [voice.bare_card(chair.card) if chair.card else "", chair.doing, chair.winning]
    parts += [voice("plain.binding")] * chair.binds
    return f"{chair.name}: {', '.join(filter(None, parts))}." if any(parts) else ""


def _question(page: Page, before: Page, voice: TutorVoice) -> Iterator[str]:
    if isinstance(page.ask, Choose):
        for place, option in enumerate(page.ask.options, 1):
            yield f"{place}: {option.label}" + (f" ({option.detail})" if option.detail else "")
    how = _how_to_answer(page, voice)
    is_known = isinstance(page.ask, PickCards) and how == _how_to_answer(before, voice)
    yield page.ask.question if is_known else f"{page.ask.question} {how}".strip()


def _how_to_answer(page: Page, voice: TutorVoice) -> str:
    match page.ask:
        case Choose(many=many, suggested=suggested):
            how = voice("plain.options" if many else "plain.option")
            if suggested is not None:
                how += " " + voice("plain.suggested", number=suggested + 1)
            return how
        case PickCards(many=many, is_move=is_move):
            what = "cards" if not is_move else "discards" if many else "card"
            return voice(f"plain.{what}-or-pass" if page.offers_pass else f"plain.{what}")
        case Number():
            return voice("plain.number")
        case Text():
            return ""
    return voice("plain.proceed")


def _sign(page: Page) -> str:
    return COMMAND_SIGN if isinstance(page.ask, Text) and page.ask.is_name else ""


def _commands(page: Page, voice: TutorVoice) -> str:
    commands = dict.fromkeys((*page.commands, Command.QUIT))
    keys = {voice("tutor.look"): "l"} | {voice(f"command.{each}"): each.key for each in commands}
    sign = _sign(page)
    words = [f"{sign}{word} ({sign}{key})" for word, key in keys.items()]
    return voice("plain.commands", commands=", ".join(words))
