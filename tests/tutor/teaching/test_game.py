import pytest

from hahn_ref.game import Options
from hahn_tutor.teaching.game import usual_rules


@pytest.mark.parametrize(
    ("players", "chosen", "meaning"),
    [(3, [], "card"), (4, [], "deal"), (5, ["start"], "deal"), (5, ["pass"], "card")],
)
def test_a_large_table_sits_out_unless_it_has_chosen(players, chosen, meaning):
    assert usual_rules(players, Options(start=9), chosen) == Options(start=9, pass_=meaning)
