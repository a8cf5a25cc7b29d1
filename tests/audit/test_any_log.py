"""Whatever a log holds, it comes to reports or to a clear error."""

import json
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from hahn_ref import DECK
from hahn_ref.audit.auditing import Audit
from hahn_ref.game import STANDARD
from hahn_ref.game.fields import STATE
from hahn_ref.reports.failures import in_brief
from hahn_ref.text.errors import InputError
from tests.audit.logs import found_in
from tools.strength.parser_fuzzing_logs import can_be_reported, good_logs
from tools.strength.parser_fuzzing_targets import TARGETS

LOGS = [[*map(json.loads, log.splitlines())] for log in good_logs()]
KEYS = ["do", "seat", "card", "cards", "drawn", "restock", "refused", "hands", "turned", "match"]

cards = st.sampled_from([*DECK, "2C", "<script>\x1b[2J"])
numbers = st.integers(-1, 5) | st.sampled_from([2.0, 10**30])
words = st.sampled_from(["deal", "exchange", "play", "pass", "over", "H", True, None])
values = st.one_of(
    numbers, cards, words, st.lists(cards), st.lists(numbers, min_size=2, max_size=5)
)
edits = st.one_of(
    st.none(),  # the line is dropped
    st.dictionaries(st.sampled_from(KEYS), values, max_size=1),
    st.fixed_dictionaries(
        {"state": st.dictionaries(st.sampled_from([*STATE]), values, max_size=2)}
    ),
)


@settings(max_examples=60)
@given(st.sampled_from(LOGS), st.dictionaries(st.integers(0, 30), edits, min_size=1, max_size=3))
def test_events_that_are_changed_or_dropped(log, edits_by_place):
    edited = [(event, edits_by_place.get(at, {})) for at, event in enumerate(log)]
    audit = Audit(STANDARD, in_brief=in_brief)
    with suppress(InputError):
        audit.read([json.dumps(event | edit) for event, edit in edited if edit is not None], "log")
    can_be_reported(audit)


@settings(max_examples=30)
@given(st.sampled_from(good_logs()), st.integers(0, 1500), st.binary(max_size=3))
def test_bytes_that_are_changed(tmp_path_factory, log, at, junk):
    TARGETS["log"].check(log[:at] + junk + log[at + 2 :], tmp_path_factory.getbasetemp() / "log")


@settings(max_examples=30)
@given(st.sampled_from(LOGS), st.integers(0, 400))
def test_a_sound_log_is_clean_wherever_it_is_cut(log, lost):
    text = "".join(json.dumps(event) + "\n" for event in log)
    assert found_in(text[: len(text) - lost].splitlines(keepends=True)) == []
