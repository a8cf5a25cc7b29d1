from random import Random

import pytest

from hahn_ref.game import Exchange, Pass, Play
from hahn_ref.words import Voice, languages
from hahn_tutor.coach.advice import contrast, rank
from hahn_tutor.coach.thinking import Coach
from hahn_tutor.coach.wording import Wording
from hahn_tutor.players.sampling import PlayedOut
from hahn_tutor.work import finished
from tests.tutor.coach.test_coach import DEALT, UNDER_THE_ACE
from tests.tutor.players.tables import deals_of_every_reading, stacked, view_after


def test_the_best_move_is_set_against_the_next_by_what_differs():
    advice = finished(Coach(0, 300).advise(UNDER_THE_ACE))
    found = contrast(UNDER_THE_ACE, advice.of(Pass(1)), advice.of(Play(1, "KS")))
    assert found.difference[:3] == ("keep-good", ("KS",), ())
    assert [edge.key for edge in found.gains] == ["crow", "later-tricks"]
    words = Wording(Voice())
    assert words.best(advice) == "Best: pass."
    assert words.reason(advice) == "You cannot take this trick, and passing saves your trump K♠."
    assert [row.split(": ")[1][0] for row in words.ranking(advice)] == ["-", "+"]
    why, fault = words.comparison(advice)
    assert why.startswith('Better than "play K♠": you keep K♠, good for a trick in')
    assert fault == "If you play K♠: This spends a trump on a trick that you cannot take."


def test_it_is_set_against_the_learners_own_move_if_there_is_one():
    own, words = Exchange(0, ("AS", "KS")), Wording(Voice())
    advice = finished(Coach(0, 300).advise(view_after(DEALT), own))
    assert words.reason(advice, own).startswith("Compared with your move, it brings ")
    assert "you keep K♠ and A♠" in words.comparison(advice, own)[0]
    assert words.ranking(advice, own)[-1].endswith("(yours)")


def test_a_difference_that_may_be_chance_gets_no_figure():
    def endings(tricks):
        return [PlayedOut(-count, (), count, 0, False, False, False, count) for count in tricks]

    # The first is 0.4 tricks ahead, with a standard error of 0.98.
    one, other = Exchange(0, ("6D",)), Exchange(0, ("7C",))
    advice = rank(
        view_after(DEALT), {one: endings([3, 1, 3, 1, 3]), other: endings([1, 3, 1, 3, 1])}
    )
    words = Wording(Voice())
    assert words.ranking(advice) == ["Exchange 6♦: -2.2, 0%", "Exchange 7♣: about as good"]
    assert words.comparison(advice, other) == []
    assert contrast(advice.view, *advice.ranked).gains == ()


@pytest.mark.parametrize("lang", languages())
def test_no_move_below_the_best_is_praised_and_all_has_its_words(lang):
    rng, words = Random(lang), Wording(Voice(lang))
    for _, deal in zip(range(12), deals_of_every_reading(lang), strict=False):
        view = (match := rng.choice(deal[:8])).view(match.turn)
        advice = finished(Coach(0, 60).advise(view))
        assert len(words.ranking(advice)) == min(5, len(advice.ranked))
        for rated in advice.ranked[1:]:
            assert all([words.reason(advice, rated.move), *words.comparison(advice, rated.move)])
            found = contrast(view, advice.best, rated)
            assert not {reason.key for reason in found.faults} & {
                r.key for r in advice.best.reasons
            }
            assert all(reason.is_fault for reason in found.faults)


def test_where_the_deal_must_end_the_match_winning_and_losing_are_one_reason():
    view = view_after(stacked("KS AS 8H 7C 6D", "QH 9H 8C 7D 6S", scores=[2, 2]))
    own = Exchange(0, ("KS", "AS"))
    advice = finished(Coach(0, 300).advise(view, own))
    gains = [edge.key for edge in contrast(view, advice.best, advice.of(own)).gains]
    assert "won" in gains
    assert "lost" not in gains
