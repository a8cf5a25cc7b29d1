"""One set of reports serves `hahn check` and `hahn audit`.

of_check.py    makes the outline and the JSON of a run of the suite
of_audit.py    makes those of an audit
outline.py     holds what a report says, in whichever format
formats.py     writes an outline for a terminal, or as JUnit XML, HTML, Markdown or a badge
failures.py    tells one failure
habits.py      words what an engine does and has not declared
"""
