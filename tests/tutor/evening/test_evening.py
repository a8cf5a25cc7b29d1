"""An evening as a list of entries, and its file. The sums are worked out from the rules."""

from functools import reduce
from pathlib import Path

import pytest

from hahn_ref.game import Options
from hahn_ref.game.tally import Count
from hahn_ref.text.errors import InputError
from hahn_tutor.evening.entries import Agreement, BreakOff, MatchSeating, Renaming, WrittenDeal
from hahn_tutor.evening.record import Evening
from hahn_tutor.store.saved_evening import evening_text, parse_evening

SAMPLES = Path(__file__).parents[1] / "samples"
OLD, NEW = ((SAMPLES / f"table-{number}.yaml").read_text("utf-8") for number in (1, 2))


def seating(match, names, **options):
    return MatchSeating(match, tuple(names), 0, 50, Options(**{"start": 6, **options}))


def deal(match, number, tricks, end=None):
    counts = (Count(sat_out=True) if sign == "-" else Count(int(sign)) for sign in tricks)
    return WrittenDeal(match, number, tuple(counts), end)


def evening_of(*entries):
    return reduce(Evening.entered, entries, Evening())


# A goes from 6 to 3, 1 and 0. B is left with 2 points, and C with 6 + 5 - 1.
WON = evening_of(seating(1, "ABC"), deal(1, 1, "320"), deal(1, 2, "221"), deal(1, 3, "100"))


def test_accounts_follow_the_person_through_seats_absences_and_names():
    assert WON.balance == {"A": 600, "B": -100, "C": -500}
    second = [seating(2, "DA", start=2), deal(2, 1, "21"), Renaming("C", "Cleo")]
    third = [seating(3, ["Cleo", "D"], start=1), deal(3, 1, "10")]
    evening = evening_of(*WON.entries, *second, *third)
    assert evening.balance == {"A": 550, "B": -100, "Cleo": -450, "D": 0}


def test_a_correction_keeps_the_later_deals_and_can_be_taken_back():
    evening = WON.entered(deal(1, 1, "311"))
    assert (evening.current.match.scores, evening.current.waiting) == ((0, 3, 4), ())
    assert evening.undone().balance == WON.balance
    assert evening.undone().redone() == evening


def test_deals_after_an_earlier_end_wait_and_count_again_when_they_fit():
    evening = WON.entered(deal(1, 2, "300"))
    assert evening.current.waiting == (deal(1, 3, "100"),)
    assert "match is over" in evening.current.misfit.cause
    assert evening.balance == {"A": 750, "B": -200, "C": -550}
    assert evening.entered(deal(1, 2, "221")).balance == WON.balance


def test_a_match_that_loses_its_end_is_taken_up_again_and_the_next_is_kept():
    evening = evening_of(*WON.entries, seating(2, "AB"), deal(2, 1, "32"), deal(1, 1, "230"))
    assert (evening.current.seating.match, evening.current.match.scores) == (1, (2, 1, 10))
    assert set(evening.balance.values()) == {0}
    evening = evening.entered(deal(1, 3, "010"))
    assert (evening.current.match.scores, evening.balance["B"]) == ((3, 4), 600)


def test_the_order_of_the_last_tricks_is_not_carried_over_to_other_points():
    last = deal(1, 2, "320", end=(0, (3, 2, 0)))
    evening = evening_of(seating(1, "ABC", start=4, finish="deal"), deal(1, 1, "320"), last)
    assert evening.current.match.outcome.winner == 0
    assert "order of the tricks" in evening.entered(deal(1, 1, "230")).current.misfit.cause
    longer = evening.entered(seating(1, "ABC", start=5, finish="deal"))
    assert not longer.written[0].deals[1].end


def test_a_table_of_another_size_leaves_a_sheet_that_opens():
    resized = WON.undone().undone().undone().entered(seating(1, "AB"))
    assert parse_evening(evening_text(resized), "") == resized
    assert "2 players need 2" in WON.entered(seating(1, "AB")).current.misfit.cause


@pytest.mark.parametrize(
    ("agreement", "balance"),
    [(Agreement.LEFT_OUT, [0, 0, 0]), (Agreement.SETTLED, [450, -50, -400])],
)
def test_a_match_is_broken_off(agreement, balance):
    evening = evening_of(*WON.entries[:2], BreakOff(1, agreement))
    assert ([*evening.balance.values()], evening.current.is_open) == (balance, False)


def test_what_was_taken_back_outlasts_mending_but_not_going_on():
    earlier = WON.undone().undone()
    mended = earlier.entered(Renaming("A", "Al")).entered(deal(1, 1, "311"))
    assert mended.redone().redone().balance == {"Al": 350, "B": -150, "C": -200}
    assert not earlier.entered(deal(1, 2, "113")).taken_back


def test_two_at_one_table_cannot_get_one_name():
    with pytest.raises(InputError, match="two players are called"):
        WON.entered(Renaming("A", "b"))


def test_an_evening_has_a_limit_of_people():
    with pytest.raises(InputError, match="room for 16 people"):
        evening_of(*(seating(n, [f"a{n}", f"b{n}"]) for n in range(1, 10)))


def test_format_1_opens_whole_and_is_written_as_format_2():
    evening = parse_evening(OLD, "")
    assert evening.balance == {"Ute": 0, "Max": 7000, "Jürgen": -7000}  # 4 + 3 points at 10
    assert evening.current.match.scores == (4, 2, 1)
    assert evening.current.seating.options == Options(pass_="deal", finish="deal", start=4, crow=3)
    assert evening_text(evening).startswith("format: 2\n")
    assert parse_evening(evening_text(evening), "") == evening


def test_what_was_taken_back_in_format_1_can_be_put_back():
    terms, matches = OLD.split("matches:")
    text = f"{terms}matches: [{{dealer: 1, deals: [3 2 0]}}]\nbefore_undo:{matches}"
    evening = parse_evening(evening_text(parse_evening(text, "")), "")
    assert evening.current.match.scores == (1, 2, 7)
    assert evening.redone().redone().redone() == parse_evening(OLD, "")


def test_format_2_holds_every_kind_of_entry():
    evening = parse_evening(NEW, "")
    assert evening.balance == {"Ute": 50, "Max": 500, "Joe": -450, "Eva": -100}
    assert parse_evening(evening_text(evening), "") == evening
    assert evening.redone().current.names == ("Max", "Ute")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("match: 2, deal: 1", "match: 3, deal: 1", "mine:8: .*1 to 2"),
        ("deal: 2", "deal: 4", "mine:5: .*1 to 2"),
        ("to: Joe", "to: Max", "mine:6: two players are called Max"),
        ("count: 3 2 0", "count: 3 2", "mine:4: 3 players need 3"),
        ("0.50", "0.505", "mine:3: '0.505' is no stake"),
    ],
)
def test_an_entry_that_makes_no_sense_is_named(old, new, cause):
    with pytest.raises(InputError, match=cause):
        parse_evening(NEW.replace(old, new, 1), "mine")
