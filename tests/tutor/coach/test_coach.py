from dataclasses import replace
from functools import cache

import pytest

from hahn_ref.game import Exchange, Pass, Play
from hahn_ref.game.events import walk
from hahn_ref.words import CardStyle, Voice
from hahn_tutor.coach.thinking import Coach, Luck
from hahn_tutor.coach.wording import Wording
from hahn_tutor.players.sampling import PlayedOut
from hahn_tutor.players.search import gap
from hahn_tutor.work import Job, finished
from tests.tutor.players.tables import moves_of, stacked, view_after
from tools.benchmarks import false_alarms

QUICK = 600  # playouts
DEALT = stacked("KS AS 8H 7C 6D", "QH 9H 8C 7D 6S")
# Seat 1 has one trump, and will crow if it falls under the ace.
UNDER_THE_ACE = view_after(stacked("AS 9C 9D 10H JH", "6H 7H 6C 6D KS"), "- - AS")


def test_saving_the_only_trump_is_best_and_lowers_the_risk_of_crowing():
    advice = finished(Coach(0, QUICK).advise(UNDER_THE_ACE))
    saved, spent = advice.ranked
    assert (saved.move, spent.move) == (Pass(1), Play(1, "KS"))
    assert saved.crow_risk < 0.2  # the king is now the highest trump, but may be left over
    assert spent.crow_risk > 0.5
    assert saved.change < 0 < spent.change


def test_a_warning_names_the_cost_but_not_the_better_move():
    coach = Coach(0, QUICK)
    assert finished(coach.check(UNDER_THE_ACE, Pass(1))) is None
    warning = Wording(Voice()).warning(finished(coach.check(UNDER_THE_ACE, Play(1, "KS"))))
    assert "raises the risk of crowing from" in warning
    assert "pass" not in warning


def test_cards_that_are_as_good_as_each_other_draw_no_warning():
    view = view_after(stacked("AH 9C 9D 10C JC", "6H 7H 6C 6D KS"), "- - AH")
    for seed in range(3):
        coach = Coach(seed, 200)
        assert [finished(coach.check(view, Play(1, card))) for card in ("6H", "7H")] == [None, None]


def test_any_exchange_can_be_judged_and_leaves_the_other_rows_as_they_were():
    coach, view = Coach(0, QUICK), view_after(DEALT)
    advice = finished(coach.advise(view))
    fuller = finished(coach.advise(view, Exchange(0, ("AS", "KS"))))
    assert fuller.ranked[:-1] == advice.ranked
    assert finished(coach.check(view, Exchange(0, ("AS", "KS")))).chosen == fuller.ranked[-1]
    with pytest.raises(ValueError, match="not a legal move"):
        finished(coach.advise(view, Pass(0)))


def test_sitting_out_is_ranked_with_no_points_and_no_risk():
    view = view_after(stacked("KS AS 8H 7C 6D", "QH 9H 8C 7D 6S", **{"pass": "deal"}))
    sitting_out = finished(Coach(0, 200).advise(view)).of(Pass(0))
    assert (sitting_out.change, sitting_out.crow_risk, sitting_out.clearly_worse) == (0, 0, True)


def test_a_move_that_wins_the_match_says_so():
    match = stacked("KS AS 8H 7C 6D", "QH 9H 8C 7D 6S", scores=[1, 9])
    advice, words = finished(Coach(0, 50).advise(view_after(match, "- -"))), Wording(Voice())
    assert words.comparison(advice)[-1] == "Your chance to win the match in this deal: 100%."
    assert ": -1.0," in words.ranking(advice)[0]


def test_advice_depends_on_the_seed_alone_however_the_work_is_sliced():
    view, shared = view_after(DEALT), Coach(1, 200)
    finished(shared.advise(UNDER_THE_ACE))
    jobs = [Job(shared.advise(view)), Job(shared.advise(view))]
    while unfinished := [job for job in jobs if not job.is_done]:
        for job in unfinished:
            job.step()
    one, other = (job.result for job in jobs)
    alone, with_another_seed = (finished(Coach(seed, 200).advise(view)) for seed in (1, 2))
    assert one == other == alone != with_another_seed


def test_thinking_that_is_left_changes_no_later_advice():
    coach, view = Coach(0, 200), view_after(DEALT)
    work = coach.advise(view)
    for _ in range(5):
        next(work)
    work.close()
    assert finished(coach.advise(view)) == finished(Coach(0, 200).advise(view))


def test_a_gap_is_measured_deal_by_deal():
    def endings(*values):
        return [PlayedOut(0, (), 0, 0, False, False, False, value) for value in values]

    assert gap(endings(5, -5, 2), endings(4, -6, 1)) == (1, 0)
    assert gap(endings(1, 3, 9), endings(1, 1)) == (1, 1)


def review_of(match, script, seat):
    return finished(Coach(0, QUICK).review_deal([*walk(match, moves_of(match, script))], seat))


@cache
def review_of_a_blunder():
    match = stacked("AS 9C 9D 10H JH", "6H 7H 6C 6D KS", stock="8H 8C 7C 7D")
    return review_of(match, "- -6H,7H,6C,6D AS KS JH 8H 9C 7C 9D 7D 10H 8C", 1)


def test_a_review_blames_a_bad_choice():
    review = review_of_a_blunder()
    [decision] = review.costly
    assert (decision.mistake.chosen.move, decision.mistake.best.move) == (Play(1, "KS"), Pass(1))
    assert review.change == 5
    assert decision.hindsight >= 6
    assert (
        "Trick 1: you chose to play K♠. It was better to pass: you keep K♠, good for a trick"
        in Wording(Voice()).review(review)[1]
    )
    assert (
        "Deine Wahl war „Pik-K spielen“"
        in Wording(Voice("de", CardStyle.LETTERS)).review(review)[1]
    )


@pytest.mark.parametrize(("saved", "verdict"), [(1, "that cost you."), (0, "it did no harm.")])
def test_a_choice_is_blamed_for_the_result_only_if_a_better_one_would_have_helped(saved, verdict):
    review = review_of_a_blunder()
    review = replace(review, costly=(replace(review.costly[0], hindsight=saved),), fortune=0)
    assert Wording(Voice()).review(review)[-1].endswith(verdict)


def test_a_review_does_not_give_the_move_as_its_own_reason():
    match = stacked("AH 9C 9D 10H JS", "7C 6C 6D 8D 7S")
    review = review_of(match, "- - AH pass 9C 7C 9D 8D JS 7S 10H 6C", 1)
    said = " ".join(Wording(Voice()).review(review))
    assert "Trick 1: you chose to pass. It was better to play 7♠. That brings" in said


def test_a_review_puts_a_crow_after_sound_play_down_to_bad_luck():
    hands, sitting_out = ("AS KS QS JS 10S", "6H 7D 6C 8S 9S"), {"pass": "deal"}
    match = stacked(*hands, stock="8H 8C 8D", **sitting_out)
    review = review_of(match, "- -6H,7D,6C AS 9S KS 8S QS 8H JS 8C 10S 8D", 1)
    assert (review.change, review.costly, review.luck) == (5, (), Luck.BAD)
    assert Wording(Voice()).review(review)[-1].endswith("That was bad luck.")


def test_a_walkover_leaves_nothing_to_review():
    review = review_of(stacked("AS KS QS JS 10S", "6H 7D 6C 8S 9S", **{"pass": "deal"}), "pass", 1)
    assert Wording(Voice()).review(review) == ["The deal was over before your turn came."]


def test_only_a_finished_deal_is_reviewed():
    with pytest.raises(ValueError, match="has not ended"):
        review_of(DEALT, "-", 0)


def test_the_measurement_of_false_alarms_runs(capsys):
    false_alarms.main(["--positions", "2", "--playouts", "100", "--jobs", "1"])
    assert "| under 0.1 |" in capsys.readouterr().out
