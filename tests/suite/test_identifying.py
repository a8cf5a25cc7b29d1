import pytest

from hahn_ref.game import OPTION_VALUES
from hahn_ref.game.events import walk
from hahn_ref.game.options import FIRST_OPTIONS
from hahn_ref.protocol.local import LocalEngine
from hahn_ref.suite.generated.readings import mixed_readings
from hahn_ref.suite.identifying import identify
from hahn_ref.suite.probes import probes
from tools.faulty import FAULTS, Engine


def findings(answerer):
    with LocalEngine(answerer) as engine:
        return {finding.option: finding for finding in identify(engine)}


@pytest.mark.parametrize(
    "players", [(2, 3, 4, 5), *(pytest.param((n,), marks=pytest.mark.sweep) for n in (4, 5))]
)
@pytest.mark.parametrize("reading", mixed_readings(OPTION_VALUES))
def test_the_reading_is_found_whatever_is_declared(reading, players):
    plain = {"capabilities": (), "omits": ("legal", "may_pass"), "players": players}
    for declared in ({}, OPTION_VALUES):
        found = findings(Engine(options=declared, plays=reading.as_dict(), **plain))
        assert {option: each.plays for option, each in found.items()} == {
            option: (value,) for option, value in reading.as_dict().items()
        }
        assert not any(each.fits_neither for each in found.values())


def test_an_engine_that_plays_both_values_keeps_its_order():
    found = findings(Engine(options={"pass": ["deal", "card"], "pass_limit": ["match", "renewed"]}))
    assert (found["pass"].plays, found["pass_limit"].plays) == (
        ("deal", "card"),
        ("match", "renewed"),
    )


def test_two_players_cannot_show_what_takes_three():
    found = findings(Engine(players=(2,)))
    assert [option for option in FIRST_OPTIONS if not found[option].plays] == [
        "beat_when_trumped",
        "overtrump",
    ]


def test_a_mistake_elsewhere_does_not_spoil_the_finding():
    found = findings(FAULTS["only-one-crows"].engine())
    assert all(each.plays == each.declared and not each.fits_neither for each in found.values())


def test_a_duty_that_lapses_late_fits_neither_value():
    found = findings(FAULTS["ace-lead-lapses-in-fourth-trick"].engine(options={}))
    assert [option for option, each in found.items() if each.fits_neither] == ["ace_lead"]


@pytest.mark.parametrize("pass_", OPTION_VALUES["pass"])
def test_every_option_has_probes_whose_last_step_alone_tells_its_values_apart(pass_):
    """If this fails for a new option, random play does not reach it or refusals do not show it."""
    for option in list(OPTION_VALUES)[1:]:
        found = next(filter(None, (probes(size, pass_).get(option) for size in (3, 4, 5))))
        for reading in mixed_readings(OPTION_VALUES):
            endings = set()
            for value in OPTION_VALUES[option]:
                under = reading.changed({"pass": pass_, option: value})
                for setup, steps in found:
                    assert not any(each.refused for each in walk(setup.start(under), steps[:-1]))
                endings.add(tuple(probe.ending(under) for probe in found))
            assert len(endings) == len(OPTION_VALUES[option]), option


@pytest.mark.parametrize(
    "fault", ["ruffs-with-highest-trump", "third-pass-accepted", "seat-zero-plays-on"]
)
def test_a_mistake_is_not_taken_for_another_reading(fault):
    found = findings(FAULTS[fault].engine(options={})).values()
    assert any(each.fits_neither for each in found)
    assert all(each.fits_neither or each.plays == each.declared for each in found)
