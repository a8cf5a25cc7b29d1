"""A sample of what `python -m tools.strength.audits` measures."""

import pytest

from tools.faulty import FAULTS
from tools.strength.audits import STYLES, findings_in, shows_in_play, sound_logs, verdicts_on

IN_PLAY = [fault for fault in FAULTS.values() if shows_in_play(fault) and not fault.narrow]


@pytest.mark.parametrize("style", STYLES, ids=str)
@pytest.mark.parametrize("sample", [0, pytest.param(7, marks=pytest.mark.sweep)])
def test_the_first_finding_is_at_the_first_wrong_line(style, sample):
    faults = IN_PLAY[sample + STYLES.index(style) :: 4 if sample else 12]
    verdicts = {fault.name: verdicts_on(fault, style, matches=8) for fault in faults}
    shown = {name: verdict for name, verdict in verdicts.items() if verdict}
    assert shown
    assert all("at the line" in verdict for verdict in shown.values()), shown


@pytest.mark.parametrize("style", STYLES, ids=str)
def test_the_sound_engine_is_clean(style):
    assert not any(map(findings_in, sound_logs(style, every=61)))
