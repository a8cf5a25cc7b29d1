"""The report as JUnit XML, with a test suite for each rule. It keeps to junit-10.xsd."""

from collections import defaultdict
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from hahn_ref.judge.results import Result, Status
from hahn_ref.reports.failures import Account, failure_text
from hahn_ref.reports.outline import Outline
from hahn_ref.text.safe import printable

_COUNTED = {"failures": "failure", "errors": "error", "skipped": "skipped"}


def junit_report(outline: Outline) -> str:
    root = Element("testsuites", name=f"{outline.command}: {outline.subject}")
    suites: dict[str, list[Element]] = defaultdict(list)
    for result in outline.results:
        suites[result.case.rules[0]].append(_test_case(outline, result))
    if outline.is_unsound:
        suites["run"] = [_trouble_of_the_run(outline)]
    for name, cases in suites.items():
        suite = SubElement(root, "testsuite", name=name)
        properties = SubElement(suite, "properties")
        SubElement(properties, "property", name="verdict", value=outline.verdict)
        if outline.scope:
            SubElement(properties, "property", name="scope", value=outline.scope)
        suite.extend(cases)
        _count(suite)
    _count(root)
    del root.attrib["skipped"]  # the schema allows it on a suite only
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, encoding="unicode")}\n'


def _test_case(outline: Outline, result: Result) -> Element:
    case = Element("testcase", classname=f"hahn.{result.case.rules[0]}", name=result.id)
    case.set("time", f"{result.seconds:.6f}")
    account = Account(result)
    if result.went_wrong and result.id in outline.known:
        SubElement(case, "skipped", message=f"known failure: {account.summary}")
    elif result.went_wrong:
        tag = "failure" if result.status is Status.FAILED else "error"
        outcome = SubElement(case, tag, message=account.summary)
        outcome.text = failure_text(result, outline.rerun(result))
    elif result.status is not Status.PASSED:
        SubElement(case, "skipped", message=f"{result.status}: {result.note}".rstrip(": "))
    elif result.id in outline.known:
        SubElement(case, "failure", message="a known failure, but it passed; remove it")
    if result.warning:
        lines = (f"Warning: {result.warning}", *result.details)
        SubElement(case, "system-out").text = "\n".join(map(printable, lines))
    return case


def _trouble_of_the_run(outline: Outline) -> Element:
    """Whoever reads only this file must not take a run that broke off for a green one."""
    case = Element("testcase", classname="hahn.run", name="run", time="0")
    lost = outline.lost
    error = SubElement(case, "error", message=lost.diagnosis if lost else outline.verdict_in_words)
    error.text = "\n".join(map(printable, lost.details if lost else outline.remarks))
    return case


def _count(parent: Element) -> None:
    cases = parent.findall(".//testcase")
    parent.set("tests", str(len(cases)))
    parent.set("time", f"{sum(float(case.attrib['time']) for case in cases):.3f}")
    for attribute, tag in _COUNTED.items():
        parent.set(attribute, str(len(parent.findall(f".//testcase/{tag}"))))
