"""What both modes of the terminal share: its voice, its keys, and what a typed line means.

The words of any language are understood.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from hahn_ref.game import Card, Cards
from hahn_ref.text.errors import InputError
from hahn_ref.text.notation import (
    card_words,
    first_card,
    how_read,
    parse_cards,
    parse_suit,
    words_of,
)
from hahn_ref.text.safe import quoted
from hahn_ref.text.screen import can_show, fitted, in_ascii
from hahn_ref.words import CardStyle, Voice, capital, languages, punctuated
from hahn_ref.words.spelling import by_looks, key_of
from hahn_tutor.evening.accounts import hundredths_in
from hahn_tutor.evening.record import PASSED, parse_counts
from hahn_tutor.pages.page import (
    HUNDREDTHS,
    Amount,
    Ask,
    Choose,
    Command,
    DescribeTurn,
    DisputedTurn,
    Names,
    Number,
    Page,
    PickCards,
    Proceed,
    Reply,
    Text,
    TricksTaken,
    Wait,
)

PASS_KEY = "p"
KEEP_KEY = "0"  # not Enter alone, or one press too many would forfeit the exchange
MAX_LINE = 200
COMMAND_SIGN = "/"  # before a command, where its word alone would be a name

# No English or German card's name begins with one of these letters, except for c, d, n and q.
# Those act only on pages without cards. For other keyboards, see `may_begin_answer`.
KEYS = {
    Command.WHY: "w",
    Command.RULE: "r",
    Command.HINT: "?",
    Command.SOLUTION: "?",
    Command.COACH: "?",
    Command.MORE: "?",
    Command.GRADE: "?",
    Command.CHANGE: "c",
    Command.DISPUTE: "d",
    Command.LAST_TRICK: "v",
    Command.SHEET: "z",
    Command.UNDO: "u",
    Command.REDO: "i",
    Command.PREVIOUS: "u",
    Command.JUMP: "g",
    Command.SAVE: "x",
    Command.SETTINGS: "o",
    Command.LANGUAGE: "n",
    Command.BACK: "m",
    Command.QUIT: "q",
}
Naming = Text | Names  # here any word may be a name
Worded = Naming | TricksTaken | DescribeTurn  # here a line may begin with any letter


@dataclass(frozen=True)
class TerminalVoice(Voice):
    """This voice says what is particular to the terminal, and knows what that can show."""

    encoding: str = "utf-8"

    @classmethod
    def of(cls, lang: str, encoding: str = "utf-8", *, is_plain: bool = False) -> Self:
        short = CardStyle.short(symbols=can_show("♣♦♥♠", encoding))
        return cls(lang, CardStyle.SPELT if is_plain else short, encoding)

    def on(self, page: Page) -> Self:
        return replace(self, lang=page.lang)

    @property
    def has_symbols(self) -> bool:
        return self.style is CardStyle.SYMBOLS

    def fit(self, text: str) -> str:
        return fitted(text, self.encoding)


class NotUnderstood(Exception):
    """The line is no answer here. The message says, in the learner's language, what would be."""


def understand(line: str, page: Page, voice: Voice, *, is_pasted: bool = False) -> Reply:
    """Neither a name nor a pasted line is ever a command."""
    as_typed = " ".join(line.split())[:MAX_LINE]
    word = "" if is_pasted else command_word(as_typed, page)
    keys = _keys_meant(word)
    for command in (*page.commands, Command.QUIT):
        if KEYS[command] in (key_of(word), *keys):
            return Reply(command)
    if isinstance(page.ask, Worded):
        return _worded_answer(line[:MAX_LINE], page.ask, voice)
    line = as_typed.lower()
    try:
        return _answer(line, page, voice)
    except NotUnderstood:
        if keys:
            raise NotUnderstood(voice("typed.not-here", word=quoted(line))) from None
        raise


def command_word(line: str, page: Page) -> str:
    """Returns the line as it is compared with the commands, or nothing if it is a name here."""
    line = line.lower()
    match page.ask:
        case Text() | Names() if not line.startswith(COMMAND_SIGN):
            return ""
        case Choose(has_names=True) if any(_same(line, each.label) for each in page.ask.options):
            return ""
    return line.removeprefix(COMMAND_SIGN)


def may_begin_answer(letter: str, page: Page, voice: TerminalVoice) -> bool:
    """Such a letter waits for Enter, though it is a command's key: к is r, but begins король."""
    ask, words = page.ask, []
    if isinstance(ask, PickCards):
        spelt = replace(voice, style=CardStyle.SPELT)
        words += [voice.fit(spelt.bare_card(card)) for card in ask.hand]
    if key_of(letter) != letter and not isinstance(ask, Proceed | Wait):
        names = [f"command.{command}" for command in (*page.commands, Command.QUIT)]
        if isinstance(ask, PickCards):
            names += ["typed.words.pass", "typed.words.keep"]
            words += card_words()
        if isinstance(ask, Choose):
            words += [option.label for option in ask.options]
        if Command.SAVE in page.commands:
            names.append("typed.words.save")
        words += [word for name in names for word in _words_under(name)]
    return any(word.lower().startswith(letter) for word in words)


def _keys_meant(line: str) -> set[str]:
    """Commands that share a key answer to each other's names: in a match, a hint is the coach."""
    if means(line, "typed.words.save"):
        return {KEYS[Command.SAVE]}
    return {KEYS[command] for command in Command if means(line, f"command.{command}")}


def _answer(line: str, page: Page, voice: Voice) -> Reply:
    match page.ask:
        case PickCards() as ask:
            return _cards(line, ask, voice)
        case Choose() as ask:
            return _options(line, ask, voice)
        case Number():
            if not re.fullmatch(r"[0-9]{1,15}", line):
                raise NotUnderstood(voice("typed.number"))
            return Reply(number=int(line))
        case Amount() as ask:
            return _amount(line, ask, voice)
    if line:
        raise NotUnderstood(voice("typed.proceed"))
    return Reply()


def _amount(line: str, ask: Amount, voice: Voice) -> Reply:
    if (number := hundredths_in(line)) is not None and number % ask.step == 0:
        return Reply(number=number)
    raise NotUnderstood(voice("typed.amount" if ask.step % HUNDREDTHS else "typed.number"))


def _worded_answer(line: str, ask: Worded, voice: Voice) -> Reply:
    try:
        match ask:
            case Text():
                return Reply(text=" ".join(line.split()))
            case Names():
                if names := names_in(line) or ask.suggested:
                    return Reply(names=names)
            case TricksTaken():
                line = re.sub(r"[^\W\d]+", _as_passes, line.lower())
                return Reply(counts=parse_counts(line, len(ask.names), sits_out=ask.sits_out))
            case DescribeTurn() if line.strip() or ask.so_far.next_part in ("trick", "hand"):
                return Reply(turn=_with_next_part(ask.so_far, line), remark=how_read(line, voice))
    except InputError as error:
        example = how_to_type(ask, voice) if isinstance(ask, TricksTaken) else ""
        cause = capital(punctuated(error.said(voice)))
        raise NotUnderstood(f"{cause} {example}".strip()) from None
    raise NotUnderstood(voice("typed.nothing"))


def _as_passes(letters: re.Match[str]) -> str:
    """A pass is noted with its key, on any keyboard, or with the first letter of its word."""
    initials = {Voice(lang)("typed.words.pass")[0] for lang in languages()}
    if all(letter in initials or key_of(letter) == PASSED for letter in letters[0]):
        return PASSED * len(letters[0])
    return letters[0]


def names_in(line: str) -> tuple[str, ...]:
    """The names stand between tabs or semicolons, or else commas, or else spaces."""
    line = line.strip()
    sign = next((sign for sign in "\t;," if sign in line), None)
    return tuple(filter(str.strip, line.split(sign)))


def _with_next_part(turn: DisputedTurn, line: str) -> DisputedTurn:
    if not turn.trump:
        return DisputedTurn(parse_suit(line.strip()))
    if turn.trick is None:
        return replace(turn, trick=parse_cards(line))
    return replace(turn, hand=parse_cards(line))


def how_to_type(ask: Ask, voice: Voice) -> str:
    """Returns an example for an answer that has a form of its own, or else nothing."""
    match ask:
        case Names() if ask.suggested:
            return f"{voice('typed.how.same', names=ask.suggested)} {voice('typed.how.names')}"
        case Names():
            return voice("typed.how.names")
        case TricksTaken():
            kind = "sitting-out" if ask.sits_out else "passes" if ask.needs_passes else "tricks"
            example = " ".join(["3", str(ask.total - 3), *["0"] * (len(ask.names) - 2)])
            return voice(f"typed.how.{kind}", example=example)
        case DescribeTurn():
            return voice(f"typed.how.{ask.so_far.next_part}")
    return ""


def means(line: str, key: str) -> bool:
    """Whether the line is one of the words under that key, in any language."""
    return any(_same(line, word) for word in _words_under(key))


def _words_under(key: str) -> list[str]:
    texts = [Voice(lang)(key) for lang in languages()]
    return [word for text in texts for word in (text, *text.split())]


def _same(line: str, label: str) -> bool:
    if not line.isascii():
        return by_looks(line) == by_looks(label)
    return line == in_ascii(label.lower())


def _begins(line: str, label: str) -> bool:
    return bool(line) and _same(line, label[: len(line)])


def _cards(line: str, ask: PickCards, voice: Voice) -> Reply:
    if ask.is_move and (key_of(line) == PASS_KEY or means(line, "typed.words.pass")):
        return Reply(passes=True)
    stands_pat = ask.many and ask.is_move
    if stands_pat and (line == KEEP_KEY or means(line, "typed.words.keep")):
        return Reply()
    cards = tuple(dict.fromkeys(_named_cards(words_of(line), ask.hand, voice)))
    if not cards and stands_pat:
        raise NotUnderstood(voice("typed.discards"))
    if not cards:
        raise NotUnderstood(voice("typed.no-card", count=len(ask.hand)))
    if len(cards) > 1 and not ask.many:
        raise NotUnderstood(voice("typed.one-card"))
    return Reply(cards=cards, remark=how_read(line, voice))


def _named_cards(words: Sequence[str], hand: Cards, voice: Voice) -> Iterator[Card]:
    """Cards by their names, which may take several words, or by their places in the hand."""
    places = {str(place): card for place, card in enumerate(hand, 1)}
    while words:
        try:
            card, length = first_card(words)
            yield card
        except InputError:
            if not words[0].isdigit():
                word = quoted(words[0], 20)
                raise NotUnderstood(voice("typed.card", word=word, count=len(hand))) from None
            if not set(words[0]) <= set(places):
                raise NotUnderstood(voice("typed.no-card", count=len(hand))) from None
            yield from (places[digit] for digit in words[0])
            length = 1
        words = words[length:]


def _options(line: str, ask: Choose, voice: Voice) -> Reply:
    if not line and ask.suggested is not None:
        return Reply(chosen=(ask.suggested,))
    chosen = {_option(word, ask) for word in (words_of(line) if ask.many else [line])}
    if not chosen or None in chosen:
        raise NotUnderstood(voice("typed.option", count=len(ask.options)))
    return Reply(chosen=tuple(sorted(place for place in chosen if place is not None)))


def _option(word: str, ask: Choose) -> int | None:
    """By its number, its label, or a beginning that only its label has."""
    if re.fullmatch(r"[0-9]+", word):
        return int(word) - 1 if 1 <= int(word) <= len(ask.options) else None
    labels = [option.label for option in ask.options]
    places = [place for place, label in enumerate(labels) if _same(word, label)] or [
        place for place, label in enumerate(labels) if _begins(word, label)
    ]
    return places[0] if len(places) == 1 else None
