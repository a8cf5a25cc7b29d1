"""What must hold of `hahn audit` for any log, and good logs to start from."""

import json
from random import Random
from xml.etree.ElementTree import fromstring

from hahn_ref.audit.auditing import Audit
from hahn_ref.audit.cases import scenario_of
from hahn_ref.audit.log_file import lines_of
from hahn_ref.game import STANDARD
from hahn_ref.protocol.local import LocalEngine
from hahn_ref.protocol.reference import ReferenceEngine
from hahn_ref.reports.failures import in_brief
from hahn_ref.reports.formats import html_report, junit_report, markdown_report, terminal_report
from hahn_ref.reports.of_audit import json_report, outline_of
from hahn_ref.script.scenario_writer import scenario_text
from hahn_ref.suite.running import run_cases
from hahn_ref.text.screen import Screen
from tools.faulty.logs import Style, logged_match, setup_for
from tools.faulty.table import Table
from tools.strength.scenario_meaning import read


def audited(path):
    audit = Audit(STANDARD, in_brief=in_brief)
    audit.read(lines_of(path), str(path))
    return audit


def can_be_reported(audit, _=None):
    """In every format, and with a scenario for each rule that the reference passes."""
    outline = outline_of(audit)
    for text in terminal_report(outline, Screen()), markdown_report(outline):
        assert text.replace("\n", "").isprintable(), ascii(text)
    assert len(json.loads(json_report(audit))["findings"]) == len(audit.findings)
    fromstring(junit_report(outline))
    assert html_report(outline).count("<script") == 1  # our own, for the Copy button
    for smallest, *_ in audit.drawn.values():
        if case := scenario_of(smallest):
            with LocalEngine(ReferenceEngine(house=smallest.result.reading.house)) as engine:
                [result] = run_cases(engine, read(scenario_text(case)))
            assert result.status == "passed", result


def good_logs():
    """Of one or two deals, as short inputs are quicker to try."""
    logs = []
    for seed in range(16):
        random = Random(seed)
        style = Style(random.choice(["deck", "hands"]), states=seed % 4 == 0, tries=0.05)
        setup = setup_for(random)
        events = logged_match(Table(setup, setup["options"]), setup, random, style, 1 + seed % 2)
        marked = ({**event, "match": "a"} if seed == 1 else event for event in events)
        logs.append("".join(json.dumps(event) + "\n" for event in marked).encode())
    return logs
