"""One player's turn drawn as a table, and the verdict on each of their cards."""

from collections.abc import Iterator
from typing import Any

from hahn_ref.game import Situation, Suit, Verdict
from hahn_ref.rulebook.explain import explain_card, explain_pass
from hahn_ref.rulebook.phrase import Phrase, listed
from hahn_ref.text.notation import SUIT_NAMES, SYMBOLS
from hahn_ref.text.screen import BOLD, GREEN, RED, Screen
from hahn_ref.text.settings import departures, show_settings
from hahn_ref.words import CardStyle, Voice

ALLOWED = Phrase("allowed", "erlaubt")
REFUSED = Phrase("not allowed", "verboten")
READING = Phrase("Reading", "Lesart")
_TRUMPS = Phrase("Trumps", "Trumpf")
TRICK = Phrase("Trick {number}", "Stich {number}")
_NOT_LED = Phrase("no card yet", "noch keine Karte")
_HAND = Phrase("Your hand", "Deine Hand")
_PASS = Phrase("Pass", "Passen")
OR = Phrase(" or ", " oder ")
_MUST_PLAY = Phrase("You must play {cards}.", "Du musst {cards} spielen.")
_MAY_PLAY = Phrase("You may play {cards}.", "Du darfst {cards} spielen.")
_MAY_PLAY_OR_PASS = Phrase(
    "You may play {cards}, or pass.", "Du darfst {cards} spielen oder passen."
)


def table_rows(situation: Situation, voice: Voice, hand_label: str) -> list[tuple[str, str]]:
    lang = voice.lang
    trick = voice.run(situation.trick) or _NOT_LED.say(lang)
    return [
        (_TRUMPS.say(lang), _suit_in_words(situation.trump, voice)),
        (TRICK.say(lang, number=situation.trick_number), trick),
        (hand_label, voice.run(situation.hand)),
    ]


def _suit_in_words(suit: Suit, voice: Voice) -> str:
    name = SUIT_NAMES[voice.lang][suit]
    return f"{name} {SYMBOLS[suit]}" if voice.style is CardStyle.SYMBOLS else name


def verdicts_as_text(situation: Situation, voice: Voice, screen: Screen) -> Iterator[str]:
    lang = voice.lang
    rows = table_rows(situation, voice, _HAND.say(lang))
    if settings := departures(situation.options):
        rows.append((READING.say(lang), show_settings(settings)))
    yield from screen.rows(rows)
    yield ""

    entries = [(voice.card(card), *entry) for card, entry in _on_cards(situation, voice).items()]
    entries.append((_PASS.say(lang), *_on_passing(situation, voice)))
    width = max(len(label) for label, _, _ in entries) + 2
    for label, verdict, why in entries:
        word, colour = (ALLOWED, GREEN) if verdict.legal else (REFUSED, RED)
        yield f"{label:{width}}{screen.styled(word.say(lang), colour)} ({verdict.rule})"
        yield from screen.wrapped(why, " " * width)
    yield ""
    yield from (screen.styled(line, BOLD) for line in screen.wrapped(_summary(situation, voice)))


def verdicts_as_json(situation: Situation, voice: Voice) -> dict[str, Any]:
    def as_json(verdict: Verdict, why: str) -> dict[str, Any]:
        return {"legal": verdict.legal, "rule": str(verdict.rule), "why": why}

    return {
        "legal": list(situation.legal_cards()),
        "cards": {card: as_json(*entry) for card, entry in _on_cards(situation, voice).items()},
        "pass": as_json(*_on_passing(situation, voice)),
    }


def _on_cards(situation: Situation, voice: Voice) -> dict[str, tuple[Verdict, str]]:
    return {
        card: (situation.why(card), explain_card(situation, card, voice)) for card in situation.hand
    }


def _on_passing(situation: Situation, voice: Voice) -> tuple[Verdict, str]:
    return situation.why_pass(), explain_pass(situation, voice)


def _summary(situation: Situation, voice: Voice) -> str:
    legal = [voice.card(card) for card in situation.legal_cards()]
    no_pass = _MUST_PLAY if len(legal) == 1 else _MAY_PLAY
    sentence = _MAY_PLAY_OR_PASS if situation.why_pass().legal else no_pass
    return sentence.say(voice.lang, cards=listed(legal, voice.lang, OR))
