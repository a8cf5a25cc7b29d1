"""The opponents where discards come back, and with house numbers."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from hahn_ref.game import Exchange, Match, Options, Pass, shuffled_deck
from hahn_ref.game.chance import with_restock
from hahn_tutor.coach.thinking import Coach
from hahn_tutor.players.inference import possible_cards
from hahn_tutor.players.sampling import Pile, _HiddenCards, samples
from hahn_tutor.players.thumb import is_master, rule_of_thumb
from hahn_tutor.work import finished
from tests.tutor.players.tables import after, stacked, view_after

HANDS = "AS 6C 7C 8C 9C", "6D 7D 8D 9D 10D", "6H 7H 8H 9H 10H", "KS JC QC KC AC", "JD QD KD AD 6S"
ALL_OF = ["-" + hand.replace(" ", ",") for hand in HANDS]


def greedy_deals(count):
    """Large exchanges at large tables. Each deal is its moments, with what each seat drew."""
    rng = Random(5)
    for number in range(count):
        options = Options(short_stock="reshuffle", pass_=rng.choice(["card", "deal"]))
        players = 5 if number % 4 else 4
        match = Match.start(players, number % players, options=options).deal(shuffled_deck(rng))
        moments = []
        while (seat := match.turn) is not None:
            moments.append(match)
            move = rng.choice(match.legal_moves())
            if isinstance(move, Exchange):
                move = Exchange(seat, tuple(rng.sample(match.hands[seat], rng.randint(3, 5))))
            match = match.apply(with_restock(match, move, rng))
        yield moments


def test_sampled_deals_are_possible():
    """`Sample.match` is a replay by the engine, which would refuse a wrong discard or restock."""
    restocks = Counter()
    for deal in greedy_deals(12):
        for match in (*deal[2:6], *deal[9::8]):
            view = match.view(match.turn)
            for sample in islice(samples(view, Random(0)), 2):
                assert sample.match.view(view.seat) == view
                restocks[sum(bool(getattr(move, "restock", ())) for move in sample.moves)] += 1
    assert set(restocks) == {0, 1, 2}


def test_the_true_hands_are_never_ruled_out():
    came_back = 0
    for deal in greedy_deals(30):
        for match in deal[3::5]:
            for viewer in range(match.players):
                view = match.view(viewer)
                for seat in set(range(match.players)) - {viewer}:
                    assert set(match.hands[seat]) <= set(possible_cards(view, seat))
                    came_back += bool(set(match.hands[seat]) & set(view.discards))
    assert came_back > 100


def test_the_true_deal_is_among_the_layouts():
    """Each rival's cards can be put where they really came from, each in a slot that takes it."""
    for deal in greedy_deals(12):
        dealt, match = deal[0], deal[-7]
        table = _HiddenCards(match.view(match.turn), Random(0))
        for seat in table.turns:
            if seat in table.view.sitting_out:
                continue
            kept = set(dealt.hands[seat]) - set(match.view(seat).discards)
            drawn = [*set(deal[match.players].hands[seat]) - kept]
            drawn.sort(key=lambda card: _when_in_stock(deal, card))
            slots = [slot for slot in table.slots if slot.seat == seat]
            for pile, cards in ((Pile.KEPT, kept), (Pile.DRAWN, drawn)):
                weights = [slot.weights for slot in slots if slot.pile is pile]
                assert all(each[card] > 1e-6 for each, card in zip(weights, cards, strict=True))


def _when_in_stock(deal, card):
    """Cards of the first stock come first, then those of each restock."""
    in_a_pile = [place for place, match in enumerate(deal[:5]) if card in match.pile]
    return max(in_a_pile, default=-1)


def test_only_who_drew_from_the_restock_may_hold_the_viewers_discards():
    match = after(stacked(*HANDS, short_stock="reshuffle"), " ".join([*ALL_OF[:3], "-", "-"]))
    view = match.view(0)
    assert ["AS" in possible_cards(view, seat) for seat in (1, 2, 3, 4)] == [
        False,
        True,
        False,
        False,
    ]
    holds = ["AS" in sample.match.hands[2] for sample in islice(samples(view, Random(0)), 100)]
    assert 0.25 < sum(holds) / 100 < 0.55  # four of the ten discards were drawn


def test_a_discarded_ace_is_out_of_play_until_it_is_reshuffled():
    match = stacked(*HANDS, short_stock="reshuffle")
    assert is_master(after(match, " ".join(ALL_OF[:2])).view(0), "KS")
    assert not is_master(after(match, " ".join(ALL_OF[:3])).view(0), "KS")


def test_a_restock_in_a_trial_is_shuffled():
    view = view_after(stacked(*HANDS, short_stock="reshuffle"), " ".join(ALL_OF[:2]))
    sample, move = next(samples(view, Random(0))), Exchange(2, view.hand)
    assert len({sample.after(move, Random(seed)).hands[2] for seed in range(5)}) > 2


def test_with_an_empty_stock_small_cards_are_exchanged_and_the_coach_says_from_where():
    script = " ".join([*ALL_OF[:2], "-6H", "-"])
    view = view_after(stacked(*HANDS[:4], "6S JD QD JH KH", short_stock="reshuffle"), script)
    assert rule_of_thumb(view) == Exchange(4, ("6S",))
    move = Exchange(4, ("JD", "6S"))
    rated = finished(Coach(0, 60).advise(view, move)).of(move)
    assert [reason.key for reason in rated.reasons] == ["exchange.draws-discards"]


@pytest.mark.parametrize(("crow", "sits_out"), [(0, False), (2, False), (5, True), (50, True)])
def test_a_hand_without_trumps_sits_out_if_crowing_is_dear(crow, sits_out):
    view = view_after(stacked(*HANDS[1:3], HANDS[4], crow=crow, **{"pass": "deal"}))
    assert (rule_of_thumb(view) == Pass(0)) == sits_out


@pytest.mark.parametrize("crow", [0, 20])
def test_the_coach_counts_with_the_house_crow(crow):
    view = view_after(stacked(HANDS[1], HANDS[4], crow=crow))
    for rated in finished(Coach(0, 100).advise(view)).ranked:
        assert rated.change == pytest.approx(crow * rated.crow_risk - rated.tricks)
