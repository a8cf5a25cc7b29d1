"""One player's turn is drawn as a table, with the verdict on each of their cards."""

from collections.abc import Iterator
from typing import Any

from hahn_ref.game import Situation, Verdict
from hahn_ref.rulebook.explain import explain_card, explain_pass
from hahn_ref.text.notation import departures, show_settings
from hahn_ref.text.screen import BOLD, GREEN, RED, Screen
from hahn_ref.words import CardStyle, Voice


def table_rows(situation: Situation, voice: Voice, hand_label: str) -> list[tuple[str, str]]:
    suit = voice.marked_suit if voice.style is CardStyle.SYMBOLS else voice.suit
    trick = voice.run(situation.trick) or voice("turn.not-led")
    return [
        (voice("turn.trumps"), suit(situation.trump)),
        (voice("turn.trick", number=situation.trick_number), trick),
        (hand_label, voice.run(situation.hand)),
    ]


def verdict_in_a_word(verdict: Verdict, voice: Voice) -> str:
    return voice("turn.allowed" if verdict.legal else "turn.refused")


def verdicts_as_text(situation: Situation, voice: Voice, screen: Screen) -> Iterator[str]:
    rows = table_rows(situation, voice, voice("turn.hand"))
    if settings := departures(situation.options):
        rows.append((voice("turn.reading"), show_settings(settings)))
    yield from screen.rows(rows)
    yield ""

    entries = [(voice.card(card), *entry) for card, entry in _on_cards(situation, voice).items()]
    entries.append((voice("turn.pass"), *_on_passing(situation, voice)))
    width = max(len(label) for label, _, _ in entries) + 2
    for label, verdict, why in entries:
        word = screen.styled(verdict_in_a_word(verdict, voice), GREEN if verdict.legal else RED)
        yield f"{label:{width}}{word} ({verdict.rule})"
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
    legal = situation.legal_cards()
    if situation.why_pass().legal:
        return voice("turn.may-play-or-pass", cards=legal)
    return voice("turn.must-play" if len(legal) == 1 else "turn.may-play", cards=legal)
