import pytest

from hahn_tutor.activities import coaching
from hahn_tutor.coach.thinking import Coach


@pytest.fixture(autouse=True)
def coach_playouts(monkeypatch):
    """The coach thinks ahead at every move, which at full effort would take most of the time."""

    def set_to(playouts):
        monkeypatch.setattr(coaching, "Coach", lambda seed: Coach(seed, playouts))

    set_to(20)
    return set_to
