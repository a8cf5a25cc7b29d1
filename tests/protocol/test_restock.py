"""The order of reshuffled discards is sent with just those exchanges that need it."""

from hahn_ref.game import DECK, Deal, Exchange, Match, Options
from hahn_ref.game.fields import Setup
from hahn_ref.protocol.messages import Hello, run_request

HANDS = Match.start(5, 4).deal(DECK).hands
RESHUFFLE = Options(short_stock="reshuffle")
DRAINED = [Deal(DECK), Exchange(0, HANDS[0]), Exchange(1, HANDS[1])]  # one card is left


def last_step(reading, step):
    return run_request(Setup(5, 4), reading, [*DRAINED, step], Hello(""))["steps"][-1]


def test_left_out_the_discards_lie_in_the_order_of_the_deck():
    sent = last_step(RESHUFFLE, Exchange(2, HANDS[2][:2]))
    assert sent["restock"] == [card for card in DECK if card in HANDS[0] + HANDS[1]]


def test_a_given_order_is_kept():
    order = HANDS[1] + HANDS[0]
    assert last_step(RESHUFFLE, Exchange(2, HANDS[2], order))["restock"] == list(order)


def test_it_is_not_sent_while_the_stock_lasts_nor_with_a_refused_exchange():
    order = HANDS[1] + HANDS[0]
    assert "restock" not in last_step(RESHUFFLE, Exchange(2, HANDS[2][:1], order))
    assert "restock" not in last_step(RESHUFFLE, Exchange(3, HANDS[3], order))
    assert "restock" not in last_step(Options(), Exchange(2, HANDS[2]))
