"""Finds the events in the lines of a log: each JSON object with `do`, wherever it stands."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from itertools import accumulate

import msgspec

from hahn_ref.audit.log_file import MAX_LINE
from hahn_ref.game.fields import Json
from hahn_ref.text.errors import InputError, Place

MAX_DEPTH = 100
BARE = ""  # the form of an event that begins its line
OF_A_STEP = ("do", "seat", "card", "cards", "deck", "hands", "players", "dealer")

_MOST_TRIES = 20  # at broken objects in one line, as each takes time in step with the line
_LONGEST_PREFIX = 200  # that is looked at for the form
_MARGINS = " \t\r\n\ufeff\u00a0\x00\x1a\udcff\udcfe"  # logs that were joined have the odd ones
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_STRING = re.compile(r'"(?:[^"\\\n]|\\.)*+"?')
_WORD = re.compile(r"\b[^\W\d]+\b")
_DO = re.compile(r"""[{\s,]["'“„]?do["'”“]?\s*(?::|=>)""")
_MATCH = re.compile(r'"match"\s*:\s*("[^"\\\x00-\x1f]*"|(?:0|[1-9]\d{0,30})(?=\s*,))', re.ASCII)
_OTHER_KEY = re.compile(r'\{\s*"(?!match")[^"{]*"\s*:')
# An object begins in the rest of a JSON string, in the rest of a CSV cell, or in the open.
_OPENING = re.compile(
    r'(?P<string>\{ *(?=\\)(?:[^"\\\n]|\\.)*+)|(?P<cell>\{\s*""\w(?:[^"]|"")*+)'
    r"""|\{(?=\s*(?:["'“„{]|\w+\s*:|$))"""
)


class Skipped(Enum):
    """Why a line was not judged."""

    NO_EVENT = auto()
    CUT_SHORT = auto()
    NO_START = auto()
    AFTER_MISTAKE = auto()
    MALFORMED = auto()
    UNKNOWN_EVENT = auto()
    ECHO = auto()
    UNCLEAR = auto()
    AFTER_GAP = auto()


@dataclass(slots=True)
class Sighting:
    """An event in a log, or what is left of one."""

    line: int
    event: Json
    form: str = BARE  # the words before it, without those that have digits, such as the time
    size: int = 0
    flaw: Skipped | None = None
    cause: str = ""  # of the flaw


def _number(text: str) -> float:
    """25.0 is how some languages write 25."""
    number = float(text)
    return int(number) if number.is_integer() else number


_decode_line = msgspec.json.Decoder(dict, float_hook=_number).decode
_decode_at = json.JSONDecoder(parse_float=_number).raw_decode


def sightings_in(lines: Iterable[str], name: str, skipped: Counter[Skipped]) -> Iterator[Sighting]:
    """Raises `InputError` at what is past a limit. Lines are counted as `grep -n` counts them."""
    number, document = 1, _Document(name, skipped)
    for line in lines:
        size, event = len(line), None
        # Most lines are one event and nothing else, and too small to be past a limit.
        if not document.lines and (size <= MAX_DEPTH or _is_small(line)):
            try:  # noqa: SIM105 (`suppress` would take as long as the decoding)
                event = _decode_line(line)
            except ValueError:
                pass
        if event and event.get("do") is not None:
            yield Sighting(number, event, BARE, size)
        else:
            yield from document.add(line, number)
        if line[-1:] != "\r":
            number += 1
    yield from document.close()


def _is_small(text: str) -> bool:
    return len(text) <= MAX_LINE and text.count("{") + text.count("[") <= MAX_DEPTH


class _Document:
    """A line, or the indented lines over which an object is spread."""

    def __init__(self, name: str, skipped: Counter[Skipped]) -> None:
        self.lines: list[str] = []
        self._name, self._skipped = name, skipped
        self._first = self._size = self._open = 0

    def add(self, line: str, number: int) -> Iterator[Sighting]:
        plain = _COLOUR.sub("", line)
        if self.lines and not plain.startswith((*' \t\r\n"]}',)):
            yield from self.close()
        if not self.lines:
            self._first, self._size, self._open = number, 0, 0
        self.lines.append(line)
        self._size += len(line)
        if self._size > MAX_LINE + 1:
            raise self._refusal(f"have {MAX_LINE:,} characters")
        if len(self.lines) > 1 or plain.rstrip().endswith((*"{[,",)):
            outside = _STRING.sub("", plain)
            self._open += outside.count("{") - outside.count("}")
        if self._open <= 0:
            yield from self.close()

    def close(self) -> Iterator[Sighting]:
        lines, self.lines = self.lines, []
        text, colours = _COLOUR.subn("", "".join(lines).strip(_MARGINS))
        form, has_event = "set off " if colours or len(lines) > 1 else BARE, False
        number, counted = self._first, 0
        for at, sighting in self._search(text, form):
            number, counted = number + text.count("\n", counted, at), at
            sighting.line = number
            has_event |= sighting.flaw is not Skipped.NO_EVENT
            yield sighting
        if text and not has_event:
            self._skipped[Skipped.NO_EVENT] += len(lines)

    def _search(self, text: str, form: str, depth: int = 0) -> Iterator[tuple[int, Sighting]]:
        """Each sighting with where it begins. What is no event is searched, and an event is not."""
        if "{" in text and _is_too_deep(text, MAX_DEPTH - depth):
            raise self._refusal(f"be nested {MAX_DEPTH} deep")
        at = since = damaged_to = tries = 0
        while tries < _MOST_TRIES and (opening := _OPENING.search(text, at)):
            begin, at = opening.span()
            prefix = text[max(since, begin - _LONGEST_PREFIX) : begin].strip(_MARGINS)
            its_form = f"{form}{' '.join(_WORD.findall(prefix))} " if prefix else form
            if opening.lastgroup:
                inner = self._search(_unquoted(opening), its_form or "quoted ", depth + 1)
                yield from ((begin, sighting) for _, sighting in inner)
                since = at
                continue
            try:
                event, end = _decode_at(text, begin)
            except RecursionError:  # a stray quote hid its depth
                raise self._refusal(f"be nested {MAX_DEPTH} deep") from None
            except ValueError as error:
                tries += 1
                if begin >= damaged_to and (damage := _damage(text[begin:], its_form, error)):
                    damaged_to = getattr(error, "pos", len(text)) if "do" in damage.event else 0
                    yield begin, damage
                continue
            # A server that starts again may write on in the line that it tore.
            if event.get("do") is not None and (begin >= damaged_to or event["do"] == "start"):
                yield begin, Sighting(0, event, its_form, end - begin)
                at = since = end
            elif event.get("do") is None and not event.keys().isdisjoint(OF_A_STEP):
                yield begin, Sighting(0, event, its_form, end - begin, Skipped.NO_EVENT)

    def _refusal(self, limit: str) -> InputError:
        cause = f"a line or a JSON document may {limit} at most; the rest was not read"
        return InputError(cause, Place(self._name, self._first))


def _is_too_deep(text: str, most: int) -> bool:
    if text.count("{") + text.count("[") <= most:
        return False
    brackets = re.findall(r"[][{}]", _STRING.sub("", text[text.index("{") :]))
    return max(accumulate(1 if each in "[{" else -1 for each in brackets), default=0) > most


def _unquoted(opening: re.Match[str]) -> str:
    if opening["cell"]:
        return opening["cell"].replace('""', '"')
    with suppress(ValueError):
        return str(json.loads(f'"{opening["string"]}"', strict=False))
    return re.sub(r"\\(.)", r"\1", opening["string"])  # it has escapes that JSON lacks


def _damage(text: str, form: str, error: ValueError) -> Sighting | None:
    """What is legible of an object that is no JSON. None if it can hardly have been an event."""
    is_cut, has_do = text.count("{") > text.count("}"), _DO.search(text)
    if not (is_cut or has_do):
        return None
    event: Json = {}
    if has_do:
        is_a_step = re.match(r'\s*"(de|ex|p)', text[has_do.end() :]) and '"start"' not in text
        event["do"] = "step" if is_a_step else "start"
    elif _OTHER_KEY.match(text):
        form += "another object "
    if text.count('"match"') == 1 == text.count("{") and (key := _MATCH.search(text)):
        event["match"] = json.loads(key[1])
    why = (
        getattr(error, "msg", "A number is too long").removesuffix(" at").removesuffix(" starting")
    )
    flaw = Skipped.CUT_SHORT if is_cut else Skipped.MALFORMED
    return Sighting(0, event, form, 0, flaw, f"the event is not JSON: {why}")
