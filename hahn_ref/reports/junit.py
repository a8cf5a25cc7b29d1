"""The report as JUnit XML, with a test suite for each rule."""

from collections import defaultdict
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from hahn_ref.reports.failures import Account, failure_text
from hahn_ref.reports.summary import engine_name, remarks, rerun_command, verdict_in_words
from hahn_ref.suite.judge.results import Result, Status
from hahn_ref.suite.report import PASSED, Report
from hahn_ref.text.safe import printable

_COUNTED = {"failures": "failure", "errors": "error", "skipped": "skipped"}


def junit_report(report: Report) -> str:
    root = Element("testsuites", name=f"hahn check: {engine_name(report)}")
    suites: dict[str, list[Element]] = defaultdict(list)
    for result in report.results:
        suites[result.rules[0]].append(_test_case(report, result))
    if trouble := _trouble_of_the_run(report):
        suites["run"] = [trouble]
    for name, cases in suites.items():
        suite = SubElement(root, "testsuite", name=name)
        properties = SubElement(suite, "properties")
        SubElement(properties, "property", name="verdict", value=report.verdict)
        suite.extend(cases)
        _count(suite)
    _count(root)
    indent(root)
    return tostring(root, encoding="unicode", xml_declaration=False).join(
        ['<?xml version="1.0" encoding="UTF-8"?>\n', "\n"]
    )


def _test_case(report: Report, result: Result) -> Element:
    case = Element("testcase", classname=f"hahn.{result.rules[0]}", name=result.id)
    account = Account(result)
    if place := account.place:
        case.attrib |= {"file": printable(place.file), "line": str(place.line)}
    if result.went_wrong and result.id in report.known:
        SubElement(case, "skipped", message=f"known failure: {account.summary}")
    elif result.went_wrong:
        tag = "failure" if result.status is Status.FAILED else "error"
        outcome = SubElement(case, tag, message=account.summary)
        outcome.text = failure_text(result, rerun_command(report, result))
    elif result.status is not Status.PASSED:
        SubElement(case, "skipped", message=f"{result.status}: {result.note}".rstrip(": "))
    elif result.id in report.known:
        SubElement(case, "failure", message="a known failure, but it passed; remove it")
    return case


def _trouble_of_the_run(report: Report) -> Element | None:
    """Whoever reads only this file must not take a run that broke off for a green one."""
    if report.exit_status == PASSED or not (
        report.lost or report.interrupted or report.known_but_absent
    ):
        return None
    case = Element("testcase", classname="hahn.run", name="run")
    lost = report.lost
    error = SubElement(case, "error", message=lost.diagnosis if lost else verdict_in_words(report))
    error.text = "\n".join(map(printable, lost.details if lost else remarks(report)))
    return case


def _count(parent: Element) -> None:
    parent.set("tests", str(len(parent.findall(".//testcase"))))
    for attribute, tag in _COUNTED.items():
        parent.set(attribute, str(len(parent.findall(f".//testcase/{tag}"))))
