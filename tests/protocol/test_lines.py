"""What the wire carries, and what it refuses."""

import subprocess
import sys

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from hahn_ref.protocol.messages import from_line, to_line

TEXT = st.text(st.characters(exclude_categories=(), exclude_characters="\x7f"))
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | TEXT,
    lambda inner: st.lists(inner) | st.dictionaries(TEXT, inner),
    max_leaves=8,
)


@given(VALUES)
@example(["Петух", "half a pair \ud83d", 2**64 + 1, 2 * 10**19 - 1, -(10**30)])
def test_a_message_is_one_line_of_ascii_and_reads_back(value):
    line = to_line({"value": value})
    assert (line.isascii(), line.count(b"\n")) == (True, 1)
    assert to_line(from_line(line)) == line


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (b'\xef\xbb\xbf{"a": 1}\r', {"a": 1}),
        (b'{"a": 25.0, "b": -0}', {"a": 25, "b": 0}),
        (b'{"a": 1e999}', {"a": float("inf")}),
        (b'{"a":1,"a":2}', {"a": 2}),
    ],
)
def test_an_odd_line_is_read(line, message):
    assert from_line(line) == message


@pytest.mark.parametrize(
    "line",
    [b'{"a": NaN}', b'{"a": "\xff"}', b"{} {}", b"[]", b"[" * 100_000],
    ids=["nan", "latin-1", "two", "list", "deep"],
)
def test_what_is_no_json_object_is_refused(line):
    with pytest.raises(ValueError, match=r"JSON|decode|Extra data|object|deeply"):
        from_line(line)


def test_the_reference_engine_starts_without_what_is_slow_to_load():
    program = "import sys; from hahn_ref.cli import main; main(['engine']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], input="", text=True).split()
    assert "hahn_ref.protocol.messages" in loaded
    assert not {"yaml", "jinja2", "chardet", "hahn_ref.suite"} & set(loaded)
