"""The second process changes nothing but the time that a run takes."""

import sys
from dataclasses import replace
from itertools import islice

import pytest

from hahn_ref.protocol.local import LocalEngine
from hahn_ref.protocol.messages import OMITTABLE, Hello
from hahn_ref.protocol.reference import ReferenceEngine
from hahn_ref.suite.catalogue import Selection, pinned
from hahn_ref.suite.checking import check
from hahn_ref.suite.generated import generated_cases
from hahn_ref.suite.judge import deputy as deputy_module
from hahn_ref.suite.judge.deputy import Deputy
from hahn_ref.suite.judge.runner import prepare, run_cases
from hahn_ref.suite.sources import written_cases

FULL = Hello("full", players=(2,))
BARE = pinned(replace(FULL, capabilities=(), omits=OMITTABLE), {"pass": "deal"})


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(deputy_module, "usable_cores", lambda: 2)


@pytest.fixture
def deputy():
    with Deputy() as deputy:
        yield deputy


@pytest.fixture
def started(monkeypatch):
    """The deputies' processes."""
    processes = []

    class Noted(deputy_module.Process):
        def __init__(self, command):
            super().__init__(command)
            processes.append(self)

    monkeypatch.setattr(deputy_module, "Process", Noted)
    return processes


def first_cases(hello=FULL, count=200):
    return list(islice(generated_cases(hello), count))


class Miscounts(ReferenceEngine):
    def answer(self, request):
        reply = super().answer(request)
        for state in reply.get("states", ()):
            if state.get("stock") == 23:
                state["stock"] = 24
        return reply


@pytest.mark.parametrize("hello", [FULL, BARE], ids=["full", "bare"])
def test_its_papers_are_those_made_here(deputy, hello):
    deputy.start(hello)
    assert deputy.paper_for(written_cases()[0]) is None
    for case in first_cases(hello):
        assert deputy.paper_for(case) == prepare(case, hello.usual, hello).paper


def test_failures_are_told_as_without_it(deputy):
    deputy.start(FULL)
    with LocalEngine(Miscounts()) as engine:
        results = list(run_cases(engine, first_cases(), FULL, deputy.paper_for))
        assert results == list(run_cases(engine, first_cases(), FULL))
    assert {result.status for result in results} == {"passed", "failed"}


def test_no_file_in_the_users_folder_is_taken_for_a_module(deputy, tmp_path, monkeypatch):
    (tmp_path / "random.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [folder for folder in sys.path if folder not in ("", ".")])
    deputy.start(FULL)
    assert deputy.paper_for(first_cases(count=1)[0]) is not None


@pytest.mark.parametrize(
    "program",
    [
        "raise MemoryError",
        "print('a greeting from sitecustomize')",
        """print('["generated/another", [[], []]]')""",
        "input(); input()",
    ],
    ids=["dies", "chatters", "is-out-of-step", "hangs"],
)
def test_the_run_goes_on_if_it_fails(deputy, started, monkeypatch, program):
    monkeypatch.setattr(deputy_module, "_PROGRAM", program)
    monkeypatch.setattr(deputy_module, "_PATIENCE_SECONDS", 0.5)
    deputy.start(FULL)
    with LocalEngine(ReferenceEngine()) as engine:
        results = run_cases(engine, first_cases(count=5), FULL, deputy.paper_for)
        assert [result.status for result in results] == ["passed"] * 5
    assert started[0].exit_status(0) is not None


@pytest.mark.parametrize("python", ["", "no-such-python"])
def test_without_a_python_to_start_there_is_none(deputy, monkeypatch, python):
    monkeypatch.setattr(sys, "executable", python)
    deputy.start(FULL)
    assert deputy.paper_for(first_cases(count=1)[0]) is None


def test_on_one_core_there_is_none(deputy, started, monkeypatch):
    monkeypatch.setattr(deputy_module, "usable_cores", lambda: 1)
    deputy.start(FULL)
    assert started == []


def test_it_serves_the_whole_suite_only_and_ends_with_the_run(started):
    check(LocalEngine(Miscounts()), Selection(globs=["deck/*"]), second_core=True)
    assert started == []
    report = check(LocalEngine(Miscounts()), Selection(), fail_fast=True, second_core=True)
    assert len(report.new_failures) == 1
    assert [process.exit_status(0) is not None for process in started] == [True]
