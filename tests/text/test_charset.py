import pytest

from hahn_ref.text.screen import fitted

TEXT = "„König“ ♠ – Петух 好"


@pytest.mark.parametrize(
    ("encoding", "shown"),
    [
        ("utf-8", TEXT),
        ("cp1252", "„König“ S – Petukh ?"),
        ("cp1251", "„Koenig“ S – Петух ?"),
        ("ascii", '"Koenig" S - Petukh ?'),
        ("no such encoding", '"Koenig" S - Petukh ?'),
    ],
)
def test_only_what_a_terminal_lacks_gets_a_stand_in(encoding, shown):
    assert fitted(TEXT, encoding) == shown
