"""`hahn audit`: judges the games in a log by the rules, in one pass.

log_file.py, entries.py     from bytes to lines, and from a line to what it says
auditing.py                 hands each line to its match, and gathers what is found
following.py, track.py      one match, played beside its log
  moves.py, dealing.py      judge a step, and carry on after a wrong one
  states.py, blame.py       judge a reported state, and name the rule
  chance.py                 the deck and the restock behind the cards that a log shows
  doubts.py                 what a mistake has made uncertain, so that it is found only once
  trail.py                  the lines that are kept, for a scenario or another reading
coverage.py, readings.py    which rules the log tests; which options it settles
findings.py, report.py      a finding in words, and the whole audit
cases.py, replaying.py      a finding as a scenario; a log as cases for the tutor
writing.py                  a match as a log
"""
