"""One mistake is one finding, and the next mistake is found too."""

import pytest

from hahn_ref.testing import audit_log
from tests.audit.logs import (
    HANDS,
    NEXT_DEAL,
    OPENING,
    TOO_LOW_IN_NEXT_DEAL,
    WHOLE_DEAL,
    changed,
    deal,
    exchange,
    found_in,
    play,
    start,
    trick,
)


def with_scores(log, by_line):
    for line, scores in by_line.items():
        log = changed(log, line, state={"scores": scores})
    return log


def test_a_forbidden_card_stays_played():
    log = [*OPENING, *trick(0, "9S QS 7S"), *trick(1, "6C AD")]
    assert found_in(log) == [(8, "must-beat"), (10, "must-trump")]


def test_a_wrong_list_of_legal_cards_and_playing_by_it_are_one_mistake():
    state = {"legal": ["10S"]}
    log = [*OPENING, play(0, "9S"), play(1, "QS", state=state)]
    log += [play(2, "KS", refused=True, state=state), play(2, "10S")]
    assert found_in(log) == [(7, "must-beat")]


def test_a_lead_by_the_wrong_player_is_played_on_from():
    log = [*OPENING, *trick(0, "9S QS KS"), *trick(1, "6C 6H AC"), *trick(2, "AD 6D 7C")]
    assert found_in([*log, *trick(2, "7S 7D")]) == [(9, "trick-winner")]
    assert found_in([*log[:-2], play(0, "6D"), play(1, "7C", refused=True)]) == [
        (9, "trick-winner"),
        (14, "free-discard"),
    ]


def test_a_wrong_score_is_taken_over():
    scores = {8: [25, 25, 23], 11: [25, 25, 22], 14: [25, 25, 20], 20: [30, 30, 18]}
    assert found_in(with_scores(WHOLE_DEAL, scores)) == [(8, "trick-point"), (14, "trick-point")]


def test_a_score_that_was_only_reported_wrongly_is_dropped_again():
    scores = {8: [25, 25, 23], 11: [25, 25, 23], 20: [30, 30, 20]}
    assert found_in(with_scores(WHOLE_DEAL, scores)) == [(8, "trick-point")]


def test_a_deal_that_nobody_could_play_on_is_passed_over_and_counted():
    log = [*changed(WHOLE_DEAL, 7, card="AH"), *TOO_LOW_IN_NEXT_DEAL]
    log = with_scores(log, {21: [24, 30, 21]})
    assert found_in(log) == [(7, "own-card"), (27, "must-beat")]
    assert audit_log(log).as_json()["passed_over"]["after_mistake"] == 13


@pytest.mark.parametrize("missing", [line for line in range(3, 21) if line != 8])
def test_a_line_that_is_missing(missing):
    """Not the KS: the next card then looks like a wrong one, and the trick goes to another."""
    log = [*WHOLE_DEAL[: missing - 1], *WHOLE_DEAL[missing:], *TOO_LOW_IN_NEXT_DEAL]
    first, last = found_in(log)
    assert first[0] == missing
    assert last == (26, "must-beat")


def test_the_same_dealer_again():
    log = [*WHOLE_DEAL, deal(*HANDS, turned="6H"), *OPENING[2:], *trick(0, "9S QS 7S")]
    assert found_in(log) == [(21, "next-dealer"), (27, "must-beat")]


def test_play_after_the_end_is_one_finding_and_the_next_match_is_judged():
    log = [*changed(WHOLE_DEAL, 1, scores=[9, 9, 1]), *NEXT_DEAL, start(), OPENING[1], exchange(1)]
    assert found_in(log) == [(9, "win"), (27, "turn")]


def test_a_third_pass_is_found_each_time():
    log = [*changed(OPENING, 1, passes=[0, 2, 0]), play(0, "9S"), {"do": "pass", "seat": 1}]
    log += [play(2, "KS"), *trick(2, "AD 6D"), {"do": "pass", "seat": 1}]
    assert found_in(log) == [(7, "pass-limit"), (11, "pass-limit")]
