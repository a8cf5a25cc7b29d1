from dataclasses import replace

import pytest

from hahn_ref.game import DECK, Exchange, Match, Pass
from hahn_ref.words import languages
from hahn_tutor.activities.home import home
from hahn_tutor.pages.draft import DraftPage, Table
from hahn_tutor.pages.page import Command, Note
from hahn_tutor.screen.lines import small_face
from hahn_tutor.store.store import Kept
from hahn_tutor.teaching.game import Game, Terms
from hahn_tutor.teaching.verdicts import ask_for_move
from tests.tutor.screen.test_window import Screen


def fullest_table():
    """Four hands of five cards. Anna has led, and Boris, who has passed, holds all the tens."""
    tens = [card for card in DECK if card.startswith("10")]
    deck = [card for card in DECK if card not in tens]
    for place, ten in zip((1, 5, 9, 13), tens, strict=True):
        deck.insert(place, ten)
    match = Match.start(4).deal(deck)
    for seat in (1, 2, 3, 0):
        match = match.apply(Exchange(seat))
    match = match.apply(match.legal_moves()[0]).apply(Pass(2))
    return match.apply(match.legal_moves()[0])


@pytest.mark.parametrize("has_symbols", [True, False])
@pytest.mark.parametrize("lang", languages())
@pytest.mark.parametrize("size", [(80, 24), (60, 20), (40, 12)])
def test_every_card_can_be_read(size, lang, has_symbols, tmp_path):
    encoding = "utf-8" if has_symbols else {"ru": "cp866"}.get(lang, "ascii")
    match = fullest_table()

    def begin(tutor):
        table = Table(match.view(0), open_hands=match.hands)
        ask = ask_for_move(table.view, tutor.voice, tutor.voice("puzzle.ask.most", count=2))
        page = DraftPage("", [Note("A long story. " * 30)], table, ask)
        return tutor.show(replace(page, commands=[Command.HINT, Command.JUMP]), ["turn"], match)

    screen = Screen(tmp_path, begin, size, lang, encoding)
    screen.assert_fits()
    voice = screen.voice
    for place, hand in enumerate(match.hands[1:]):
        initial = voice.fit(voice(f"names.{place}"))[0]
        rows = [row for row in screen.rows if row.lstrip().startswith(initial)]
        assert any(all(small_face(card, voice) in row for card in hand) for row in rows), rows
    if size == (40, 12):
        assert all(small_face(card, voice) in screen.text for card in match.hands[0] + match.trick)
    assert voice.fit(voice("table.trumps", suit="")) in screen.text


@pytest.mark.parametrize("lang", languages())
def test_the_longest_menu_has_its_banner_at_80_by_24(lang, tmp_path):
    def begin(tutor):
        game = Game.begin(Terms(1))
        tutor.store.matches.save(Kept(game), game.after(game.next_deal()))
        return home(tutor)

    screen = Screen(tmp_path, begin, lang=lang)
    screen.assert_fits()
    assert "♠" in screen.text
    assert f"6 {screen.tutor.voice('home.rules')}" in screen.text
