"""Whatever an engine replies, there is a sound report. Whatever ours is asked, it answers."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tools.strength.parser_fuzzing_protocol import (
    DEEPEST,
    SUBJECTS,
    Edit,
    edited,
    examine_replies,
    examine_requests,
    good_requests,
)

AWKWARD = [
    b"",
    DEEPEST,
    *(b"null", b"true", b"false", b"[]", b"{}", b"[[]]", b"[null]", b'{"a":[]}', b'""'),
    *(b"0", b"1", b"-1", b"7", b"2.0", b"0.5", b"1e308", b"1e999", b"-1e999", b"9" * 4300),
    *(b'"deal"', b'"exchange"', b'"play"', b'"over"', b'"turn"', b'"AS"', b'["6C","6C"]'),
    *(rb'"\ud800"', rb'"\u001b[2J\u0000\r\n\u009b\u2028\uffff"', rb'{"\u001b\udfff":1}'),
    *(b'"]]></a><script>```&"', b'"%b"' % (b"long " * 20_000), b"[%b0]" % (b"0," * 30_000)),
]
any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)
values = st.sampled_from(AWKWARD) | any_json.map(lambda value: json.dumps(value).encode())
anywhere = st.lists(st.integers(0, 20), min_size=1, max_size=4).map(tuple)
in_a_state = st.lists(st.integers(0, 20), min_size=2, max_size=4).map(lambda path: (0, *path))
edits = st.lists(st.builds(Edit, in_a_state | anywhere, values), min_size=1, max_size=3)


@pytest.mark.parametrize("subject", SUBJECTS)
def test_unedited_replies_pass(subject):
    assert examine_replies(subject, []).exit_status == 0


@pytest.mark.parametrize(
    ("subject", "edit", "status"),
    [
        ("hello", Edit((0,), b"1e999"), 3),
        ("run", Edit((0, 1, 1, 0), b"1e308"), 1),
        ("view", Edit((0, 1, -2), DEEPEST), 1),
        ("shuffle", Edit((1, 0), b"9" * 4300), 1),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_edited_replies_fail(subject, edit, status):
    assert examine_replies(subject, [edit]).exit_status == status


@pytest.mark.parametrize(
    ("subject", "examples"),
    [("hello", 50), ("run", 80), ("identify", 8), ("view", 12), ("shuffle", 25)],
)
def test_any_replies(subject, examples):
    @settings(max_examples=examples)
    @given(edits)
    def holds(edits):
        examine_replies(subject, edits)

    holds()


@settings(max_examples=100)
@given(st.integers(0, 2), st.lists(st.builds(Edit, anywhere, values), max_size=3))
def test_any_edited_request(which, edits):
    examine_requests(edited(good_requests()[which], edits))


@settings(max_examples=50)
@given(st.binary())
def test_any_bytes_as_requests(data):
    examine_requests(data)


@pytest.mark.parametrize(
    ("value", "error"),
    [
        (DEEPEST, "'pass' must be a string"),
        (b'"%b"' % (b"x" * 5000), "pass is card or deal, not 'x"),
    ],
    ids=["deep", "long"],
)
def test_a_wrong_option_is_not_repeated_in_full(value, error):
    request = {"cmd": "run", "setup": {"options": {"pass": "card"}, "players": 2, "dealer": 0}}
    [reply] = examine_requests(edited(request, [Edit((1, 0, 0), value)]))
    assert reply["error"].startswith(error)
