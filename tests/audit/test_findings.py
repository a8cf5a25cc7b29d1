"""Each kind of mistake is found at its line, under its rule."""

import pytest

from hahn_ref import DECK
from hahn_ref.testing import audit_log
from tests.audit.logs import (
    HANDS,
    NEXT_DEAL,
    OPENING,
    WHOLE_DEAL,
    changed,
    deal,
    exchange,
    found_in,
    play,
    start,
    trick,
)

# With DECK as it lies, five players leave 26 to 36 in the stock: KH AH and the spades.
RESHUFFLING = [
    start(5, 4, options={"short_stock": "reshuffle"}),
    {"do": "deal", "deck": DECK},
    exchange(0, "6C JC 7D QD 8H", "KH AH 6S 7S 8S"),
    exchange(1, "7C QC 8D KD 9H", "9S 10S JS QS KS"),
]
DISCARDS = ["9H", "KD", "8D", "QC", "7C", "8H", "QD", "7D", "JC", "6C"]
BY_HANDS = changed(
    RESHUFFLING, 2, deck=None, hands=[DECK[seat:25:5] for seat in range(5)], turned="QH"
)


@pytest.mark.parametrize("lines", range(3, len(WHOLE_DEAL) + 1, 3))
def test_a_log_may_stop_at_any_point(lines):
    assert found_in(WHOLE_DEAL[:lines]) == []


@pytest.mark.parametrize(
    ("last_lines", "rule"),
    [
        (trick(0, "9S QS 7S"), "must-beat"),
        (trick(0, "9S QS AD"), "follow-suit"),
        ([play(1, "QS")], "turn"),
        ([play(0, "QS")], "own-card"),
        ([play(0, "2c")], "own-card"),
        ([exchange(0)], "phase"),
        ([{"do": "pass", "seat": 0}], "pass"),
        ([deal(*HANDS, turned="6H")], "phase"),
        ([play(0, "9S", refused=True)], "free-lead"),
        ([*trick(0, "9S QS"), play(2, "KS", refused="too high")], "must-beat"),
        ([play(0, "9S", state={"turn": 2})], "turn"),
        ([*trick(0, "9S"), play(1, "QS", state={"legal": ["10S", "KS"]})], "must-beat"),
        ([*trick(0, "9S QS"), play(2, "KS", state={"scores": [25, 24, 25]})], "trick-winner"),
    ],
)
def test_a_mistake_in_the_tricks(last_lines, rule):
    log = [*OPENING, *last_lines]
    assert found_in(log) == [(len(log), rule)]


def test_steps_that_the_rules_forbid_may_be_refused():
    tries = [play(1, "QS"), play(0, "<no card>"), deal("6C", turned="6C"), start(6)]
    refusals = [{**step, "refused": True} for step in tries]
    assert found_in([*OPENING, *refusals, play(0, "9S")]) == []


@pytest.mark.parametrize(
    ("dealt", "rule", "why"),
    [
        (deal(*HANDS[:2], turned="6H"), "deal", "2 hands for 3 players"),
        (deal("9S 6D 7D 8D", *HANDS[1:], turned="6H"), "deal", "Seat 0 is dealt 4 cards"),
        (deal("QS 6D 7D 8D AC", *HANDS[1:], turned="6H"), "deck", "QS is dealt more than once"),
        (deal("2S 6D 7D 8D AC", *HANDS[1:], turned="6H"), "deck", "The deck has no 2S"),
        (deal(*HANDS, turned="AH"), "trump", "AH is not in the hand of seat 2"),
        ({"do": "deal", "deck": DECK[1:]}, "deck", "35 cards"),
    ],
)
def test_an_impossible_deal(dealt, rule, why):
    [finding] = audit_log([start(), dealt, *OPENING[2:]]).as_json()["findings"]
    assert (finding["line"], finding["rule"]) == (2, rule)
    assert why in finding["why"]


@pytest.mark.parametrize(
    ("drawn", "why"),
    [
        ("KS", "KS, which seat 2 holds"),
        ("6D", "6D, which was discarded"),
        ("AS", "AS, which seat 0 holds"),
        ("", "discards 1, and draws 0"),
    ],
)
def test_an_impossible_draw(drawn, why):
    log = [*OPENING[:2], exchange(0, "6D", "AS"), exchange(1, "6C", drawn), exchange(2)]
    [finding] = audit_log(log).as_json()["findings"]
    assert (finding["line"], finding["rule"]) == (4, "exchange")
    assert why in finding["why"]


def test_from_a_whole_deck_the_top_cards_are_drawn():
    assert found_in(changed(RESHUFFLING, 3, drawn=["AS", "AH", "6S", "7S", "8S"])) == [
        (3, "exchange")
    ]


@pytest.mark.parametrize("opening", [RESHUFFLING, BY_HANDS], ids=["deck", "hands"])
@pytest.mark.parametrize(
    ("short", "expected"),
    [
        (exchange(2, "8C KC", "AS 7D"), []),
        (exchange(2, "8C KC", "AS 9H", restock=DISCARDS), []),
        (exchange(2, "8C KC", "AS 7D", restock=DISCARDS), [(5, "stock-limit")]),
        (exchange(2, "8C KC", "AS 9H", restock=DISCARDS[:-1]), [(5, "stock-limit")]),
        (exchange(2, "8C KC", "6C 7D"), [(5, "stock-limit")]),  # the AS is still on top
        (exchange(2, "8C KC", "AS 8C"), [(5, "exchange")]),  # its own discard
    ],
)
def test_a_reshuffled_discard_may_be_drawn(opening, short, expected):
    assert found_in([*opening, short]) == expected


def test_a_reshuffle_that_the_log_does_not_tell_accuses_nobody():
    log = [*RESHUFFLING, exchange(2, "8C KC"), exchange(3), exchange(4), play(0, "KH")]
    report = audit_log([*log, play(1, "9S"), play(2, "9H"), play(3, "JH")]).as_json()
    assert (report["findings"], report["unknown_draws"]) == ([], 1)


@pytest.mark.parametrize(("card", "expected"), [("9H", []), ("KS", [(5, "exchange")])])
def test_the_reported_hands_tell_it_too(card, expected):
    hands = ["KH AH 6S 7S 8S", "9S 10S JS QS KS", f"9D AD 10H AS {card}"]
    state = {"hands": [*map(str.split, hands), DECK[3:25:5], DECK[4:25:5]]}
    assert found_in([*RESHUFFLING, exchange(2, "8C KC", state=state)]) == expected


@pytest.mark.parametrize(
    ("line", "scores", "expected"),
    [
        (20, [30, 30, 20], []),
        (20, [35, 35, 20], [(20, "crow")]),
        (22, [25, 25, 20], [(22, "crow")]),  # seen only in the next deal
        (22, [20, 20, 10], [(22, "start-score")]),
    ],
)
def test_scores_that_are_seldom_reported(line, scores, expected):
    assert found_in(changed([*WHOLE_DEAL, *NEXT_DEAL], line, state={"scores": scores})) == expected


def test_a_field_outside_its_phases_is_not_looked_at():
    state = {"turn": -1, "legal": "none", "winner": None, "mood": "good"}
    assert found_in(changed(WHOLE_DEAL, 20, state=state)) == []


def test_house_numbers_come_from_the_start_or_else_from_set():
    log = changed(WHOLE_DEAL, 20, state={"scores": [25, 25, 10]})
    assert found_in(log, options={"start": 15, "crow": 10}) == []
    stated = changed(log, 1, house={"start": 15})
    assert found_in(stated, options={"start": 99, "crow": 10}) == []


def test_a_table_of_six():
    assert found_in([start(6), *OPENING[1:]]) == [(1, "players")]
    assert found_in([start(refused=True), *OPENING]) == [(1, "players")]


def test_a_waived_rule_hides_no_other():
    log = [*OPENING, play(0, "9S"), play(1, "QS", state={"legal": ["7S", "10S", "KS"]})]
    log += [play(2, "7S"), play(1, "6C"), play(2, "AD")]
    assert found_in(log) == [(7, "must-beat"), (10, "must-trump")]
    assert found_in(log, waive="must-beat") == [(10, "must-trump")]


def test_a_rule_counts_as_tested_where_it_had_a_say():
    tested = audit_log(changed(WHOLE_DEAL, 20, state={"scores": [30, 30, 20]})).as_json()["tested"]
    assert tested["must-beat"] == 1  # the KS
    assert tested["follow-suit"] == 3  # the QS, the KS and the 6D
    assert tested["free-discard"] == 7
    assert tested["trick-winner"] == 5  # each later lead shows a taker, and the scores the last
    assert tested["crow"] == 1
    assert tested["must-trump"] == tested["pass"] == tested["payment"] == 0
