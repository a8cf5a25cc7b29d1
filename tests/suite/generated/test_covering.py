"""Few combinations hold every pair of values."""

from itertools import combinations, product
from operator import itemgetter

from hahn_ref.protocol.messages import Hello
from hahn_ref.suite.generated.covering import Pool, cover
from hahn_ref.suite.generated.spots import Points, spots
from tests.suite.readings import MIXED_READINGS


def pairs(rows):
    return {pair for row in rows for pair in combinations(enumerate(row), 2)}


def test_every_pair_that_can_come_up_does_and_no_other():
    seats = [(players, seat) for players in (2, 3, 4, 5) for seat in range(players)]
    table = Pool.of(seats, players=itemgetter(0), seat=itemgetter(1)).where(lambda row: row[1] != 1)
    pools = [table, Pool.of_values("trick", range(5)), Pool.of_values("trump", "CDHS")]
    picked = [(*seating, *rest) for seating, *rest in cover(pools, "seed")]
    every = [(*row, *rest) for row, *rest in product(seats, range(5), "CDHS") if row[1] != 1]
    assert pairs(picked) == pairs(every)
    assert len(picked) < len(every) / 5


def test_there_are_no_spots_for_a_value_that_the_engine_lacks():
    hello = Hello("any", options={**Hello("").options, "finish": ("trick",)})
    assert not list(spots(hello, "seed", bool, {"finish": "deal"}, ()))


def test_each_value_of_each_option_meets_each_trick_deal_and_score():
    found = list(spots(Hello("any"), "seed", bool, {}, ()))
    for option, values in Hello("any").options.items():
        for name, kinds in (
            ("trick", range(1, 6)),
            ("earlier_deals", range(3)),
            ("points", Points),
        ):
            met = {(spot.reading.as_dict()[option], getattr(spot, name)) for spot in found}
            assert met == set(product(values, kinds))


def test_the_readings_that_the_tests_try_have_every_pair_of_values():
    assert len(pairs(reading.as_dict().values() for reading in MIXED_READINGS)) == 36 * 4
