"""The runner's quick way with the wire gives what the plain one does."""

import subprocess
import sys

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from hahn_ref.protocol import lines, quick_lines

TEXT = st.text(st.characters(exclude_categories=(), exclude_characters="\x7f"))
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | TEXT,
    lambda inner: st.lists(inner) | st.dictionaries(TEXT, inner),
    max_leaves=8,
)


def read(module, line):
    try:
        return repr(module.from_line(line))
    except ValueError:
        return "refused"


@given(VALUES)
@example(["Петух", "half a pair \ud83d", 2**64 + 1, 2 * 10**19 - 1, -(10**30)])
def test_a_message_is_written_and_read_alike(value):
    line = lines.to_line({"value": value})
    assert quick_lines.to_line({"value": value}) == line
    assert read(quick_lines, line) == read(lines, line) != "refused"


@pytest.mark.parametrize(
    "line", [b'\xef\xbb\xbf{"a": 1}\r', b'{"a": 25.0, "b": -0}', b'{"a": 1e999}', b'{"a":1,"a":2}']
)
def test_an_odd_line_is_read_alike(line):
    assert read(quick_lines, line) == read(lines, line) != "refused"


@pytest.mark.parametrize(
    "line",
    [b'{"a": NaN}', b'{"a": "\xff"}', b"{} {}", b"[]", b"[" * 100_000],
    ids=["nan", "latin-1", "two", "list", "deep"],
)
def test_what_is_no_json_object_is_refused(line):
    assert read(quick_lines, line) == "refused"


def test_the_reference_engine_starts_without_it():
    program = "import sys; from hahn_ref.cli import main; main(['engine']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], input="", text=True).split()
    assert ("hahn_ref.protocol.lines" in loaded, "msgspec" in loaded) == (True, False)
