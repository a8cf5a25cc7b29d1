import json
from dataclasses import replace
from random import Random

import pytest

from hahn_ref.cli import identify as command
from hahn_ref.game import OPTION_VALUES
from hahn_ref.game.events import walk
from hahn_ref.protocol.local import LocalEngine
from hahn_ref.protocol.messages import ALWAYS_NAMED
from hahn_ref.script.probes import probes
from hahn_ref.suite.identifying import identify
from tests.suite.readings import MIXED_READINGS
from tools.faulty import FAULTS, Engine
from tools.faulty.engine import CAPABILITIES, NEW_MATCH, OMISSIBLE
from tools.faulty.table import Table
from tools.strength.habits import Habit


def identity(answerer, **narrowed):
    engine = LocalEngine(answerer).__enter__()
    engine.hello = replace(engine.hello, **narrowed)
    return identify(engine)


def findings(answerer):
    return {finding.option: finding for finding in identity(answerer).findings}


@pytest.mark.parametrize("players", [(2, 3, 4, 5), pytest.param((5,), marks=pytest.mark.sweep)])
@pytest.mark.parametrize(
    "reading",
    [
        pytest.param(reading, marks=() if at == 2 else pytest.mark.sweep)
        for at, reading in enumerate(MIXED_READINGS)
    ],
)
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
    assert [option for option in ALWAYS_NAMED if not found[option].plays] == [
        "beat_when_trumped",
        "overtrump",
    ]


@pytest.mark.parametrize("name", ["only-one-crows", "crows-in-unfinished-deal"])
def test_a_mistake_elsewhere_does_not_spoil_the_finding(name):
    found = findings(FAULTS[name].engine())
    assert all(each.plays == each.declared and not each.fits_neither for each in found.values())


def test_a_duty_that_lapses_late_fits_neither_value():
    found = findings(FAULTS["ace-lead-lapses-in-fourth-trick"].engine(options={}))
    assert [option for option, each in found.items() if each.fits_neither] == ["ace_lead"]


@pytest.mark.parametrize("pass_", OPTION_VALUES["pass"])
def test_every_option_has_probes_whose_last_step_alone_tells_its_values_apart(pass_):
    """If this fails for a new option, random play does not reach it or refusals do not show it."""
    searches = [(3, pass_, 200), (4, pass_, 20)]
    for option in list(OPTION_VALUES)[1:]:
        found = next(filter(None, (probes(*search).get(option) for search in searches)))
        for reading in MIXED_READINGS:
            endings = set()
            for value in OPTION_VALUES[option]:
                under = reading.changed({"pass": pass_, option: value})
                for setup, steps, _ in found:
                    assert not any(each.refused for each in walk(setup.start(under), steps[:-1]))
                endings.add(tuple(probe.ending(under) for probe in found))
            assert len(endings) == len(OPTION_VALUES[option]), option


@pytest.mark.parametrize(
    "name",
    [
        "ruffs-with-highest-trump",
        "third-pass-accepted",
        "need-not-undertrump",
        *(
            pytest.param(name, marks=pytest.mark.sweep)
            for name in ("beats-the-lead", "turned-ace-need-not-be-led", "plays-after-the-end")
        ),
    ],
)
def test_a_mistake_is_named_by_its_rule_and_not_taken_for_another_reading(name):
    fault = FAULTS[name]
    found = identity(fault.engine(options={}))
    assert not any(each.differs for each in found.findings)
    assert {*found.broken, *found.absent} & {fault.rule, *fault.also}


def test_a_duty_that_is_absent_is_no_value_of_an_option():
    class NeedNotBeat(Table):
        def must_beat(self, *_):
            return []

    engine = Engine(NeedNotBeat, options={}, plays={"overtrump": "required"})
    found = identity(engine)
    assert found.absent == ("must-beat",)
    assert [each.option for each in found.findings if each.differs] == ["overtrump"]
    assert [each.fits_neither for each in found.findings if each.fits_neither] == [
        "under either, the engine breaks must-beat"
    ]
    waived = identity(engine, waived=("must-beat",))
    assert not waived.absent
    assert not any(each.fits_neither for each in waived.findings)


@pytest.mark.parametrize(
    "seed", [pytest.param(n, marks=pytest.mark.sweep if n > 1 else ()) for n in range(24)]
)
def test_a_random_engine_is_named_exactly(seed):
    random = Random(seed)

    def some(items):
        return [item for item in items if random.random() < 0.4]

    plays = {option: random.choice(values) for option, values in OPTION_VALUES.items()}
    house = dict(
        some([("start", random.choice([10, 15, 21])), ("crow", random.choice([0, 3, 10]))])
    )
    fixed = some(NEW_MATCH)
    absent = random.choice([(), (), ("ace-lead",), ("must-trump",), ("must-beat",)])
    declared = {
        "options": {},
        "plays": plays,
        "house": house,
        "fixed": fixed,
        "omits": some(OMISSIBLE),
        "capabilities": some(CAPABILITIES),
        "players": random.choice([(2, 3, 4, 5), (3, 4), (4,), (5,)]),
    }
    found = identity(Habit(declared, absent).engine(), house={}, fixed=())
    assert (found.hello.house, [*found.fixed], found.absent) == (house, fixed, absent)
    for each in found.findings:
        if each.plays or each.rules.isdisjoint(absent):
            assert each.plays == (plays[each.option],), each


def printed(found):
    return json.loads(command._as_json(found))


def test_an_engine_without_scores_shows_neither_its_finish_nor_its_crow():
    class ForAPot(Table):
        def give_trick(self, taker):
            self.scores = [100] * self.players
            super().give_trick(taker)
            self.scores = self.start_scores()

    found = identity(Engine(ForAPot, options={"pass": ["deal"]}, fixed=["scores", "stake"]))
    assert printed(found)["undetermined"] == ["finish", "start", "crow"]
    assert found.habits.hello == {"omits": ("scores",)}


def test_an_engine_that_lets_nobody_pass_keeps_its_declared_pass_and_its_ace_lead():
    class NoPass(Table):
        def attempt(self, step):
            return "pass" if step.do == "pass" else super().attempt(step)

    found = printed(identity(Engine(NoPass, options={"pass": ["deal"]}, players=[5])))
    assert (found["options"]["pass"], found["options"]["ace_lead"]) == (["deal"], ["always"])
    assert list(found["fits_neither"]) == ["pass", "pass_limit"]
