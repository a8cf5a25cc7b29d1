"""One mistake is one finding, two are two, and a waiver sets aside its own rule alone."""

from dataclasses import replace
from functools import cache

import pytest

from hahn_ref.game import DUTIES
from hahn_ref.judge.findings import findings, settled
from hahn_ref.protocol.local import LocalEngine
from hahn_ref.suite.generated import generated_cases
from hahn_ref.suite.running import run_cases
from hahn_ref.testing import audit_log, check_engine
from tests.audit.logs import OPENING, WHOLE_DEAL, changed, deal, found_in, played, start, trick
from tools.faulty import FAULTS, Engine
from tools.faulty.engine import BadRequest
from tools.faulty.logs import Style
from tools.faulty.table import Table
from tools.strength import blame


class Late(Table):
    """The score sheet is written after the fifth trick."""

    def clear_table(self):
        super().clear_table()
        self.takers = []

    def write_off(self, seat):
        self.takers.append(seat)

    def finish_deal(self):
        for seat in self.takers:
            super().write_off(seat)
            self.note_winner(seat)
        super().finish_deal()


class Lax(Table):
    def duties(self, hand):
        return super().duties(hand) if self.trick_number() == 1 else []


class NoCrow(Table):
    def crow(self, seat):
        pass


class Refills(Table):
    def remove(self, seat, cards):
        super().remove(seat, cards)
        if self.phase == "play" and self.trick_number() > 1:
            self.hands[seat] += self.draw(1)


class StartsAtTwenty(Table):
    def start_scores(self):
        return [20] * self.players


class NeverEnds(Table):
    def note_winner(self, seat):
        pass


class NoDutyInTheFifthTrick(Table):
    def duties(self, hand):
        return [] if self.trick_number() == 5 else super().duties(hand)


class SitsOutForGood(Table):
    def clear_table(self):
        sitting_out = getattr(self, "sitting_out", [])
        super().clear_table()
        self.sitting_out = sitting_out

    def next_in_play(self, seat):
        return super().next_in_play(seat) if self.in_play() else self.left_of(seat)

    def sit_out(self, seat):
        self.sitting_out = [other for other in self.sitting_out if other != seat]
        super().sit_out(seat)


class ReshuffledCardsStayDiscarded(Table):
    def narrowings(self, hand):
        discarded = {card for cards in self.discards for card in cards}
        playable = [card for card in hand if card not in discarded] or hand
        yield "own-card", playable
        yield from super().narrowings(playable)


def both(*tables):
    return type("Faulty", tables, {})


def results_of(table, every, waived=(), wanted=lambda case: True):
    with LocalEngine(Engine(table, capabilities=())) as engine:
        engine.hello = replace(engine.hello, waived=waived)
        cases = [case for case in generated_cases(engine.hello) if wanted(case)][::every]
        return settled(list(run_cases(engine, cases)), waived)


def rules_found(results):
    return {finding.rule for finding in findings(results)}


def times_tested(results, rule):
    return sum(result.tested.get(rule, 0) for result in results)


@cache
def sound():
    return results_of(Table, 19)


def test_a_waiver_of_late_scoring_hides_neither_the_duties_nor_the_crow():
    results = results_of(both(Late, Lax, NoCrow), 13, ("trick-point",))
    assert rules_found(results) == {*DUTIES, "crow"}


def test_nor_hands_that_refill():
    assert rules_found(results_of(both(Late, Refills), 40, ("trick-point",))) == {"own-card"}


@pytest.mark.parametrize(
    ("rule", "table"),
    [
        ("trick-point", Late),
        ("crow", NoCrow),
        ("start-score", StartsAtTwenty),
        ("win", NeverEnds),
        ("payment", FAULTS["only-roosters-pay"].table),
        ("rooster", FAULTS["tie-has-one-rooster"].table),
    ],
)
def test_with_a_rule_about_points_waived_each_duty_is_still_tested(rule, table):
    results = results_of(table, 19, (rule,))
    assert not findings(results)
    for duty in DUTIES:
        assert times_tested(results, duty) >= 0.8 * times_tested(sound(), duty) > 0


@pytest.mark.parametrize(
    "names",
    [
        ("may-trump-instead-of-following", "latest-ruff-wins"),
        ("ten-above-king", "only-one-crows"),
        ("turns-top-of-stock", "only-roosters-pay"),
    ],
    ids="+".join,
)
def test_two_mistakes_are_two_findings(names):
    results = results_of(both(*(FAULTS[name].table for name in names)), 9)
    assert blame.is_right(names, [finding.rule for finding in findings(results)])


def test_a_second_mistake_in_the_same_case_is_found_under_its_own_rule():
    [first, *_] = [
        result
        for result in results_of(both(Lax, NoCrow), 5, wanted=lambda case: "deal-end" in case.id)
        if "crow" in {departure.rule for departure in result.departures} and result.rule != "crow"
    ]
    assert {"crow", first.rule} <= rules_found([first])


@pytest.mark.parametrize(
    ("table", "wanted", "in_common"),
    [
        (NoDutyInTheFifthTrick, lambda case: "trick-5" in case.id, "the fifth trick"),
        (SitsOutForGood, lambda case: case.requires.get("pass") == "deal", "someone sat out"),
        (
            ReshuffledCardsStayDiscarded,
            lambda case: case.requires.get("short_stock") == "reshuffle",
            "came back through a reshuffle",
        ),
    ],
)
def test_rules_that_fail_for_one_cause_are_one_finding(table, wanted, in_common):
    [finding] = findings(results_of(table, 3, wanted=wanted))
    assert len(finding.rules) > 1
    assert in_common in finding.circumstance


def test_wide_numbers_are_not_blamed_for_what_goes_wrong_with_small_ones():
    report = check_engine(Engine(Lax), only="generated/widths/*").as_json()
    assert report["warnings"] == []
    assert "follow-suit" in report["suspects"]


def test_a_rule_that_no_step_put_to_the_test_is_not_ok():
    found = check_engine(Engine(), only="players/*")
    tested = found.as_json()["tested"]
    assert tested["players"]
    assert tested["crow"] == tested["must-beat"] == 0


def test_a_log_with_scores_blames_a_wrong_taker_on_one_rule():
    table = FAULTS["discard-can-win"].table
    log = played(1, 4, Style("deck", True, 0), deals=12, table=table)
    log = [{**event, "state": {"scores": event["state"]["scores"]}} for event in log]
    assert {rule for _, rule in found_in(log)} == {"trick-winner"}


def test_a_lead_by_the_wrong_seat_shows_who_was_given_the_trick():
    report = audit_log([*OPENING, *trick(0, "9S QS KS"), *trick(1, "6C")]).as_json()
    [finding] = report["findings"]
    assert [finding["rule"], *finding["or"]][:2] == ["trick-winner", "winner-leads"]
    assert report["tested"]["trick-winner"] == report["tested"]["winner-leads"] == 1


def test_a_walkover_down_to_0_that_does_not_end_the_match():
    hands = "9S 6D 7D 8D AC", "QS 6C 7C 8C 9C"
    log = [start(2, 1, scores=[9, 4], options={"pass": "deal"}), deal(*hands, turned="9C")]
    log += [{"do": "pass", "seat": 0, "state": {"scores": [9, 0]}}, deal(*hands, turned="AC")]
    assert found_in(log) == [(4, "walkover")]


def test_payments_show_that_the_match_was_won():
    log = changed(WHOLE_DEAL[:8], 1, scores=[9, 9, 1])
    report = audit_log(changed(log, 8, state={"payments": [-9, -9, 18]})).as_json()
    assert (report["findings"], report["tested"]["win"]) == ([], 1)


def test_a_restock_that_a_mistake_has_spoilt_is_no_second_finding():
    spoilt = []

    class ChecksTheRestock(FAULTS["latest-ruff-wins"].table):
        def attempt(self, step):
            if step.restock and sorted(step.restock) != sorted(self.pile):
                spoilt.append(step)
                raise BadRequest("the restock must be the earlier discards")
            return super().attempt(step)

    def is_long(case):
        is_many_deals = "/match/" in case.id or "/passing/" in case.id
        return is_many_deals and case.requires.get("short_stock") == "reshuffle"

    results = results_of(ChecksTheRestock, 1, wanted=is_long)
    assert [finding.rule for finding in findings(results)] == ["trick-winner"]
    assert spoilt
