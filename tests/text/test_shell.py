"""A printed command gives the same words when it is pasted. `tools.wine` tries cmd.exe itself."""

import os
from pathlib import Path

import pytest

from hahn_ref.text.safe import path_word, quoted_for_cmd


@pytest.mark.parametrize(
    ("word", "quoted"),
    [
        ("--only", "--only"),
        ("-m", "-m"),
        ("generated/pass=deal/1", "generated/pass=deal/1"),
        (r"C:\engine\run.exe", r"C:\engine\run.exe"),
        ("", '""'),
        ("my engine.js", '"my engine.js"'),
        ("a&b", '"a&b"'),
        ("it's", '"it\'s"'),
        ("-Dlog.level=off", '"-Dlog.level=off"'),
        ("C:\\my engine\\", r'"C:\my engine\\"'),
        ('say "a"', '"say ""a"""'),
        ("50%", '"50%"'),
        ("a%PATH%b", '"a"^%"PATH"^%"b"'),
    ],
)
def test_a_word_for_cmd(word, quoted):
    assert quoted_for_cmd(word) == quoted


def test_a_file_is_not_taken_for_a_flag():
    assert path_word(Path("./-a.yaml")) == f".{os.sep}-a.yaml"
    assert path_word("a.yaml") == "a.yaml"
