"""`hahn-tutor web`, without a browser."""

import json
import signal
import socket
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

from hahn_ref.text.errors import InputError
from hahn_ref.words import languages
from hahn_tutor.cli import main
from hahn_tutor.web import python
from hahn_tutor.web.site import LISTING, write_site

OLD = {"index.html": b"old", "python/old.zip": b"old"}
NEW = {"index.html": b"new", "app.js": b"new"}


def content(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != LISTING)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_a_site_replaces_an_earlier_one_and_nothing_else(tmp_path):
    write_site(tmp_path, OLD)
    (tmp_path / "CNAME").write_bytes(b"mine")
    write_site(tmp_path, NEW)
    assert content(tmp_path) == NEW | {"CNAME": b"mine"}


@pytest.mark.parametrize("name", ["index.html", "app.js", LISTING])
def test_a_file_of_the_users_stops_all_writing(tmp_path, name):
    write_site(tmp_path, OLD)
    (tmp_path / name).write_bytes(b"mine")
    before = content(tmp_path)
    with pytest.raises(InputError, match=f"{name}: Hahn did not write it"):
        write_site(tmp_path, NEW)
    assert content(tmp_path) == before


def test_an_edited_file_that_is_no_longer_needed_stays(tmp_path):
    write_site(tmp_path, OLD)
    (tmp_path / "python/old.zip").write_bytes(b"mine")
    write_site(tmp_path, NEW)
    assert content(tmp_path) == NEW | {"python/old.zip": b"mine"}


@pytest.mark.skipif(sys.platform != "linux", reason="the stand-in for npm is a shell script")
@pytest.mark.parametrize(
    ("npm", "said"),
    [(None, "npm is not installed"), ("echo ENOTFOUND >&2; exit 1", "needs a network")],
)
def test_what_is_missing_is_named(tmp_path, monkeypatch, capsys, npm, said):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    if npm:
        (tmp_path / "npm").write_text(f"#!/bin/sh\n{npm}\n")
        (tmp_path / "npm").chmod(0o755)
    assert main(["web", "--out", str(tmp_path / "site")]) == 2
    assert said in capsys.readouterr().err
    assert not (tmp_path / "site").exists()
    assert not [*(tmp_path / "hahn").iterdir()]


def test_a_port_that_is_taken_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["web", "--no-open", "--port", str(port)]) == 2
    assert f"cannot serve on port {port}" in capsys.readouterr().err


@pytest.mark.parametrize(
    "folder", [Path(__file__).parents[3], Path(python.__file__).parent / "runtime"]
)
def test_a_lock_file_pins_by_checksum_and_names_no_registry(folder):
    packages = json.loads((folder / "package-lock.json").read_bytes())["packages"]
    assert "integrity" in packages["node_modules/pyodide"]
    assert not any("://" in package.get("resolved", "") for package in packages.values())


def test_the_site_has_each_language_and_the_licences(site):
    for lang in languages():
        assert f'<html lang="{lang}"' in (site / f"rules-{lang}.html").read_text("utf-8")
        icons = json.loads((site / f"manifest-{lang}.json").read_bytes())["icons"]
        assert [(site / icon["src"]).read_bytes()[1:4] for icon in icons] == [b"PNG", b"PNG"]
    licences = (site / "licences.txt").read_text("utf-8")
    for words in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "Kirill Simonov"):
        assert words in licences


@pytest.mark.sweep
@pytest.mark.skipif(sys.platform == "win32", reason="it sends Ctrl-C as a signal")
def test_the_site_is_served_until_ctrl_c(site):
    command = [sys.executable, "-m", "hahn_tutor", "web", "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            [address] = [word for word in server.stdout.readline().split() if "://" in word]
            assert address.startswith("http://127.0.0.1:")
            page = build_opener(ProxyHandler({})).open(address).read()
        finally:
            server.send_signal(signal.SIGINT)
    assert (page, server.returncode) == ((site / "index.html").read_bytes(), 0)
