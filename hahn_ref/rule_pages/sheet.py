"""`hahn rules --sheet`: one page to print, with the rules of one table and a score sheet."""

from dataclasses import replace
from pathlib import Path

from hahn_ref.game import DECK, PASS_LIMIT, TABLE_SIZES, suit_of
from hahn_ref.rulebook import outline
from hahn_ref.text.notation import departures, show_settings
from hahn_ref.text.outputs import MARK
from hahn_ref.text.safe import render
from hahn_ref.words import CardStyle, Voice

_TEMPLATE = Path(__file__).with_name("templates") / "sheet.html"


def sheet(voice: Voice) -> str:
    reading = voice.reading
    for_the_match = reading.pass_limit == "match"
    in_a_deal = PASS_LIMIT if reading.pass_ == "card" else 1
    return render(
        _TEMPLATE,
        voice=replace(voice, style=CardStyle.SPELT),
        chapters=rules_in_brief(voice),
        settings=show_settings(departures(reading)),
        suit=[card for card in DECK if suit_of(card) == "H"],
        seats=range(max(TABLE_SIZES)),
        passes_a_match=PASS_LIMIT if for_the_match else 0,
        passes_a_deal=0 if for_the_match else in_a_deal,
        MARK=MARK,
    )


def rules_in_brief(voice: Voice) -> dict[str, list[str]]:
    """Under the title of each chapter that players need, a point for each rule."""
    chapters = {}
    for chapter, rules in outline.chapters().items():
        points = (" ".join(map(voice, outline.in_brief(rule, voice.reading))) for rule in rules)
        if said := list(filter(None, points)):
            chapters[voice(f"chapters.{chapter}")] = said
    return chapters
