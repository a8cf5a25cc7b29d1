"""An engine written in Python can be checked and audited with no process in between.

Part of the public API; see docs/api.md.
"""

import json
from collections.abc import Iterable, Mapping
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TypeVar

from hahn_ref.audit.auditing import Audit
from hahn_ref.audit.log_file import lines_of, name_of
from hahn_ref.game import STANDARD
from hahn_ref.game.fields import Json
from hahn_ref.protocol.local import Answers, LocalEngine
from hahn_ref.reports import of_audit
from hahn_ref.reports.failures import in_brief
from hahn_ref.reports.formats import terminal_report
from hahn_ref.reports.of_check import json_report, outline_of
from hahn_ref.suite.catalogue import Selection, parse_rules, parse_subjects
from hahn_ref.suite.checking import check
from hahn_ref.suite.known_failures import read_known_failures
from hahn_ref.suite.report import PASSED, Report
from hahn_ref.text.notation import parse_settings
from hahn_ref.text.screen import Screen

__all__ = ["Audited", "Conformity", "audit_log", "check_engine"]

T = TypeVar("T")


class Conformity:
    """`check_engine` found this. As a string, it is the report that `hahn check` prints."""

    def __init__(self, report: Report) -> None:
        self._report = report

    @property
    def ok(self) -> bool:
        """This is true if `hahn check` would have exited with 0."""
        return self._report.exit_status == PASSED

    @property
    def verdict(self) -> str:
        return str(self._report.verdict)

    @property
    def warnings(self) -> list[str]:
        """These things are amiss, but allowed. They change neither `ok` nor `verdict`."""
        return [f"{each.id}: {each.warning}" for each in self._report.results if each.warning]

    def as_json(self) -> Json:
        """This is the report that `hahn check --json` writes."""
        report: Json = json.loads(json_report(self._report))
        return report

    def __bool__(self) -> bool:
        return self.ok

    def __str__(self) -> str:
        return terminal_report(outline_of(self._report), Screen())


def check_engine(
    engine: Answers,
    *,
    paths: Iterable[str | PathLike[str]] = (),
    options: Mapping[str, str | int] | None = None,
    rules: Iterable[str] = (),
    only: Iterable[str] = (),
    waive: Iterable[str] = (),
    known_failures: str | PathLike[str] | None = None,
    fail_fast: bool = False,
) -> Conformity:
    """The suite is run against an object whose `answer(request)` gives the protocol's reply.

    The keywords are the arguments of `hahn check`. Bad ones raise `ValueError`.
    """
    selection = Selection(
        [*map(Path, _several(paths))],
        _settings(options),
        parse_subjects(_several(rules)),
        _several(only),
        parse_rules(_several(waive)),
    )
    known = read_known_failures(Path(known_failures)) if known_failures else None
    report = check(LocalEngine(_AsOnTheWire(engine)), selection, known=known, fail_fast=fail_fast)
    if report.interrupted:
        raise KeyboardInterrupt
    return Conformity(replace(report, command=None))


class Audited:
    """`audit_log` found this. As a string, it is the report that `hahn audit` prints."""

    def __init__(self, audit: Audit) -> None:
        self._audit = audit

    @property
    def ok(self) -> bool:
        """This is true if `hahn audit` would have exited with 0."""
        return not self._audit.findings

    def as_json(self) -> Json:
        """This is the report that `hahn audit --json` writes."""
        report: Json = json.loads(of_audit.json_report(self._audit))
        return report

    def __bool__(self) -> bool:
        return self.ok

    def __str__(self) -> str:
        return terminal_report(of_audit.outline_of(self._audit), Screen())


def audit_log(
    log: str | PathLike[str] | Iterable[str | Mapping[str, object]],
    *,
    options: Mapping[str, str | int] | None = None,
    waive: Iterable[str] = (),
) -> Audited:
    """The log is audited. It may be given as a path, as its lines or as its events.

    The keywords are the arguments of `hahn audit`. Where that exits with 2, `ValueError` is raised.
    """
    audit = Audit(
        STANDARD.changed(_settings(options)), parse_rules(_several(waive)), in_brief=in_brief
    )
    if isinstance(log, str | PathLike):
        audit.read(lines_of(Path(log)), name_of(Path(log)))
    else:
        lines = (each if isinstance(each, str) else json.dumps(each) for each in log)
        audit.read((line.removesuffix("\n") + "\n" for line in lines), "log")
    if audit.error and not audit.findings:
        raise audit.error
    return Audited(audit)


def _settings(options: Mapping[str, str | int] | None) -> dict[str, str]:
    return parse_settings(f"{option}={value}" for option, value in (options or {}).items())


def _several(items: Iterable[T]) -> list[T]:
    """A lone string or path is one item, not its letters."""
    return [items] if isinstance(items, str | PathLike) else list(items)  # type: ignore[list-item]


class _AsOnTheWire:
    """Tuples become lists, and what JSON cannot carry is an error, as it would be over a pipe."""

    def __init__(self, engine: Answers) -> None:
        self._engine = engine

    def answer(self, request: Json) -> Json:
        reply: Json = json.loads(json.dumps(self._engine.answer(request)))
        return reply
