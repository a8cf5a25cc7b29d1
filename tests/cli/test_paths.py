"""Every path on a command line is declared, and no output costs anyone a file."""

import argparse
import json
import os
import re
from pathlib import Path

import pytest

from hahn_ref import cli
from hahn_ref.cli.arguments import PathType, stored_path
from hahn_ref.text.errors import InputError
from hahn_ref.text.files import MARK, write_files
from hahn_tutor import command_line as tutor_cli
from hahn_tutor.cli import main as tutor_main

SCENARIO = """\
id: mine/start
title: Козырь
rules: [start-score]
setup: {players: 2, dealer: 0}
steps:
  - expect: {scores: [25, 25]}
"""
PRECIOUS = {
    "mine.yaml": SCENARIO,
    "engine.js": "console.log(1)\n",
    "package.json": '{"scripts": {"start": "node engine.js"}}\n',
    "pom.xml": '<?xml version="1.0"?>\n<project/>\n',
    "README.md": "# Hahn in Rust\n",
    "games.log": '{"do":"start","players":2}\n',
    "nohup.out": '{"do":"start","players":2}\n',
    "games.trace": "a night's work\n",
    "notes.md": "Anna owes 20\n",
    "settings.json": "{}\n",
    "late.txt": "\n" * 2000 + "after all\n",
    "quoting.txt": "# Written by Hahn, and then by me\nall night\n",
    "index.html": "<!DOCTYPE html><title>Mine</title><svg><title>Hahn rules: conformant</title>\n",
    "Makefile": "all:\n\tcargo build\n",
}
REPORTS = ("json", "junit", "html", "markdown", "badge", "trace")


def all_flags(parser):
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for command in action.choices.values():
                yield from all_flags(command)
        elif action.nargs != 0 and not action.choices:
            name = (action.option_strings or [action.dest])[-1]
            yield pytest.param(parser, action, id=f"{parser.prog} {name}")


PARSERS = [
    *map(cli.parser_of, cli.COMMANDS),
    tutor_cli.tutor_parser(),
    tutor_cli.simulate_parser(),
    tutor_cli.web_parser(),
]
FLAGS = [flag for parser in PARSERS for flag in all_flags(parser)]
OUTPUTS = [flag for flag in FLAGS if getattr(flag.values[1].type, "checks", None)]


@pytest.fixture(autouse=True)
def in_a_project(tmp_path, monkeypatch):
    """Whatever a test does, these files are afterwards as they were."""
    monkeypatch.chdir(tmp_path)
    for name, text in PRECIOUS.items():
        Path(name).write_text(text, "utf-8")
    yield
    assert {name: Path(name).read_text("utf-8") for name in PRECIOUS} == PRECIOUS
    assert not os.path.lexists("-")
    assert not list(tmp_path.rglob("*.tmp"))


@pytest.mark.parametrize(("parser", "action"), FLAGS)
def test_a_flag_that_takes_a_path_says_what_is_done_with_it(parser, action):
    assert action.type is not Path
    assert not isinstance(action.type, argparse.FileType)
    if action.type in (None, str):
        assert action.metavar, "say what it takes"
    if re.fullmatch(r"FILE|PATH|DIR|FOLDER|LOG", action.metavar or ""):
        assert isinstance(action.type, PathType) or action.type is stored_path


def refusal(parser, action, path, capsys):
    program, *command = parser.prog.split()
    for needed in (other for other in parser._actions if other.required):
        if needed.nargs != "*" and needed is not action:
            command += [*needed.option_strings[-1:], next(iter(needed.choices or ["input"]))]
    main = cli.main if program == "hahn" else tutor_main
    status = main([*command, *action.option_strings[-1:], path])
    out, err = capsys.readouterr()
    assert (status, out) == (2, "")
    return err


@pytest.mark.parametrize(("parser", "action"), OUTPUTS)
def test_no_output_overwrites_what_we_did_not_write(parser, action, capsys):
    for name in PRECIOUS:
        if (action.dest, name) != ("write_known_failures", "README.md"):  # a list of one comment
            assert name in refusal(parser, action, name, capsys)


@pytest.mark.parametrize(("parser", "action"), OUTPUTS)
def test_an_output_that_cannot_be_written_is_refused_before_work(parser, action, capsys):
    Path("loop").symlink_to("loop")
    Path("folder").mkdir()
    folders = [] if action.type.may_be_folder else ["folder"]
    for path in ["engine.js/below", "loop", "long" * 100, *folders]:
        assert ": cannot be written: " in refusal(parser, action, path, capsys)


@pytest.mark.parametrize("link", [Path.symlink_to, Path.hardlink_to])
def test_a_file_is_known_under_any_name(hahn, link):
    Path("known.out").write_text("\n")  # so that only its being an input protects it
    link(Path("other.out"), "known.out")
    ran = hahn("check", "--known-failures", "known.out", "--trace", "other.out")
    assert "other.out: is also the path of --known-failures" in ran.err
    assert Path("known.out").read_text() == "\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("check --json a --html ./a", "a: is also the path of --json; name another for --html"),
        ("check --json a/b --html a", "need one path as file and folder"),
        ("check --json new/", "names a folder"),
        ("check . --json new.yaml", "is a name for cases"),
        ("fuzz --out a --trace a", "is also the path of --out"),
        ("doctor --trace a.log -- engine --log=a.log", "is also named as the engine's command"),
        ("doctor --trace engine.js -- npm start", "Hahn did not write it"),
        ("identify --json --trace -", "not --trace and --json"),
    ],
)
def test_paths_that_clash_are_refused(hahn, arguments, cause):
    ran = hahn(*arguments.split())
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err


def test_the_rerun_command_keeps_a_file_from_being_a_flag(hahn):
    Path("-a.yaml").write_text(SCENARIO.replace("25]", "24]"), "utf-8")
    assert f"hahn check .{os.sep}-a.yaml --only" in hahn("check", "./-a.yaml").out


def test_an_input_that_is_a_loop_of_links_is_refused(hahn):
    Path("loop.yaml").symlink_to("loop.yaml")
    ran = hahn("check", "loop.yaml")
    assert ran.status == 2
    assert "loop.yaml: cannot be read: " in ran.err


def test_what_we_wrote_is_replaced_under_any_name(hahn):
    for names in (REPORTS, REPORTS[::-1]):
        flags = [f"--{report}=out/{name}" for report, name in zip(REPORTS, names, strict=True)]
        assert hahn("check", ".", *flags).status == 0
    assert json.loads(Path("out/trace").read_text())["verdict"] == "partial"


@pytest.mark.parametrize(("name", "text"), [("a", ""), ("a.json", "\r\n")])
def test_an_empty_file_is_replaced(hahn, name, text):
    Path(name).write_text(text)
    devices = ("--html", os.devnull, "--junit", os.devnull)
    assert hahn("check", "mine.yaml", "--json", name, *devices).status == 0
    assert json.loads(Path(name).read_text())["verdict"] == "partial"


@pytest.mark.parametrize("flag", [*REPORTS, "write-known-failures"])
def test_a_dash_is_standard_output_and_has_it_to_itself(hahn, flag):
    hahn("check", "mine.yaml", f"--{flag}", "file")
    ran = hahn("check", "mine.yaml", f"--{flag}", "-")
    assert ran.out.splitlines()[0] == Path("file").read_text("utf-8").splitlines()[0]
    assert "Verdict: partial" in ran.err


def test_a_folder_is_written_whole_or_not_at_all():
    with pytest.raises(InputError, match=r"engine\.js: Hahn did not write it"):
        write_files(Path(), {"new.feature": f"# {MARK}\n", "engine.js": f"// {MARK}\n"})
    assert not Path("new.feature").exists()
    for edition in "12":
        write_files(Path("out"), {"new.feature": f"# {MARK}\n{edition}"})
    assert Path("out/new.feature").read_text().endswith("2")
