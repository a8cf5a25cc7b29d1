import codecs
import io
import os
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hahn_ref.text.errors import InputError, Place
from hahn_ref.text.files import MAX_FILE_BYTES, STDOUT, decode, read_text, write_text

TEXT = "title: Der König\nhand: 10♥ Q♠\n\n# петух\n"
BOM = "\ufeff"

on_posix = pytest.mark.skipif(os.name == "nt", reason="needs POSIX links and modes")


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        *((BOM, f"utf-{kind}") for kind in ("8", "16-le", "16-be", "32-le", "32-be")),
        *(("", f"utf-{kind}") for kind in ("8", "16-le", "16-be", "32-le", "32-be")),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(mark, encoding, line_end):
    assert decode((mark + TEXT.replace("\n", line_end)).encode(encoding), "f") == TEXT


@pytest.mark.parametrize(
    ("title", "code_page"),
    [
        ("König – Dame", "cp1252"),
        ("Günther ruft „das heißt Spaß“", "cp1252"),  # ß“ is a letter in UTF-8 as well
        ("Старший козырь берёт взятку", "cp1251"),
        ("Кто не взял ни одной взятки, тот петух", "cp1251"),
    ],
)
def test_an_old_windows_code_page(title, code_page):
    for text in (title, f"id: mine/a\ntitle: {title}\nrules: [deal]\nsetup: {{players: 3}}\n"):
        assert decode(text.encode(code_page), "f") == text


def test_what_word_processors_and_joined_files_leave_behind():
    assert decode(f"{BOM}a:\u00a0b\u200b\n{BOM}c\n\x1a".encode(), "f") == "a: b\nc\n"
    assert decode(b"a/b\r\n\x1a", "f") == "a/b\n"


def test_a_file_of_nothing_but_carriage_returns():
    assert decode(b"\r" * 500_000, "f") == "\n" * 500_000


@pytest.mark.parametrize(
    "data",
    ["♥\n♠\n♣".encode()[:-1], codecs.BOM_UTF16_LE + "a\nb\nc".encode("utf-16-le")[:-1]],
)
def test_a_damaged_file_is_refused_at_the_line(data):
    with pytest.raises(InputError, match=r"^f:3: is not utf-\d+ text; save it as UTF-8$"):
        decode(data, "f")


@given(st.sampled_from([b"", codecs.BOM_UTF8, codecs.BOM_UTF16, codecs.BOM_UTF32]), st.binary())
def test_any_bytes_are_text_or_a_clear_error(mark, data):
    try:
        assert "\r" not in decode(mark + data, "f")
    except InputError as error:
        assert error.place.line >= 1  # noqa: PT017 (either outcome is right)


def test_the_limit_on_size(tmp_path):
    file = tmp_path / "big.yaml"
    file.write_bytes(b"#" * MAX_FILE_BYTES)
    assert len(read_text(file)) == MAX_FILE_BYTES
    file.write_bytes(b"#" * (MAX_FILE_BYTES + 1))
    with pytest.raises(InputError, match="is over the limit of 4 MiB"):
        read_text(file)


@pytest.mark.parametrize("name", ["missing.yaml", "."])
def test_what_cannot_be_read(tmp_path, name):
    with pytest.raises(InputError, match="cannot be read: ") as error:
        read_text(tmp_path / name)
    assert error.value.place == Place(str(tmp_path / name))


def test_writing_makes_the_folder_and_leaves_only_the_file(tmp_path):
    file = tmp_path / "new" / "report.json"
    write_text(file, "old")
    write_text(file, TEXT)
    assert file.read_bytes() == TEXT.encode()
    assert list(file.parent.iterdir()) == [file]


def test_a_write_that_fails_loses_nothing(tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    file = tmp_path / "progress.json"
    write_text(file, "old")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(InputError, match="cannot be written: No space left on device"):
        write_text(file, "new")
    assert (file.read_text(), list(tmp_path.iterdir())) == ("old", [file])


@on_posix
def test_a_new_file_has_the_mode_that_the_umask_gives(tmp_path):
    before = os.umask(0o027)
    try:
        write_text(tmp_path / "report.json", "new")
    finally:
        meanwhile = os.umask(before)
    assert ((tmp_path / "report.json").stat().st_mode & 0o777, meanwhile) == (0o640, 0o027)


def test_standard_output_gets_the_bytes_that_a_file_would(monkeypatch):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "cp1252", newline="\r\n"))
    write_text(STDOUT, "Козырь ♠\n")
    assert sys.stdout.buffer.getvalue() == "Козырь ♠\n".encode()


def test_a_folder_is_not_written_over(tmp_path):
    with pytest.raises(InputError, match="cannot be written: "):
        write_text(tmp_path, "text")


@on_posix
def test_writing_keeps_a_link_and_the_files_mode(tmp_path):
    file, link = tmp_path / "file", tmp_path / "link"
    file.touch(mode=0o600)
    link.symlink_to(file)
    write_text(link, "new")
    assert (link.is_symlink(), file.read_text()) == (True, "new")
    assert file.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("data", [b"\0" * 8, b"#\0\0\0"])
def test_text_that_begins_with_nuls_is_refused(data):
    with pytest.raises(InputError, match="mine:1: is not text that Hahn can read"):
        decode(data, "mine")
