"""How to make a case go wrong again."""

from dataclasses import replace
from pathlib import Path

from hahn_ref.game.fields import Json
from hahn_ref.judge.results import Result
from hahn_ref.protocol.messages import Hello, run_request, to_line
from hahn_ref.reports.failures import FEW_CASES
from hahn_ref.script.case import Case
from hahn_ref.suite.catalogue import Selection
from hahn_ref.suite.report import Report
from hahn_ref.suite.running import Trial
from hahn_ref.text.notation import show_settings
from hahn_ref.text.safe import command_line, path_word


def rerun_command(report: Report, result: Result) -> str:
    selection = _selection_for(result, report.selection)
    if report.command is None:
        return _as_a_call(selection)
    words = ["hahn", "check", *(path_word(str(path)) for path in selection.paths)]
    for flag, values in (
        ("--rule", selection.rules),
        ("--only", selection.globs),
        ("--set", show_settings(selection.settings).split()),
        ("--waive", selection.waived),
    ):
        words += [word for value in values for word in (flag, value)]
    return command_line([*words, *report.command])


def _selection_for(result: Result, whole: Selection) -> Selection:
    """With the cases that must come before it. If they are many, that is the run as it was."""
    if result.after[FEW_CASES:]:
        return whole
    cases = [*result.after, result.case]
    files = dict.fromkeys(Path(case.place.file) for case in cases if case.place and whole.paths)
    return replace(whole, paths=list(files), rules=(), globs=[case.id for case in cases])


def _as_a_call(selection: Selection) -> str:
    """For an engine that is an object, which no command can start."""
    keywords = {
        "paths": list(map(str, selection.paths)),
        "rules": list(selection.rules),
        "only": list(selection.globs),
        "options": dict(selection.settings),
        "waive": list(map(str, selection.waived)),
    }
    given = [f"{name}={value!r}" for name, value in keywords.items() if value]
    return f"check_engine({', '.join(['engine', *given])})"


def request_lines(result: Result, hello: Hello) -> list[str]:
    """What the engine must be sent, up to the step that goes wrong."""
    requests = [request for case in result.after for request in _requests(case, hello)]
    seen = result.seen
    if seen and isinstance(result.case, Case):
        requests.append(run_request(result.case.setup, result.reading, seen.steps, hello))
    elif isinstance(result.case, Case):
        requests += _requests(result.case, hello)
    numbered = ({"id": number, **request} for number, request in enumerate(requests, 1))
    return [to_line(request).decode().rstrip() for request in numbered]


def _requests(case: Case, hello: Hello) -> list[Json]:
    return Trial(case, case.reading(hello.usual), hello).requests
