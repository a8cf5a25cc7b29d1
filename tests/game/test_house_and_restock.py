"""With the deck in order and five players, the stock is the last eleven cards: KH AH, 6S to AS."""

import pytest

from hahn_ref import DECK, Exchange, Match, Options
from hahn_ref.game.events import Moment

RESHUFFLE = Options(short_stock="reshuffle")


def after_whole_hands(count):
    match = Match.start(5, 4, options=RESHUFFLE).deal(DECK)
    for seat in range(count):
        match = match.apply(Exchange(seat, match.hands[seat]))
    return match


def test_the_earlier_discards_go_under_the_stock_in_the_order_given():
    match = after_whole_hands(2)
    assert (match.stock, match.max_exchange, len(match.pile)) == (("AS",), 5, 10)
    shuffled = match.pile[::-1]
    moment = Moment.of(match, Exchange(2, match.hands[2][:3], shuffled))
    assert moment.deed.drawn == ("AS", *shuffled[:2])
    assert moment.after.stock == shuffled[2:]
    assert moment.after.pile == match.hands[2][:3]


def test_left_out_they_lie_in_order_and_it_can_happen_twice():
    assert after_whole_hands(3).hands[2] == ("6C", "7C", "JC", "QC", "AS")
    assert [len(after_whole_hands(count).stock) for count in range(6)] == [11, 6, 1, 6, 1, 6]


def test_a_restock_of_other_cards_is_nonsense():
    match = after_whole_hands(2)
    with pytest.raises(ValueError, match="earlier discards"):
        match.apply(Exchange(2, match.hands[2], match.hands[2]))


def test_house_numbers_outlast_a_change_of_reading():
    options = Options(start=15).changed({"pass": "deal", "crow": "10"})
    assert options.house == {"start": 15, "crow": 10}
    assert Match.start(2, options=options).scores == (15, 15)


@pytest.mark.parametrize("numbers", [{"start": 0}, {"start": 1.5}, {"crow": 101}, {"crow": True}])
def test_house_numbers_have_bounds(numbers):
    with pytest.raises(ValueError, match="whole number from"):
        Options(**numbers)
