"""What must be the same when a scenario is written and read back."""

from hahn_ref.script.case import Expect
from hahn_ref.script.scenario_reader import scenario
from hahn_ref.text.yaml_tree import parse_documents


def read(text):
    return [scenario(document) for document in parse_documents(text, "mine.yaml")]


def meaning(case):
    """All of a case but where it stands in its file."""
    script = [dict(line.fields) if isinstance(line, Expect) else line[:2] for line in case.script]
    return case.id, case.title, case.rules, case.requires, case.setup, case.setup_refused, script
