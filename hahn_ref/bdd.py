"""The features become pytest-bdd tests of any engine. That needs the extra `hahn[pytest]`.

    from hahn_ref.bdd import bind_features

    bind_features("node engine.js")

This is no pytest plugin, so a project that does not import it never meets it.
"""

import re
import shlex
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NoReturn

import pytest
import pytest_bdd
from pytest_bdd.parsers import StepParser
from pytest_bdd.utils import CONFIG_STACK

from hahn_ref.judge.results import Result
from hahn_ref.protocol.client import ProcessEngine
from hahn_ref.protocol.engine import Engine, EngineLost
from hahn_ref.protocol.local import Answers, LocalEngine
from hahn_ref.reports.failures import failure_text
from hahn_ref.script.case import Case, Entry
from hahn_ref.suite.catalogue import why_not_for
from hahn_ref.suite.checks import Check, Examination
from hahn_ref.suite.fitting.cases import fitted
from hahn_ref.suite.gherkin.language import Keyword, Language
from hahn_ref.suite.gherkin.scenarios import Scenario, row_name, scenarios_in
from hahn_ref.suite.gherkin.syntax import FeatureFile
from hahn_ref.suite.gherkin.vocabulary import find
from hahn_ref.suite.running import run_cases
from hahn_ref.suite.sources import feature_files, read_entries
from hahn_ref.text.errors import InputError, Place
from hahn_ref.text.files import read_text
from hahn_ref.text.safe import printable
from hahn_ref.words import languages

__all__ = ["bind_features"]


def bind_features(engine: str | Sequence[str] | Answers, *paths: str | Path) -> None:
    """The calling module gets a test for each scenario. Call this once, at the top level.

    `engine` is a command, started once for the session, or an object whose `answer(request)`
    returns the protocol's reply. `paths` are feature files or folders, relative to the module, in
    place of the built-in features.
    """
    module = sys._getframe(1).f_globals
    if "hahn_engine" in module:
        _fail("bind_features was already called here; give each engine a test file of its own")
    folder = Path(module["__file__"]).parent
    try:
        cases = _feature_cases([folder / path for path in paths] or feature_files())
    except InputError as error:
        _fail(str(error))

    bound: dict[str, list[Scenario]] = {}
    for file in dict.fromkeys(case.place.file for case in cases.values() if case.place):
        for rows, test in _tests_of(Path(file)):
            name = f"test_{rows[0].tags.id}"
            while name in module:  # two outlines may share an id if their rows do not
                name += "_"
            module[name], bound[name] = test, rows

    @pytest.fixture(scope="session")
    def hahn_engine() -> Iterator[Engine]:
        try:
            with _engine(engine) as started:
                yield started
        except EngineLost as lost:
            _fail_for(lost)

    @pytest.fixture
    def hahn_run(request: pytest.FixtureRequest, hahn_engine: Engine) -> _RunningScenario:
        rows = bound[request.node.originalname]
        name = row_name(rows[0].language, request.getfixturevalue("_pytest_bdd_example"))
        scenario = next(row for row in rows if row.row == name)
        if (case := cases[scenario.id]).place != scenario.place:
            pytest.skip(f"counted once: its twin is at {case.place}")
        if reason := why_not_for(case, hahn_engine.hello):
            pytest.skip(f"not applicable: {reason}")
        return _RunningScenario(hahn_engine, scenario, case)

    CONFIG_STACK[-1].pluginmanager.register(_OptionMarks())
    module.update(hahn_engine=hahn_engine, hahn_run=hahn_run)
    for keyword, define in _DEFINITIONS.items():
        define(_AnyPhrase(keyword), stacklevel=2)(_take_step)


_DEFINITIONS = {
    Keyword.GIVEN: pytest_bdd.given,
    Keyword.WHEN: pytest_bdd.when,
    Keyword.THEN: pytest_bdd.then,
}


class _AnyPhrase(StepParser):
    """Each keyword has one definition, so that no step can match two."""

    def __init__(self, keyword: Keyword) -> None:
        super().__init__(f"hahn {keyword}")
        self.keyword = keyword

    def is_matching(self, name: str) -> bool:
        return any(find(Language(code), self.keyword, name) for code in languages())

    def parse_arguments(self, name: str) -> dict[str, Any]:
        return {}


class _RunningScenario:
    """An engine keeps no state, so each step of a scenario sends the script so far."""

    def __init__(self, engine: Engine, scenario: Scenario, case: Entry) -> None:
        self.engine = engine
        # Fitted as a whole, before it is cut into steps.
        self.case = fitted(case, engine.hello) if isinstance(case, Case) else case
        self.file, self.sentences = scenario.place.file, iter(scenario.sentences)
        self.language = scenario.language

    def take_step(self) -> None:
        keyword, text, line, _ = next(self.sentences)
        try:
            result = self._result(keyword, line)
        except EngineLost as lost:
            _fail_for(lost)
        if result and result.went_wrong:
            step = printable(f"{Place(self.file, line)}: {self.language.keyword(keyword)} {text}")
            _fail(f"{step}\n\n{failure_text(result)}")

    def _result(self, keyword: Keyword, line: int) -> Result | None:
        if isinstance(self.case, Check) and keyword is Keyword.THEN:
            return self.case.run(Examination(self.engine))
        # It takes all the Givens together to settle the deck.
        if isinstance(self.case, Case) and keyword is not Keyword.GIVEN:
            so_far = tuple(takewhile(lambda each: (each.line or 0) <= line, self.case.script))
            [result] = run_cases(self.engine, [replace(self.case, script=so_far)])
            return result
        return None


def _take_step(hahn_run: _RunningScenario) -> None:
    hahn_run.take_step()


def _feature_cases(paths: list[Path]) -> dict[str, Entry]:
    """The suite's own reader refuses what pytest-bdd would pass in silence."""
    cases = {
        case.id: case
        for case in read_entries(paths)
        if case.place and case.place.file.lower().endswith(".feature")
    }
    if not cases:
        raise InputError("holds no .feature file", Place(str(paths[0])))
    return cases


def _tests_of(path: Path) -> Iterator[tuple[list[Scenario], Callable[..., None]]]:
    """Each scenario gives its rows, and pytest-bdd's test for it."""
    by_name: dict[str, list[Scenario]] = {}
    for scenario in scenarios_in(path):
        by_name.setdefault(scenario.name, []).append(scenario)
        tags = scenario.tags
        for tag in (tags.id or "", *tags.rules, *tags.settings, *tags.source, *tags.own):
            _register_mark(_as_mark(tag))  # pytest-bdd makes one of each tag

    def passed(hahn_run: _RunningScenario) -> None:
        assert next(hahn_run.sentences, None) is None, "a step of the scenario was not taken"

    with TemporaryDirectory() as folder:
        readable = _as_plain_text(path.resolve(), Path(folder), by_name)
        for name, rows in by_name.items():
            yield rows, pytest_bdd.scenario(str(readable), name)(passed)


def _register_mark(name: str) -> None:
    if (marker := f"{name}: a tag of Hahn's") not in CONFIG_STACK[-1].getini("markers"):
        CONFIG_STACK[-1].addinivalue_line("markers", marker)


class _OptionMarks:
    """`-m` cannot read an equals sign, so @pass=deal also gets the mark pass.deal."""

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        if "hahn_run" in getattr(item, "fixturenames", ()):
            for name in [mark.name for mark in item.iter_markers() if "=" in mark.name]:
                _register_mark(alias := name.replace("=", "."))
                item.add_marker(alias)


def _as_mark(tag: str) -> str:
    """No mark may hold a colon or a bracket, or begin with _."""
    return re.sub(r"[:(]", ".", tag).lstrip("_") or "unnamed"


def _with_tags_as_marks(text: str) -> str:
    def mended(line: re.Match[str]) -> str:
        return re.sub(r"@([^\s@]*)", lambda tag: f"@{_as_mark(tag[1])}", line[0])

    return re.sub(r"(?m)^ *@.*", mended, text)


def _as_plain_text(path: Path, folder: Path, names: Iterable[str]) -> Path:
    """A clean copy may be needed. pytest-bdd reads no BOM, UTF-16 or tab after a keyword, and finds
    a scenario only by its name as it was typed.
    """
    text = read_text(path)
    is_plain = path.read_bytes() == _with_tags_as_marks(text).encode() and "\t" not in text
    if is_plain and all(name in text for name in names):
        return path
    copy = folder / path.name
    copy.write_text(_with_tags_as_marks(FeatureFile(text, str(path)).text), "utf-8")
    return copy


def _engine(engine: str | Sequence[str] | Answers) -> Engine:
    if isinstance(engine, str):
        engine = _words_of(engine)
    if not isinstance(engine, Sequence):
        return LocalEngine(engine)
    if not engine:
        _fail("the engine's command is empty")
    return ProcessEngine(list(map(str, engine)))


def _words_of(command: str) -> list[str]:
    if sys.platform == "win32":
        import mslex

        return mslex.split(command, like_cmd=False, ucrt=True)
    return shlex.split(command)


def _fail_for(lost: EngineLost) -> NoReturn:
    _fail("\n".join([lost.diagnosis, *lost.details]))


def _fail(message: str) -> NoReturn:
    raise pytest.fail.Exception(message, pytrace=False) from None
