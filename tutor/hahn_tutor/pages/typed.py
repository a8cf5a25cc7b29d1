"""What a typed line means. Both modes take the same words, in any language."""

import re
from collections.abc import Iterator, Sequence

from hahn_ref.game import Card, Cards
from hahn_ref.text.errors import InputError
from hahn_ref.text.notation import first_card, how_read, words_of
from hahn_ref.text.safe import quoted
from hahn_ref.text.screen import fitted
from hahn_ref.words import Voice, languages
from hahn_tutor.pages.page import Choose, Command, Number, Page, PickCards, Reply, Text

PASS_KEY = "p"
KEEP_KEY = "0"  # not Enter alone, or one press too many would forfeit the exchange
MAX_LINE = 200
COMMAND_SIGN = "/"  # before a command, where its word alone would be a name


class NotUnderstood(Exception):
    """The line is no answer here. The message says, in the learner's language, what would be."""


def understand(line: str, page: Page, voice: Voice, *, is_pasted: bool = False) -> Reply:
    """Neither a name nor a pasted line is ever a command."""
    as_typed = " ".join(line.split())[:MAX_LINE]
    word = "" if is_pasted else command_word(as_typed, page)
    keys = _keys_meant(word)
    for command in (*page.commands, Command.QUIT):
        if command.key in (word, *keys):
            return Reply(command)
    line = as_typed.lower()
    if isinstance(page.ask, Text):
        return Reply(text=as_typed, remark=how_read(line, voice))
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
        case Text(is_name=True) if not line.startswith(COMMAND_SIGN):
            return ""
        case Choose(has_names=True) if any(_same(line, each.label) for each in page.ask.options):
            return ""
    return line.removeprefix(COMMAND_SIGN)


def _keys_meant(line: str) -> set[str]:
    """Commands that share a key answer to each other's names: in a match, a hint is the coach."""
    return {command.key for command in Command if means(line, f"command.{command}")}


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
    if line:
        raise NotUnderstood(voice("typed.proceed"))
    return Reply()


def means(line: str, key: str) -> bool:
    """Whether the line is one of the words under that key, in any language."""
    texts = [Voice(lang)(key) for lang in languages()]
    return any(_same(line, word) for text in texts for word in (text, *text.split()))


def _same(line: str, label: str) -> bool:
    return line in (label.lower(), fitted(label.lower(), "ascii"))


def _cards(line: str, ask: PickCards, voice: Voice) -> Reply:
    if ask.is_move and (line == PASS_KEY or means(line, "typed.words.pass")):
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
        place for place, label in enumerate(labels) if word and label.lower().startswith(word)
    ]
    return places[0] if len(places) == 1 else None
