"""The one judge of `check`, `fuzz` and `audit`. It does no I/O, and asks no engine.

judging.py     follows one match as the engine played it, and finds its departures from the rules
unseen.py      what the engine has not shown of that match, and the rules behind it
blame.py       the rules that a wrong answer can be put down to
results.py     a departure, and what became of a case
scripts.py     the result of a case, from the states after each step of its script
answers.py     the result of a question, from a function's reply
findings.py    groups the departures of a whole run, so that one mistake is one finding
habits.py      the options, house numbers and absent duties that would explain them
"""
