"""The last trick, the score sheet, and a rematch."""

from dataclasses import replace

import pytest

from hahn_ref.game import Play
from hahn_ref.words import languages
from hahn_tutor.activities import matches
from hahn_tutor.pages.page import Command
from hahn_tutor.teaching.game import Terms
from hahn_tutor.typed import KEYS
from tests.tutor.activities.test_playing import SHORT, decks, saved, sit_down
from tests.tutor.screen.test_window import Screen


def in_trick(number):
    def is_reached(learner):
        return Command.COACH in learner.page.commands and len(learner.view.finished) == number - 1

    return is_reached


def test_the_last_trick_can_be_seen_again(tmp_path):
    learner = sit_down(tmp_path, Terms(seed=7))
    assert Command.LAST_TRICK not in learner.page.commands
    asked = learner.until(in_trick(3)).page
    trick = learner.view.finished[1]
    chairs = learner.type("last trick").page.table.chairs(learner.tutor.voice)
    assert {Play(chair.seat, chair.card) for chair in chairs if chair.card} == {
        move for move in trick.moves if isinstance(move, Play)
    }
    assert [chair.seat for chair in chairs if chair.winning] == [trick.winner]
    assert learner.type("").page.ask is asked.ask


def test_each_column_of_the_sheet_adds_up_to_the_score(tmp_path):
    learner = sit_down(tmp_path, Terms(seed=7))
    learner.until(lambda _: learner.page.title.endswith("deal 3")).until(in_trick(3))
    scores, sheet = learner.view.scores, learner.type("z").page.sheet
    columns = zip(*(row.cells for row in sheet.deals), strict=True)
    assert (sheet.names, len(sheet.deals)) == (("You", "Anna", "Boris"), 3)
    assert tuple(25 + sum(int(cell.rstrip("p")) for cell in cells) for cells in columns) == scores
    assert learner.type("z").text.startswith("Deal 3: You ")


def test_a_rematch_has_the_same_terms_and_other_cards(tmp_path):
    learner = sit_down(tmp_path).until(lambda learner: "collect" in learner.text)
    first = saved(learner)
    assert learner.type("rematch").page.title == "Match, deal 1"
    second = saved(learner)
    assert replace(second.terms, seed=SHORT.seed) == SHORT
    assert decks(second)[0] not in decks(first)


@pytest.mark.parametrize("lang", languages())
def test_every_page_of_a_match_fits_40_by_12(lang, tmp_path):
    terms = replace(SHORT, players=5, options=SHORT.options.changed({"start": 1, "crow": 1}))
    screen = Screen(tmp_path, lambda tutor: matches.new_match(tutor, terms), (40, 12), lang)
    titles, asked = set(), None
    while screen.driver.is_open:
        screen.assert_fits()
        looks = {Command.LAST_TRICK, Command.SHEET, Command.GRADE} & {*screen.page.commands}
        for command in looks if screen.page.ask is not asked else ():
            screen.press(KEYS[command]).assert_fits()
            titles.add(screen.page.title)
            screen.press("escape")
        asked = screen.page.ask
        if Command.COACH in screen.page.commands:
            move = screen.page.table.view.legal_moves()[0]
            screen.press(str(asked.hand.index(move.card) + 1) if isinstance(move, Play) else "0")
        screen.press("enter")
    assert len(titles) >= 3
