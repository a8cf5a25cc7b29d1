"""The wire reads and writes as Python's `json` does, whichever parser is at work."""

import json

import pytest

from hahn_ref.protocol.lines import from_line, to_line


@pytest.mark.parametrize("value", ["Петух", "half a pair \ud83d", 2**64 + 1, -(10**30), 25.0, None])
def test_a_value_comes_through_whole_and_in_ascii(value):
    line = to_line({"value": value})
    assert line == json.dumps({"value": value}, separators=(",", ":")).encode() + b"\n"
    assert repr(from_line(line)) == repr({"value": value})


@pytest.mark.parametrize("line", [b'{"a": NaN}', b'{"a": "\xff"}', b"{} {}", b"[]", b"[" * 100_000])
def test_what_is_no_json_object_is_refused(line):
    with pytest.raises(ValueError, match=r"."):
        from_line(line)
