from random import Random

import pytest

from hahn_ref.game import Exchange, Pass, Play
from hahn_ref.words import Voice
from hahn_tutor.coach.advice import contrast
from hahn_tutor.coach.thinking import Coach
from hahn_tutor.coach.wording import Wording
from hahn_tutor.work import finished
from tests.tutor.coach.test_coach import DEALT, UNDER_THE_ACE
from tests.tutor.players.tables import deals_of_every_reading, stacked, view_after


def test_the_best_move_is_set_against_the_next_by_what_differs():
    advice = finished(Coach(0, 300).advise(UNDER_THE_ACE))
    found = contrast(UNDER_THE_ACE, advice.of(Pass(1)), advice.of(Play(1, "KS")))
    assert found.difference[:3] == ("keep-good", ("KS",), ())
    assert [edge.key for edge in found.gains] == ["later-tricks", "crow"]
    best, second = Wording(Voice()).advice(advice)
    assert "Why it beats move 2: you keep K♠, good for a trick in" in best.reason
    assert second.reason == "This spends a trump on a trick that you cannot take."
    assert (best.points[0], second.points[0]) == ("-", "+")


def test_it_is_set_against_the_learners_own_move_if_there_is_one():
    own = Exchange(0, ("AS", "KS"))
    rows = Wording(Voice()).advice(finished(Coach(0, 300).advise(view_after(DEALT), own)), own)
    assert "Why it beats your move: you keep K♠ and A♠" in rows[0].reason
    assert rows[-1].grade == "your move, worse"


@pytest.mark.parametrize("lang", ["en", "de"])
def test_no_move_below_the_best_is_praised_and_all_has_its_words(lang):
    rng = Random(lang)
    for _, deal in zip(range(12), deals_of_every_reading(lang), strict=False):
        view = (match := rng.choice(deal[:8])).view(match.turn)
        advice = finished(Coach(0, 60).advise(view))
        assert len(Wording(Voice(lang)).advice(advice)) == len(advice.ranked)
        for rated in advice.ranked[1:]:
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
