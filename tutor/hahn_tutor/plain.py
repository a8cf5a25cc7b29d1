"""The plain mode: whole sentences, one after another, for screen readers and for pipes.

It says what is new on a page and never redraws. Cards are spelt out, and no line is wrapped.
"""

import sys
from collections.abc import Iterator
from dataclasses import replace
from typing import TextIO

from hahn_ref.words import Person
from hahn_ref.words.spelling import key_of
from hahn_tutor.driver import Driver
from hahn_tutor.pages.page import (
    Amount,
    Choose,
    Command,
    Number,
    Page,
    PickCards,
    Proceed,
    Reply,
    Tabletop,
    Tone,
    TricksTaken,
    Wait,
)
from hahn_tutor.typed import (
    COMMAND_SIGN,
    KEYS,
    Naming,
    NotUnderstood,
    TerminalVoice,
    Worded,
    command_word,
    how_to_type,
    means,
    understand,
)

_BLANK = Page("")
_LOOK_KEY = "l"
# The other tones speak for themselves.
_ANNOUNCED = (Tone.ALLOWED, Tone.REFUSED, Tone.HINT, Tone.WARNING)


def run_plain(driver: Driver, voice: TerminalVoice) -> None:
    """Reading a line blocks, so work is done only while a page waits for it."""
    shown = _BLANK
    try:
        while driver.is_open:
            if isinstance((page := driver.page).ask, Wait):
                driver.step()
                continue
            driver.send(_reply_to(page, shown, voice.on(page)))
            if _is_pause(page, shown):  # how to answer is still known afterwards
                page = replace(page, ask=shown.ask, commands=shown.commands)
            shown = page
    except (EOFError, KeyboardInterrupt):
        print()


def _is_pause(page: Page, before: Page) -> bool:
    """The page only shows a finished trick, and offers nothing new."""
    shows_trick = page.table is not None and page.table.taken_by is not None
    return shows_trick and isinstance(page.ask, Proceed) and {*page.commands} <= {*before.commands}


def _reply_to(page: Page, shown: Page, voice: TerminalVoice) -> Reply:
    lines = [*_lines(page, shown, voice)]
    while True:
        print(voice.fit("\n".join(lines)))
        as_typed = _read_line(sys.stdin).strip()
        line = command_word(as_typed, page)
        if _is_look(line, page):
            lines = [*_lines(page, _BLANK, voice)]
            continue
        is_word = isinstance(page.ask, Worded) and len(line) > 1  # not h, which may be hearts
        if is_word and (lines := _asked_for(line, page, voice)):
            continue
        try:
            return understand(as_typed, page, voice)
        except NotUnderstood as error:
            lines = _asked_for(line, page, voice) or [str(error), _commands(page, voice)]


def _is_look(line: str, page: Page) -> bool:
    """On another keyboard the key may begin an option, which comes first: д is l, but also да."""
    options = page.ask.options if isinstance(page.ask, Choose) else []
    begins_option = any(option.label.lower().startswith(line) for option in options)
    is_key = key_of(line) == _LOOK_KEY and not begins_option
    return line == _LOOK_KEY or is_key or means(line, "tutor.look")


def _asked_for(line: str, page: Page, voice: TerminalVoice) -> list[str]:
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


def _lines(page: Page, before: Page, voice: TerminalVoice) -> Iterator[str]:
    is_pause = _is_pause(page, before)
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
        known = [*before.table.spoken, _hand(before.table, voice)] if before.table else []
        yield from (line for line in page.table.spoken if line not in known)
        is_news = (hand := _hand(page.table, voice)) not in known and not is_pause
        if is_news or isinstance(page.ask, PickCards):
            yield hand
    yield from _question(page, before, voice)
    if (page.commands != before.commands and not is_pause) or _sign(page) != _sign(before):
        yield _commands(page, voice)


def _scores(table: Tabletop, voice: TerminalVoice) -> str:
    return " ".join(chair.spoken_score for chair in table.chairs)


def _hands(table: Tabletop, voice: TerminalVoice) -> str:
    others = (chair.spoken_hand for chair in table.chairs if chair.spoken_hand)
    return " ".join([*others, _hand(table, voice)])


def _hand(table: Tabletop, voice: TerminalVoice) -> str:
    cards = [
        f"{place}: {voice.bare_card(card)}"
        + (f" ({voice(f'plain.{table.marks[card]}')})" if card in table.marks else "")
        for place, card in enumerate(table.hand, 1)
    ]
    key = "plain.own-hand" if table.is_yours else "plain.hand"
    return voice(key, who=Person(table.holder), cards=", ".join(cards) or voice("plain.no-cards"))


def _question(page: Page, before: Page, voice: TerminalVoice) -> Iterator[str]:
    if isinstance(page.ask, Choose):
        for place, option in enumerate(page.ask.options, 1):
            yield f"{place}: {option.label}" + (f" ({option.detail})" if option.detail else "")
    how = _how_to_answer(page, voice)
    is_known = isinstance(page.ask, PickCards | TricksTaken) and how == _how_to_answer(
        before, voice
    )
    yield page.ask.question if is_known else f"{page.ask.question} {how}".strip()


def _how_to_answer(page: Page, voice: TerminalVoice) -> str:
    match page.ask:
        case Choose(many=many, suggested=suggested):
            how = voice("plain.options" if many else "plain.option")
            if suggested is not None:
                how += " " + voice("plain.suggested", number=suggested + 1)
            return how
        case PickCards(many=many, is_move=is_move):
            what = "cards" if not is_move else "discards" if many else "card"
            return voice(f"plain.{what}-or-pass" if page.offers_pass else f"plain.{what}")
        case Number() | Amount():
            return voice("plain.number")
    return how_to_type(page.ask, voice) if isinstance(page.ask, Worded) else voice("plain.proceed")


def _sign(page: Page) -> str:
    return COMMAND_SIGN if isinstance(page.ask, Naming) else ""


def _commands(page: Page, voice: TerminalVoice) -> str:
    commands = dict.fromkeys((*page.commands, Command.QUIT))
    keys = {voice("tutor.look"): _LOOK_KEY}
    keys |= {voice(f"command.{each}"): KEYS[each] for each in commands}
    sign = _sign(page)
    words = [f"{sign}{word} ({sign}{key})" for word, key in keys.items()]
    return voice("plain.commands", commands=", ".join(words))
