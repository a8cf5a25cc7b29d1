import pytest

from hahn_ref.words import languages
from hahn_tutor.activities.coaching import Coaching
from hahn_tutor.pages.draft import DraftPage
from hahn_tutor.pages.page import Command
from hahn_tutor.teaching.game import Game, Terms
from hahn_tutor.work import finished
from tests.tutor.screen.test_window import Screen


def turns(players, seed):
    game = Game.begin(Terms(seed, players=players))
    game = game.after(game.next_deal())
    while game.match.turn is not None:
        if game.match.turn == 0:
            yield game.match.view(0)
        game = game.after(finished(game.opponents_move()))


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("lang", languages())
@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
def test_no_page_of_advice_needs_scrolling(size, lang, players, tmp_path, coach_playouts):
    coach_playouts(200)
    for view in turns(players, seed=players):

        def begin(tutor, view=view):
            return Coaching(tutor, 0).advise(DraftPage(""), view, view.legal_moves()[-1])

        screen = Screen(tmp_path, begin, size, lang)
        while True:
            screen.assert_fits()
            for note in screen.page.notes:
                assert " ".join(note.text.split()) in screen.text, "\n".join(screen.rows)
            if Command.MORE not in screen.page.commands:
                break
            screen.press("?")
