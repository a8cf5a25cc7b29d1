import pytest

from hahn_ref.game import STANDARD, readings
from hahn_ref.text.errors import InputError
from hahn_ref.text.notation import departures, parse_settings, show_settings


def test_settings_may_have_spaces_and_be_repeated():
    settings = ["pass=deal", " finish = deal ", "pass=deal"]
    assert parse_settings(settings) == {"pass": "deal", "finish": "deal"}


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        (["pass"], "'pass' is not OPTION=VALUE, as in pass=deal"),
        (["pass-limit=match"], "unknown option 'pass-limit'; did you mean 'pass_limit'?"),
        (["pass=Deal"], "unknown value of pass: 'Deal'; did you mean 'deal'?"),
        (["pass="], "unknown value of pass: ''; expected one of: card, deal"),
        (["pass=deal", "pass=card"], "pass is set to both deal and card"),
    ],
)
def test_bad_settings(settings, cause):
    with pytest.raises(InputError) as error:
        parse_settings(settings)
    assert str(error.value) == cause


def test_departures_are_only_what_differs():
    usual = STANDARD.changed({"pass": "deal"})
    assert departures(usual) == {"pass": "deal"}
    assert departures(STANDARD, usual) == {"pass": "card"}


def test_every_reading_reads_back_as_it_is_shown():
    for reading in readings():
        shown = show_settings(departures(reading))
        assert STANDARD.changed(parse_settings(shown.split())) == reading
